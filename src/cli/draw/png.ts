import { encode } from 'fast-png';
import type { Cell } from '../../index.js';
import { MARK, paintMarks, wholeMap, type Ground, type Stroke } from './picture.js';
import { checkScale, type Png } from './size.js';

/** Enough for the largest grid at one pixel a cell. */
const MAX_SQUARE_SIDE = 8192;
const PREFERRED_SIDE = 1280;
const MAX_DEFAULT_SCALE = 24;
/** Below this many pixels a cell, an arrow has no shape. */
const MIN_ARROW_SCALE = 6;

const ONE_WAY = [142, 92, 196];
/** By mark. */
const GROUND_COLOURS = [[246, 243, 234], [52, 58, 74], ONE_WAY, ONE_WAY, ONE_WAY, ONE_WAY];

/** A stroke with its colour in a PNG. */
export interface Paint extends Stroke {
  rgb: number[];
  /** Whether it must be easy to find on a big map. */
  isRinged?: boolean;
}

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

/** Every cell of a map of squares, as a block of one colour. By default it fills a screen. */
export function drawCellPng(sketch: { ground: Ground; strokes: readonly Paint[] }, asked?: number): Png {
  const { ground, strokes } = sketch;
  const scale = cellScale(ground, asked);
  const width = ground.width * scale;
  const height = ground.height * scale;
  const canvas = { data: new Uint8Array(width * height), width, height, scale };
  paintMarks(sketch, wholeMap(ground)).forEach((mark, index) => {
    if (mark !== MARK.floor) fillCell(canvas, index % ground.width, Math.floor(index / ground.width), mark);
  });
  strokes.forEach(({ cells, isRinged }, index) => {
    if (isRinged) for (const cell of cells) ringCell(canvas, cell, MARK.firstStroke + index);
  });
  const palette = [...GROUND_COLOURS, ...strokes.map(({ rgb }) => rgb)];
  return { width, height, content: encode({ width, height, data: canvas.data, channels: 1, palette }) };
}

/** Whole pixels a cell: as many as were asked for, or else what fills a screen. */
export function cellScale(cells: { width: number; height: number }, asked?: number): number {
  const fitting = Math.floor(PREFERRED_SIDE / Math.max(cells.width, cells.height));
  const scale = asked ?? Math.max(1, Math.min(MAX_DEFAULT_SCALE, fitting));
  checkScale(scale, cells, MAX_SQUARE_SIDE);
  return scale;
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
