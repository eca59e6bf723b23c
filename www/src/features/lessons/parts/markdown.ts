// The little Markdown that a lesson may use. It is read into data, so no text ever reaches the page as HTML.

export type Span =
  | { kind: 'text' | 'code'; text: string }
  | { kind: 'bold' | 'italic'; spans: Span[] }
  | { kind: 'link'; text: string; address: string };

interface Block {
  kind: 'paragraph' | 'bullets' | 'numbers';
  /** A paragraph has one. */
  items: Span[][];
}

const ITEM = /^(?:(?<bullet>-)|\d+\.) +/;
const INLINE =
  /`(?<code>[^`]+)`|\*\*(?<bold>[^\s*](?:[^*]|\*[^*]+\*)*)\*\*|\*(?<italic>[^\s*][^*]*)(?<!\s)\*|(?<!!)\[(?<label>[^[\]]+)\]\((?<address>https?:\/\/[^\s()[\]]+)\)/g;

export function blocksOf(markdown: string): Block[] {
  const blocks: { kind: Block['kind']; items: string[] }[] = [];
  let isOpen = false;
  for (const line of markdown.split('\n').map((line) => line.trim())) {
    const marker = ITEM.exec(line);
    const last = blocks.at(-1);
    if (marker) {
      const kind = marker.groups?.bullet ? 'bullets' : 'numbers';
      if (last?.kind !== kind) blocks.push({ kind, items: [] });
      blocks.at(-1)?.items.push(line.slice(marker[0].length));
    } else if (line && isOpen) {
      last?.items.push(`${last.items.pop()} ${line}`);
    } else if (line) {
      blocks.push({ kind: 'paragraph', items: [line] });
    }
    isOpen = line !== '';
  }
  return blocks.map(({ kind, items }) => ({ kind, items: items.map(spansOf) }));
}

export function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  let read = 0;
  for (const { 0: whole, index, groups = {} } of text.matchAll(INLINE)) {
    const { code, bold, italic, label = '', address = '' } = groups;
    spans.push({ kind: 'text', text: text.slice(read, index) });
    if (code) spans.push({ kind: 'code', text: code });
    else if (bold) spans.push({ kind: 'bold', spans: spansOf(bold) });
    else if (italic) spans.push({ kind: 'italic', spans: spansOf(italic) });
    else spans.push({ kind: 'link', text: label, address });
    read = index + whole.length;
  }
  return [...spans, { kind: 'text', text: text.slice(read) }];
}
