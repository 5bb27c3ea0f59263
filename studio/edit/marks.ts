import type { LevelObject, Point } from 'polku';
import type { DrawingLayer } from 'polku/debug';
import { outlineOf } from './objects/shapes.js';

export const COLORS = {
  outline: '#ffffff',
  selected: '#5fd4a0',
  refused: '#ff6b60',
  warning: '#f2c261',
  shade: '#0e1116',
};

/** Light on dark, so that they show on snow and in a cave. */
export function lines(items: Point[][], color = COLORS.outline, width = 1.5, dashed = false): DrawingLayer[] {
  return [
    { name: 'shade', kind: 'lines', color: COLORS.shade, opacity: 0.65, width: width + 2, items },
    { name: 'line', kind: 'lines', color, width, dashed, items },
  ];
}

export function dots(points: readonly Point[], color = COLORS.outline, size = 4): DrawingLayer[] {
  const items = points.map(({ x, y }) => ({ x, y }));
  return [
    { name: 'shade', kind: 'circles', color: COLORS.shade, size: size + 1.5, items },
    { name: 'dot', kind: 'circles', color, size, items },
  ];
}

export function ring({ x, y }: Point, radius: number): Point[] {
  return outlineOf({ kind: 'circle', x, y, radius });
}

/** `pixel` is the world units in a CSS pixel, for the ring round what is too small to see. */
export function outlines(objects: readonly LevelObject[], pixel: number, color: string): DrawingLayer[] {
  const outlinesOf = (object: LevelObject): Point[][] => {
    const { shape, colliders = [] } = object;
    if (!shape) return [ring(object, 10 * pixel)];
    if (shape.kind === 'circle') return [ring(shape, Math.max(shape.radius, 4 * pixel))];
    return [shape, ...colliders.map((collider) => collider.shape)].map(outlineOf);
  };
  return lines(objects.flatMap(outlinesOf), color, 2);
}
