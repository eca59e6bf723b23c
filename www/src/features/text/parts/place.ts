// Where a spot in TOML stands. The text is often half typed, so a real parser would refuse it.

export interface Place {
  /** The keys that lead to it: to its table if it is a key, and to the value itself otherwise. */
  path: string[];
  part: 'header' | 'key' | 'value';
  /** Whether it is inside a list's brackets. */
  inList: boolean;
  /** The word or the string at the spot, without its quotes. It may be empty. */
  word: string;
  from: number;
  to: number;
  /** The quotes that the string has so far. */
  quotes: 'none' | 'opening' | 'both';
}

const LONG_STRING = /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)/;
const WORD =
  /"(?<basic>(?:[^"\\\n]|\\.)*)(?<end>")?|'(?<literal>[^'\n]*)(?<literalEnd>')?|(?<bare>[\p{L}\p{N}_+-]+)/u;
const TOKEN = new RegExp(`(?<prose>${LONG_STRING.source}|#.*)|${WORD.source}|\\S|\\n`, 'gu');

/** Undefined in a comment, and in a string of several lines. */
export function placeAt(text: string, offset: number): Place | undefined {
  let table: string[] = [];
  let key: string[] = [];
  let part: Place['part'] = 'key';
  const open: { bracket: string; table: string[]; key: string[] }[] = [];
  const place = (word: string, from: number, quotes: Place['quotes']): Place => {
    const inList = open.at(-1)?.bracket === '[';
    return { path: [...table, ...key], part, inList, word, from, to: from + word.length, quotes };
  };

  for (const { 0: token, index, groups = {} } of text.matchAll(TOKEN)) {
    const word = groups.basic ?? groups.literal ?? groups.bare;
    if (index > offset || (index === offset && groups.bare === undefined)) break;
    if (groups.prose !== undefined && offset <= index + token.length) return undefined;
    if (word !== undefined) {
      const quotes = groups.bare ? 'none' : (groups.end ?? groups.literalEnd) ? 'both' : 'opening';
      const from = index + (groups.bare ? 0 : 1);
      if (offset <= from + word.length) return place(word, from, quotes);
      if (part !== 'value') key = [...key, word];
    } else if (token === '=') {
      part = 'value';
    } else if (token === '[' && part === 'key' && open.length === 0) {
      [table, key, part] = [[], [], 'header'];
    } else if (token === ']' && part === 'header') {
      [table, key, part] = [key, [], 'value'];
    } else if (token === '[' || token === '{') {
      open.push({ bracket: token, table, key });
      if (token === '{') [table, key, part] = [[...table, ...key], [], 'key'];
    } else if (token === ']' || token === '}') {
      ({ table, key } = open.pop() ?? { table, key });
      part = 'value';
    } else if (token === '\n' ? open.length === 0 : token === ',' && open.at(-1)?.bracket === '{') {
      [key, part] = [[], 'key'];
    }
  }
  return place('', offset, 'none');
}
