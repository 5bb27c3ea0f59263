import fc from 'fast-check';
import { FlowField, Grid } from 'polku';
import { describe, expect, test } from 'vitest';
import { deepFreeze, ensure, ensureClose, isAtMost, isClose, isSamePoint } from '../support/assertions.js';
import { checkUnreachable, leastOf } from '../support/cell-oracle.js';
import { DiscOracle, GRAZING_RADII, NARROW_RADII, randomStand, WIDE_RADII } from '../support/disc-oracle.js';
import { at, distance } from '../support/geometry.js';
import { editAtRandom } from '../support/maps.js';
import { expectMisuse } from '../support/misuse.js';
import { WALL } from '../support/model.js';
import { listOf, times } from '../support/property.js';
import { forPointQueries, modestMaps } from '../support/queries.js';
import { sketch } from '../support/sketch.js';

const NUDGES = [at(0, 0), at(-1e-7, 0), at(0, -1e-7), at(-1e-7, -1e-7)];
const side = fc.integer({ min: 5, max: 14 });
const smallMaps = modestMaps({ width: side, height: side });

describe.each([
  ['narrow', NARROW_RADII],
  ['wide', WIDE_RADII],
])('for a %s disc', (kind, radii) => {
  test('the cost at a node is the best to any goal, before and after edits', () => {
    const settings = { maps: smallMaps, radii, count: kind === 'wide' ? 8 : 14, mustSee: ['way', 'none'] };
    forPointQueries(settings, ({ grid, model, recipe, oracle, unit, random, saw, note }) => {
      const firstNodes = oracle.nodes();
      if (firstNodes.length === 0) return;
      const goals = note(listOf(random.integer(1, 3), () => random.pick(firstNodes)));
      const field = new FlowField(grid, goals, unit);
      times(4, () => {
        const from = note(random.pick(firstNodes));
        const reached = oracle
          .rangeFrom(from)
          .filter((node) => goals.some((goal) => isSamePoint(goal, node)));
        const best = leastOf(reached.map(({ cost }) => cost));
        if (oracle.fits(from)) ensureClose(field.costAt(from), best, 'the cost to go', 1e-6);
        ensure(isAtMost(field.pathFrom(from).cost, best, 1e-6), 'the path is no dearer than', best);
        saw(best < Infinity ? 'way' : 'none');
        editAtRandom(random, model, recipe);
      });
    });
  });

  test('a path from any point is legal and truly priced, and exists when findPath finds one', () => {
    const mustSee = ['found', 'link', 'no-route', 'start-blocked', 'goal-blocked'];
    forPointQueries({ radii, count: 30, mustSee }, ({ grid, oracle, to, unit, random, saw, note }) => {
      const field = new FlowField(grid, to, unit);
      times(3, () => {
        const from = note(randomStand(random, oracle));
        const path = note(field.pathFrom(from));
        const { status, reason } = grid.findPath(from, to, unit);
        if (status === 'found') oracle.checkPath(path, from, to);
        else checkUnreachable(path, reason);
        saw(path.links.length > 0 ? 'link' : (reason ?? status));
      });
    });
  });

  test('a unit that follows the directions arrives, and keeps out of the walls', () => {
    const walkers = kind === 'wide' ? [...radii, ...GRAZING_RADII] : radii;
    const settings = { maps: smallMaps, radii: walkers, count: 60, mustSee: ['arrived', 'link'] };
    forPointQueries(settings, ({ grid, model, oracle, from, to, unit, random, saw, note }) => {
      const goals = note(random.chance(0.3) ? [to, randomStand(random, oracle)] : [to]);
      const field = new FlowField(grid, goals, unit);
      if (field.pathFrom(from).status !== 'found') return;
      const stride = note(random.pick([0.03, 0.1, 0.125])) * grid.cellSize;
      const leeway = stride + 0.01 * grid.cellSize;
      const body = new DiscOracle(model, { ...unit, radius: Math.max(unit.radius - leeway, 0) });
      let position = from;
      for (let steps = 0; !goals.some((goal) => distance(goal, position) <= stride); steps++) {
        ensure(steps < 20_000, 'the unit arrives, but it is at', model.toCells(position));
        const { x, y } = field.directionAt(position);
        const link = field.linkAt(position);
        ensure(link || isClose(Math.hypot(x, y), 1), 'there is a direction at', model.toCells(position));
        position = link?.exit ?? at(position.x + x * stride, position.y + y * stride);
        // A point that lands on a cell's edge is only touching it.
        const isClear = NUDGES.some((nudge) => body.fits(at(position.x + nudge.x, position.y + nudge.y)));
        ensure(isClear, 'the unit is out of the walls at', model.toCells(position));
        if (link) saw('link');
      }
      saw('arrived');
    });
  });
});

