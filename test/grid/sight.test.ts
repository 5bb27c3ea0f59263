import fc from 'fast-check';
import { Grid, Random, type Point } from 'polku';
import { navMeshFromGrid } from 'polku/navmesh';
import { describe, expect, it } from 'vitest';
import { ensure, ensureClose, explaining } from '../support/assertions.js';
import { at, distance } from '../support/geometry.js';
import { layouts } from '../support/maps.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { inWorld, LEGEND, randomGrid, randomPlace } from './sight-maps.js';

/**
 * The share of the way at which a segment first touches an opaque cell, or Infinity. The ends are in 64ths, so the
 * differences are exact, and shares that are equal as fractions are equal as numbers.
 */
function firstTouch(grid: Grid, from: Point, to: Point): number {
  const spanOf = (start: number, end: number, cell: number) => {
    if (start !== end)
      return [cell, cell + 1].map((edge) => (edge - start) / (end - start)).sort((a, b) => a - b);
    return start >= cell && start <= cell + 1 ? [0, 1] : [Infinity, -Infinity];
  };
  let first = Infinity;
  for (let y = -2; y <= grid.height + 1; y++) {
    for (let x = -2; x <= grid.width + 1; x++) {
      const [across, down] = [spanOf(from.x, to.x, x), spanOf(from.y, to.y, y)];
      const [enter, leave] = [Math.max(across[0], down[0]), Math.min(across[1], down[1])];
      if (enter <= leave && enter < 1 && leave > 0 && grid.getCell(at(x, y)).opaque)
        first = Math.min(first, Math.max(enter, 0));
    }
  }
  return first;
}

const cases = fc.tuple(seeds, layouts);

