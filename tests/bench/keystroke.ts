// From a key press in "Allowed moves" to the painted row of 1,000 heaps, in headless Chromium.
import { fileUrl } from '../browser/built-site.ts';
import { launchChromium } from '../browser/chromium.ts';

const TARGET_MS = 50;
/** With no pause a key also waits for the last key's frame; after 200 ms it meets the cells out of view catching up. */
const PAUSES_MS = [0, 80, 200];
const WARM_UP = 4;
const KEYS = [...'2468'.repeat(9)];

// Text, since the tools that run this file add helpers of their own to a function's source.
// A message posted from an animation frame arrives just after that frame is painted.
const TIME_NEXT_KEY = `void (window.timing = new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error('The row did not follow the key.')), 10000);
  addEventListener('keydown', ({ timeStamp }) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(0);
      });
    }).observe(document.querySelector('figure'), { subtree: true, attributeFilter: ['data-value'] });
  }, { once: true });
}))`;

export default async function keystroke(): Promise<void> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(fileUrl('en/index.html'));
    await page.getByLabel('Heaps shown').selectOption('1000');
    await page.locator('[data-heap="999"]').waitFor();
    const field = page.getByLabel('Allowed moves');
    await field.fill('12, 1, 3');
    await page.getByText('Read as').waitFor();

    for (const pauseMs of PAUSES_MS) {
      const times: number[] = [];
      for (const key of KEYS) {
        await field.press('Shift+ArrowLeft');
        await page.waitForTimeout(pauseMs);
        await page.evaluate(TIME_NEXT_KEY);
        await page.keyboard.press(key);
        times.push(await page.evaluate<number>('window.timing'));
      }
      const sorted = times.slice(WARM_UP).sort((a, b) => a - b);
      const at = (share: number) => sorted[Math.floor(sorted.length * share)].toFixed(1);
      console.log(
        `Keystroke to paint, 1,000 heaps, ${pauseMs} ms between keys: median ${at(0.5)} ms, 90th percentile ${at(0.9)} ms ` +
          `over ${sorted.length} keys (target: under ${TARGET_MS} ms)`,
      );
    }
  } finally {
    await browser.close();
  }
}
