// The boards and figures of lessons 7 to 12, used as a learner would. course.spec.ts solves their exercises.
import type { Locator, Page } from '@playwright/test';
import { expect, expectRow, open, test } from './fixtures.ts';

async function figureIn(page: Page, lesson: string, step: string, name: string): Promise<Locator> {
  await open(page, `en/${lesson}.html`);
  return page.locator(`#${step}`).getByRole('figure', { name }).first();
}

const gameIn = (page: Page, lesson: string, step: string) =>
  figureIn(page, lesson, step, 'A game against the computer');
const button = (within: Locator, name: string) => within.getByRole('button', { name, exact: true });
const status = (figure: Locator) => figure.locator('[data-match]');

test('an unsafe cross is punished at once', async ({ page }) => {
  const game = await gameIn(page, 'splitting', 'play');
  await game.getByRole('textbox').fill('X........');
  await expect(button(game, 'Square 1: a cross')).toBeDisabled();
  await button(game, 'Square 3').press('Enter');
  await expect(status(game)).toHaveText(/moved to XXX\.{6}\.\s+The computer wins/);
});

test('crosses can be set up freely, and a row too long to draw is refused', async ({ page }) => {
  const lens = await figureIn(page, 'splitting', 'theorem', 'The free stretches of a row');
  await expect(lens).toContainText('ringed: 8, 9, 11 and 12');
  await button(lens, 'Square 7').click();
  await expect(lens).toContainText('Three can be made at once');
  await expect(lens).toContainText('ringed: 6.');
  await lens.getByRole('textbox').fill('5000');
  await expect(lens.getByRole('textbox')).toHaveAttribute('aria-invalid', 'true');
});

test('pins stay where they fell, on either side of a row', async ({ page }) => {
  const game = await gameIn(page, 'splitting', 'kayles');
  await game.getByRole('textbox').fill('9');
  await expect(game.getByRole('group')).toHaveCount(1);
  for (const pin of [7, 3]) {
    await button(game, `Knock down pin ${pin}`).click();
    await expect(status(game)).toContainText('The computer moved');
    await expect(game.locator('.pin').nth(pin - 1)).toHaveClass(/down/);
    await button(game, 'Take back').click();
    await expect(game.locator('.down')).toHaveCount(0);
  }
});

test('the switches and the code follow each other', async ({ page, engine }) => {
  const table = await figureIn(page, 'splitting', 'octal', 'The table of a game that splits');
  for (const leaves of ['no heap', 'one heap', 'two heaps'])
    await table.getByRole('button', { name: `Take 1 and leave ${leaves}` }).click();
  await expect(table.getByRole('textbox')).toHaveValue('octal 0.07');
  await expectRow(table, engine.table('dawson', 12).values.join(' '));
  await expect(page.locator('#exercises')).toContainText('octal 0.07');
  await table.getByRole('textbox').fill('４.３');
  await expect(table.getByRole('button', { pressed: true })).toHaveCount(3);
  await expect(button(table, '4: Take 0 and leave two heaps')).toHaveAttribute('aria-pressed', 'true');
});

test('paper is cut by keyboard, where the scissors stood', async ({ page }) => {
  const game = await gameIn(page, 'cutting', 'play');
  await button(game, 'Cut 6x5 after column 5').press('Enter');
  await expect(status(game)).toContainText('The computer wins');
  await expect(game.getByRole('group').first()).toHaveAccessibleName('Sheet 5x5');
});

test('the shared array fails on 2x7, unless smaller sheets were asked first', async ({ page }) => {
  const trace = await figureIn(page, 'cutting', 'bug', 'The program, step by step');
  await expect(trace).toContainText('Wrong answer');
  await expect(trace.locator('[data-mark=foreign]')).toHaveText(/0/);
  await trace.getByRole('textbox').fill('2x4 2x5 2x7');
  await expect(trace.locator('.good')).toHaveCount(3);
  await trace.getByRole('textbox').fill('2x7');
  await expect(trace).toContainText('Wrong answer');
  await button(trace, 'A seen for each call').click();
  await expect(trace).toContainText('prints LOSE');
});

