import type { Point } from '../core/point.js';
import { checkDrawing } from './checks.js';
import type { Box } from '../core/box.js';
import type { DrawingLayer } from './drawing.js';

/** The least box that holds a drawing. A side that would be 0 is widened, so that the box can serve as a `view`. */
export function boundsOf(drawing: readonly DrawingLayer[]): Box {
  checkDrawing(drawing);
  const extent = new Extent();
  // An item may be a game's own object, whose other fields are not drawn and have not been checked.
  for (const layer of drawing) {
    if (layer.kind === 'boxes') {
      for (const { x, y, width, height } of layer.items) extent.add({ x, y, width, height });
    } else if (layer.kind === 'circles') {
      for (const { x, y, radius } of layer.items) extent.add({ x, y, radius });
    } else if (layer.kind === 'arrows' || layer.kind === 'labels') {
      extent.add(layer.items);
    } else {
      for (const points of layer.items) extent.add(points);
    }
  }
  return extent.toBox();
}

/** The sides of all that has been added. */
export class Extent {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;

  add(item: readonly Point[] | (Point & { width?: number; height?: number; radius?: number })): void {
    if ('x' in item) {
      const { x, y, width = 0, height = 0, radius = 0 } = item;
      this.#include(x - radius, y - radius);
      this.#include(x + width + radius, y + height + radius);
    } else {
      for (const { x, y } of item) this.#include(x, y);
    }
  }

  toBox(): Box {
    const { left, top, right, bottom } = this;
    if (left > right) return { x: 0, y: 0, width: 1, height: 1 };
    const least = Math.max(right - left, bottom - top) / 16 || 1;
    const width = right - left || least;
    const height = bottom - top || least;
    return {
      x: right > left ? left : left - width / 2,
      y: bottom > top ? top : top - height / 2,
      width,
      height,
    };
  }

  #include(x: number, y: number): void {
    this.left = Math.min(this.left, x);
    this.top = Math.min(this.top, y);
    this.right = Math.max(this.right, x);
    this.bottom = Math.max(this.bottom, y);
  }
}
