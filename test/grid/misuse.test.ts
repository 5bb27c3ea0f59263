import * as polku from 'polku';
import { describe, expect, test } from 'vitest';
import { at } from '../support/geometry.js';
import { BAD_SHAPES, expectMisuse } from '../support/misuse.js';
import { sketch, snapshotOf } from '../support/sketch.js';

const { Grid } = polku;
const [A, B] = [at(0, 0), at(3, 1)];
const BOX = { kind: 'box', x: 1, y: 0, width: 1, height: 1 };

/** The action gets a grid with an obstacle and a link, and must leave all three as they were. */
function expectRejected(action, names, code = undefined) {
  const { grid } = sketch('..../....');
  const ids = { obstacle: grid.addObstacle(BOX), link: grid.addCellLink(at(0, 1), at(2, 0)) };
  const state = () => [snapshotOf(grid), grid.findCellPath(A, B)];
  const before = state();
  expectMisuse(() => action(grid, ids), names, code);
  expect(state()).toEqual(before);
}

/** One row for each bad value of each field. */
function rowsOf(valuesByField) {
  return Object.entries(valuesByField).flatMap(([field, values]) => values.map((value) => [field, value]));
}

const BAD_SHARED_OPTIONS = rowsOf({
  snap: [-1, NaN, '1', true],
  areaCosts: [3, null, { mud: 0 }, { mud: -1 }, { mud: NaN }, { mud: '2' }],
});
const BAD_GOAL_OPTIONS = rowsOf({
  algorithm: ['jps', 1],
  heuristicWeight: [-1, NaN, Infinity],
  maxCost: [-1, NaN, null],
  stopWithin: [-1, NaN],
  partial: [1, 'yes'],
});
const BAD_POINT_OPTIONS = rowsOf({ radius: [-1, NaN, Infinity], smooth: [0] });
const BAD_CELL_OPTIONS = rowsOf({
  size: [0, 1.5, -1, Infinity],
  diagonalCost: [0, -1, NaN, Infinity],
  blockedCells: [A, [at(0.5, 0)], [A, null]],
});

const POINT_QUERIES = {
  findPath: (grid, ...rest) => grid.findPath(...rest),
  startSearch: (grid, ...rest) => grid.startSearch(...rest),
  isReachable: (grid, ...rest) => grid.isReachable(...rest),
  traceSearch: polku.traceSearch,
};
const CELL_QUERIES = {
  findCellPath: (grid, ...rest) => grid.findCellPath(...rest),
  startCellSearch: (grid, ...rest) => grid.startCellSearch(...rest),
  traceCellSearch: polku.traceCellSearch,
};

function expectBadOptions(rows, ask) {
  for (const [field, value] of [...BAD_SHARED_OPTIONS, ...rows]) {
    expectRejected((grid) => ask(grid, { [field]: value }), [field]);
  }
  expectRejected((grid) => ask(grid, null), ['options']);
}

describe.each([
  ['point', POINT_QUERIES, BAD_POINT_OPTIONS, [NaN, Infinity, '1', undefined]],
  ['cell', CELL_QUERIES, [...BAD_CELL_OPTIONS, ['turnsOnly', 1]], [0.5, NaN, Infinity, '1', undefined]],
])('a %s query', (_, queries, badOptions, badCoordinates) => {
  test.each(Object.keys(queries))('%s rejects bad ends', (name) => {
    for (const value of badCoordinates) {
      expectRejected((grid) => queries[name](grid, at(value, 0), B), ['from.x', String(value)]);
      expectRejected((grid) => queries[name](grid, A, at(0, value)), ['to.y', String(value)]);
    }
    expectRejected((grid) => queries[name](grid, null, B), ['from']);
    expectRejected((grid) => queries[name](grid, A), ['to ']);
  });

  test.each(Object.keys(queries))('%s rejects bad options', (name) => {
    expectBadOptions([...BAD_GOAL_OPTIONS, ...badOptions], (grid, options) =>
      queries[name](grid, A, B, options),
    );
  });
});

