import { readResults } from '../../site/reference/content.ts';
import { serve } from './built-site.ts';
import { expect, open, test, violations } from './fixtures.ts';
import { tabTo } from './tab-to.ts';

const hits = (page) => page.locator('search li a');

test('search loads late, from a file, and leads to the step', async ({ page }) => {
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(request.url()));
  await open(page, 'en/reference.html');
  expect(loaded.filter((url) => url.includes('passages'))).toEqual([]);

  await page.getByRole('searchbox').fill('WINDOW test');
  await expect(hits(page).first()).toHaveAttribute('href', 'periods.html#window');
  expect(loaded.filter((url) => url.includes('passages'))).toEqual([expect.stringContaining('passages-en')]);
  expect(await violations(page)).toEqual([]);

  await page.getByRole('searchbox').fill('cses1730');
  await hits(page).first().click();
  await expect(page).toHaveURL(/nim\.html#judge-problems$/);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test('search takes the keyboard and touch, and announces what it found', async ({ page }) => {
    await open(page, 'en/reference.html');
    await tabTo(page.getByRole('searchbox'));
    await page.keyboard.type('cactus');
    await expect(page.locator('search [role=status]')).toContainText(/\d places found/);
    await page.keyboard.press('Tab');
    await expect(hits(page).first()).toBeFocused();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.locator('search a[href^="#"]').first().tap();
    await expect(page.locator('#term-cactus')).toBeInViewport();
  });
});

test('search works offline, in Chinese, and finds a term by its English name', async ({ page }) => {
  const server = await serve();
  try {
    await open(page, `${server.url}zh/index.html`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  } finally {
    server.stop();
  }
  await open(page, `${server.url}zh/reference.html`);
  await page.getByRole('searchbox').fill('巴什博弈');
  await expect(page.locator('search a[href="periods.html#bash"] mark').first()).toHaveText('巴什博弈');
  await page.getByRole('searchbox').fill('cactus');
  await page.locator('search a[href^="#"]').first().click();
  await expect(page.locator(':target')).toContainText('仙人掌');
});

for (const language of ['en', 'zh'] as const) {
  test(`${language}: every result prints on two sides, and the glossary on a third`, async ({ page }) => {
    await open(page, `${language}/reference.html`);
    await expect(page.locator('.result')).toHaveCount(readResults(language).length);
    for (const format of ['A4', 'Letter']) {
      const pdf = (await page.pdf({ format })).toString('latin1');
      expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(3);
    }
  });
}
