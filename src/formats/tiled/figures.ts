import type { Point } from '../../core/point.js';
import type { Shape } from '../../core/shape.js';
import {
  chain,
  IDENTITY,
  inverse,
  linearPart,
  mapShape,
  scaling,
  shifting,
  turning,
  type Affine,
} from '../../level/affine.js';
import type { RawObject } from './schema.js';

/** What an object is drawn as, measured from its position and before it is turned. */
export type Figure = Partial<
  Pick<RawObject, 'width' | 'height' | 'point' | 'ellipse' | 'capsule' | 'polygon' | 'polyline'>
>;

/** The two coordinate systems of the objects of a map, or of a tile's collision shapes. */
export interface Plane {
  /** From the world to the screen, where Tiled turns objects. */
  readonly projection: Affine;
  /** Whether the file gives positions on the screen, as it does on staggered maps. */
  readonly isOnScreen: boolean;
}

export function radiansOf(degrees: number): number {
  return (degrees / 180) * Math.PI + 0;
}

/** From the positions in a file to the world. */
export function fromFile({ projection, isOnScreen }: Plane): Affine {
  return isOnScreen ? inverse(projection) : IDENTITY;
}

/** From the measures of a figure to the world, for an object at a position there. */
export function fromFigure(plane: Plane, { x, y }: Point, rotation: number): Affine {
  const onScreen = linearPart(plane.projection);
  const turn = rotation === 0 ? IDENTITY : chain(onScreen, turning(rotation), inverse(onScreen));
  return chain(linearPart(fromFile(plane)), turn, shifting(x, y));
}

/** A figure too small to be a shape is a point, and has none. */
export function shapeOfFigure(figure: Figure, toWorld: Affine): Shape | undefined {
  const { width = 0, height = 0, polygon } = figure;
  const points = polygon ?? figure.polyline;
  if (points) {
    if (points.length < 2) return undefined;
    return mapShape(toWorld, { kind: polygon && points.length > 2 ? 'polygon' : 'line', points });
  }
  if (figure.point || (width === 0 && height === 0)) return undefined;
  if (width === 0 || height === 0)
    return mapShape(toWorld, {
      kind: 'line',
      points: [
        { x: 0, y: 0 },
        { x: width, y: height },
      ],
    });
  const [across, down] = [Math.abs(width), Math.abs(height)];
  const placed = chain(shifting(Math.min(width, 0), Math.min(height, 0)), toWorld);
  if (figure.ellipse || (figure.capsule && across === down)) {
    const radius = across / 2;
    return mapShape(chain(scaling(1, down / across), placed), {
      kind: 'circle',
      x: radius,
      y: radius,
      radius,
    });
  }
  if (!figure.capsule) return mapShape(placed, { kind: 'box', x: 0, y: 0, width: across, height: down });
  const radius = Math.min(across, down) / 2;
  return mapShape(placed, {
    kind: 'line',
    points: [
      { x: radius, y: radius },
      { x: across - radius, y: down - radius },
    ],
    radius,
  });
}
