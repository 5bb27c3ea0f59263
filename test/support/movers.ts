import type { Grid, Mover, Point } from 'polku';
import { at, cellBox, distance, pointToBox } from './geometry.js';

export const copyOf = ({ x, y }: Point) => at(x, y);

export const isUnderway = ({ status }: Mover) => status === 'moving' || status === 'planning';

/** How far a disc has sunk into the deepest wall, by brute force. 0 or less if it is clear. */
export function depthInWalls(grid: Grid, position: Point, radius: number): number {
  const { x, y } = grid.cellAt(position);
  const place = at(
    (position.x - grid.origin.x) / grid.cellSize,
    (position.y - grid.origin.y) / grid.cellSize,
  );
  const reach = Math.ceil(radius / grid.cellSize);
  let nearest = Infinity;
  for (let row = y - reach; row <= y + reach; row++) {
    for (let column = x - reach; column <= x + reach; column++) {
      const gap = pointToBox(place, cellBox(at(column, row)));
      if (gap < nearest && !grid.getCell(at(column, row)).walkable) nearest = gap;
    }
  }
  return radius - nearest * grid.cellSize;
}

/** The least distance between two units, as a share of that at which they touch. Beyond 1 it is not exact. */
export function closestPair(units: readonly Mover[]): number {
  const sorted = units.toSorted((a, b) => a.position.x - b.position.x);
  const widest = 2 * Math.max(...units.map(({ radius }) => radius));
  let closest = Infinity;
  sorted.forEach(({ position, radius }, index) => {
    for (let other = index + 1; sorted[other]?.position.x - position.x <= widest; other++) {
      if (Math.abs(sorted[other].position.y - position.y) > widest) continue;
      closest = Math.min(
        closest,
        distance(position, sorted[other].position) / (radius + sorted[other].radius),
      );
    }
  });
  return closest;
}

/** Steps a follower until it stops, and returns every place that it was in, the first included. */
export function walk(follower, dt = 0.1, beforeStep?: (step: number) => void): Point[] {
  const trail = [copyOf(follower.position)];
  while (isUnderway(follower)) {
    if (trail.length > 200_000) throw new Error('The follower never stopped.');
    beforeStep?.(trail.length);
    follower.step(dt);
    trail.push(copyOf(follower.position));
  }
  return trail;
}
