const SECTIONS = '.bar, .stage, .work, .actions, .card, figure';

const isUsable = (element: Element) =>
  element.isConnected && !element.matches(':disabled, [inert], [inert] *');

/**
 * When the focused control is removed or disabled, gives the focus to the section of the card that held it.
 * A browser would drop it on the body, and a screen reader would lose its place.
 */
export function keepFocus(within: HTMLElement): void {
  let held: Element = within;
  let around: HTMLElement[] = [];

  const observer = new MutationObserver(() => {
    const isFocused = document.activeElement === held;
    if (isFocused && isUsable(held)) return;
    observer.disconnect();
    const section = around.find((each) => isUsable(each) && each.matches(SECTIONS));
    if (!section || isUsable(held) || !(isFocused || document.activeElement === document.body)) return;
    section.tabIndex = -1;
    section.focus({ preventScroll: true });
  });

  within.addEventListener('focusin', (event) => {
    held = event.target as Element;
    around = event.composedPath().filter((each) => each instanceof HTMLElement);
    observer.observe(within, { subtree: true, childList: true, attributeFilter: ['disabled', 'inert'] });
  });
}