describe('sight on a grid', () => {
  it('is blocked by exactly what the line touches, and a ray stops at the first of that', () => {
    forAll(cases, { count: 150, mustSee: ['clear', 'hit'] }, ([seed, layout], saw) => {
      const random = new Random(seed);
      const grid = randomGrid(random, layout);
      times(60, () => {
        const parts = random.pick([1, 2, 2, 4, 64]);
        const places = listOf(2, () => randomPlace(random, grid, parts));
        const [from, to] = places.map((place) => inWorld(grid, place));
        if (distance(from, to) === 0) return;
        const share = firstTouch(grid, places[0], places[1]);
        const hit = grid.raycast(from, to);
        saw(hit ? 'hit' : 'clear');
        explaining({}, { places, share, hit }, () => {
          ensure(grid.hasLineOfSight(from, to) === (share === Infinity), 'sight agrees');
          ensure(!hit === (share === Infinity), 'the ray agrees');
          if (!hit) return;
          ensureClose(hit.distance, share * distance(from, to), 'the distance');
          ensureClose(
            distance(from, hit.point) + distance(hit.point, to),
            distance(from, to),
            'the way by it',
          );
          ensureClose(distance(from, hit.point), hit.distance, 'the distance of the point');
        });
      });
    });
  });

  it('is the same both ways for lines that miss corners and faces by next to nothing', () => {
    forAll(cases, { count: 200, mustSee: ['true', 'false'] }, ([seed, layout], saw) => {
      const random = new Random(seed);
      const grid = randomGrid(random, layout, 8);
      const nudge = () =>
        random.pick([0, 1e-15, 1e-9, 1e-9, 2e-9, 1e-8]) * random.pick([-1, 1, random.between(-2, 2)]);
      times(400, () => {
        const [from, to] = listOf(2, () => randomPlace(random, grid, random.pick([1, 1, 2]))).map(
          ({ x, y }) => inWorld(grid, at(x + nudge(), y + nudge())),
        );
        const sees = grid.hasLineOfSight(from, to);
        saw(String(sees));
        ensure(grid.hasLineOfSight(to, from) === sees, 'it is the same both ways', from, to);
      });
    });
  });

  it('agrees with the navmesh of the same grid', () => {
    forAll(cases, { count: 150, mustSee: ['clear', 'hit', 'at once'] }, ([seed, layout], saw) => {
      const random = new Random(seed);
      const grid = randomGrid(random, layout);
      if (grid.nearest(grid.origin) === undefined) return;
      const mesh = navMeshFromGrid(grid);
      times(60, () => {
        const parts = random.pick([1, 2, 4, 64]);
        const places = listOf(2, () => randomPlace(random, grid, parts));
        const [from, to] = places.map((place) => inWorld(grid, place));
        const [hit, expected] = [grid.raycast(from, to), mesh.raycast(from, to)];
        saw(!hit ? 'clear' : hit.distance > 0 ? 'hit' : 'at once');
        explaining({}, { places, hit, expected }, () => {
          ensure(!hit === !expected, 'both hit or neither');
          if (!hit) return;
          ensureClose(hit.distance, expected.distance, 'the distance', 1e-6);
          // Two faces may be equally square to a ray, and one that starts on a corner may be said to strike either.
          if (hit.distance === 0 && Object.values(places[0]).every(Number.isInteger)) return;
          const slant = ({ x, y }: Point) => x * (to.x - from.x) + y * (to.y - from.y);
          ensureClose(slant(hit.normal), slant(expected.normal), 'the slant of the normal', 1e-6);
          ensureClose(distance(hit.normal, at(0, 0)), 1, 'the length of the normal');
        });
      });
    });
  });

  const room = Grid.fromText('.....\n.##..\n.##..\n.....', { cellSize: 10 });

  it('gives the point and normal of a face, on a seam between cells too', () => {
    expect(room.raycast(at(2, 15), at(48, 15))).toEqual({
      point: at(10, 15),
      normal: at(-1, 0),
      distance: 8,
    });
    expect(room.raycast(at(15, 35), at(15, 2))).toEqual({ point: at(15, 30), normal: at(0, 1), distance: 5 });
    expect(room.raycast(at(0, 5), at(40, 15))?.normal).toEqual(at(0, -1));
  });

  it('reaches a point on a wall, and leaves from one, but not through it or along it', () => {
    expect(room.hasLineOfSight(at(2, 5), at(10, 20))).toBe(true);
    expect(room.hasLineOfSight(at(10, 20), at(10, 20))).toBe(true);
    expect(room.hasLineOfSight(at(20, 20), at(20, 20))).toBe(false);
    expect(room.hasLineOfSight(at(2, 10), at(48, 10))).toBe(false);
    expect(room.raycast(at(10, 15), at(48, 15))).toEqual({
      point: at(10, 15),
      normal: at(-1, 0),
      distance: 0,
    });
    expect(room.raycast(at(20, 20), at(20, 2))).toEqual({ point: at(20, 20), normal: at(0, 1), distance: 0 });
  });

  it('ends at the edge of the map, however far off the points are', () => {
    const hit = { point: at(45, 40), normal: at(0, -1), distance: 35 };
    for (const far of [41, 1e18, 1e300, Number.MAX_VALUE]) {
      expect(room.raycast(at(45, 5), at(45, far))).toEqual(hit);
      expect(room.raycast(at(45, 5), at(-far, -far))?.point.y).toBeCloseTo(0, 9);
      expect(room.raycast(at(45, far), at(45, -far))).toMatchObject({ point: at(45, far), distance: 0 });
      expect(new Grid({ width: 2, height: 2, cellSize: 1e-3 }).hasLineOfSight(at(0, 0), at(far, far))).toBe(
        false,
      );
    }
  });

  it('crosses water but not smoke, and follows edits', () => {
    const grid = Grid.fromText('.~.\n.%.', { legend: LEGEND });
    const looks = () => [0.5, 1.5].map((y) => grid.hasLineOfSight(at(0.5, y), at(2.5, y)));
    expect(looks()).toEqual([true, false]);
    const door = grid.addObstacle({ kind: 'box', x: 1, y: 0, width: 1, height: 1 });
    expect(looks()).toEqual([false, false]);
    grid.removeObstacle(door);
    expect(looks()).toEqual([true, false]);
  });

  it('refuses points that are not finite', () => {
    expectMisuse(() => room.hasLineOfSight(at(NaN, 0), at(1, 1)), ['from.x']);
    expectMisuse(() => room.raycast(at(1, 1), at(0, Infinity)), ['to.y']);
    expectMisuse(() => room.raycast(at(1, 1), undefined), ['to']);
  });
});
