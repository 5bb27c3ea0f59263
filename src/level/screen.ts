import { checkPoint } from '../core/checks.js';
import type { Point } from '../core/point.js';
import { IDENTITY, inverse, mapPoint, type Affine } from './affine.js';
import type { Geometry } from './cells.js';
import { checkGeometry } from './check.js';
import type { Level } from './level.js';

/** Where a position in the world is drawn, in Tiled's pixels. */
export function worldToScreen(level: Level, point: Point): Point {
  checkGeometry(level);
  checkPoint('point', point);
  return mapPoint(projectionOf(level), point);
}

/** The position in the world that is drawn at a point, such as a click. */
export function screenToWorld(level: Level, point: Point): Point {
  checkGeometry(level);
  checkPoint('point', point);
  return mapPoint(inverse(projectionOf(level)), point);
}

/** From the world to the screen. */
export function projectionOf({ layout, cellWidth, cellHeight }: Geometry): Affine {
  if (layout.kind === 'oblique') return [1, layout.skewY / cellWidth, layout.skewX / cellHeight, 1, 0, 0];
  if (layout.kind === 'orthogonal' || layout.kind === 'hexagonal') return IDENTITY;
  const [across, down] = [layout.tileWidth / 2, layout.tileHeight / 2];
  const { x, y } = layout.screenOrigin;
  return [across / cellWidth, down / cellWidth, -across / cellHeight, down / cellHeight, x, y];
}
