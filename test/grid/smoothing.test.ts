import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ensure, ensureClose, explaining, isAtMost } from '../support/assertions.js';
import { dijkstra } from '../support/dijkstra.js';
import { DiscOracle, randomStand } from '../support/disc-oracle.js';
import { at, cornersOf, distance, lengthOf, segmentToBox } from '../support/geometry.js';
import { buildMap, recipes, WALLS_ONLY } from '../support/maps.js';
import { forAll, listOf, times } from '../support/property.js';
import { forPointQueries, modestMaps } from '../support/queries.js';
import { sketch } from '../support/sketch.js';

test('on open, even ground a path is one straight run', () => {
  const maps = modestMaps({ ...WALLS_ONLY, walls: 'none', costs: fc.constantFrom('none', 'even') });
  forPointQueries(
    { maps, count: 60, mustSee: ['run'] },
    ({ grid, model, oracle, from, to, unit, saw, note }) => {
      if (!oracle.fits(from) || !oracle.fits(to) || distance(from, to) === 0) return;
      const path = note(grid.findPath(from, to, unit));
      expect(path.points).toEqual([from, to]);
      ensureClose(path.cost, distance(from, to) * model.factorAt(0, 0), 'the cost');
      saw('run');
    },
  );
});

/** The length of the shortest way for a point round a box, by the graph of corners that see each other. */
function shortestRound({ left, top, right, bottom }, from, to) {
  const places = [from, to, ...cornersOf({ left, top, right, bottom })];
  const inside = { left: left + 1e-6, top: top + 1e-6, right: right - 1e-6, bottom: bottom - 1e-6 };
  return dijkstra(places.length, 0, (node, visit) =>
    places.forEach((place, next) => {
      if (segmentToBox(places[node], place, inside) > 0) visit(next, distance(places[node], place));
    }),
  )[1];
}

test('round a box, a path has few turns and is near the shortest at any angle', () => {
  // Four-way routes tie on both sides of a box, so there the side taken says nothing about smoothing.
  const diagonals = fc.constantFrom('no-corner-cutting', 'corner-cutting', 'always');
  const maps = recipes({ ...WALLS_ONLY, walls: 'none', diagonals, width: 48, height: 40 });
  forAll(maps, { count: 30, mustSee: ['detour'] }, (recipe, saw) => {
    const { model, random } = buildMap(recipe);
    const [left, top, right, bottom] = [12, 8, 26, 22].map((least) => random.integer(least, least + 9));
    const box = { left, top, right, bottom };
    for (const { x, y } of model.cells) {
      if (x >= left && x < right && y >= top && y < bottom) model.setCell(at(x, y), { walkable: false });
    }
    const excesses = listOf(10, () => {
      const [from, to] = [1, 40].map((x) => at(random.between(x, x + 7), random.between(5, 35)));
      const shortest = shortestRound(box, from, to);
      const path = model.grid.findPath(model.toWorld(from), model.toWorld(to));
      const length = lengthOf(path.points) / model.cellSize;
      // The best cell route may pass on the other side, as eight-way steps overstate a length by up to 8.3%.
      const longest = 1.083 * shortest + 1;
      explaining(model, { from, to, shortest, length, path }, () => {
        ensure(isAtMost(shortest, length, 1e-6) && length <= longest, 'the path is near the shortest');
        ensure(path.points.length <= 6, 'the path has few turns');
      });
      if (shortest > 1.02 * distance(from, to)) saw('detour');
      return length / shortest - 1;
    });
    // Left unsmoothed, such routes are about 6% too long on average.
    expect(excesses.reduce((sum, excess) => sum + excess) / excesses.length).toBeLessThan(0.03);
  });
});

test('on even ground, no point of a path is in line with its neighbours or repeats one', () => {
  const maps = modestMaps({ ...WALLS_ONLY });
  forAll(maps, { count: 60, mustSee: ['turn'] }, (recipe, saw) => {
    const { model, random } = buildMap(recipe);
    const oracle = new DiscOracle(model);
    times(4, () => {
      const { points } = model.grid.findPath(randomStand(random, oracle), randomStand(random, oracle));
      for (let index = 1; index < points.length - 1; index++) {
        const bend =
          lengthOf(points.slice(index - 1, index + 2)) - distance(points[index - 1], points[index + 1]);
        explaining(model, { points }, () =>
          ensure(bend > 1e-11 * model.cellSize, `point ${index} is a turn`),
        );
        saw('turn');
      }
    });
  });
});

test('a path keeps to a road rather than cut across dear ground', () => {
  const { grid } = sketch('...../9999./9999./9999.', { legend: { 9: { costFactor: 9 } } });
  expect(grid.findPath(at(0.5, 0.5), at(4.5, 3.5)).cost).toBeLessThanOrEqual(5 + Math.SQRT2 + 1e-9);
});

test('a link is never smoothed away, though the ground beside it is open', () => {
  const { grid } = sketch('........../..........');
  const id = grid.addCellLink(at(2, 1), at(7, 1), { cost: 0.25 });
  const path = grid.findPath(at(0.5, 1.5), at(9.5, 1.5));
  expect(path.points).toEqual([0.5, 2.5, 7.5, 9.5].map((x) => at(x, 1.5)));
  expect(path).toMatchObject({ links: [{ index: 1, id }], cost: 4.25 });
});

test('a straight run does not go against a one-way cell', () => {
  const { grid } = sketch('..<../.....');
  expect(grid.findPath(at(4.5, 0.5), at(0.5, 0.5)).points).toHaveLength(2);
  expect(grid.findPath(at(0.5, 0.5), at(4.5, 0.5)).points.some(({ y }) => y >= 1)).toBe(true);
});
