import { Grid, HexGrid, Random, slide, WaypointGraph } from 'polku';
import { navMeshFromGrid } from 'polku/navmesh';
import { describe, expect, test } from 'vitest';
import { polygon, yard } from '../navmesh/scene.js';
import { at, distance } from '../support/geometry.js';
import { depthInWalls } from '../support/movers.js';
import { forAll, listOf, seeds, times } from '../support/property.js';

const near = (x, y) => ({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5) });

describe.each([
  ['a grid', (grid) => grid],
  ['a navmesh', (grid) => navMeshFromGrid(grid)],
])('on %s', (_, spaceOf) => {
  const hall = () => spaceOf(Grid.fromText('......\n......\n####.#\n......'));

  test.each([
    ['crosses open ground', at(1, 1), at(3, 0.5), 0.25, [3, 0.5]],
    ['stands still', at(1, 1.75), at(1, 1.75), 0.25, [1, 1.75]],
    ['stops at a wall, however far the push', at(1, 1), at(1, 1e300), 0.25, [1, 1.75]],
    ['keeps the part of a push that is along a wall', at(0.5, 1), at(3.5, 4), 0.25, [3.5, 1.75]],
    ['leaves a wall that it touches', at(1, 1.75), at(2, 1), 0.25, [2, 1]],
    ['comes to rest in a corner', at(1, 1), at(-4, -3), 0.25, [0.25, 0.25]],
    ['fits a gap of its own width', at(4.5, 0.5), at(4.5, 3.5), 0.5, [4.5, 3.5]],
    ['wedges in a narrower one', at(4.5, 1), at(4.5, 3.5), 0.625, [4.5, 1.625]],
    ['is first put out of a wall', at(1.5, 2.1), at(2.5, 2.1), 0.25, [2.5, 1.75]],
  ])('a disc %s', (_, from, to, radius, [x, y]) => {
    expect(slide(hall(), Object.freeze(from), Object.freeze(to), radius)).toEqual(near(x, y));
  });

  test('a disc that clips a doorpost rolls round it', () => {
    const space = hall();
    let disc = at(4.1, 1);
    times(60, () => (disc = slide(space, disc, at(disc.x, disc.y + 0.1), 0.3)));
    expect(disc.y).toBeCloseTo(3.7);
  });

  test('a disc keeps clear of the walls, and goes no further than it is pushed, nor backwards', () => {
    forAll(seeds, { count: 30, mustSee: ['free', 'turned', 'held'] }, (seed, saw) => {
      const random = new Random(seed);
      const grid = Grid.fromMatrix(listOf(12, () => listOf(12, () => Number(random.chance(0.25)))));
      const space = spaceOf(grid);
      const radius = random.pick([0.01, 0.3, 0.5, 0.7]);
      let from = space.nearest(at(6, 6), { radius });
      times(from ? 150 : 0, () => {
        const reach = random.pick([0.05, 0.5, 5]);
        const part = () => reach * random.pick([-1, 0, 1, random.between(-1, 1)]);
        const push = at(part(), part());
        const to = at(from.x + push.x, from.y + push.y);
        const end = slide(space, from, to, radius);
        expect(depthInWalls(grid, end, radius)).toBeLessThan(1e-5);
        expect(distance(from, end)).toBeLessThan(distance(from, to) + 1e-5);
        expect((end.x - from.x) * push.x + (end.y - from.y) * push.y).toBeGreaterThan(-1e-5);
        expect(grid.isReachable(from, end)).toBe(true);
        saw(distance(end, to) < 1e-9 ? 'free' : distance(end, from) < 1e-9 ? 'held' : 'turned');
        from = end;
      });
    });
  });
});

test('a disc slides down a slope into a notch, and lies still there', () => {
  const mesh = yard(polygon(at(0, 10), at(10, 15), at(20, 10), at(20, 20), at(0, 20)));
  let disc = at(4, 8);
  const trail = listOf(200, () => (disc = slide(mesh, disc, at(disc.x, disc.y + 0.2), 1)));
  expect(trail.slice(-2)).toEqual(Array(2).fill(near(10, 15 - Math.sqrt(1.25))));
});

test('a door stops a disc for as long as it is shut, in any units', () => {
  const grid = new Grid({ width: 5, height: 1, cellSize: 32, origin: at(-64, 0) });
  const door = grid.addObstacle({ kind: 'box', x: 0, y: 0, width: 32, height: 32 });
  expect(slide(grid, at(-40, 16), at(60, 16), 12)).toEqual(near(-12, 16));
  grid.removeObstacle(door);
  expect(slide(grid, at(-40, 16), at(60, 16), 12)).toEqual(near(60, 16));
});

test('a disc cannot leave its hexagon if the others are walls', () => {
  const grid = HexGrid.fromText('###\n#.#\n###');
  const centre = grid.cellCenter(at(1, 1));
  times(24, (turn) => {
    const end = slide(grid, centre, at(centre.x + 9 * Math.cos(turn), centre.y + 9 * Math.sin(turn)), 0.1);
    expect(grid.cellAt(end)).toEqual(at(1, 1));
    expect(distance(centre, end)).toBeGreaterThan(0.3);
  });
});

test('a disc that fits nowhere stays put, and misuse is named', () => {
  const grid = Grid.fromText('..');
  expect(slide(grid, at(1, 0.5), at(2, 0.5), 3)).toEqual(at(1, 0.5));
  expect(() => slide(grid, at(1, 0.5), at(NaN, 0), 0.3)).toThrow(/to\.x/);
  expect(() => slide(grid, at(1, 0.5), at(2, 0), 0)).toThrow(/radius/);
  expect(() => slide(new WaypointGraph(), at(0, 0), at(1, 0), 1)).toThrow(/a grid or a navmesh/);
});
