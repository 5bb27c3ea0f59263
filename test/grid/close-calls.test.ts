import { findPathAway, findPathToNearest, Grid, Random } from 'polku';
import { describe, expect, test } from 'vitest';
import { at, distance } from '../support/geometry.js';
import { listOf, times } from '../support/property.js';
import { sketch } from '../support/sketch.js';

// Answers that turn on less than a cell, which a search over nodes cannot see by itself.

const open = (side: number) => new Grid({ width: side, height: side });

describe('the nearest of several goals', () => {
  test('is the nearer of two in one cell', () => {
    const path = findPathToNearest(open(4), at(0.5, 0.5), [at(1.99, 0.5), at(1.01, 0.5)]);
    expect(path).toMatchObject({ goalIndex: 1, cost: expect.closeTo(0.51) });
  });

  test.each([{}, { maxCost: 103 }, { maxCost: 103, partial: true }])(
    'is judged after smoothing: %o',
    (options) => {
      const path = findPathToNearest(open(200), at(0.5, 0.5), [at(107.5, 0.5), at(92.5, 38.5)], options);
      expect(path).toMatchObject({ status: 'found', goalIndex: 1, cost: expect.closeTo(99.54) });
    },
  );

  test('is the one whose own path is cheapest, among walls, costs and links', () => {
    const random = new Random('rivals');
    const cell = () => at(random.integer(0, 29), random.integer(0, 29));
    const point = () => at(random.between(0, 30), random.between(0, 30));
    times(400, () => {
      const grid = open(30);
      times(120, () => grid.setCell(cell(), { walkable: false }));
      times(random.pick([0, 60]), () => grid.setCell(cell(), { costFactor: random.pick([0.5, 3]) }));
      if (random.chance(0.3)) grid.addCellLink(cell(), cell());
      const options = random.pick([{}, { radius: 0.3 }, { snap: 1 }, { maxCost: 9 }]);
      const [from, ...goals] = listOf(9, point);
      const costs = goals.map((goal) => grid.findPath(from, goal, options).cost);
      const path = findPathToNearest(grid, from, goals, options);
      expect(path.cost).toBeLessThanOrEqual(Math.min(...costs) + 1e-9);
    });
  });

  test('takes bounded work when a thousand goals nearly tie', () => {
    const goals = listOf(1000, (index) => {
      const radius = index === 62 ? 89.9 : 90;
      return at(100 + radius * Math.cos(index / 160), 100 + radius * Math.sin(index / 160));
    });
    const path = findPathToNearest(open(200), at(100, 100), goals);
    expect(path.goalIndex).toBe(62);
    expect(path.expanded).toBeLessThan(5000);
  });
});

describe('stopWithin', () => {
  test.each([0, 0.2])(
    'stops at the near side of a wall that has a long way round, with radius %f',
    (radius) => {
      const grid = new Grid({ width: 9, height: 100 });
      grid.addObstacle({ kind: 'box', x: 4, y: 0, width: 1, height: 99 });
      expect(grid.findPath(at(0.5, 0.5), at(5.5, 0.5), { stopWithin: 1.8, radius }).cost).toBeCloseTo(3.2);
    },
  );

  test('counts every such spot, not only the one nearest the goal', () => {
    const { grid } = sketch(`..#.#../${'..###../'.repeat(20)}.......`);
    expect(grid.findPath(at(0.5, 0.5), at(3.6, 0.5), { stopWithin: 1.8 }).cost).toBeCloseTo(1.3);
  });

  test('ends where a link lands deep within reach', () => {
    const grid = open(60);
    grid.addCellLink(at(1, 0), at(42, 40), { oneWay: true });
    expect(grid.findCellPath(at(0, 0), at(40, 40), { stopWithin: 15 }).cells.at(-1)).toEqual(at(42, 40));
  });

  test('stays put when snapping brings the goal within reach', () => {
    const { grid } = sketch(`....${'#'.repeat(30)}`);
    expect(grid.findCellPath(at(1, 0), at(30, 0), { snap: 40, stopWithin: 9 }).cells).toEqual([at(1, 0)]);
  });
});

describe('a threat in the same cell', () => {
  const [from, threat] = [at(10.1, 10.5), at(10.4, 10.5)];

  test.each([
    [3, {}],
    [3, { smooth: false }],
    [3, { radius: 0.8 }],
    [0.35, {}],
  ])('is fled to %f, and not run over: %o', (safeDistance, options) => {
    const { status, points } = findPathAway(open(20), from, threat, safeDistance, options);
    expect(status).toBe('found');
    expect(distance(points.at(-1), threat)).toBeGreaterThanOrEqual(safeDistance);
    for (const point of points) expect(point.x).toBeLessThanOrEqual(from.x);
  });

  test('corners a unit in a dead end, but not one that can leave sideways', () => {
    const [unit, beside] = [at(0.1, 0.5), at(0.4, 0.5)];
    expect(findPathAway(sketch('......').grid, unit, beside, 3)).toMatchObject({
      status: 'partial',
      cost: 0,
    });
    expect(findPathAway(sketch('././././.').grid, unit, beside, 3).status).toBe('found');
  });
});

test.each([1e7, Number.MAX_SAFE_INTEGER, 1e30, Number.MAX_VALUE])(
  'a point %d away has a nearest spot',
  (far) => {
    const grid = open(256);
    const edge = at(expect.closeTo(256), expect.closeTo(5.25));
    expect(grid.nearest(at(far, 5.25))).toEqual(edge);
    expect(grid.nearest(at(-far, far))).toEqual(at(expect.closeTo(0), expect.closeTo(256)));
    expect(grid.nearest(at(far, 5.25), { snap: far / 2 })).toBeUndefined();
    expect(grid.findPath(at(1, 1), at(far, 5.25), { partial: true }).points.at(-1)).toEqual(edge);
    expect(grid.findCellPath(at(1, 1), at(far, 5), { snap: Infinity }).cells.at(-1)).toEqual(at(255, 5));
    expect(findPathAway(grid, at(1, 1), at(far, 5), 3).status).toBe('found');
  },
);

test.each([0, 1e-10, 1.2e-9, 1e-8])('a circle of radius %d on a corner covers a cell', (radius) => {
  const grid = open(4);
  grid.addObstacle({ kind: 'circle', x: 2, y: 2, radius });
  expect(grid.getCell(at(2, 2)).walkable).toBe(false);
});
