import { readFileSync } from 'node:fs';
import * as polku from 'polku';
import { drawPath, drawSearch, drawSpace } from 'polku/debug';
import { navMeshFromGrid } from 'polku/navmesh';
import { expect, test } from 'vitest';
import { HEX_MIRROR } from '../../src/hex/kind.js';
import { fixturePath } from '../fixtures/index.js';
import { at, isInPolygon } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, seeds, times } from '../support/property.js';
import { hashOf, play, roomsOf, startChase, STATES } from '../world/chase.js';
import { Model } from './model.js';

const { FlowField, HexGrid, loadSpace, traceCellSearch, World } = polku;

test('a version 1 file opens with its door, the mud under it, and its link', () => {
  const grid = loadSpace(readFileSync(fixturePath('hex-v1.polku'))) as polku.HexGrid;
  expect(grid).toBeInstanceOf(HexGrid);
  expect(grid).toMatchObject({
    width: 5,
    height: 3,
    orientation: 'flat',
    stagger: 'even',
    origin: at(-8, 0),
  });
  expect(grid.hexagon).toEqual({ width: 16, height: 12, side: 8 });
  expect(grid.getCell(at(4, 1)).oneWay).toBe('east');
  expect(grid.findCellPath(at(0, 0), at(4, 0))).toMatchObject({ cost: 200, links: [{ id: 3 }] });
  expect(grid.findCellPath(at(4, 0), at(0, 0)).status).not.toBe('found');
  grid.removeObstacle(2);
  expect(grid.getCell(at(2, 1))).toEqual({ walkable: true, opaque: false, costFactor: 2.5, area: 'mud' });
  expect(grid.addCellLink(at(0, 0), at(1, 1))).toBe(4);
});

test("a worker's copy answers as the grid does, through edits", () => {
  forAll(seeds, { count: 60 }, (seed) => {
    const model = new Model(seed);
    const feed = HEX_MIRROR.feed(model.grid);
    let copy;
    times(6, () => {
      copy = HEX_MIRROR.apply(copy, structuredClone(feed()));
      const options = { radius: 0.4 * model.cellSize, snap: Infinity, areaCosts: model.anyAreaCosts() };
      for (const [name, from, to] of [
        ['findPath', model.anyPoint(), model.anyPoint()],
        ['findCellPath', model.anyCell(), model.anyCell()],
      ] as const) {
        const query = HEX_MIRROR.queries[name];
        expect(query.run(copy, query.pack(from, to, options))).toStrictEqual(
          model.grid[name](from, to, options),
        );
      }
      times(3, () => model.edit());
    });
  });
  expectMisuse(
    () => HEX_MIRROR.queries.findCellPath.pack(at(0, 0), at(0, 0), { size: 2 } as never),
    ['size'],
  );
});

test.each(['pointy', 'flat'] as const)(
  'a chase among %s hexagons goes on from a snapshot exactly',
  (orientation) => {
    const hexagon = {
      pointy: { width: 1, height: 1.25, side: 0.75 },
      flat: { width: 1.25, height: 1, side: 0.75 },
    }[orientation];
    const Grid = {
      fromText: (text, options) => HexGrid.fromText(text, { ...options, orientation, hexagon }),
    };
    const world = startChase(polku, { space: roomsOf({ Grid }, 2), across: 2, guardCount: 16 });
    let attacks = 0;
    world.on('attack', () => attacks++);
    play(polku, world, 300);
    const copy = World.restore(world.snapshot(), { states: STATES });
    expect(copy.space).toBeInstanceOf(HexGrid);
    for (const each of [world, copy]) play(polku, each, 400);
    expect(hashOf(copy.snapshot())).toBe(hashOf(world.snapshot()));
    expect(attacks).toBeGreaterThan(0);
  },
);

test('a drawing fills just the walls, and just the cells that a search has seen', () => {
  forAll(seeds, { count: 40 }, (seed) => {
    const model = new Model(seed);
    const { grid } = model;
    const [from, to] = [model.anyCell(), model.anyCell()];
    const search = traceCellSearch(grid, from, to);
    const path = search.step(Infinity);
    const drawing = [
      ...drawSpace(grid),
      ...drawSearch(search, { grid, inCells: true }),
      ...drawPath(path, { grid }),
    ];
    const cellsUnder = (...names) => {
      const polygons = drawing
        .filter(({ name }) => names.includes(name))
        .flatMap(({ items }) => items as never[]);
      return model.cells.filter((cell) =>
        polygons.some((polygon) => isInPolygon(model.centreOf(cell), polygon)),
      );
    };
    expect(cellsUnder('floor')).toEqual(model.cells);
    expect(cellsUnder('wall', 'see-through')).toEqual(
      model.cells.filter((cell) => !grid.getCell(cell).walkable),
    );
    expect(new Set(cellsUnder('open', 'closed'))).toEqual(
      new Set(search.nodes().map(({ x, y }) => at(x, y))),
    );
  });
});

test('what needs square cells says so', () => {
  const grid = new HexGrid({ width: 3, height: 3 }) as never;
  expectMisuse(() => new FlowField(grid, at(1, 1)), ['HexGrid', 'square']);
  expectMisuse(() => navMeshFromGrid(grid), ['HexGrid', 'square']);
});
