// Deploys a second build over a first while copies are open.
import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { BUILT, serve } from './built-site.ts';
import { copyCheckout } from './copy-checkout.ts';
import { expect, expectRow, open, test } from './fixtures.ts';

const NEW_TEXT = 'This sentence is new in the second build.';

/** Builds the site again in a copy of the checkout, with new text in two lessons and a changed script. */
async function secondBuild(checkout: string): Promise<string> {
  copyCheckout(checkout);
  for (const lesson of ['en/nim', 'en/mex', 'zh/mex']) {
    appendFileSync(join(checkout, `site/lessons/${lesson}.md`), `\n${NEW_TEXT}\n`);
  }
  appendFileSync(
    join(checkout, 'site/shell/frame.client.ts'),
    "document.documentElement.dataset.script = 'second';\n",
  );
  await promisify(execFile)('npm', ['run', 'build:site'], { cwd: checkout });
  return join(checkout, 'dist/site');
}

const changedScript = (page: Page) => page.locator('html[data-script=second]');

async function expectBuild(lesson: Page, build: 'first' | 'second') {
  await expect(lesson.getByText(NEW_TEXT)).toHaveCount(build === 'second' ? 1 : 0);
  await expect(changedScript(lesson)).toHaveCount(build === 'second' ? 1 : 0);
}

/** Resolves to how the new service worker's install ended. */
const checkForUpdate = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return registration.waiting ? 'ready' : 'refused';
  });

test('an open copy updates whole, when asked, and keeps the learner’s work', async ({
  page,
  context,
}, info) => {
  test.slow();
  const host = info.outputPath('host');
  cpSync(BUILT, host, { recursive: true });
  const second = await secondBuild(info.outputPath('checkout'));
  const server = await serve(host);
  const idle = await context.newPage();
  try {
    await open(page, `${server.url}en/nim.html`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.locator('#binary [name=answer]').fill('10');
    await page.keyboard.press('Enter');
    await expect(page.locator('#binary h2')).toHaveClass('done');

    // Half deployed: all of the new build but one page.
    cpSync(second, host, { recursive: true, filter: (file) => !file.endsWith(join('zh', 'mex.html')) });
    expect(await checkForUpdate(page)).toBe('refused');
    await open(idle, `${server.url}en/mex.html`);
    await expectBuild(idle, 'first');
    await idle.goto('about:blank');

    rmSync(host, { recursive: true });
    cpSync(second, host, { recursive: true });
    await expect.poll(() => checkForUpdate(page)).toBe('ready');
  } finally {
    server.stop();
  }
  await expect(page.getByText('A new version of Mexplore is ready')).toBeVisible();
  await expectBuild(page, 'first');

  // A browser may be slow to switch, and by then the page that asked may be in use.
  const late = await context.newPage();
  await late.addInitScript('ServiceWorker.prototype.postMessage = () => (window.asked = true);');
  await open(late, `${server.url}en/mex.html`);
  await late.waitForFunction(() => 'asked' in window);
  await late.keyboard.press('Tab');

  // A fresh page has nothing to lose, so it moves by itself. Those in use still wait to be asked.
  await idle.goto(`${server.url}zh/mex.html`, { waitUntil: 'commit' });
  await expectBuild(idle, 'second');
  await expect(late.getByRole('button', { name: 'Reload' })).toBeVisible();
  await expectBuild(late, 'first');
  await expect(page.locator('#binary [name=answer]')).toHaveValue('10');
  await page.getByRole('button', { name: 'Reload' }).click();
  await expectBuild(page, 'second');
  await expect(page.locator('#binary h2')).toHaveClass('done');

  await open(page, server.url);
  await expect(changedScript(page)).toHaveCount(1);
  await page.getByLabel('Allowed moves').fill('2');
  await expectRow(page, '0 0 1 1 0');
});
