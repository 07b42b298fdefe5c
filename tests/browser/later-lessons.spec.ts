// The boards and figures of lessons 13 to 18, used as a learner would. course.spec.ts solves their exercises.
import type { Locator, Page } from '@playwright/test';
import { expect, open, test } from './fixtures.ts';

const figureIn = (page: Page, step: string, index = 0) => page.locator(`#${step} figure`).nth(index);
const square = (figure: Locator, cell: string) => figure.locator(`[data-square="${cell}"]`);
const button = (figure: Locator, name: string | RegExp) => figure.getByRole('button', { name, exact: true });
const vertex = (figure: Locator, name: number) => figure.locator(`[data-vertex="${name}"]`);

/** Plays perfectly until the learner has won. `make` makes on the board the move between two positions. */
async function win(figure: Locator, engine, make: (from: string, to: string) => Promise<void>) {
  const status = figure.locator('[data-match]');
  const link = figure.locator('a.lab');
  while ((await status.getAttribute('data-match')) === 'learner') {
    const href = await link.getAttribute('href');
    const { game, position, play } = Object.fromEntries(new URLSearchParams(href.split('#')[1]));
    await make(position, engine.reply(game, position, { play }).to);
    await expect(link).not.toHaveAttribute('href', href);
    await expect(status).not.toHaveAttribute('data-match', 'opponent');
  }
  await expect(status).toHaveAttribute('data-match', 'learner-won');
}

const turnedCells = (from: string, to: string) =>
  from
    .split('/')
    .flatMap((coins, row) =>
      [...coins].flatMap((coin, column) => (coin === to.split('/')[row][column] ? [] : `${row},${column}`)),
    );

test('coin grids: an illegal region cannot be turned, and both games can be won', async ({
  page,
  engine,
}) => {
  await open(page, 'en/coins-2d.html');
  const region = figureIn(page, 'play');
  await square(region, '1,2').click();
  await square(region, '0,0').click();
  await expect(region).toContainText('Not a move yet');
  await expect(button(region, /^Turn/)).toBeDisabled();
  await button(region, 'Clear').click();
  await win(region, engine, async (from, to) => {
    for (const cell of turnedCells(from, to)) await square(region, cell).click();
    await button(region, /^Turn/).click();
  });

  const corners = figureIn(page, 'corners');
  await win(corners, engine, async (from, to) => {
    const cells = turnedCells(from, to);
    for (const cell of [cells.at(-1), cells[0]]) await square(corners, cell).click();
    await button(corners, 'Turn these 4 coins').click();
  });
});

