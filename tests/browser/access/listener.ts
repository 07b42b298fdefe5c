// Stands in for a screen reader, which reads a live region out only when one that it already knows changes.
import type { Locator } from '@playwright/test';

/** Runs in the page. */
function record(figure: Element): string[] {
  function spoken(node: Node): string {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
    if (node.ariaHidden === 'true' || !node.checkVisibility()) return '';
    const text = node.ariaLabel ?? [...node.childNodes].map(spoken).join('');
    return getComputedStyle(node).display === 'inline' ? text : ` ${text} `;
  }

  const heard: string[] = [];
  for (const region of figure.querySelectorAll('[role=status], [aria-live]')) {
    if (region.closest('[aria-hidden=true]') || !region.checkVisibility()) continue;
    const isReadWhole = region.role === 'status' || region.ariaAtomic === 'true';
    new MutationObserver((changes) => {
      const news = changes.flatMap(({ type, target, addedNodes }) =>
        type === 'childList' ? [...addedNodes] : target,
      );
      if (news.length === 0) return;
      const text = (isReadWhole ? [region] : news).map(spoken).join(' ');
      heard.push(text.replace(/\s+/g, ' ').trim());
    }).observe(region, { subtree: true, childList: true, characterData: true });
  }
  return heard;
}

/** Gives a function that tells all that the figure has announced from now on, a line for each. */
export async function listen(figure: Locator): Promise<() => Promise<string>> {
  const heard = await figure.evaluateHandle(record);
  return async () => (await heard.jsonValue()).join('\n');
}
