interface FieldEvent {
  currentTarget: HTMLInputElement;
}

/**
 * The handlers of a field that reports once its user has finished: on Enter, or when it is left. Going to
 * another window is not that. Afterwards, and on Escape, it shows `value` again, so a refused entry does not stay.
 */
export function entering(
  value: () => string | number | null | undefined,
  onenter: (field: HTMLInputElement) => void,
) {
  const shown = () => String(value() ?? '');
  const isChanged = (field: HTMLInputElement) => field.value !== shown() || field.validity.badInput;

  function finish({ currentTarget: field }: FieldEvent): void {
    if (!document.hasFocus() || !isChanged(field)) return;
    onenter(field);
    field.value = shown();
  }

  function onkeydown(event: KeyboardEvent & FieldEvent): void {
    const field = event.currentTarget;
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key) || !isChanged(field)) return;
    // The entry may move the focus to a button, which the same key would then press.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Enter') finish(event);
    else field.value = shown();
  }

  return { onchange: finish, onblur: finish, onkeydown };
}
