/** The whole playground as one file, beside the site. */
export const SINGLE_FILE = 'regroup.html';

/** Without `allow-modals`, the browser would not ask before work that is not stored is lost. */
const SANDBOX =
  'allow-scripts allow-downloads allow-forms allow-modals allow-popups allow-popups-to-escape-sandbox';

/** A frame that shows a link. It points at the single file, since a sandboxed frame may not fetch the site's parts. */
export function embedSnippet(link: string): string {
  const { hash, pathname } = new URL(link);
  // A link to another page than the site's own is to the single file already, perhaps under another name.
  const source = /\/(index\.html)?$/.test(pathname) ? `${new URL(SINGLE_FILE, link)}?${hash}` : link;
  return `<iframe src="${source}" title="Regroup" width="100%" height="720" sandbox="${SANDBOX}" allow="clipboard-write" loading="lazy"></iframe>`;
}
