// Completion and help in the text, from the schema and the game's words.

import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippet,
  startCompletion,
} from '@codemirror/autocomplete';
import { type EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import { toKey, toToml } from '@/engine/changes';
import type { Offer, Setting, Shape } from '@/engine/types';
import { factsOf } from '@/features/settings/facts';
import { offersFor, settingAt, settingsIn, valueAt } from '@/features/settings/schema';
import { type Place, placeAt } from './place';

/** What follows a new key, with the cursor's place marked. */
const OPENINGS: Partial<Record<Shape['kind'], string>> = {
  text: ' = "#{}"',
  choice: ' = "#{}"',
  one_or_list: ' = "#{}"',
  list: ' = [#{}]',
  number: ' = ',
  switch: ' = ',
};

export const assistance = [
  autocompletion({ override: [complete], icons: false }),
  hoverTooltip(hoverHelp, { hideOnChange: true }),
];

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const place = placeAt(state.doc.toString(), pos);
  if (!place || (!explicit && place.from === pos && place.quotes === 'none')) return null;
  const isLast = /^\s*([},]|$)/.test(state.sliceDoc(place.to, state.doc.lineAt(pos).to));
  return { from: place.from, options: place.part === 'value' ? values(place) : keys(place, isLast) };
}

function keys(place: Place, isLast: boolean): Completion[] {
  const { path, part, quotes } = place;
  return keysAt(path).map(({ name, meaning }) => {
    const kind = settingAt([...path, name])?.shape.kind;
    const opening = part === 'key' && isLast && kind ? OPENINGS[kind] : undefined;
    const apply: Completion['apply'] = (view, completion, _from, to) => {
      replace(view, place, to, quotes === 'none' ? toKey(name) : name);
      if (!opening) return;
      const { head } = view.state.selection.main;
      snippet(opening)(view, completion, head, head);
      startCompletion(view);
    };
    return { label: name, info: meaning || undefined, apply };
  });
}

function values(place: Place): Completion[] {
  const shape = settingAt(place.path)?.shape;
  if (shape?.kind === 'switch') return [{ label: 'true' }, { label: 'false' }];
  return valuesAt(place.path).map(({ name, meaning }) => {
    const written = shape?.kind === 'list' && !place.inList ? [name] : name;
    return {
      label: name,
      info: meaning || undefined,
      apply: (view, _completion, _from, to) =>
        replace(view, place, to, toToml(written), { withQuotes: true }),
    };
  });
}

/** Replaces the whole word, and not only the part before the cursor. */
function replace(
  view: EditorView,
  first: Place,
  cursor: number,
  insert: string,
  { withQuotes = false } = {},
): void {
  const place = placeAt(view.state.doc.toString(), cursor) ?? first;
  const from = place.from - Number(withQuotes && place.quotes !== 'none');
  const to = place.quotes === 'opening' ? cursor : place.to + Number(withQuotes && place.quotes === 'both');
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    userEvent: 'input.complete',
  });
}

function keysAt(path: string[]): Offer[] {
  const shape = settingAt(path)?.shape;
  if (shape?.kind !== 'named')
    return settingsIn(path).map((it) => ({ ...it, name: it.key, meaning: explain(it) }));
  if (shape.names) return offersFor(shape, path);
  return Object.keys(valueAt(path) ?? {}).map((name) => ({ name, title: name, meaning: shape.of.meaning }));
}

function valuesAt(path: string[]): Offer[] {
  const shape = settingAt(path)?.shape;
  const offers = shape && shape.kind !== 'named' ? offersFor(shape, path) : [];
  const word = shape?.kind === 'list' ? shape.of.shape : shape;
  if (word?.kind !== 'text' || word.names !== 'condition') return offers;
  return [...offers, ...offers.map(({ name, title }) => ({ name: `not ${name}`, title, meaning: '' }))];
}

function explain(setting: Setting): string {
  return `${setting.meaning} ${factsOf(setting)}`.trim();
}

/** What the key or the value at a spot means. */
export function helpAt(
  text: string,
  offset: number,
): (Place & { title: string; meaning: string }) | undefined {
  const place = placeAt(text, offset);
  if (!place) return undefined;
  const offers = place.part === 'value' ? valuesAt(place.path) : keysAt(place.path);
  const offer = offers.find(
    ({ name, meaning }) => meaning && (name === place.word || `not ${name}` === place.word),
  );
  if (offer) return { ...place, title: offer.title, meaning: offer.meaning };
  const setting = place.part === 'value' ? settingAt(place.path) : undefined;
  return setting?.meaning ? { ...place, title: setting.title, meaning: explain(setting) } : undefined;
}

function hoverHelp(view: EditorView, offset: number): Tooltip | null {
  const help = helpAt(view.state.doc.toString(), offset);
  if (!help?.word) return null;
  const dom = Object.assign(document.createElement('div'), { className: 'help', textContent: help.meaning });
  return { pos: help.from, end: help.to, above: true, create: () => ({ dom }) };
}
