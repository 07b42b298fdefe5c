// Figures at 200% zoom, on a phone, on paper and with reduced motion.
import type { Page } from '@playwright/test';
import { lessonNames } from '../built-site.ts';
import { expect, open, test } from '../fixtures.ts';

/** In CSS pixels. Paper is A4 inside a browser's usual margins. */
const WIDTHS = { zoomed: 640, phone: 360, paper: 718 };

/** Runs in the page: what is cut off at a card's edge, where no scrolling brings it back. */
function cutOff(cards: Element[]): string[] {
  const onPaper = matchMedia('print').matches;
  return cards.flatMap((card) => {
    const { left, right } = card.getBoundingClientRect();
    const lost = [...card.querySelectorAll('*')].find((element) => {
      const box = element.getBoundingClientRect();
      if (box.width === 0 || (box.left > left - 1 && box.right < right + 1)) return false;
      let scroller = element.parentElement;
      while (scroller !== card && getComputedStyle(scroller).overflowX !== 'auto')
        scroller = scroller.parentElement;
      if (scroller === card) return true;
      // A strip has no end, so paper need show it only as far as the heap that the figure is about.
      return onPaper && (!element.closest('.strip > .scroll') || element.ariaCurrent === 'true');
    });
    return lost ? `${card.ariaLabel} in #${card.closest('section')?.id}: ${lost.outerHTML.slice(0, 80)}` : [];
  });
}

/** Runs in the page: what shows its state by a fill that a printer would leave out. */
const fadesOnPaper = (cards: Element[]) =>
  cards
    .flatMap((card) => [...card.querySelectorAll('*')])
    .filter((element) => {
      const { backgroundColor, printColorAdjust } = getComputedStyle(element);
      return backgroundColor !== 'rgba(0, 0, 0, 0)' && printColorAdjust !== 'exact';
    })
    .map((element) => element.outerHTML.slice(0, 80));

for (const name of ['index', ...lessonNames()]) {
  test(`${name}: figures are whole at 200% zoom, on a phone and on paper`, async ({ page }) => {
    await open(page, `en/${name}.html`);
    for (const [medium, width] of Object.entries(WIDTHS)) {
      await page.emulateMedia({ media: medium === 'paper' ? 'print' : 'screen' });
      await page.setViewportSize({ width, height: 800 });
      expect.soft(await page.locator('figure').evaluateAll(cutOff), medium).toEqual([]);
    }
    expect(await page.locator('figure').evaluateAll(fadesOnPaper)).toEqual([]);
  });
}

/** How many CSS animations and transitions start as a pin is knocked down. */
async function pinAnimations(page: Page): Promise<number> {
  await open(page, 'en/splitting.html');
  const started = await page.evaluateHandle(() => {
    const events: Event[] = [];
    for (const type of ['animationstart', 'transitionrun'])
      addEventListener(type, (event) => events.push(event));
    return events;
  });
  await page.locator('#kayles').getByRole('button', { name: 'Knock down pin 1' }).first().click();
  await expect(page.locator('#kayles [data-match]')).toContainText('The computer moved');
  return started.evaluate((events) => events.length);
}

/** How many times a vertex is drawn somewhere new as its cycle is fused, which a script animates. */
async function fusionFrames(page: Page): Promise<number> {
  await open(page, 'en/fusion.html');
  const figure = page.locator('#contract figure').first();
  const field = figure.getByLabel('Edges');
  const before = await field.inputValue();
  const frames = await figure.evaluateHandle((element) => {
    const batches: MutationRecord[][] = [];
    new MutationObserver((batch) => batches.push(batch)).observe(element, {
      subtree: true,
      attributeFilter: ['transform'],
    });
    return batches;
  });
  await figure.getByRole('button', { name: 'Fuse this cycle' }).click();
  await expect(field).not.toHaveValue(before);
  return frames.evaluate((batches) => batches.length);
}

test('with reduced motion, a board and a fusion jump to their result', async ({ page }) => {
  // One jump gathers the cycle, and one lays out the graph that is left.
  const JUMPS = 2;
  expect(await pinAnimations(page)).toBeGreaterThan(0);
  expect(await fusionFrames(page)).toBeGreaterThan(JUMPS);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await pinAnimations(page)).toBe(0);
  expect(await fusionFrames(page)).toBeLessThanOrEqual(JUMPS);
});
