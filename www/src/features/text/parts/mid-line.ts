import { type EditorState, StateField, Transaction } from '@codemirror/state';

/** Whether the cursor is still on the line that the user has changed, where "3" may yet become "300". */
export const midLine = StateField.define<boolean>({
  create: () => false,
  update(wasMidLine, transaction) {
    const { changes, startState, state } = transaction;
    if (!isTyped(transaction)) {
      const line = state.doc.lineAt(changes.mapPos(cursorOf(startState)));
      return wasMidLine && line.from <= cursorOf(state) && cursorOf(state) <= line.to;
    }
    let endsLine = false;
    changes.iterChanges((_from, _to, _start, _end, inserted) => {
      endsLine ||= inserted.lines > 1;
    });
    return !endsLine;
  },
});

/** Not so a change that another editor has made. */
export function isTyped(transaction: Transaction): boolean {
  return transaction.docChanged && !transaction.annotation(Transaction.remote);
}

function cursorOf(state: EditorState): number {
  return state.selection.main.head;
}
