import type { Point, Random, Shape } from 'polku';
import { NavMesh } from 'polku/navmesh';
import { ensure, show } from '../support/assertions.js';
import { along, at, cornersOf, distance, pairsOf, pointToSegment, side } from '../support/geometry.js';
import { listOf } from '../support/property.js';
import { pointsOf } from '../support/shapes.js';

export const SIZE = 20;

export const box = (x: number, y: number, width: number, height: number): Shape => ({
  kind: 'box',
  x,
  y,
  width,
  height,
});
export const polygon = (...points: Point[]): Shape => ({ kind: 'polygon', points });
export const line = (...points: Point[]): Shape => ({ kind: 'line', points });

/** A square of floor with some walls on it. */
export const yard = (...obstacles: Shape[]) =>
  NavMesh.fromShapes({ walkable: [box(0, 0, SIZE, SIZE)], obstacles });

export const STRAIGHT_KINDS = ['box', 'turned box', 'triangle', 'star', 'tangle', 'line'];
export const ALL_KINDS = [...STRAIGHT_KINDS, 'circle', 'capsule'];

/** An aligned shape has its points on whole numbers, so such shapes often touch, overlap exactly or have no area. */
export function randomShape(random: Random, isAligned: boolean, kinds = STRAIGHT_KINDS): Shape {
  const align = (value: number) => (isAligned ? Math.round(value) : value);
  const centre = at(align(random.between(0, SIZE)), align(random.between(0, SIZE)));
  const around = (angle: number, reach: number) =>
    at(align(centre.x + reach * Math.cos(angle)), align(centre.y + reach * Math.sin(angle)));
  const scattered = (count: number) =>
    listOf(count, () => around(random.between(0, 7), random.between(0, 5)));
  const size = () => align(random.between(0.3, 5));
  const kind = random.pick(kinds);
  if (kind === 'box') return box(centre.x - 2, centre.y - 2, size(), size());
  if (kind === 'turned box')
    return { kind: 'box', ...centre, width: size(), height: size(), rotation: random.between(0, 7) };
  if (kind === 'triangle') return polygon(...scattered(3));
  if (kind === 'tangle') return polygon(...scattered(5));
  if (kind === 'line') return line(...scattered(random.integer(2, 4)));
  if (kind === 'circle') return { kind, ...centre, radius: size() / 2 };
  if (kind === 'capsule') return { kind: 'line', points: scattered(2), radius: size() / 5 };
  return polygon(...listOf(7, (index) => around((index * 2 * Math.PI) / 7, random.between(1, 4))));
}

export function segmentToSegment(a: Point, b: Point, c: Point, d: Point): number {
  if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) return 0;
  return Math.min(
    pointToSegment(a, c, d),
    pointToSegment(b, c, d),
    pointToSegment(c, a, b),
    pointToSegment(d, a, b),
  );
}

export function windsRound(ring: readonly Point[], point: Point): boolean {
  let winding = 0;
  for (const [a, b] of pairsOf([...ring, ring[0]]))
    if (a.y > point.y !== b.y > point.y && side(a, b, point) > 0 === b.y > a.y)
      winding += Math.sign(b.y - a.y);
  return winding !== 0;
}

/** The walls of a yard, for measuring by brute force. */
export class Scene {
  readonly shapes: Shape[];
  readonly rings: Point[][] = [];
  readonly edges: { a: Point; b: Point; thickness: number }[] = [];

  constructor(shapes: Shape[]) {
    this.shapes = shapes;
    const rim = cornersOf({ left: 0, top: 0, right: SIZE, bottom: SIZE });
    for (const [a, b] of pairsOf([...rim, rim[0]])) this.edges.push({ a, b, thickness: 0 });
    for (const shape of shapes) {
      const points = pointsOf(shape);
      const isFilled = shape.kind === 'box' || shape.kind === 'polygon';
      if (isFilled) this.rings.push(points);
      for (const [a, b] of pairsOf(isFilled ? [...points, points[0]] : points))
        this.edges.push({ a, b, thickness: 'radius' in shape ? shape.radius : 0 });
    }
  }

  static random(random: Random, kinds = STRAIGHT_KINDS, most = 14): Scene {
    const isAligned = random.chance(0.6);
    const shapes = listOf(random.integer(1, most), () => randomShape(random, isAligned, kinds));
    // A spur with no area on a polygon that has some covers nothing, which brute force cannot tell from a wall.
    return new Scene(shapes.filter((shape) => !hasSpur(shape)));
  }

  isInWall(point: Point): boolean {
    const { x, y } = point;
    return x < 0 || y < 0 || x > SIZE || y > SIZE || this.rings.some((ring) => windsRound(ring, point));
  }

  /** From the nearest edge of any wall. Curves count as `swell` times their true size. */
  gapOf(from: Point, to = from, swell = 1): number {
    let least = Infinity;
    for (const { a, b, thickness } of this.edges)
      least = Math.min(least, segmentToSegment(from, to, a, b) - swell * thickness);
    return least;
  }

  randomSpot(random: Random, radius: number): Point | undefined {
    const spots = listOf(40, () => at(random.between(0, SIZE), random.between(0, SIZE)));
    const rounded = random.chance(0.4) ? spots.map(({ x, y }) => at(Math.round(x), Math.round(y))) : spots;
    return rounded.find((spot) => !this.isInWall(spot) && this.gapOf(spot, spot, 1.01) > radius + 1e-3);
  }

  /** That a disc can walk a leg, but for rounding. */
  ensureOpen(from: Point, to: Point, radius: number): void {
    if (radius > 0)
      ensure(
        this.gapOf(from, to) > radius - 1e-7,
        'a leg keeps its distance',
        from,
        to,
        this.gapOf(from, to),
      );
    for (let step = 0; step <= 40; step++) {
      const point = along(from, to, step / 40);
      ensure(
        !this.isInWall(point) || Math.abs(this.gapOf(point)) < 1e-8,
        'a leg stays out of walls',
        from,
        to,
        point,
      );
    }
    const crosses = ({ a, b }) =>
      Math.min(
        ...[a, b].map((end) => pointToSegment(end, from, to)),
        ...[from, to].map((end) => pointToSegment(end, a, b)),
      ) > 1e-8 && segmentToSegment(from, to, a, b) === 0;
    ensure(!this.edges.some(crosses), 'a leg crosses no wall', from, to);
  }

  toString(): string {
    return show(this.shapes);
  }
}

function hasSpur(shape: Shape): boolean {
  if (shape.kind !== 'polygon' || shape.points.length === 3) return false;
  const sides = pairsOf([...shape.points, shape.points[0]]).filter(([a, b]) => distance(a, b) > 0);
  return sides.some(([a, b], index) =>
    sides.slice(index + 1).some(([c, d]) => side(a, b, c) === 0 && side(a, b, d) === 0),
  );
}
