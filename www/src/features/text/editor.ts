// CodeMirror, set up for a scenario or a lesson.

import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { type Extension, type Text, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import type { Problem } from '@/engine/types';
import { look } from './parts/look';

type Position = NonNullable<Problem['at']>;

interface Options {
  label: string;
  /** Completion and help. */
  assistance?: Extension;
  ontype: (text: string) => void;
  onmove?: (text: string, cursor: number) => void;
  onescape: () => void;
}

/** It lives in a shadow root, where its styles need no exception from the content security policy. */
export function createEditor(
  host: HTMLElement,
  doc: string,
  { label, assistance = [], ontype, onmove, onescape }: Options,
): EditorView {
  const root = host.attachShadow({ mode: 'open' });
  const leave = () => {
    onescape();
    return true;
  };
  return new EditorView({
    doc,
    root,
    parent: root,
    extensions: [
      look,
      lineNumbers(),
      highlightActiveLine(),
      history(),
      closeBrackets(),
      assistance,
      EditorView.domEventHandlers({ beforeinput: typeOverLines }),
      keymap.of([{ key: 'Escape', run: leave }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ state, transactions, docChanged, selectionSet }) => {
        const isTyped = transactions.some((it) => it.docChanged && !it.annotation(Transaction.remote));
        if (isTyped) ontype(state.doc.toString());
        if (docChanged || selectionSet) onmove?.(state.doc.toString(), state.selection.main.head);
      }),
    ],
  });
}

/** Left to itself, Chrome joins the lines with an inline style, which the content security policy forbids. */
function typeOverLines({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { doc, selection } = view.state;
  const spansLines = doc.lineAt(selection.main.from).to < selection.main.to;
  if (inputType !== 'insertText' || data === null || !spansLines) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
  return true;
}

/** Replaces only the part that differs, so that the cursor and the view stay where they are. */
export function show(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  const shorter = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === text[from]) from += 1;
  while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
  view.dispatch({
    changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
    annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
  });
}

export function mark(view: EditorView, problems: Problem[], severity: Diagnostic['severity']): void {
  const { doc } = view.state;
  const diagnostics = problems.map(({ at, message }) => {
    const from = at ? offsetOf(at, doc) : 0;
    const word = /^("[^"]*"?|'[^']*'?|[^\s,.=\]}]+(\.\d+)?)/.exec(doc.sliceString(from, doc.lineAt(from).to));
    return { from, to: from + (word?.[0].length ?? 0), severity, message };
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

export function goTo(view: EditorView, at: Position): void {
  const anchor = offsetOf(at, view.state.doc);
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  view.focus();
}

/** Columns count characters, and the editor counts UTF-16 units. */
function offsetOf({ line, column }: Position, doc: Text): number {
  const { from, text } = doc.line(Math.min(line, doc.lines));
  return from + [...text].slice(0, column - 1).join('').length;
}
