import type { Locator } from '@playwright/test';

const MOST_STOPS = 80;

/** Reaches a control as a keyboard user must, and fails where it is skipped, far off or behind a trap. */
export async function tabTo(control: Locator, key: 'Tab' | 'Shift+Tab' = 'Tab'): Promise<void> {
  for (let stops = 0; stops < MOST_STOPS; stops++) {
    await control.page().keyboard.press(key);
    if (await control.evaluate((element) => element.matches(':focus'))) return;
  }
  throw new Error(`${key} did not reach ${control}.`);
}
