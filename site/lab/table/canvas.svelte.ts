// What the plot and the heat map share: the theme's colours, a sharp canvas and a PNG.
import { createSubscriber } from 'svelte/reactivity';
import { download } from '../../shell/download.ts';

const NAMES = ['card', 'ink', 'soft', 'line', 'act', 'bad'] as const;
export type Colours = Record<(typeof NAMES)[number], string>;

const watchTheme = createSubscriber((update) => {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const switched = new MutationObserver(update);
  dark.addEventListener('change', update);
  switched.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => {
    dark.removeEventListener('change', update);
    switched.disconnect();
  };
});

/** Reactive. A canvas cannot read `light-dark()`, so each colour is resolved on the element first. */
export function coloursOf(canvas: HTMLCanvasElement): Colours {
  watchTheme();
  const resolve = (name: string) => {
    canvas.style.color = `var(--${name})`;
    return [name, getComputedStyle(canvas).color];
  };
  return Object.fromEntries(NAMES.map(resolve));
}

/** Clears the canvas, and scales it so that drawing is in CSS pixels. */
export function begin(canvas: HTMLCanvasElement, width: number, height: number, colours: Colours) {
  const scale = Math.max(2, devicePixelRatio);
  Object.assign(canvas, { width: width * scale, height: height * scale });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.scale(scale, scale);
  pen.fillStyle = colours.card;
  pen.fillRect(0, 0, width, height);
  pen.font = `11px ${getComputedStyle(canvas).fontFamily}`;
  pen.textBaseline = 'middle';
  return pen;
}

/** Round numbers from `first` to `last`, about `most` of them at most. */
export function ticks(first: number, last: number, most: number): number[] {
  const least = Math.max(1, (last - first) / Math.max(1, most));
  const decade = 10 ** Math.floor(Math.log10(least));
  const step = decade * ([1, 2, 5].find((factor) => factor * decade >= least) ?? 10);
  const start = Math.ceil(first / step);
  return Array.from({ length: Math.floor(last / step) - start + 1 }, (_, index) => (start + index) * step);
}

export function downloadPng(canvas: HTMLCanvasElement): void {
  canvas.toBlob((image) => image && download('mexplore-plot.png', image));
}
