// What docs/migrating.md says of the other libraries, held against the libraries themselves.
import EasyStar from 'easystarjs';
import PF from 'pathfinding';
import { Grid, HexGrid, Random, visibleCells } from 'polku';
import { Automaton } from 'polku/generate';
import * as ROT from 'rot-js';
import { describe, expect, test } from 'vitest';
import { forAll, listOf, seeds } from '../support/property.js';

const [WIDTH, HEIGHT] = [13, 9];
const [LEFT, RIGHT] = [0, 2].map((x) => ({ x, y: 0 }));
const pairsOf = (cells) => cells.map(({ x, y }) => [x, y]);

/** Oblong maps of random `tiles`, on which both ends have the first of them. The check names what it saw. */
function forAllTrips(tiles, mustSee, check) {
  forAll(seeds, { count: 60, mustSee }, (seed, saw) => {
    const random = new Random(seed);
    const matrix = listOf(HEIGHT, () => listOf(WIDTH, () => random.pick(tiles)));
    const [from, to] = [0, 7].map((x) => ({ x: x + random.integer(0, 5), y: random.integer(0, HEIGHT - 1) }));
    for (const { x, y } of [from, to]) matrix[y][x] = tiles[0];
    saw(check(matrix, from, to));
  });
}

const WALLS = [0, 0, 0, 1, 1];
const BOTH = ['found', 'unreachable'];

describe('PathFinding.js', () => {
  const { Never, OnlyWhenNoObstacles, IfAtMostOneObstacle, Always } = PF.DiagonalMovement;
  const find = (finder, matrix, from, to) => finder.findPath(from.x, from.y, to.x, to.y, new PF.Grid(matrix));

  test.each([
    [{}, 'never'],
    [{ diagonalMovement: Never }, 'never'],
    [{ diagonalMovement: OnlyWhenNoObstacles }, 'no-corner-cutting'],
    [{ allowDiagonal: true, dontCrossCorners: true }, 'no-corner-cutting'],
    [{ diagonalMovement: IfAtMostOneObstacle }, 'corner-cutting'],
    [{ allowDiagonal: true }, 'corner-cutting'],
    [{ diagonalMovement: Always }, 'always'],
  ])('%j is %s, for each exact finder', (options, diagonals) => {
    forAllTrips(WALLS, BOTH, (matrix, from, to) => {
      const grid = Grid.fromMatrix(matrix, { diagonals });
      for (const [Finder, algorithm] of [
        [PF.AStarFinder, undefined],
        [PF.DijkstraFinder, 'dijkstra'],
      ]) {
        const theirs = find(new Finder(options), matrix, from, to);
        const { cost, cells } = grid.findCellPath(from, to, { algorithm });
        expect(cost).toBeCloseTo(theirs.length > 0 ? PF.Util.pathLength(theirs) : Infinity, 9);
        expect(pairsOf(cells)).toHaveLength(theirs.length);
        expect([pairsOf(cells)[0], pairsOf(cells).at(-1)]).toEqual([theirs[0], theirs.at(-1)]);
      }
      const { cells, status } = grid.findCellPath(from, to, { algorithm: 'bfs' });
      expect(cells).toHaveLength(find(new PF.BreadthFirstFinder(options), matrix, from, to).length);
      return status;
    });
  });

  test('JumpPointFinder cuts corners by default, and is sometimes longer', () => {
    forAllTrips([0, 0, 0, 1], ['same', 'longer'], (matrix, from, to) => {
      const theirs = find(new PF.JumpPointFinder(), matrix, from, to);
      const { cost } = Grid.fromMatrix(matrix, { diagonals: 'corner-cutting' }).findCellPath(from, to);
      expect(theirs.length > 0).toBe(cost < Infinity);
      if (theirs.length === 0) return 'none';
      expect(PF.Util.pathLength(theirs)).toBeGreaterThan(cost - 1e-9);
      return PF.Util.pathLength(theirs) > cost + 1e-9 ? 'longer' : 'same';
    });
  });

  test('edits carry over, and turnsOnly is compressPath', () => {
    forAllTrips(WALLS, BOTH, (matrix, from, to) => {
      const [ours, theirs] = [new Grid({ width: WIDTH, height: HEIGHT }), new PF.Grid(WIDTH, HEIGHT)];
      matrix.forEach((row, y) =>
        row.forEach((tile, x) => {
          ours.setCell({ x, y }, { walkable: tile === 0 });
          theirs.setWalkableAt(x, y, tile === 0);
        }),
      );
      for (let x = -1; x <= WIDTH; x++)
        expect(ours.getCell({ x, y: 3 }).walkable).toBe(theirs.isWalkableAt(x, 3));
      const { cells, status } = ours.findCellPath(from, to);
      const turns = ours.findCellPath(from, to, { turnsOnly: true }).cells;
      expect(pairsOf(turns)).toEqual(PF.Util.compressPath(pairsOf(cells)));
      return status;
    });
  });

  test('it walks out of a wall, which takes snap in Polku', () => {
    const matrix = [[1, 0, 0]];
    expect(find(new PF.AStarFinder(), matrix, LEFT, RIGHT)).toHaveLength(3);
    expect(Grid.fromMatrix(matrix).findCellPath(LEFT, RIGHT).reason).toBe('start-blocked');
    expect(Grid.fromMatrix(matrix).findCellPath(LEFT, RIGHT, { snap: 1 }).cells).toHaveLength(2);
  });
});

