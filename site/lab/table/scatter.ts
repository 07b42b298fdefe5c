// A scatter plot of millions of values: points are counted into a coarse raster, a slice at a time.
import { grouped } from '../format.ts';
import { ticks, type Colours } from './canvas.svelte.ts';

const MARGIN = { left: 52, right: 14, top: 10, bottom: 26 };
const DOT = 2;
const LARGEST_DOT = 9;
const POINTS_A_FRAME = 1_500_000;

/** The heaps from `first` up to `end`, drawn in this many CSS pixels. */
interface Frame {
  first: number;
  end: number;
  width: number;
  height: number;
}

const innerWidth = ({ width }: Frame) => width - MARGIN.left - MARGIN.right;
const innerHeight = ({ height }: Frame) => height - MARGIN.top - MARGIN.bottom;

export const xOf = (frame: Frame, heap: number) =>
  MARGIN.left + ((heap + 0.5 - frame.first) / (frame.end - frame.first)) * innerWidth(frame);

export function heapAt(frame: Frame, x: number): number {
  const heap = frame.first + Math.floor(((x - MARGIN.left) / innerWidth(frame)) * (frame.end - frame.first));
  return Math.max(frame.first, Math.min(frame.end - 1, heap));
}

export class Scatter {
  readonly #frame: Frame;
  readonly #columns: number;
  /** Values below this fit. */
  #ceiling = 2;
  #rows = 2;
  #hits: Uint32Array;
  #counted: number;

  constructor(frame: Frame) {
    this.#frame = frame;
    this.#columns = Math.max(1, Math.min(frame.end - frame.first, Math.floor(innerWidth(frame) / DOT)));
    this.#hits = new Uint32Array(this.#columns * this.#rows);
    this.#counted = frame.first;
  }

  /** Counts some more of the values. Returns false once it has caught up with them. */
  advance(values: Int32Array): boolean {
    const { first, end } = this.#frame;
    const last = Math.min(end, values.length);
    const until = Math.min(last, this.#counted + POINTS_A_FRAME);
    const [hits, columns] = [this.#hits, this.#columns];
    const [across, up] = [columns / (end - first), this.#rows / this.#ceiling];
    let highest = 0;
    for (let heap = this.#counted; heap < until; heap++) {
      const value = values[heap] ?? -1;
      if (value > highest) highest = value;
      if (value < 0 || value >= this.#ceiling) continue;
      const place = Math.floor((value + 0.5) * up) * columns + Math.floor((heap - first + 0.5) * across);
      hits[place] = (hits[place] ?? 0) + 1;
    }
    this.#counted = Math.max(first, until);
    if (highest < this.#ceiling) return until < last;
    this.#ceiling = Math.ceil(highest * 1.1) + 1;
    this.#rows = Math.min(this.#ceiling, Math.floor(innerHeight(this.#frame) / DOT));
    this.#hits = new Uint32Array(columns * this.#rows);
    this.#counted = first;
    return this.advance(values);
  }

  draw(pen: CanvasRenderingContext2D, colours: Colours, label: (value: number) => string): void {
    const frame = this.#frame;
    const [width, height] = [innerWidth(frame), innerHeight(frame)];
    const floor = MARGIN.top + height;
    pen.textAlign = 'right';
    for (const value of ticks(0, this.#ceiling - 1, 6)) {
      const y = floor - ((value + 0.5) / this.#ceiling) * height;
      pen.fillStyle = colours.line;
      pen.fillRect(MARGIN.left, y - 0.5, width, 1);
      pen.fillStyle = colours.soft;
      pen.fillText(label(value), MARGIN.left - 6, y, MARGIN.left - 8);
    }
    pen.textAlign = 'center';
    for (const heap of ticks(frame.first, frame.end - 1, width / 90)) {
      const text = grouped(heap);
      const x = xOf(frame, heap);
      pen.fillRect(x - 0.5, floor + 1, 1, 4);
      pen.fillText(text, Math.min(x, frame.width - pen.measureText(text).width / 2), floor + 15);
    }

    const [across, up] = [width / this.#columns, height / this.#rows];
    const dotWidth = Math.min(LARGEST_DOT, across > 4 ? across - 1 : across);
    const dotHeight = Math.min(Math.max(dotWidth, 4), up);
    const densest = Math.log(this.#hits.reduce((most, hits) => Math.max(most, hits), 1));
    pen.fillStyle = colours.act;
    this.#hits.forEach((hits, place) => {
      if (hits === 0) return;
      // A lone point stays plain to see, since the rare values are the telling ones.
      pen.globalAlpha = densest === 0 ? 1 : 0.45 + (0.55 * Math.log(hits)) / densest;
      const x = MARGIN.left + ((place % this.#columns) + 0.5) * across;
      const y = floor - (Math.floor(place / this.#columns) + 0.5) * up;
      pen.fillRect(x - dotWidth / 2, y - dotHeight / 2, dotWidth, dotHeight);
    });
    pen.globalAlpha = 1;
  }
}
