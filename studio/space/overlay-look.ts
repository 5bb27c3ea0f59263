import type { Surface } from 'polku';
import { colourOf, tintOf, type Colour } from '../picture/colours.js';
import type { Easel } from '../picture/cells.js';

/** What drawing the overlay takes besides a patch. */
export interface OverlayEasel extends Easel {
  /** The canvas's pixels for each CSS pixel. */
  pixelRatio: number;
}

/** In CSS pixels. Round smaller cells the outline of walls is thinner, until it would be all that shows. */
const FULLY_OUTLINED_CELL = 24;
const LEAST_OUTLINED_CELL = 4;

const WALL = colourOf('#f0384f', 0.34);
const SEE_THROUGH_WALL = colourOf('#f55aa8', 0.28);

export function overlayColourOf(surface: Surface): Colour {
  if (surface.walkable !== false) return tintOf(surface);
  return surface.opaque === false ? SEE_THROUGH_WALL : WALL;
}

/** A bright line in a dark one shows on any art. `cellSize` is on the sheet. The paths are made only if needed. */
export function strokeWalls(
  { context, patch, pixelRatio }: OverlayEasel,
  cellSize: number,
  makePaths: () => Path2D[],
): void {
  const pixel = pixelRatio / patch.scale;
  if (cellSize / pixel < LEAST_OUTLINED_CELL) return;
  const strength = Math.min(1, cellSize / pixel / FULLY_OUTLINED_CELL);
  const paths = makePaths();
  context.save();
  context.lineCap = 'round';
  for (const [style, width] of [
    ['#3a061080', 1.5 + 2 * strength],
    ['#ff6b7d', 0.8 + strength],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = width * pixel;
    for (const path of paths) context.stroke(path);
  }
  context.restore();
}
