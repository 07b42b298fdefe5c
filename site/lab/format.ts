import { clip } from '../parts/clip.ts';

/** "1,000,000" */
export const grouped = (count: number) => count.toLocaleString('en');

/** A finished position has no text of its own. */
export const shortPosition = (text: string) => clip(text, 60) || '∅';
