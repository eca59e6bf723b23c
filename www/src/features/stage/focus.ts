/** Gives the keys to the game. */
export function focusStage(): void {
  document.querySelector<HTMLElement>('[data-takes-keys]')?.focus({ preventScroll: true });
}
