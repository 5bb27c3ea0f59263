import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as polku from 'polku';
import { describe, expect, test } from 'vitest';
import { deepFreeze } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { sketch, snapshotOf, wallsOf } from '../support/sketch.js';

const { Grid } = polku;

function pond() {
  const { grid } = sketch('......../..ww..../..ww.#../.....#..', { legend: { w: { area: 'water' } } });
  grid.addCellLink(at(4, 3), at(6, 3), { cost: 0.5 });
  return grid;
}

const cellInputs = () => [at(0, 1), at(7, 3), { areaCosts: { water: 9 }, blockedCells: [at(2, 3)] }];
const pointInputs = () => [at(0.4, 1.4), at(7.4, 3.4), { areaCosts: { water: 9 }, radius: 0.2 }];

const QUERIES = [
  ['findCellPath', cellInputs, (grid, ...inputs) => grid.findCellPath(...inputs)],
  ['findPath', pointInputs, (grid, ...inputs) => grid.findPath(...inputs)],
  ['startCellSearch', cellInputs, (grid, ...inputs) => grid.startCellSearch(...inputs).step(Infinity)],
  ['startSearch', pointInputs, (grid, ...inputs) => grid.startSearch(...inputs).step(Infinity)],
  ['nearest', pointInputs, (grid, from, _, options) => grid.nearest(from, options)],
  ['getCell', cellInputs, (grid, cell) => grid.getCell(cell)],
  ['cellsInRange', cellInputs, (grid, from, _, options) => polku.cellsInRange(grid, from, 4, options)],
  [
    'findCellPathAway',
    cellInputs,
    (grid, from, to, options) => polku.findCellPathAway(grid, from, to, 1, options),
  ],
  ['findPathAway', pointInputs, (grid, from, to, options) => polku.findPathAway(grid, from, to, 1, options)],
  [
    'findCellPathToNearest',
    cellInputs,
    (grid, from, to, options) => polku.findCellPathToNearest(grid, from, deepFreeze([to]), options),
  ],
  [
    'findPathToNearest',
    pointInputs,
    (grid, from, to, options) => polku.findPathToNearest(grid, from, deepFreeze([to]), options),
  ],
];

/** Overwrites every number in a value, which throws if any part of it is frozen. */
function scribbleOn(value) {
  for (const [key, part] of Object.entries(value)) {
    if (typeof part === 'number') value[key] = 2;
    else if (typeof part === 'object') scribbleOn(part);
  }
}

describe.each(QUERIES)('%s', (_, inputs, ask) => {
  test('changes neither its inputs nor the grid, and returns plain data that the caller owns', () => {
    const grid = pond();
    const before = snapshotOf(grid);
    const result = ask(grid, ...deepFreeze(inputs()));
    const copy = structuredClone(result);
    expect(result).toStrictEqual(copy);
    scribbleOn(result);
    expect(ask(grid, ...inputs())).toEqual(copy);
    expect(snapshotOf(grid)).toEqual(before);
  });

  test('returns nothing that a later query overwrites', () => {
    const grid = pond();
    const [from, to, options] = inputs();
    const result = ask(grid, from, to, options);
    const copy = structuredClone(result);
    ask(grid, to, from, options);
    expect(result).toEqual(copy);
  });
});

test.each([
  ['startCellSearch', cellInputs, (grid, ...inputs) => grid.startCellSearch(...inputs)],
  ['startSearch', pointInputs, (grid, ...inputs) => grid.startSearch(...inputs)],
  ['traceCellSearch', cellInputs, polku.traceCellSearch],
  ['traceSearch', pointInputs, polku.traceSearch],
])('%s does not see later changes to its inputs', (_, makeInputs, start) => {
  const inputs = makeInputs();
  const search = start(pond(), ...inputs);
  scribbleOn(inputs);
  expect(search.step(Infinity)).toEqual(start(pond(), ...makeInputs()).step(Infinity));
});

test('an options object may be changed and used again', () => {
  const { grid, start, goal } = sketch('SwG', { legend: { w: { area: 'water' } } });
  const options = { areaCosts: { water: 1 } };
  for (const factor of [3, Infinity, 0.5]) {
    options.areaCosts.water = factor;
    expect(grid.findCellPath(start, goal, options).cost).toBe(factor + 1);
  }
});

test('a point may be any object with x and y, and only those are copied', () => {
  class Sprite {
    texture = 'hero';
    get x() {
      return 0.5;
    }
    get y() {
      return 0.25;
    }
  }
  const { grid } = sketch('...');
  const points = [at(0.5, 0.25), at(2.5, 0.25)];
  expect(grid.findPath(new Sprite(), points[1]).points).toStrictEqual(points);
  expect(grid.startSearch(new Sprite(), points[1]).step(Infinity).points).toStrictEqual(points);
  expect(grid.nearest(new Sprite())).toStrictEqual(points[0]);
});

test('a grid keeps nothing that it was built or edited with', () => {
  const build = (own) => {
    const grid = Grid.fromMatrix(
      own([
        [0, 0, 0, 0],
        [0, 1, 5, 0],
      ]),
      own({ origin: at(0, 0), legend: { 5: { costFactor: 5 } } }),
    );
    grid.setCell(own(at(1, 0)), own({ costFactor: 3 }));
    grid.addCellLink(own(at(0, 1)), own(at(3, 1)), own({ cost: 0.5 }));
    const id = grid.addObstacle(
      own({ kind: 'line', points: [at(0.5, 0.5), at(1.5, 0.5)] }),
      own({ costFactor: 7 }),
    );
    grid.moveObstacle(id, own({ kind: 'polygon', points: [at(2, 0), at(3, 0), at(3, 1)] }));
    return grid;
  };
  const given = [];
  const grid = build((input) => given[given.push(input) - 1]);
  scribbleOn(given);
  const [scribbled, frozen] = [grid, build(deepFreeze)].map((built) => {
    built.setCell(at(2, 0), {});
    return [snapshotOf(built), built.origin, built.findPath(at(0.5, 0.5), at(3.5, 0.5))];
  });
  expect(scribbled).toEqual(frozen);
});

test('baking leaves its colliders and rules as they were', () => {
  const colliders = ['mud', 'wall', 'road'].map((layer, x) => ({
    kind: 'box',
    x,
    y: 0,
    width: 1,
    height: 1,
    layer,
  }));
  const options = { width: 3, height: 1, solid: ['wall'], costs: { mud: 3, road: 0.5 } };
  expect(wallsOf(polku.gridFromColliders(deepFreeze(colliders), deepFreeze(options)))).toBe('.#.');
});

test('a grid lets go of the options, the result and any search that is dropped', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const grid = new Grid({ width: 8, height: 4 });
  const watch = (ask, inputs) => [inputs[2], grid[ask](...inputs)].map((object) => new WeakRef(object));
  const watched = [
    ...watch('findCellPath', cellInputs()),
    ...watch('findPath', pointInputs()),
    ...watch('startSearch', pointInputs()),
  ];
  // A weak reference holds its object until the job that made it has ended.
  await setImmediate();
  collect();
  expect(watched.map((reference) => reference.deref())).toEqual(watched.map(() => undefined));
  expect(grid.findCellPath(at(0, 0), at(1, 0)).cost).toBe(1);
});
