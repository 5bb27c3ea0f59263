import fc from 'fast-check';
import { cellLine, Grid, hasCellLineOfSight, Random, visibleCells, type Cell } from 'polku';
import { describe, expect, it } from 'vitest';
import { ensure } from '../support/assertions.js';
import { at, distance, pairsOf, side } from '../support/geometry.js';
import { layouts } from '../support/maps.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { cellsOf, LEGEND, randomGrid } from './sight-maps.js';

const keyOf = ({ x, y }: Cell) => `${x},${y}`;

describe('cellLine', () => {
  it('takes the nearest cell at each step of the longer axis, and the same cells both ways', () => {
    forAll(seeds, { count: 500 }, (seed) => {
      const random = new Random(seed);
      const [from, to] = listOf(2, () => at(random.integer(-9, 9), random.integer(-9, 9)));
      const line = cellLine(from, to);
      const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
      expect([line[0], line.at(-1), line.length]).toEqual([from, to, steps + 1]);
      expect(cellLine(to, from).reverse()).toEqual(line);
      for (const [a, b] of pairsOf(line))
        ensure(distance(a, b) > 0 && distance(a, b) < 2, 'cells are neighbours');
      for (const cell of line) ensure(2 * Math.abs(side(from, to, cell)) <= steps, 'a cell is on the line');
    });
  });

  it('refuses fractions, and more than a million cells', () => {
    expect(cellLine(at(0, 0), at(999_999, 7))).toHaveLength(1e6);
    expectMisuse(() => cellLine(at(0, 0), at(1e6, 0)), ['1000000'], 'too-large');
    expectMisuse(() => cellLine(at(0, 0), at(0.5, 0)), ['to.x']);
  });
});

describe('hasCellLineOfSight', () => {
  it('follows cellLine, is the same both ways, and sees whatever exact sight does', () => {
    forAll(seeds, { count: 200, mustSee: ['clear', 'wall', 'pinch'] }, (seed, saw) => {
      const random = new Random(seed);
      const grid = randomGrid(random);
      const isOpaque = (cell: Cell) => grid.getCell(cell).opaque;
      times(40, () => {
        const [from, to] = listOf(2, () => random.pick(cellsOf(grid)));
        const line = cellLine(from, to);
        const isPinched = pairsOf(line).some(
          ([a, b]) => distance(a, b) > 1 && isOpaque(at(a.x, b.y)) && isOpaque(at(b.x, a.y)),
        );
        const kind = line.slice(1, -1).some(isOpaque) ? 'wall' : isPinched ? 'pinch' : 'clear';
        saw(kind);
        ensure(hasCellLineOfSight(grid, from, to) === (kind === 'clear'), 'it follows the line', from, to);
        ensure(hasCellLineOfSight(grid, to, from) === (kind === 'clear'), 'it does so backwards', from, to);
        if (grid.hasLineOfSight(grid.cellCenter(from), grid.cellCenter(to)))
          ensure(kind === 'clear', 'it sees');
      });
    });
  });

  it('sees past one corner, but not through a diagonal wall or off the map', () => {
    expect(hasCellLineOfSight(Grid.fromText('.#\n..'), at(0, 0), at(1, 1))).toBe(true);
    expect(hasCellLineOfSight(Grid.fromText('.#\n#.'), at(0, 0), at(1, 1))).toBe(false);
    expect(hasCellLineOfSight(Grid.fromText('..'), at(0, 0), at(-1, 0))).toBe(false);
    expect(hasCellLineOfSight(Grid.fromText('..'), at(1e300, 0), at(0, 0))).toBe(false);
  });
});

