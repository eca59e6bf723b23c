import { readFileSync } from 'node:fs';

/** A release's `drafts.json`: what its page had put in the browser, and the end of its address. */
export interface Drafts {
  fragment: string;
  /** What the page had noted in its entry of the browser's history. */
  entry?: unknown;
  localStorage: Record<string, string>;
  sessionStorage: Record<string, string>;
}

/** What is typed to make them. */
export const TYPED = {
  comment: '# Mine: Żaneta 李',
  slip: 'titel = "Not finished',
  explanation: 'Half a thought',
  mark: '0.5',
};

export const stored = (release: string, file: string) => new URL(`${release}/${file}`, import.meta.url);
export const textOf = (release: string, file: string) => readFileSync(stored(release, file), 'utf8');

/** A stored link, as an address on the site under test. */
export const addressOf = (release: string, file: string) =>
  textOf(release, file).trim().replace(/.*\?#/, './?#');
