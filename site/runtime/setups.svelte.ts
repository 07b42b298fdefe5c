// What the learner last set up in each step's figure.
import { untrack } from 'svelte';
import type { Setup } from './lab-link.ts';

// Replaced whole: a key newly added to a SvelteMap does not reset an assigned $derived that depends on it.
let setups = $state.raw<Record<string, Setup>>({});

export function publishSetup(step: string, setup: Setup): void {
  setups = { ...untrack(() => setups), [step]: setup };
}

export const publishedSetup = (step: string): Setup | undefined => setups[step];