describe('visibleCells', () => {
  it('equals sight between centres on see-through cells, and lists each cell once', () => {
    forAll(fc.tuple(seeds, layouts), { count: 250 }, ([seed, layout]) => {
      const random = new Random(seed);
      const grid = randomGrid(random, layout, random.pick([8, 40]));
      const cells = cellsOf(grid);
      const clear = cells.filter((cell) => !grid.getCell(cell).opaque);
      times(5, () => {
        const viewer = random.pick(cells);
        const range = random.pick([
          Infinity,
          Infinity,
          random.integer(0, 20),
          distance(viewer, random.pick(cells)),
        ]);
        const seen = visibleCells(grid, viewer, { range });
        const keys = new Set(seen.map(keyOf));
        ensure(keys.size === seen.length, 'no cell comes twice', viewer);
        for (const cell of seen) ensure(distance(viewer, cell) <= range, 'a cell is in range', cell);
        ensure(cells.filter((cell) => keys.has(keyOf(cell))).length === seen.length, 'all are on the map');
        for (const cell of clear) {
          const sees = grid.hasLineOfSight(grid.cellCenter(viewer), grid.cellCenter(cell));
          ensure(
            keys.has(keyOf(cell)) === (sees && distance(viewer, cell) <= range),
            'it is sight',
            viewer,
            cell,
          );
        }
      });
    });
  });

  it('follows edits, however wide or many, on maps of any width', () => {
    forAll(seeds, { count: 25, mustSee: ['few', 'more than the log holds'] }, (seed, saw) => {
      const random = new Random(seed);
      const [width, height] = listOf(2, () => random.pick([1, 32, 33, 70]));
      const grid = Grid.fromMatrix(listOf(height, () => listOf(width, () => 0)));
      const cells = cellsOf(grid);
      const plank = () => {
        const { x, y } = random.pick(cells);
        const [across, down] = listOf(2, () => random.pick([1, 1, 40]));
        return { kind: 'box', x: x - 2, y: y - 2, width: across, height: down } as const;
      };
      const id = grid.addObstacle(plank());
      times(8, () => {
        const editCount = random.pick([1, 3, 400]);
        saw(editCount > 3 ? 'more than the log holds' : 'few');
        grid.moveObstacle(id, plank());
        times(editCount, () => grid.setCell(random.pick(cells), { opaque: random.chance(1 / editCount) }));
        const viewer = random.pick(cells);
        if (grid.getCell(viewer).opaque) return;
        const clear = visibleCells(grid, viewer).filter((cell) => !grid.getCell(cell).opaque);
        const inSight = cells.filter((cell) =>
          grid.hasLineOfSight(grid.cellCenter(viewer), grid.cellCenter(cell)),
        );
        expect(clear.map(keyOf).sort()).toEqual(inSight.map(keyOf).sort());
      });
    });
  });

  it('lists every opaque cell that a ray can strike', () => {
    forAll(seeds, { count: 150 }, (seed) => {
      const random = new Random(seed);
      const grid = randomGrid(random);
      const viewer = random.pick(cellsOf(grid));
      const keys = new Set(visibleCells(grid, viewer).map(keyOf));
      const from = grid.cellCenter(viewer);
      times(grid.getCell(viewer).opaque ? 0 : 200, () => {
        const angle = random.between(0, 2 * Math.PI);
        const { point, normal } = grid.raycast(from, at(1e9 * Math.cos(angle), 1e9 * Math.sin(angle)));
        const { x, y } = grid.cellAt(at(point.x - normal.x / 2, point.y - normal.y / 2));
        ensure(
          x < 0 || y < 0 || x >= grid.width || y >= grid.height || keys.has(keyOf({ x, y })),
          'it is lit',
          x,
          y,
        );
      });
    });
  });

  it('lights all the walls and corners of a room from anywhere in it, and nothing behind them', () => {
    for (const [width, height] of [
      [1, 1],
      [9, 1],
      [2, 12],
      [5, 5],
      [11, 6],
    ]) {
      const isWithin = ({ x, y }: Cell, margin: number) =>
        x >= 3 - margin && y >= 3 - margin && x < 3 + width + margin && y < 3 + height + margin;
      const grid = new Grid({ width: width + 6, height: height + 6 });
      for (const cell of cellsOf(grid)) grid.setCell(cell, { walkable: isWithin(cell, 0) });
      const expected = cellsOf(grid).filter((cell) => isWithin(cell, 1));
      for (const viewer of cellsOf(grid).filter((cell) => isWithin(cell, 0)))
        expect(visibleCells(grid, viewer).map(keyOf).sort()).toEqual(expected.map(keyOf).sort());
    }
  });

  it('gives only its own cell from inside smoke, and nothing from off the map', () => {
    const grid = Grid.fromText('.%.', { legend: LEGEND });
    expect(visibleCells(grid, at(1, 0))).toStrictEqual([at(1, 0)]);
    expect(visibleCells(grid, at(0, 0))).toStrictEqual([at(0, 0), at(1, 0)]);
    expect(visibleCells(grid, at(-1, 0))).toEqual([]);
  });

  it('refuses bad arguments', () => {
    const grid = Grid.fromText('..');
    expectMisuse(() => visibleCells(grid, at(0.5, 0)), ['cell.x']);
    expectMisuse(() => visibleCells(grid, at(0, 0), { range: -1 }), ['range']);
    expectMisuse(() => visibleCells(grid, at(0, 0), 5), ['options']);
    expectMisuse(() => visibleCells({}, at(0, 0)), ['grid']);
  });
});

it('hides two units from each other by every rule when the line between them is a tie', () => {
  const grid = Grid.fromText('..#..\n.....');
  for (const [from, to] of [
    [at(0, 0), at(4, 1)],
    [at(4, 1), at(0, 0)],
  ]) {
    expect(grid.hasLineOfSight(grid.cellCenter(from), grid.cellCenter(to))).toBe(false);
    expect(hasCellLineOfSight(grid, from, to)).toBe(false);
    expect(visibleCells(grid, from)).not.toContainEqual(to);
  }
});
