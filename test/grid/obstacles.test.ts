import fc from 'fast-check';
import { Grid } from 'polku';
import { describe, expect, test } from 'vitest';
import { ensure, explaining } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { buildMap, editObstacles, randomCell, randomSurface, recipes } from '../support/maps.js';
import { WALL } from '../support/model.js';
import { forAll, times } from '../support/property.js';
import { sketch, snapshotOf, wallsOf } from '../support/sketch.js';

const FIELDS = ['walkable', 'opaque', 'costFactor', 'area', 'oneWay'];
const square = (x) => ({ kind: 'box', x, y: 0, width: 1, height: 1 });

function checkCells(model) {
  for (const cell of model.cells) {
    const [actual, expected] = [model.grid.getCell(cell), model.surfaceAt(cell.x, cell.y)];
    ensure(
      FIELDS.every((field) => actual[field] === expected[field]),
      'the cell is as modelled',
      cell,
      actual,
      expected,
    );
  }
}

/** What shows on a cell of this ground under these obstacles, oldest first. */
function stacked(ground, ...obstacles) {
  const grid = new Grid({ width: 1, height: 1 });
  grid.setCell(at(0, 0), ground);
  for (const surface of obstacles) grid.addObstacle(square(0), surface);
  return grid.getCell(at(0, 0));
}

test('cells match a model while obstacles come, move and go, and the ground under them changes', () => {
  const side = fc.integer({ min: 3, max: 12 });
  const maps = recipes({ width: side, height: side, costs: 'scattered', areas: 'scattered', oneWay: true });
  forAll(maps, { count: 40, mustSee: ['pile'] }, (recipe, saw) => {
    const { model, random } = buildMap(recipe);
    const check = () => explaining(model, model.obstacles, () => checkCells(model));
    times(30, () => {
      if (random.chance(0.7)) editObstacles(random, model, recipe);
      else times(5, () => model.setCell(randomCell(random, model), randomSurface(random, recipe)));
      check();
    });
    if (model.obstacles.size > 3) saw('pile');
    for (const id of [...model.obstacles.keys()]) {
      model.removeObstacle(id);
      check();
    }
  });
});

describe('an obstacle', () => {
  test.each([
    [undefined, { walkable: false, opaque: true }],
    [{}, { walkable: false, opaque: true }],
    [{ opaque: false }, { walkable: false, opaque: false }],
    [{ opaque: true }, { walkable: true, opaque: true }],
    [{ walkable: true }, { walkable: true, opaque: false }],
    [{ costFactor: 1 }, { walkable: true, opaque: false }],
    [{ area: 'water' }, { walkable: true, area: 'water' }],
    [{ oneWay: 'north' }, { walkable: true, oneWay: 'north' }],
    [
      { walkable: false, area: 'water' },
      { walkable: false, opaque: true },
    ],
  ])('of %o makes floor %o', (surface, expected) => {
    expect(stacked({}, surface)).toMatchObject(expected);
  });

  test('never opens a wall', () => {
    expect(stacked(WALL, { walkable: true }).walkable).toBe(false);
    expect(stacked({}, WALL, { costFactor: 2 }).walkable).toBe(false);
  });

  test('gives way to a higher factor, but not to the plain one', () => {
    expect(stacked({ costFactor: 3 }, { costFactor: 5 }, { costFactor: 2 }).costFactor).toBe(5);
    expect(stacked({ costFactor: 3 }, { costFactor: 0.5 }).costFactor).toBe(3);
    expect(stacked({}, { costFactor: 0.25 }, { costFactor: 0.5 }, { area: 'road' }).costFactor).toBe(0.5);
  });

  test('puts its area and heading over older ones', () => {
    const top = stacked({ area: 'a', oneWay: 'east' }, { area: 'b', oneWay: 'south' }, { area: 'c' });
    expect(top).toMatchObject({ area: 'c', oneWay: 'south' });
  });

  test('hides a change to the ground until it goes', () => {
    const { grid } = sketch('#.');
    const id = grid.addObstacle(square(0));
    grid.setCell(at(0, 0), { costFactor: 4 });
    expect(wallsOf(grid)).toBe('#.');
    grid.moveObstacle(id, square(1));
    expect(wallsOf(grid)).toBe('.#');
    expect(grid.getCell(at(0, 0)).costFactor).toBe(4);
  });

  test('may leave the map and come back', () => {
    const { grid } = sketch('...');
    const before = snapshotOf(grid).cells;
    const id = grid.addObstacle(square(-50));
    expect(snapshotOf(grid).cells).toEqual(before);
    grid.moveObstacle(id, square(2));
    expect(wallsOf(grid)).toBe('..#');
    grid.moveObstacle(id, square(1e12));
    expect(snapshotOf(grid).cells).toEqual(before);
  });

  test('does not take the id of one that was removed', () => {
    const { grid } = sketch('...');
    const first = grid.addObstacle(square(0));
    grid.removeObstacle(first);
    expect(grid.addObstacle(square(0))).not.toBe(first);
  });
});
