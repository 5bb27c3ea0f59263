import { encode } from 'fast-png';
import { PolkuError, type Cell, type Grid } from '../../index.js';
import type { Trip } from '../trip.js';
import { endsOf, MARK, MARK_NAMES, paintMarks, wholeMap, type MarkName } from './picture.js';

/** Enough for the largest grid at one pixel a cell. */
const MAX_SQUARE_SIDE = 8192;
const PREFERRED_SIDE = 1280;
const MAX_DEFAULT_SCALE = 24;
/** Below this many pixels a cell, an arrow has no shape. */
const MIN_ARROW_SCALE = 6;

const ONE_WAY = [142, 92, 196];
const COLOURS: Record<MarkName, number[]> = {
  floor: [246, 243, 234],
  wall: [52, 58, 74],
  open: [96, 190, 204],
  closed: [176, 208, 240],
  east: ONE_WAY,
  south: ONE_WAY,
  west: ONE_WAY,
  north: ONE_WAY,
  path: [240, 120, 20],
  goal: [206, 32, 62],
  start: [18, 146, 84],
};

/** Whether a spot, measured from the middle of a cell of side 1, is inside the cell's arrowhead. */
const ARROWS: Partial<Record<number, (x: number, y: number) => boolean>> = {
  [MARK.east]: (x, y) => 2 * Math.abs(y) < 0.5 - x,
  [MARK.south]: (x, y) => 2 * Math.abs(x) < 0.5 - y,
  [MARK.west]: (x, y) => 2 * Math.abs(y) < 0.5 + x,
  [MARK.north]: (x, y) => 2 * Math.abs(x) < 0.5 + y,
};

/** Pixels that hold marks, which are also the indexes of the PNG's palette. */
interface Canvas {
  data: Uint8Array;
  width: number;
  height: number;
  scale: number;
}

/** Pixels a cell: the scale asked for if it is within the limit, or one that fills a screen. */
export function chooseScale({ width, height }: Grid, asked?: number): number {
  if (asked === undefined) {
    return Math.max(1, Math.min(MAX_DEFAULT_SCALE, Math.floor(PREFERRED_SIDE / Math.max(width, height))));
  }
  const largest = Math.floor(MAX_SQUARE_SIDE / Math.sqrt(width * height));
  if (asked <= largest) return asked;
  const problem = `--scale ${asked} makes a picture of ${width * asked}×${height * asked} pixels`;
  const limit = `the limit is ${MAX_SQUARE_SIDE}×${MAX_SQUARE_SIDE} in all`;
  throw new PolkuError('too-large', `${problem}, and ${limit}. Use at most ${largest} for this map.`);
}

/** The whole map and the path, as the bytes of a PNG file. */
export function drawPng(trip: Trip, scale: number): Uint8Array {
  const { grid } = trip;
  const width = grid.width * scale;
  const height = grid.height * scale;
  const canvas = { data: new Uint8Array(width * height), width, height, scale };
  paintMarks(trip, wholeMap(grid)).forEach((mark, index) => {
    if (mark !== MARK.floor) fillCell(canvas, index % grid.width, Math.floor(index / grid.width), mark);
  });
  const { start, goal } = endsOf(trip);
  ringCell(canvas, goal, MARK.goal);
  ringCell(canvas, start, MARK.start);
  return encode({
    width,
    height,
    data: canvas.data,
    channels: 1,
    palette: MARK_NAMES.map((name) => COLOURS[name]),
  });
}

function fillCell({ data, width, scale }: Canvas, cellX: number, cellY: number, mark: number): void {
  const covers = scale >= MIN_ARROW_SCALE ? ARROWS[mark] : undefined;
  for (let y = 0; y < scale; y++) {
    const rowStart = (cellY * scale + y) * width + cellX * scale;
    for (let x = 0; x < scale; x++) {
      if (!covers || covers((x + 0.5) / scale - 0.5, (y + 0.5) / scale - 0.5)) data[rowStart + x] = mark;
    }
  }
}

/** On a big map one cell is too small to find, so it gets a ring that is sized to the picture. */
function ringCell({ data, width, height, scale }: Canvas, cell: Cell, mark: number): void {
  const radius = Math.ceil(Math.max(width, height) / 100);
  if (radius < 2 * scale) return;
  const centreX = Math.floor((cell.x + 0.5) * scale);
  const centreY = Math.floor((cell.y + 0.5) * scale);
  for (let y = Math.max(0, centreY - radius); y <= Math.min(height - 1, centreY + radius); y++) {
    for (let x = Math.max(0, centreX - radius); x <= Math.min(width - 1, centreX + radius); x++) {
      const distance = Math.hypot(x - centreX, y - centreY);
      if (distance < radius && distance > radius * 0.65) data[y * width + x] = mark;
    }
  }
}
