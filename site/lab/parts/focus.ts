// The keyboard's place in the Lab.
import { cellAfterKey } from '../../parts/cells.ts';

/** For a long row of buttons that is one stop for Tab: the arrows, Home and End move along it. */
export function walkButtons(event: KeyboardEvent & { currentTarget: HTMLButtonElement }): void {
  const row = [...(event.currentTarget.parentElement?.querySelectorAll('button') ?? [])];
  const next = cellAfterKey(event.key, row.indexOf(event.currentTarget), row.length, 1);
  if (next === undefined) return;
  event.preventDefault();
  row[next]?.focus();
}

const usable = (element: HTMLElement) =>
  element.isConnected && !element.matches(':disabled, [inert], [inert] *');

/** An attachment. When the control in focus is removed or disabled, what stood around it takes the focus. */
export function keepFocus(within: HTMLElement): () => void {
  let path: HTMLElement[] = [];
  const remember = (event: FocusEvent) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  };
  const changes = new MutationObserver(() => {
    const [control] = path;
    if (!control || usable(control)) return;
    const around = path.find(usable);
    path = [];
    if (!around || ![control, document.body].includes(document.activeElement as HTMLElement)) return;
    if (!around.hasAttribute('tabindex')) around.tabIndex = -1;
    around.focus({ preventScroll: true });
  });
  within.addEventListener('focusin', remember);
  changes.observe(within, { subtree: true, childList: true, attributeFilter: ['disabled', 'inert'] });
  return () => {
    within.removeEventListener('focusin', remember);
    changes.disconnect();
  };
}