describe('EasyStar', () => {
  const TILES = [1, 1, 1, 2, 2, 0, 0, 3];

  function find(matrix, from, to, configure?) {
    const finder = new EasyStar.js();
    finder.setGrid(matrix);
    finder.setAcceptableTiles([1, 2]);
    finder.enableSync();
    configure?.(finder);
    let path;
    finder.findPath(from.x, from.y, to.x, to.y, (found) => (path = found));
    finder.calculate();
    return path;
  }

  const gridOf = (matrix, diagonals = 'never', costFactor = 1) =>
    Grid.fromMatrix(matrix, { diagonals, legend: { 0: { walkable: false }, 1: {}, 2: { costFactor } } });

  const costOf = (path, factorAt) =>
    path?.slice(1).reduce((sum, { x, y }, index) => {
      const isDiagonal = x !== path[index].x && y !== path[index].y;
      return sum + (isDiagonal ? 1.4 : 1) * factorAt(x, y);
    }, 0) ?? Infinity;

  test('with no diagonals, tile costs, point costs, avoided points and directions give the same cost', () => {
    forAllTrips(TILES, BOTH, (matrix, from, to) => {
      // Column 6 lies between the ends, so every path has to cross it.
      const [dear, avoided, east, west] = [1, 3, 5, 7].map((y) => ({ x: 6, y }));
      [matrix[1][6], matrix[3][6], matrix[5][6], matrix[7][6]] = [2, 1, 1, 1];
      const theirs = find(matrix, from, to, (finder) => {
        finder.setTileCost(2, 5);
        finder.setAdditionalPointCost(dear.x, dear.y, 3);
        finder.avoidAdditionalPoint(avoided.x, avoided.y);
        finder.setDirectionalCondition(east.x, east.y, [EasyStar.LEFT]);
        finder.setDirectionalCondition(west.x, west.y, [EasyStar.RIGHT]);
      });
      const grid = gridOf(matrix, 'never', 5);
      grid.setCell(dear, { costFactor: 3 });
      grid.setCell(east, { oneWay: 'east' });
      grid.setCell(west, { oneWay: 'west' });
      const { cost, status } = grid.findCellPath(from, to, { blockedCells: [avoided] });
      expect(cost).toBe(costOf(theirs, (x, y) => (x === 6 && y === 1 ? 3 : matrix[y][x] === 2 ? 5 : 1)));
      return status;
    });
  });

  test.each([
    ['always', 1, ['enableDiagonals']],
    ['no-corner-cutting', 1, ['enableDiagonals', 'disableCornerCutting']],
    ['never', 0.25, []],
  ])('%s with a cost of %d is %j, where it can miss the cheapest path', (diagonals, factor, calls) => {
    forAllTrips(TILES, ['same', 'dearer', 'none'], (matrix, from, to) => {
      const theirs = find(matrix, from, to, (finder) => {
        finder.setTileCost(2, factor);
        for (const call of calls) finder[call]();
      });
      const { cost } = gridOf(matrix, diagonals, factor).findCellPath(from, to, { diagonalCost: 1.4 });
      expect(theirs === null).toBe(cost === Infinity);
      if (theirs === null) return 'none';
      const excess = costOf(theirs, (x, y) => (matrix[y][x] === 2 ? factor : 1)) - cost;
      expect(excess).toBeGreaterThan(-1e-9);
      return excess > 1e-9 ? 'dearer' : 'same';
    });
  });

  test('the ends differ as the page says', () => {
    const [open, walled] = [[[1, 1, 1]], [[0, 1, 1]]];
    expect(find(open, LEFT, LEFT)).toEqual([]);
    expect(gridOf(open).findCellPath(LEFT, LEFT).cells).toEqual([LEFT]);
    expect(find(walled, LEFT, RIGHT)).toHaveLength(3);
    expect(gridOf(walled).findCellPath(LEFT, RIGHT).reason).toBe('start-blocked');
    expect(find(open, LEFT, RIGHT, (finder) => finder.avoidAdditionalPoint(2, 0))).toBeNull();
    expect(gridOf(open).findCellPath(LEFT, RIGHT, { blockedCells: [RIGHT] }).status).toBe('found');
    expect(gridOf(open).findCellPath(LEFT, { x: 9, y: 0 }).status).toBe('unreachable');
  });
});

