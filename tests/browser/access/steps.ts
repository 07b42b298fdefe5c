// What scenarios are written in. A step's last arguments are what a screen reader must then announce.
import type { Locator } from '@playwright/test';
import { expect } from '../fixtures.ts';
import type { Hand } from './hands.ts';
import { listen } from './listener.ts';

export type Step = (hand: Hand, figure: Locator) => Promise<void>;
type Words = string | RegExp;

function step(act: Step, announcements: Words[]): Step {
  return async (hand, figure) => {
    const heard = await listen(figure);
    await act(hand, figure);
    for (const words of announcements) await expect.poll(heard, { intervals: [20, 50] }).toMatch(words);
    await hand.expectPlace(figure);
  };
}

const named = (figure: Locator, role: Parameters<Locator['getByRole']>[0], name: Words) =>
  figure.getByRole(role, { name, exact: true }).first();

export const press = (name: Words, ...announcements: Words[]) =>
  step((hand, figure) => hand.press(named(figure, 'button', name)), announcements);

export const type = (name: Words, text: string, ...announcements: Words[]) =>
  step((hand, figure) => hand.type(named(figure, 'textbox', name), text), announcements);

export const raise = (name: Words, ...announcements: Words[]) =>
  step((hand, figure) => hand.raise(named(figure, 'slider', name)), announcements);

export const pick = (name: Words, option: string, ...announcements: Words[]) =>
  step((hand, figure) => hand.pick(named(figure, 'combobox', name), option), announcements);

export const answer = (text: string, ...announcements: Words[]) =>
  step(async (hand, figure) => {
    await hand.type(figure.locator('[name=answer]'), text);
    await hand.submit(figure);
  }, announcements);
