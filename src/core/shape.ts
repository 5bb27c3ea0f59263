import { checkChoice, checkEach, checkFinite, checkNonNegative, checkObject, checkPoint } from './checks.js';
import { invalidArgument } from './errors.js';
import { cos, sin } from './maths.js';
import type { Point } from './point.js';

/**
 * A collider or obstacle, in world units. A box is given by its top left corner and turns about its centre,
 * clockwise in radians. A polygon may be concave and wound either way. A line is a thin wall, or a capsule
 * if it has a radius.
 */
export type Shape =
  | {
      /** A filled rectangle, which may be turned. */
      kind: 'box';
      /** Its left edge, before it is turned. */
      x: number;
      /** Its top edge, before it is turned. */
      y: number;
      /** Along x, before it is turned. 0 or more. */
      width: number;
      /** Along y, before it is turned. 0 or more. */
      height: number;
      /** Clockwise about its centre, in radians. Default 0. */
      rotation?: number;
    }
  | {
      /** A filled disc. */
      kind: 'circle';
      /** Of its centre. */
      x: number;
      /** Of its centre. */
      y: number;
      /** In world units, 0 or more. */
      radius: number;
    }
  | {
      /** A filled outline, which may be concave. */
      kind: 'polygon';
      /** At least three, wound either way. The last is joined to the first. */
      points: Point[];
    }
  | {
      /** A thin wall, or a capsule if it has a radius. */
      kind: 'line';
      /** At least two. The last is not joined to the first. */
      points: Point[];
      /** Half its thickness. Default 0. */
      radius?: number;
    };

/** Any shape as one thing: a chain of points, filled or not, and thickened by a radius. */
export interface Outline {
  points: readonly Point[];
  filled: boolean;
  radius: number;
}

export function checkShape(name: string, shape: Shape): void {
  checkObject(name, shape);
  checkChoice(`${name}.kind`, shape.kind, ['box', 'circle', 'polygon', 'line']);
  if (shape.kind === 'box' || shape.kind === 'circle') {
    checkPoint(name, shape);
  } else {
    checkEach(`${name}.points`, shape.points, checkPoint);
    const fewest = shape.kind === 'line' ? 2 : 3;
    if (shape.points.length < fewest) {
      throw invalidArgument(`${name}.points`, shape.points, `a list of at least ${fewest} points`);
    }
  }
  if (shape.kind === 'box') {
    checkNonNegative(`${name}.width`, shape.width);
    checkNonNegative(`${name}.height`, shape.height);
    checkFinite(`${name}.rotation`, shape.rotation ?? 0);
  }
  if (shape.kind === 'circle') checkNonNegative(`${name}.radius`, shape.radius);
  if (shape.kind === 'line') checkNonNegative(`${name}.radius`, shape.radius ?? 0);
}

export function outlineOf(shape: Shape): Outline {
  switch (shape.kind) {
    case 'box':
      return { points: cornersOf(shape), filled: true, radius: 0 };
    case 'circle':
      return { points: [shape, shape], filled: false, radius: shape.radius };
    case 'polygon':
      return { points: shape.points, filled: true, radius: 0 };
    case 'line':
      return { points: shape.points, filled: false, radius: shape.radius ?? 0 };
  }
}

function cornersOf({ x, y, width, height, rotation = 0 }: Extract<Shape, { kind: 'box' }>): Point[] {
  const sine = sin(rotation);
  const cosine = cos(rotation);
  const corner = (across: number, down: number): Point => ({
    x: x + (width + across * cosine - down * sine) / 2,
    y: y + (height + across * sine + down * cosine) / 2,
  });
  return [corner(-width, -height), corner(width, -height), corner(width, height), corner(-width, height)];
}