test.each([
  ['nearest', BAD_POINT_OPTIONS, (grid, options) => grid.nearest(A, options)],
  ['cellsInRange', BAD_CELL_OPTIONS, (grid, options) => polku.cellsInRange(grid, A, 3, options)],
  ['findPathAway', BAD_POINT_OPTIONS, (grid, options) => polku.findPathAway(grid, A, B, 3, options)],
  ['findCellPathAway', BAD_CELL_OPTIONS, (grid, options) => polku.findCellPathAway(grid, A, B, 3, options)],
  [
    'findPathToNearest',
    [...BAD_GOAL_OPTIONS, ...BAD_POINT_OPTIONS],
    (grid, options) => polku.findPathToNearest(grid, A, [B], options),
  ],
  [
    'findCellPathToNearest',
    [...BAD_GOAL_OPTIONS, ...BAD_CELL_OPTIONS],
    (grid, options) => polku.findCellPathToNearest(grid, A, [B], options),
  ],
])('%s rejects bad options', (_, rows, ask) => {
  expectBadOptions(rows, ask);
});

test.each([
  ['nearest', 'point.x', (grid) => grid.nearest(at(NaN, 0))],
  ['cellAt', 'point.y', (grid) => grid.cellAt({ x: 0 })],
  ['cellCenter', 'cell.x', (grid) => grid.cellCenter(at(0.5, 0))],
  ['getCell', 'cell.y', (grid) => grid.getCell(at(0, 0.5))],
  ['setCell', 'cell.x', (grid) => grid.setCell(at(0.5, 0), {})],
  ['setCell', 'surface', (grid) => grid.setCell(A)],
  ['addObstacle', 'shape', (grid) => grid.addObstacle(null)],
  ['addCellLink', 'to.x', (grid) => grid.addCellLink(A, at(0.5, 0))],
  ['addCellLink', 'cost', (grid) => grid.addCellLink(A, B, { cost: -1 })],
  ['addCellLink', 'cost', (grid) => grid.addCellLink(A, B, { cost: Infinity })],
  ['addCellLink', 'oneWay', (grid) => grid.addCellLink(A, B, { oneWay: 'east' })],
  ['addCellLink', 'options', (grid) => grid.addCellLink(A, B, 3)],
  ['step', 'expansions', (grid) => grid.startSearch(A, B).step(-1)],
  ['step', 'expansions', (grid) => grid.startCellSearch(A, B).step()],
  ['step', 'expansions', (grid) => polku.traceSearch(grid, A, B).step(NaN)],
  ['cellsInRange', 'from.x', (grid) => polku.cellsInRange(grid, at(0.5, 0), 1)],
  ['cellsInRange', 'maxCost', (grid) => polku.cellsInRange(grid, A, -1)],
  ['cellsInRange', 'maxCost', (grid) => polku.cellsInRange(grid, A)],
  ['findPathAway', 'threat.x', (grid) => polku.findPathAway(grid, A, at(NaN, 0), 1)],
  ['findPathAway', 'safeDistance', (grid) => polku.findPathAway(grid, A, B, -1)],
  ['findCellPathAway', 'threat.y', (grid) => polku.findCellPathAway(grid, A, at(0, 0.5), 1)],
  ['findCellPathAway', 'safeDistance', (grid) => polku.findCellPathAway(grid, A, B, NaN)],
  ['findPathToNearest', 'goals', (grid) => polku.findPathToNearest(grid, A, B)],
  ['findCellPathToNearest', 'goals[1].x', (grid) => polku.findCellPathToNearest(grid, A, [B, at(0.5, 0)])],
  ['cellsInRange', 'grid', () => polku.cellsInRange(undefined, A, 1)],
  ['findPathToNearest', 'grid', () => polku.findPathToNearest({}, A, [B])],
  ['findPathAway', 'grid', () => polku.findPathAway(null, A, B, 1)],
  ['traceSearch', 'space', () => polku.traceSearch({}, A, B)],
  ['new Grid', 'options', () => new Grid()],
  ['fromText', 'text', () => Grid.fromText(['..'])],
  ['fromText', 'legend', () => Grid.fromText('..', { legend: { x: true } })],
  ['fromMatrix', 'rows', () => Grid.fromMatrix('00')],
  ['fromMatrix', 'rows[0]', () => Grid.fromMatrix([0, 1])],
  ['fromMatrix', 'rows[1][0]', () => Grid.fromMatrix([[0], [NaN]])],
])('%s rejects a bad %s', (_, name, action) => {
  expectRejected(action, [name]);
});

