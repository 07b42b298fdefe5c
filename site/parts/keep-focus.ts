const SECTIONS = '.bar, .stage, .work, .actions, figure';

/**
 * When the focused control is removed or disabled, gives the focus to the section of the card that held it.
 * A browser would drop it on the body, and a screen reader would lose its place.
 */
export function keepFocus(figure: HTMLElement): void {
  let held: Element = figure;
  let around: HTMLElement[] = [];

  const observer = new MutationObserver(() => {
    const isFocused = document.activeElement === held;
    const isUsable = held.isConnected && !held.matches(':disabled');
    if (isFocused && isUsable) return;
    observer.disconnect();
    const section = around.find((each) => each.isConnected && each.matches(SECTIONS));
    if (!section || isUsable || !(isFocused || document.activeElement === document.body)) return;
    section.tabIndex = -1;
    section.focus({ preventScroll: true });
  });

  figure.addEventListener('focusin', (event) => {
    held = event.target as Element;
    around = event.composedPath().filter((each) => each instanceof HTMLElement);
    observer.observe(figure, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  });
}