describe('rot.js', () => {
  function find(Finder, isOpen, from, to, options?) {
    const cells = [];
    new Finder(to.x, to.y, isOpen, options).compute(from.x, from.y, (x, y) => cells.push({ x, y }));
    return cells;
  }

  test.each([
    [{}, (matrix) => Grid.fromMatrix(matrix, { diagonals: 'always' }), { diagonalCost: 1 }],
    [{ topology: 4 }, (matrix) => Grid.fromMatrix(matrix, { diagonals: 'never' }), {}],
    [{ topology: 6 }, (matrix) => HexGrid.fromMatrix(matrix), {}],
  ])('%j takes as many steps', (options, createGrid, ourOptions) => {
    const isHex = options.topology === 6;
    const toRot = (cell) => cell && { x: isHex ? 2 * cell.x + (cell.y % 2) : cell.x, y: cell.y };
    forAllTrips(WALLS, BOTH, (matrix, from, to) => {
      const isOpen = (x, y) => matrix[y]?.[isHex ? Math.floor(x / 2) : x] === 0;
      const { cells, status } = createGrid(matrix).findCellPath(from, to, ourOptions);
      for (const Finder of [ROT.Path.AStar, ROT.Path.Dijkstra]) {
        const theirs = find(Finder, isOpen, toRot(from), toRot(to), options);
        expect(theirs).toHaveLength(cells.length);
        expect([theirs[0], theirs.at(-1)]).toEqual([cells[0], cells.at(-1)].map(toRot));
      }
      return status;
    });
  });

  test('it walks into a blocked goal, where Polku can stop beside it', () => {
    const matrix = [[0, 0, 1]];
    expect(find(ROT.Path.AStar, (x, y) => matrix[y]?.[x] === 0, LEFT, RIGHT)).toHaveLength(3);
    expect(Grid.fromMatrix(matrix).findCellPath(LEFT, RIGHT).reason).toBe('goal-blocked');
    expect(Grid.fromMatrix(matrix).findCellPath(LEFT, RIGHT, { stopWithin: 1 }).cells).toHaveLength(2);
  });

  test.each([
    [{}, 'B5678/S45678'],
    [
      { born: [3], survive: [2, 3] },
      { birth: [3], survival: [2, 3] },
    ],
  ])('Map.Cellular with %j is an Automaton, cell for cell', (options, rule) => {
    const ours = new Automaton({ seed: 7, width: 40, height: 30, rule });
    const theirs = new ROT.Map.Cellular(40, 30, options);
    ours.cells.forEach((state, index) => theirs.set(index % 40, Math.floor(index / 40), state));
    for (let generation = 0; generation < 4; generation++) {
      const cells = new Uint8Array(40 * 30);
      theirs.create((x, y, state) => (cells[y * 40 + x] = state));
      expect(ours.step().cells).toEqual(cells);
    }
    expect(ours.cells).toContain(1);
  });

  test('its field of view is the square round the circle of Polku', () => {
    const theirs = [];
    new ROT.FOV.PreciseShadowcasting(() => true).compute(9, 9, 5, (x, y) => theirs.push([x, y]));
    const ours = pairsOf(visibleCells(new Grid({ width: 20, height: 20 }), { x: 9, y: 9 }, { range: 5 }));
    expect(theirs).toHaveLength(11 * 11);
    expect(ours.sort()).toEqual(theirs.filter(([x, y]) => Math.hypot(x - 9, y - 9) <= 5).sort());
  });

  test('random draws have the same ranges and odds', () => {
    const [ours, theirs] = [new Random(7), ROT.RNG.clone().setSeed(7)];
    const valuesOf = (draw) => new Set(listOf(200, draw));
    const shareOfA = (draw) => listOf(4000, draw).filter((item) => item === 'a').length / 4000;
    expect(valuesOf(() => ours.integer(2, 5))).toEqual(valuesOf(() => theirs.getUniformInt(2, 5)));
    const share = shareOfA(() => theirs.getWeightedValue({ a: 3, b: 1 }));
    expect(shareOfA(() => ours.pickWeighted(['a', 'b'], [3, 1]))).toBeCloseTo(share, 1);
    expect(theirs.getItem([])).toBeNull();
    expect(() => ours.pick([])).toThrow();
  });
});
