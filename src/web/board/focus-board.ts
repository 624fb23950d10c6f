/** Call it as a control goes away. If that had a keyboard player's focus, the board takes it, so the keys go on working. */
export function handFocusToBoard(control: Element | null): void {
  if (control?.matches(":focus-visible"))
    document.querySelector<SVGElement>(".board-frame > svg")?.focus({ preventScroll: true });
}
