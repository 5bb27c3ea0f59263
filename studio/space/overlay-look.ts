import type { Surface } from 'polku';
import { colourOf, tintOf, type Colour } from '../picture/colours.js';
import type { Easel } from '../picture/cells.js';
import { contextFor, cover } from '../picture/patch.js';

/** What drawing the overlay takes besides a patch. */
export interface OverlayEasel extends Easel {
  /** The canvas's pixels for each CSS pixel. */
  pixelRatio: number;
}

/** In CSS pixels. Round smaller cells the outline of walls is thinner, until it would be all that shows. */
const FULLY_OUTLINED_CELL = 24;
const LEAST_OUTLINED_CELL = 4;
const HATCH_SPACING = 13;

const WALL = colourOf('#f0384f', 0.34);
/** Most are water, which a wash of red would turn purple. So it is pale, and hatched. */
export const SEE_THROUGH_WALL = colourOf('#ffe3e6', 0.12);

export function overlayColourOf(surface: Surface): Colour {
  if (surface.walkable !== false) return tintOf(surface);
  return surface.opaque === false ? SEE_THROUGH_WALL : WALL;
}

/** Rules slanting lines over whatever `fill` covers on a blank easel. */
export function hatch({ context, patch, pixelRatio }: OverlayEasel, fill: (easel: Easel) => void): void {
  const lines = contextFor(patch);
  fill({ context: lines, patch });
  const { x, y, width, height } = patch;
  const spacing = HATCH_SPACING * pixelRatio;
  const [top, bottom] = [y - spacing, y + height + spacing];
  lines.setTransform(1, 0, 0, 1, -x, -y);
  lines.beginPath();
  // Each line is where x + y has one value, so those of neighbouring patches meet.
  for (let step = Math.floor((x + y) / spacing); (step - 1) * spacing < x + y + width + height; step++) {
    lines.moveTo(step * spacing - top, top);
    lines.lineTo(step * spacing - bottom, bottom);
  }
  lines.globalCompositeOperation = 'source-in';
  lines.strokeStyle = '#ff7d8cb0';
  lines.lineWidth = 1.5 * pixelRatio;
  lines.stroke();
  cover(context, patch, lines.canvas);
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
