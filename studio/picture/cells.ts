import type { Compass, Point } from 'polku';
import { grown } from './boxes.js';
import { cssOf, type Colour } from './colours.js';
import type { Lattice } from './lattice.js';
import { areaOf, canvasOf, contextFor, cover, type Context, type Patch } from './patch.js';

/** A patch that is being drawn. Its context is in the sheet's units. */
export interface Easel {
  context: Context;
  patch: Patch;
}

/** In pixels. A smaller cell shows no shape, outline or arrow. */
export const LEAST_SHAPED_CELL = 5;
export const LEAST_RULED_CELL = 24;
const QUARTER_TURNS: Record<Compass, number> = { east: 0, south: 1, west: 2, north: 3 };
/** In cells from the middle of one that leads east. */
const CHEVRON = [
  [0.26, 0],
  [-0.2, 0.28],
  [-0.06, 0],
  [-0.2, -0.28],
  [0.26, 0],
];

/** Fills each cell with a colour, which is asked for by the cell's index. */
export function fillCells(easel: Easel, lattice: Lattice, colourAt: (cell: number) => Colour): void {
  const isShaped = !lattice.isUpright && pixelsOf(easel, lattice) >= LEAST_SHAPED_CELL;
  (isShaped ? fillAsShapes : fillAsPixels)(easel, lattice, colourAt);
}

/** Faint lines between the cells that are not empty. */
export function ruleCells(
  easel: Easel,
  lattice: Lattice,
  style: string,
  has: (cell: number) => boolean,
): void {
  const { context, patch } = easel;
  const half = lattice.outline.slice(0, lattice.outline.length / 2 + 1);
  // A line along the border of two pixels would be blurred over both.
  const nudge = 0.5 / patch.scale;
  context.beginPath();
  forEachCell(easel, lattice, (cell, { x, y }) => has(cell) && trace(context, x + nudge, y + nudge, half));
  context.lineWidth = 1 / patch.scale;
  context.strokeStyle = style;
  context.stroke();
}

/** The sides that have a cell of a kind on one hand, and one of the lattice's other cells on the other. */
export function bordersOf(easel: Easel, lattice: Lattice, isInside: (cell: number) => boolean): Path2D {
  const { width, height, outline } = lattice;
  const stepsByParity = [0, 1, 2, 3].map((parity) => lattice.neighbourSteps(parity & 1, parity >> 1));
  const path = new Path2D();
  forEachCell(easel, lattice, (cell, centre, column, row) => {
    if (!isInside(cell)) return;
    stepsByParity[(column & 1) + 2 * (row & 1)].forEach((step, side) => {
      const [x, y] = [column + step.x, row + step.y];
      if (x < 0 || y < 0 || x >= width || y >= height || isInside(y * width + x)) return;
      trace(path, centre.x, centre.y, [outline[side], outline[(side + 1) % outline.length]]);
    });
  });
  return path;
}

/** `toSheet` takes a step of so many cells, along the world's axes, to the sheet. */
export function arrowsOf(
  easel: Easel,
  lattice: Lattice,
  toSheet: (step: Point) => Point,
  headingAt: (cell: number) => Compass | undefined,
): Path2D {
  const chevrons = [0, 1, 2, 3].map((turns) => {
    const [cosine, sine] = [Math.cos((turns * Math.PI) / 2), Math.sin((turns * Math.PI) / 2)];
    return CHEVRON.map(([x, y]) => toSheet({ x: x * cosine - y * sine, y: x * sine + y * cosine }));
  });
  const path = new Path2D();
  forEachCell(easel, lattice, (cell, { x, y }) => {
    const heading = headingAt(cell);
    if (heading) trace(path, x, y, chevrons[QUARTER_TURNS[heading]]);
  });
  return path;
}

/** How large a cell is drawn. */
export function pixelsOf({ patch }: Easel, { cellSize }: Lattice): number {
  return cellSize * patch.scale;
}

/** An image with a pixel for each cell is stretched over them. Of cells far smaller than a pixel, only some count. */
function fillAsPixels(easel: Easel, lattice: Lattice, colourAt: (cell: number) => Colour): void {
  const { context, patch } = easel;
  const { width, first, across, down, columnShift, rowShift } = lattice;
  const pixels = pixelsOf(easel, lattice);
  const stride = Math.max(1, Math.floor(0.5 / pixels));
  const range = lattice.cellsIn(grown(areaOf(patch), 1 / patch.scale));
  const [left, top] = [range.left - (range.left % stride), range.top - (range.top % stride)];
  const [columns, rows] = [
    Math.ceil((range.right - left) / stride),
    Math.ceil((range.bottom - top) / stride),
  ];
  if (columns <= 0 || rows <= 0) return;
  const colours = new Uint32Array(columns * rows);
  for (let row = 0, at = 0; row < rows; row++) {
    for (
      let column = 0, cell = (top + row * stride) * width + left;
      column < columns;
      column++, cell += stride
    )
      colours[at++] = colourAt(cell);
  }
  context.save();
  context.translate((columnShift.x + rowShift.x) / 2, (columnShift.y + rowShift.y) / 2);
  context.transform(across.x, across.y, down.x, down.y, first.x, first.y);
  context.imageSmoothingEnabled = pixels < (lattice.isUpright ? 1 : 2);
  context.drawImage(canvasOf(colours, columns), left - 0.5, top - 0.5, columns * stride, rows * stride);
  context.restore();
}

function fillAsShapes(easel: Easel, lattice: Lattice, colourAt: (cell: number) => Colour): void {
  const pathByColour = new Map<Colour, Path2D>();
  forEachCell(easel, lattice, (cell, { x, y }) => {
    const colour = colourAt(cell);
    if (colour === 0) return;
    const path = pathByColour.get(colour) ?? new Path2D();
    pathByColour.set(colour, path);
    trace(path, x, y, lattice.outline);
  });
  if (pathByColour.size === 0) return;
  const own = contextFor(easel.patch);
  // Adding lets two cells that share a pixel cover it wholly, where laying one over the other leaves a seam.
  own.globalCompositeOperation = 'lighter';
  for (const [colour, path] of pathByColour) {
    own.fillStyle = cssOf(colour);
    own.fill(path);
  }
  cover(easel.context, easel.patch, own.canvas);
}

function forEachCell(
  { patch }: Easel,
  lattice: Lattice,
  visit: (cell: number, centre: Point, column: number, row: number) => unknown,
): void {
  const { left, top, right, bottom } = lattice.cellsIn(areaOf(patch));
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++)
      visit(row * lattice.width + column, lattice.centreOf(column, row), column, row);
  }
}

function trace(path: CanvasPath, x: number, y: number, points: readonly Point[]): void {
  path.moveTo(x + points[0].x, y + points[0].y);
  for (let index = 1; index < points.length; index++) path.lineTo(x + points[index].x, y + points[index].y);
}