test('a guess gets its first counterexample, and a right one ticks', async ({ page }) => {
  const figure = await figureIn(page, 'patterns', 'guess', 'A table, and a guess at its formula');
  const guess = figure.getByLabel('Your guess');
  await expect(figure).toContainText('It first fails at 3');
  await guess.fill('n + (n % 4 == 3) - (n % 4 == 0)');
  await expect(figure).toContainText('It first fails at 0');
  await guess.fill('n +');
  await expect(guess).toHaveAttribute('aria-invalid', 'true');
  await expect(page.locator('#guess [data-task]')).not.toHaveClass(/done/);
  await guess.fill('0 if n == 0 else n + (n % 4 == 3) - (n % 4 == 0)');
  await expect(page.locator('#guess [data-task]')).toHaveClass(/done/);

  const exercise = page.locator('#exercises figure').first();
  await button(exercise, 'Let the computer guess').click();
  await expect(exercise.locator('[data-guess=holds]')).toBeVisible();
});

test('the mirrored reply restores the odd steps', async ({ page }) => {
  const figure = await figureIn(page, 'staircase', 'mirror', 'The mirrored reply');
  await button(figure, 'Move 3 stones down from step 4').click();
  await expect(figure.getByRole('group', { name: 'Step 3: 5 stones' })).toBeVisible();
  await button(figure, 'Push the same stones on').click();
  await expect(figure.getByRole('group', { name: 'Step 3: 2 stones' })).toBeVisible();
  await expect(figure.getByRole('group', { name: 'Step 2: 6 stones' })).toBeVisible();
  await expect(page.locator('#mirror [data-task]')).toHaveClass(/done/);
});

test("Moore's Nim takes a move in k heaps, and no more", async ({ page }) => {
  const game = await gameIn(page, 'moore', 'play');
  await game.getByRole('textbox').fill('1 2 3');
  await expect(game.getByRole('group')).toHaveCount(3);
  for (const size of [1, 2, 3]) await button(game, `Take ${size} from ${size}`).click();
  await expect(game).toContainText('at most 2 heaps');
  await expect(button(game, 'Play this move')).toBeDisabled();
  await button(game, 'k +1').click();
  await expect(game).toContainText('up to 3 heaps');
  for (const size of [1, 2, 3]) await button(game, `Take ${size} from ${size}`).click();
  await button(game, 'Play this move').click();
  await expect(status(game)).toContainText('You win');
});

test('coins say why a turn is no move, under the rule that was chosen', async ({ page }) => {
  const game = await gameIn(page, 'coins', 'play');
  await game.getByLabel('Coins (1 is heads)').fill('1101');
  await expect(game.locator('.coin')).toHaveCount(4);
  await button(game, 'Coin 3: tails').click();
  await expect(game).toContainText('must go from heads to tails');
  await button(game, 'Put back').click();
  const turnHeads = async () => {
    for (const coin of [1, 2, 4]) await button(game, `Coin ${coin}: heads`).click();
  };
  await turnHeads();
  await expect(game).toContainText('The rule does not allow');
  await game.getByLabel('Rule').selectOption('coins mock-turtles');
  await expect(game).toContainText('Turn any one, two or three coins');
  await turnHeads();
  await button(game, 'Play this move').click();
  await expect(status(game)).toContainText('You win');
});

test('the values under the coins follow the rule and its setting', async ({ page }) => {
  const lens = await figureIn(page, 'coins', 'numbering', 'A row of coins and its values');
  const values = lens.locator('.column .value');
  await expect(values).toHaveText([...'01230123']);
  await lens.getByLabel('Rule').selectOption('coins step');
  await expect(values).toHaveText([...'12301230']);
  await lens.getByLabel('Distances').fill('1，2');
  await expect(values).toHaveText([...'12012012']);
  await lens.getByLabel('Distances').fill('3..1');
  await expect(lens.getByLabel('Distances')).toHaveAttribute('aria-invalid', 'true');
  await expect(values).toHaveText([...'12012012']);
});
