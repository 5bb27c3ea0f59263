import { Grid, Random, traceCellSearch, traceSearch, type Surface } from 'polku';
import { boundsOf, drawPath, drawSearch, drawSpace } from 'polku/debug';
import { describe, expect, test } from 'vitest';
import { at } from '../support/geometry.js';
import { forAll, seeds } from '../support/property.js';
import { mapCells, sketch } from '../support/sketch.js';
import { boxesAt, itemsOf, namesOf, textsOf } from './layers.js';

const GROUNDS: [Surface, string[]][] = [
  [{}, []],
  [{ walkable: false }, ['wall']],
  [{ walkable: false, opaque: false }, ['see-through']],
  [{ opaque: true }, ['cover']],
  [{ costFactor: 4 }, ['cost']],
  [{ costFactor: 0.5, area: 'road' }, ['cost', 'area:road']],
  [{ area: 'yard' }, ['area:yard']],
];

describe('a grid', () => {
  test('every cell is covered once by each layer of its surface, and by no other', () => {
    forAll(seeds, { count: 60 }, (seed) => {
      const random = new Random(seed);
      const [width, height] = [random.integer(1, 12), random.integer(1, 12)];
      const grid = new Grid({ width, height, cellSize: 2.5, origin: at(-7, 3) });
      const grounds = [random.pick(GROUNDS), random.pick(GROUNDS), random.pick(GROUNDS)];
      const expected = mapCells(grid, (cell) => {
        const [surface, names] = random.pick(grounds);
        grid.setCell(cell, surface);
        return ['floor', ...names];
      });
      const drawing = drawSpace(grid);
      expect(mapCells(grid, (cell) => boxesAt(drawing, grid.cellCenter(cell)))).toEqual(expected);
      expect(boundsOf(drawing.slice(0, 1))).toEqual({
        x: -7,
        y: 3,
        width: 2.5 * width,
        height: 2.5 * height,
      });
    });
  });

  test('a block of cells is one box, which goes with its obstacle', () => {
    const grid = new Grid({ width: 300, height: 300 });
    const block = { x: 10, y: 20, width: 200, height: 100 };
    const id = grid.addObstacle({ kind: 'box', ...block });
    expect(itemsOf(drawSpace(grid), 'wall', 'boxes')).toEqual([block]);
    grid.removeObstacle(id);
    expect(namesOf(drawSpace(grid))).toEqual(['floor', 'mesh']);
  });

  test('one-way cells point their way', () => {
    const tips = itemsOf(drawSpace(sketch('>v<^').grid), 'one-way', 'polygons').map(([{ x, y }], column) =>
      at(Math.sign(x - column - 0.5), Math.sign(y - 0.5)),
    );
    expect(tips).toEqual([at(1, 0), at(0, 1), at(-1, 0), at(0, -1)]);
  });

  test('a link is one line, with an arrow only if it is one-way', () => {
    const { grid } = sketch('..#../..#..');
    grid.addCellLink(at(0, 0), at(4, 0));
    grid.addCellLink(at(4, 1), at(0, 1), { oneWay: true });
    const drawing = drawSpace(grid);
    expect(itemsOf(drawing, 'link', 'lines')).toEqual([
      [at(0.5, 0.5), at(4.5, 0.5)],
      [at(4.5, 1.5), at(0.5, 1.5)],
    ]);
    expect(itemsOf(drawing, 'link', 'arrows')).toMatchObject([{ y: 1.5, heading: Math.PI }]);
  });

  test('areas are named, and differ in colour unless told otherwise', () => {
    const areas = ['a', 'i', 'q', 'mud', 'road', 'constructor', 'swamp', 'lava'];
    const grid = new Grid({ width: areas.length, height: 1 });
    areas.forEach((area, x) => grid.setCell(at(x, 0), { area }));
    const colorsOf = (areaColors?: Record<string, string>): string[] =>
      drawSpace(grid, { areaColors }).flatMap(({ name, color }) => (name.startsWith('area:') ? color : []));
    expect(textsOf(drawSpace(grid), 'area-name')).toEqual(areas);
    expect(new Set(colorsOf()).size).toBe(areas.length);
    expect(colorsOf({ lava: 'red' }).at(-1)).toBe('red');
  });

  test('an overlay has no floor', () => {
    expect(namesOf(drawSpace(sketch('.#').grid, { overlay: true }))).toEqual(['mesh', 'wall']);
  });
});