test('a shortcut that opens and shuts again is seen both times', () => {
  const { grid } = sketch('S#G/...', { diagonals: 'never' });
  const field = new FlowField(grid, at(2.5, 0.5));
  const read = () => [field.costAt(at(0.5, 0.5)), field.directionAt(at(0.5, 0.5))];
  expect(read()).toEqual([4, at(0, 1)]);
  grid.setCell(at(1, 0), {});
  expect(read()).toEqual([2, at(1, 0)]);
  grid.setCell(at(1, 0), WALL);
  expect(read()).toEqual([4, at(0, 1)]);
});

test('costs of very different sizes, over a long way, stay exact', () => {
  const grid = new Grid({ width: 900, height: 3 });
  times(3, (y) =>
    [1e-4, 1e7, 300].forEach((costFactor, x) => grid.setCell(at(200 * x + 150, y), { costFactor })),
  );
  const goal = at(0.5, 1.5);
  const field = new FlowField(grid, goal);
  for (const from of [at(100.5, 0.5), at(899.5, 2.5), at(400.5, 0.5)]) {
    ensureClose(field.costAt(from), grid.findPath(from, goal, { smooth: false }).cost, 'the cost');
  }
});

test('a one-way link is taken from its mouth only', () => {
  const { grid } = sketch('..#..');
  const id = grid.addCellLink(at(1, 0), at(3, 0), { cost: 5, oneWay: true });
  const field = new FlowField(grid, at(4.5, 0.5));
  expect(field.costAt(at(0.5, 0.5))).toBe(7);
  expect([0.5, 1.1, 3.5].map((x) => field.linkAt(at(x, 0.5)))).toEqual([
    undefined,
    { id, exit: at(3.5, 0.5) },
    undefined,
  ]);
  expect([1.1, 1.5].map((x) => field.directionAt(at(x, 0.5)))).toEqual([at(1, 0), at(0, 0)]);
  expect(new FlowField(grid, at(0.5, 0.5)).costAt(at(4.5, 0.5))).toBe(Infinity);
});

test('there is no direction at a goal, in a wall, off the map or with no goals', () => {
  const { grid } = sketch('..#');
  const field = new FlowField(grid, at(0.25, 0.75));
  const points = [at(0.25, 0.75), at(2.5, 0.5), at(-1e30, 0.5)];
  expect(points.map((point) => field.costAt(point))).toEqual([0, Infinity, Infinity]);
  for (const point of points) expect(field.directionAt(point, at(9, 9))).toEqual(at(0, 0));
  checkUnreachable(new FlowField(grid, []).pathFrom(at(0.5, 0.5)), 'no-route');
});

test('snap moves a blocked goal, and leads a unit out of a wall', () => {
  const { grid } = sketch('#...#');
  const [from, goal] = [at(0.75, 0.5), at(4.5, 0.5)];
  checkUnreachable(new FlowField(grid, goal).pathFrom(at(1.5, 0.5)), 'goal-blocked');
  const field = new FlowField(grid, goal, { radius: 0.25, snap: 1 });
  expect(field.pathFrom(from).points).toEqual([at(1.25, 0.5), at(3.75, 0.5)]);
  expect(field.directionAt(from)).toEqual(at(1, 0));
  grid.setCell(at(4, 0), {});
  expect(field.pathFrom(from).points.at(-1)).toEqual(goal);
});

test('inputs are not kept, and results belong to the caller', () => {
  const { grid } = sketch('.....');
  const [goal, options, from, out] = [at(4.25, 0.5), { radius: 0.25 }, deepFreeze(at(0.5, 0.5)), at(0, 0)];
  const field = new FlowField(grid, [goal], options);
  goal.x = options.radius = 9;
  field.pathFrom(from).points[1].x = 1;
  expect(field.pathFrom(from).points).toEqual([from, at(4.25, 0.5)]);
  expect(field.directionAt(from, out)).toBe(out);
});

test('bad input is named', () => {
  const { grid } = sketch('...');
  const field = new FlowField(grid, at(1, 0));
  expectMisuse(() => new FlowField({}, at(1, 0)), ['grid']);
  expectMisuse(() => new FlowField(grid, undefined), ['goals']);
  expectMisuse(() => new FlowField(grid, [at(1, 0), at(0, NaN)]), ['goals[1].y']);
  expectMisuse(() => new FlowField(grid, at(1, 0), { radius: -1 }), ['radius']);
  expectMisuse(() => field.costAt(at(NaN, 0)), ['point.x']);
  expectMisuse(() => field.directionAt(at(0, 0), null), ['out']);
  expectMisuse(() => field.pathFrom(null), ['from']);
});
