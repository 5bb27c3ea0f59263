import { Grid, randomPoints, WaypointGraph } from 'polku';
import { navMeshFromGrid } from 'polku/navmesh';
import { describe, expect, test } from 'vitest';

const center = { x: 10, y: 10 };
const settings = { count: 2000, seed: 1, minDistance: 3, maxDistance: 9, radius: 0.4 };

function walledAt(x) {
  const grid = new Grid({ width: 20, height: 20 });
  for (let y = 0; y < 20; y++) grid.setCell({ x, y }, { walkable: false });
  return grid;
}

test.each([
  ['grid', walledAt(14)],
  ['navmesh', navMeshFromGrid(walledAt(14))],
])('on a %s, the points fill the ring evenly, on the near side of a wall', (_, space) => {
  const points = randomPoints(space, center, settings);
  expect(points).toHaveLength(2000);
  const away = ({ x, y }) => Math.hypot(x - 10, y - 10);
  expect(points.filter((point) => point.x > 13.6 || away(point) < 3 || away(point) > 9)).toEqual([]);
  const west = points.filter(({ x }) => x < 10);
  expect(west.filter((point) => away(point) < 6).length / west.length).toBeCloseTo(27 / 72, 1);
  expect(randomPoints(space, center, settings)).toEqual(points);
  expect(randomPoints(space, center, { ...settings, seed: 2 })).not.toEqual(points);
});

test('on a waypoint graph, the points lie on its edges', () => {
  const graph = new WaypointGraph();
  for (const x of [0, 20]) graph.addWaypoint(`${x}`, { x, y: 10 });
  graph.connect('0', '20');
  for (const { x, y } of randomPoints(graph, center, { ...settings, count: 50 })) {
    expect(y).toBe(10);
    expect(Math.abs(x - 10)).toBeGreaterThanOrEqual(3);
  }
});

test('with no ground to be had, or bad settings, it says so', () => {
  expect(() => randomPoints(walledAt(10), { x: 10.5, y: 10 }, settings)).toThrow(/center is open ground/);
  for (const [name, value] of Object.entries({ count: 1.5, seed: undefined, maxDistance: 3, radius: -1 }))
    expect(() => randomPoints(walledAt(0), center, { ...settings, [name]: value })).toThrow(name);
});

describe.each([
  ['grid', walledAt(14)],
  ['navmesh', navMeshFromGrid(walledAt(14))],
])('on a %s', (_, space) => {
  test.each([300, 1e5, Number.MAX_SAFE_INTEGER])('a ring of %d holds all of a small map', (maxDistance) => {
    const points = randomPoints(space, { x: 1, y: 1 }, { count: 1000, seed: 1, maxDistance });
    const shareOf = (isCounted) => points.filter(isCounted).length / points.length;
    expect(shareOf(({ x, y }) => x > 7 && y > 10)).toBeCloseTo(0.25, 1);
    expect(shareOf(({ x, y }) => x > 12 && y > 18)).toBeGreaterThan(0);
  });

  test.each([
    { x: 13.99, y: 10 },
    { x: 13.99, y: 0.01 },
    { x: 15.01, y: 10 },
  ])('a center that hugs a wall, at %o, gets points on its own side', (hugger) => {
    const points = randomPoints(space, hugger, { ...settings, count: 50 });
    expect(points.filter(({ x }) => x < 14 !== hugger.x < 14)).toEqual([]);
  });
});

test('a center down a passage too narrow for the unit is out of reach', () => {
  const grid = Grid.fromText('....####\n........\n....####');
  const wide = { count: 1, seed: 1, maxDistance: 9, radius: 0.7 };
  expect(() => randomPoints(grid, { x: 7.5, y: 1.5 }, wide)).toThrow(/no ground/);
});
