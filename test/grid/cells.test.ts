import { Grid } from 'polku';
import { describe, expect, test } from 'vitest';
import { errorOf } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { WALL } from '../support/model.js';
import { runs, times } from '../support/property.js';
import { sketch } from '../support/sketch.js';

const FLOOR = { walkable: true, opaque: false, costFactor: 1 };

test('a new grid is plain floor, with the default layout', () => {
  const grid = new Grid({ width: 3, height: 2 });
  expect(grid).toMatchObject({
    width: 3,
    height: 2,
    cellSize: 1,
    origin: at(0, 0),
    diagonals: 'no-corner-cutting',
  });
  expect(grid.getCell(at(2, 1))).toEqual(FLOOR);
});

test('setCell replaces the whole surface', () => {
  const { grid } = sketch('..');
  const rich = { walkable: true, opaque: true, costFactor: 0.1, area: 'fog', oneWay: 'west' };
  grid.setCell(at(1, 0), rich);
  expect(grid.getCell(at(1, 0))).toEqual(rich);
  expect(grid.getCell(at(0, 0))).toEqual(FLOOR);
  grid.setCell(at(1, 0), WALL);
  expect(grid.getCell(at(1, 0))).toEqual({ walkable: false, opaque: true, costFactor: 1 });
  grid.setCell(at(1, 0), {});
  expect(grid.getCell(at(1, 0))).toEqual(FLOOR);
});

test('hundreds of factors and areas each keep their exact value', () => {
  const grid = new Grid({ width: 700, height: 1 });
  const surfaceAt = (x) => ({ costFactor: 1 + x / 7, area: `zone ${x}` });
  times(700, (x) => grid.setCell(at(x, 0), surfaceAt(x)));
  times(700, (x) => expect(grid.getCell(at(x, 0))).toMatchObject(surfaceAt(x)));
  expect(grid.findCellPath(at(0, 0), at(699, 0), { areaCosts: { 'zone 600': Infinity } }).reason).toBe(
    'no-route',
  );
});

test.each([at(-1, 0), at(2, 0), at(0, -1), at(0, 2), at(2 ** 32, 0)])(
  '%o, off the map, is a wall',
  (cell) => {
    expect(sketch('../..').grid.getCell(cell)).toMatchObject({ walkable: false, opaque: true });
  },
);

test('a cell holds its top and left edges, and not the other two', () => {
  const grid = new Grid({ width: 4, height: 4, cellSize: 16, origin: at(-32, 8) });
  expect(grid.cellAt(at(-32, 8))).toEqual(at(0, 0));
  expect(grid.cellAt(at(-16.001, 24))).toEqual(at(0, 1));
  expect(grid.cellAt(at(-32.001, 72))).toEqual(at(-1, 4));
  expect(grid.cellCenter(at(3, -1))).toEqual(at(24, 0));
});

test('every edit raises the revision, and no query does', () => {
  const { grid, start, goal } = sketch('S..G/....');
  const circle = { kind: 'circle', x: 2, y: 1.5, radius: 0.2 };
  const edit = (action) => {
    const before = grid.revision;
    const result = action();
    const after = grid.revision;
    expect(after).toBeGreaterThan(before);
    grid.findCellPath(start, goal, { blockedCells: [at(1, 0)] });
    grid.findPath(at(1, 1), at(3, 1), { radius: 0.7, snap: 1 });
    expect(grid.revision).toBe(after);
    return result;
  };
  edit(() => grid.setCell(at(2, 0), { costFactor: 2 }));
  const obstacle = edit(() => grid.addObstacle(circle));
  edit(() => grid.moveObstacle(obstacle, { ...circle, x: 0.5 }));
  edit(() => grid.removeObstacle(obstacle));
  const link = edit(() => grid.addCellLink(start, goal));
  edit(() => grid.removeLink(link));
});

describe('the size limit', () => {
  test('allows 8192 × 8192', () => {
    const grid = new Grid({ width: 8192, height: 8192 });
    grid.setCell(at(8190, 8191), WALL);
    expect(grid.getCell(at(8190, 8191)).walkable).toBe(false);
  });

  // The first search of so large a map takes seconds.
  test.runIf(runs(1) > 1)('allows a search in the far corner of 8192 × 8192', () => {
    const grid = new Grid({ width: 8192, height: 8192 });
    grid.setCell(at(8190, 8191), WALL);
    expect(grid.findCellPath(at(8189, 8191), at(8191, 8191)).cost).toBe(4);
  });

  test.each([at(65_536, 2), at(2, 65_536)])('allows a strip of %o, which can be crossed', ({ x, y }) => {
    const grid = new Grid({ width: x, height: y });
    expect(grid.findCellPath(at(0, 0), at(x - 1, y - 1), { turnsOnly: true }).cost).toBeCloseTo(
      65_534 + Math.SQRT2,
      5,
    );
  });

  test.each([at(8193, 8192), at(8192, 8193), at(65_537, 1), at(1e9, 1e9)])('refuses %o', ({ x, y }) => {
    const error = errorOf(() => new Grid({ width: x, height: y }));
    expect(error).toMatchObject({ code: 'too-large', message: expect.stringContaining('8192') });
    expect(error.message).toContain(`${x}×${y}`);
  });
});