test('a region is painted by dragging and by keyboard, and its values are ticked off', async ({ page }) => {
  await open(page, 'en/coins-2d.html');
  const painter = figureIn(page, 'by-hand');
  const shown = painter.locator('.equation .value').last();
  await square(painter, '0,0').hover();
  await page.mouse.down();
  await square(painter, '1,0').hover();
  await page.mouse.up();
  await expect(shown).toHaveText('1');
  await square(painter, '1,0').press('Space');
  await expect(shown).toHaveText('3');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(painter).toContainText('Not a move');
  await button(painter, 'Clear').click();
  await expect(painter).toContainText('That is every value below');

  const table = figureIn(page, 'change');
  await button(table, 'Rectangles only').click();
  await expect(square(table, '1,1')).toHaveText('3');
  await button(table, 'Any coins at all').click();
  await expect(square(table, '0,2')).toHaveText('4');
  await expect(figureIn(page, 'formula', 3)).toContainText(String(2n ** 198n));
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  async function drag(board: Locator, ...cells: string[]) {
    const touch = await board.page().context().newCDPSession(board.page());
    for (const [index, cell] of cells.entries()) {
      const { x, y, width } = await square(board, cell).boundingBox();
      await touch.send('Input.dispatchTouchEvent', {
        type: index === 0 ? 'touchStart' : 'touchMove',
        touchPoints: [{ x: x + width / 2, y: y + width / 2 }],
      });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('a drag scrolls a grid that is wider than the screen', async ({ page }) => {
    await open(page, 'en/coins-2d.html');
    const board = figureIn(page, 'play');
    await board.getByLabel('Coins', { exact: true }).fill('0000000000000001');
    await expect(board.locator('[data-square]')).toHaveCount(16);
    await square(board, '0,9').scrollIntoViewIfNeeded();
    await expect(square(board, '0,15')).not.toBeInViewport();
    await drag(board, '0,9', '0,6', '0,1');
    await expect(square(board, '0,15')).toBeInViewport();
  });

  test('a tap paints one coin, and a drag paints all that it crosses', async ({ page }) => {
    await open(page, 'zh/coins-2d.html');
    const board = figureIn(page, 'play');
    await square(board, '2,1').tap();
    await expect(board.locator('[aria-pressed=true]')).toHaveCount(1);
    await drag(board, '1,1', '0,1', '0,0');
    await expect(board.locator('[aria-pressed=true]')).toHaveCount(4);
    await expect(button(board, '翻这 4 枚')).toBeEnabled();
  });
});

test('a tree is grown, cut by keyboard and restored, and bad text loses nothing', async ({ page }) => {
  await open(page, 'en/trees.html');
  const editor = figureIn(page, 'theorem');
  const working = editor.locator('.equation');
  await vertex(editor, 1).click();
  await expect(working).toHaveText(/g\(1\) =\s*\(0 \+ 1\)\s*⊕ \(0 \+ 1\)\s*=\s*0/);
  await button(editor, 'Grow').click();
  await vertex(editor, 2).click();
  await expect(vertex(editor, 1)).toHaveAccessibleName('Vertex 1, value 3');
  await button(editor, 'Cut 1-3').focus();
  await expect(editor.locator('.falling')).toHaveCount(3);
  await page.keyboard.press('Enter');
  await expect(editor.getByLabel('Edges')).toHaveValue('0-1 1-2 0-6 6-7 7-8 2-9');
  await expect(editor.locator(':focus')).toHaveCount(1);
  await editor.getByLabel('Edges').fill('0-1 1-');
  await expect(editor).toHaveAttribute('data-stale');
  await expect(editor.locator('[data-edge]')).toHaveCount(6);
  await button(editor, 'Reset').click();
  await expect(editor.locator('[data-edge]')).toHaveCount(8);

  await editor.getByLabel('Edges').fill('0-1');
  await expect(editor.locator('[data-edge]')).toHaveCount(1);
  await button(editor, 'Cut 0-1').press('Enter');
  await expect(editor.locator('[data-edge]')).toHaveCount(0);
  await vertex(editor, 0).click();
  await expect(editor.getByLabel('Edges')).toHaveValue('0-1');
});

test('fusion reaches a tree one cycle at a time, and the value never changes', async ({ page, engine }) => {
  await open(page, 'en/fusion.html');
  const drawn = figureIn(page, 'contract');
  for (const name of [7, 7]) await vertex(drawn, name).click();
  await expect(drawn).toContainText('The loop at 7');

  for (const figure of [drawn, figureIn(page, 'chords'), figureIn(page, 'grounds')]) {
    const field = figure.getByLabel('Edges');
    const start = await field.inputValue();
    const value = String(engine.solve('hackenbush', start).value);
    for (const { position } of engine.fusionSteps(start).steps) {
      await button(figure, /^(Fuse|Merge)/).click();
      await expect(field).toHaveValue(position);
      await expect(figure.locator('[data-whole]')).toHaveAttribute('data-whole', value);
    }
    await expect(figure).toContainText('No cycle is left');
    await button(figure, 'Undo').click();
    await expect(figure).not.toContainText('No cycle is left');
  }
});

test('switching the ending changes the winner, and shows where the SJ conditions fail', async ({ page }) => {
  await open(page, 'en/misere.html');
  const map = figureIn(page, 'switch');
  await expect(square(map, '1,1')).toHaveText('W');
  await button(map, 'Normal').click();
  await expect(square(map, '1,1')).toHaveText('L');

  const kayles = figureIn(page, 'splitting');
  await expect(square(kayles, '1,5')).toHaveAccessibleName(/losing, against the SJ conditions/);
  await kayles.getByLabel('Game').fill('subtract 1, 3, 4');
  await expect(kayles).toContainText('right on every square');
  await kayles.getByLabel('Game').fill('wythoff');
  await expect(kayles).toContainText('needs a game played on heaps');

  const verdicts = figureIn(page, 'sj');
  await verdicts.getByLabel('Position', { exact: true }).fill('2 7');
  await expect(verdicts.locator('[data-play=sj]')).toContainText('Play is over');
  await verdicts.getByLabel('Game').fill('kayles');
  await verdicts.getByLabel('Position', { exact: true }).fill('8');
  await expect(verdicts.locator('[data-play=sj]')).toContainText('The conditions are wrong here');
});

test('Every-SG: a turn moves on every track, and step counts are marked', async ({ page, engine }) => {
  await open(page, 'en/every.html');
  const race = figureIn(page, 'use');
  await win(race, engine, async (from, to) => {
    for (const [track, heap] of to.split(' ').entries()) {
      if (heap !== from.split(' ')[track])
        await button(race, new RegExp(`^Track ${track + 1}: move to ${heap},`)).click();
    }
  });

  const exercise = figureIn(page, 'by-hand');
  const field = exercise.getByLabel('Your answer');
  for (const [answer, reply] of [
    ['4', 'count is odd'],
    ['1', 'lasts longer'],
    ['5', 'over sooner'],
    ['３', 'Right.'],
  ]) {
    await field.fill(answer);
    await field.press('Enter');
    await expect(exercise.locator('[data-verdict]')).toContainText(reply);
  }
  await figureIn(page, 'steps').getByLabel('Allowed moves').fill('2 3');
  await expect(exercise).toContainText('one of 2, 3');
  await field.fill('2');
  await field.press('Enter');
  await expect(exercise).toContainText('step(6) = 1 + min {1, 1} = 2');
});

test('Fibonacci bundles follow a move, and a rule follows its text', async ({ page }) => {
  await open(page, 'en/beyond.html');
  const bundles = figureIn(page, 'fibonacci');
  await button(bundles, 'Take 3').click();
  await expect(bundles).toContainText(/47 = 34 \+ 13\..*losing/s);

  const rule = figureIn(page, 'rule');
  await rule.getByLabel('Rule', { exact: true }).fill('g(n) -> g(n - k) for k in 1..4');
  await expect(rule.locator('[data-heap="9"]')).toHaveText('4');
  await button(rule, 'Wythoff').click();
  await expect(square(rule, '4,7')).toHaveText('0');
  await rule.getByLabel('Rule', { exact: true }).fill('g(n) -> h(n)');
  await expect(rule).toHaveAttribute('data-stale');
});