describe('a path', () => {
  test('is cut at its links, and shares nothing with the drawing', () => {
    const { grid } = sketch('..#..');
    grid.addCellLink(at(1, 0), at(3, 0));
    const path = grid.findPath(at(0.5, 0.5), at(4.5, 0.5));
    const drawing = drawPath(path, { radius: 0.25, color: 'teal' });
    for (const point of path.points) point.y = 9;
    const xsOf = (name: string): number[][] =>
      itemsOf(drawing, name, 'lines').map((line) => line.map(({ x }) => x));
    expect(xsOf('path')).toEqual([
      [0.5, 1.5],
      [3.5, 4.5],
    ]);
    expect(xsOf('path-link')).toEqual([[1.5, 3.5]]);
    expect(itemsOf(drawing, 'start', 'circles')).toEqual([at(0.5, 0.5)]);
    expect(itemsOf(drawing, 'goal', 'circles')).toEqual([at(4.5, 0.5)]);
    expect(boundsOf(drawing)).toEqual({ x: 0.25, y: 0.25, width: 4.5, height: 0.5 });
    expect(drawing.find(({ name }) => name === 'path')?.color).toBe('teal');
  });

  test('of cells runs through their middles', () => {
    const { grid, start, goal } = sketch('S.G', { cellSize: 10 });
    const drawing = drawPath(grid.findCellPath(start, goal), { grid });
    expect(itemsOf(drawing, 'path', 'lines')).toEqual([[at(5, 5), at(15, 5), at(25, 5)]]);
  });

  test('that falls short does not show a goal, and no path shows nothing', () => {
    const { grid } = sketch('..#.');
    const names = namesOf(drawPath(grid.findPath(at(0.5, 0.5), at(3.5, 0.5), { partial: true })));
    expect([names.includes('partial-end'), names.includes('goal')]).toEqual([true, false]);
    expect(drawPath(grid.findPath(at(0.5, 0.5), at(3.5, 0.5)))).toEqual([]);
    expect(drawPath([])).toEqual([]);
  });
});

describe('a search', () => {
  const { grid, start, goal } = sketch('S..#../...#../.....G', { cellSize: 10, origin: at(100, 0) });

  test('in cells fills just the cells that it has seen, at every step', () => {
    const search = traceCellSearch(grid, start, goal, { algorithm: 'dijkstra' });
    while (!search.step(1)) {
      const nodes = search.nodes();
      const drawing = drawSearch(search, { grid, inCells: true });
      expect(mapCells(grid, (cell) => boxesAt(drawing, grid.cellCenter(cell)))).toEqual(
        mapCells(grid, ({ x, y }) =>
          nodes.filter((node) => node.x === x && node.y === y).map(({ state }) => state),
        ),
      );
    }
    expect(search.nodes().length).toBeGreaterThan(10);
  });

  test('without a grid is dots, joined to their parents and labelled', () => {
    const search = traceSearch(grid, grid.cellCenter(start), grid.cellCenter(goal), { algorithm: 'astar' });
    search.step(3);
    const nodes = search.nodes();
    const drawing = drawSearch(search, { label: 'g' });
    for (const state of ['open', 'closed']) {
      const places = nodes.filter((node) => node.state === state).map(({ x, y }) => at(x, y));
      expect(places).not.toEqual([]);
      expect(itemsOf(drawing, state, 'circles')).toEqual(places);
    }
    expect(itemsOf(drawing, 'parent', 'lines')).toHaveLength(nodes.length - 1);
    expect(itemsOf(drawing, 'parent', 'lines')[0][0]).toEqual(at(105, 5));
    expect(textsOf(drawing, 'node-cost').slice(0, 4).sort()).toEqual(['0', '10', '10', '14.1']);
  });
});
