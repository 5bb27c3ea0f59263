import type { Surface } from 'polku';
import { colourOf, tintOf, type Colour } from '../picture/colours.js';
import type { Easel } from '../picture/cells.js';

/** What drawing the overlay takes besides a patch. */
export interface OverlayEasel extends Easel {
  /** The canvas's pixels for each CSS pixel. */
  pixelRatio: number;
}

const WALL = colourOf('#f0384f', 0.42);
const SEE_THROUGH_WALL = colourOf('#f08a24', 0.42);

export function overlayColourOf(surface: Surface): Colour {
  if (surface.walkable !== false) return tintOf(surface);
  return surface.opaque === false ? SEE_THROUGH_WALL : WALL;
}

/** A bright line in a dark one shows on any art. `strength` is from 0 to 1, for walls that crowd together. */
export function strokeWalls(
  { context, patch, pixelRatio }: OverlayEasel,
  path: Path2D,
  strength: number,
): void {
  const pixel = pixelRatio / patch.scale;
  context.save();
  context.lineCap = 'round';
  context.globalAlpha = strength;
  for (const [style, width] of [
    ['#3a061099', 1.5 + 2 * strength],
    ['#ff7080', 0.8 + strength],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = width * pixel;
    context.stroke(path);
  }
  context.restore();
}