test.each(
  rowsOf({
    width: [0, -1, 2.5, NaN, '3', undefined],
    height: [0, Infinity],
    cellSize: [0, -1, NaN, Infinity],
    origin: [5, at(NaN, 0)],
    diagonals: ['sometimes', true],
  }),
)('a grid cannot have %s %o', (field, value) => {
  expectMisuse(() => new Grid({ width: 2, height: 2, [field]: value }), [field]);
});

test.each(
  rowsOf({
    walkable: [0],
    opaque: ['no'],
    costFactor: [0, -1, NaN, Infinity, '2'],
    area: [7],
    oneWay: ['up', true],
  }),
)('a surface cannot have %s %o', (field, value) => {
  const surface = { walkable: false, [field]: value };
  const names = [field, String(value)];
  expectRejected((grid) => grid.setCell(A, surface), names);
  expectRejected((grid) => grid.addObstacle({ ...BOX, x: 0 }, surface), names);
  expectMisuse(() => Grid.fromText('..', { legend: { x: surface } }), names);
});

test.each(BAD_SHAPES)('an obstacle with a bad %s is rejected: %j', (field, shape) => {
  expectRejected((grid) => grid.addObstacle(shape), [`shape.${field}`]);
  expectRejected((grid, { obstacle }) => grid.moveObstacle(obstacle, shape), [`shape.${field}`]);
});

test.each([at(-1, 0), at(4, 0), at(0, 2)])('an edit at %o is out of bounds', (cell) => {
  const place = `${cell.x}, ${cell.y}`;
  expectRejected((grid) => grid.setCell(cell, { walkable: false }), ['cell', place], 'out-of-bounds');
  expectRejected((grid) => grid.addCellLink(cell, A), ['from', place], 'out-of-bounds');
  expectRejected((grid) => grid.addCellLink(A, cell), ['to ', place], 'out-of-bounds');
});

test('an id that was never given out is unknown', () => {
  expectRejected((grid) => grid.removeObstacle(99), ['obstacle', '99'], 'unknown-id');
  expectRejected((grid) => grid.moveObstacle(99, BOX), ['obstacle', '99'], 'unknown-id');
  expectRejected((grid) => grid.removeLink(99), ['link', '99'], 'unknown-id');
});

test('an id that was removed is unknown', () => {
  const { grid } = sketch('..../....');
  const [obstacle, link] = [grid.addObstacle(BOX), grid.addCellLink(A, B)];
  grid.removeObstacle(obstacle);
  grid.removeLink(link);
  expectMisuse(() => grid.removeObstacle(obstacle), ['obstacle'], 'unknown-id');
  expectMisuse(() => grid.moveObstacle(obstacle, BOX), ['obstacle'], 'unknown-id');
  expectMisuse(() => grid.removeLink(link), ['link'], 'unknown-id');
});

test('a message gives the choices', () => {
  expectRejected(
    (grid) => grid.findPath(A, B, { algorithm: 'a*' }),
    ['"a*"', 'astar', 'dijkstra', 'bfs', 'greedy'],
  );
});
