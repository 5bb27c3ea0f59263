import {
  bakeGrid,
  bakeHexGrid,
  createLevel,
  Grid,
  HexGrid,
  levelCellToWorld,
  loadSpace,
  Random,
  saveSpace,
} from 'polku';
import { bakeNavMesh, NavMesh, navMeshCodec } from 'polku/navmesh';
import { describe, expect, test } from 'vitest';
import { ensureClose } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds } from '../support/property.js';
import { randomShape } from '../support/shapes.js';
import { mapCells, wallsOf } from '../support/sketch.js';
import { areaOf, box, isOpenAt, levelOf, line, objectLayer, tileLayer, valueLayer } from './levels.js';

const DIAMONDS = { tileWidth: 32, tileHeight: 16, screenOrigin: at(0, 0) };
const SURFACES = {
  Rock: { walkable: false },
  Glass: { walkable: false, opaque: false },
  Smoke: { opaque: true },
  Mud: { costFactor: 3, area: 'mud' },
  Road: { costFactor: 0.5, area: 'road' },
};
const named = (name) => [{ name, optional: true }];
const RULES = {
  solid: [...named('Rock'), ...named('Glass')],
  transparent: named('Glass'),
  opaque: named('Smoke'),
  costs: [
    { ...named('Mud')[0], factor: 3 },
    { ...named('Road')[0], factor: 0.5 },
  ],
  areas: { mud: named('Mud'), road: named('Road') },
};
const MEASURES = [
  ({ walkable }) => walkable,
  ({ opaque }) => !opaque,
  ({ walkable, costFactor }) => walkable && costFactor === 3,
  ({ walkable, area }) => walkable && area === 'road',
];
/** The collision shape of tile 1, in shares of its cell. Tile 2's is the whole cell, and tile 0 has none. */
const WEDGE = [at(0.1, 0), at(1.3, 0.25), at(0.25, 0.6)];

function randomLayout(random) {
  const stagger = { axis: random.pick(['x', 'y']), index: random.pick(['odd', 'even']) };
  const [cellWidth, cellHeight] = random.pick([
    [16, 16],
    [32, 16],
    [12, 16],
    [0.1, 0.1],
    [32, 31],
  ]);
  return random.pick([
    { cellWidth, cellHeight, layout: { kind: 'orthogonal' } },
    { cellWidth, cellHeight, layout: { kind: 'orthogonal' } },
    { cellWidth, cellHeight, layout: { kind: 'oblique', skewX: cellWidth / 4, skewY: 0 } },
    { cellWidth, cellHeight: cellWidth, layout: { kind: 'isometric', ...DIAMONDS } },
    { cellWidth, cellHeight: cellWidth, layout: { kind: 'staggered', ...DIAMONDS, ...stagger } },
    {
      cellWidth,
      cellHeight,
      layout: { kind: 'hexagonal', side: Math.min(cellWidth, cellHeight) / 2, ...stagger },
    },
  ]);
}

function hexGridOf({ width, height, origin, cellWidth, cellHeight, layout }) {
  const orientation = layout.axis === 'x' ? 'flat' : 'pointy';
  const hexagon = { width: cellWidth, height: cellHeight, side: layout.side };
  return new HexGrid({ width, height, origin, orientation, stagger: layout.index, hexagon });
}

/** Each cell of a level or a layer as a shape, row by row. */
function cellShapes(level) {
  const { cellWidth, cellHeight, layout } = level;
  const hexagons = layout.kind === 'hexagonal' && hexGridOf(level);
  return mapCells(level, (cell) => {
    if (hexagons) return { kind: 'polygon', points: hexagons.cellCorners(cell) };
    const { x, y } = levelCellToWorld(level, cell);
    return box(x - cellWidth / 2, y - cellHeight / 2, cellWidth, cellHeight);
  }).flat();
}

function wedgeIn({ x, y, width, height }, flips) {
  const points = WEDGE.map((point) =>
    at(x + width * (flips & 8 ? 1 - point.x : point.x), y + height * (flips & 4 ? 1 - point.y : point.y)),
  );
  return { kind: 'polygon', points };
}

/** A level, and the same as a plain list of shapes with their surfaces. */
function randomScene(random) {
  const [width, height] = [random.integer(1, 7), random.integer(1, 7)];
  const frame = randomLayout(random);
  const { cellWidth, cellHeight, layout } = frame;
  const origin = random.pick([at(0, 0), at(-16 * cellWidth, 32 * cellHeight)]);
  const bare = levelOf([], { width, height, origin, ...frame });
  const obstacles = [];
  const layers = listOf(random.integer(1, 4), () => {
    const name = random.pick(Object.keys(SURFACES));
    if (random.chance(0.25)) {
      const toWorld = ({ x, y }) => at(origin.x + x * cellWidth, origin.y + y * cellWidth);
      const shapes = listOf(2, () =>
        randomShape(random, { width, height, cellSize: cellWidth / 3, toWorld }),
      );
      obstacles.push(...shapes.map((shape) => [shape, SURFACES[name]]));
      return objectLayer(
        name,
        shapes.map((shape) => ({ shape })),
      );
    }
    const shift = random.pick([at(0, 0), at(0, 0), at(1, -2), at(0.5, 0.25), at(-0.37, 0.11)]);
    const offset = at(shift.x * cellWidth, shift.y * cellHeight);
    const hasShapes = layout.kind === 'orthogonal' && name === 'Rock';
    const scale = hasShapes || layout.kind !== 'orthogonal' ? 1 : random.pick([1, 0.5, 1.5]);
    const size = { cellWidth: cellWidth * scale, cellHeight: cellHeight * scale };
    const tiles = Uint32Array.from(
      listOf(width * height, () => (random.chance(0.6) ? 0 : hasShapes ? random.integer(1, 3) : 1)),
    );
    const flips = Uint8Array.from(tiles, () => random.pick([0, 4, 8, 12]));
    cellShapes({ ...bare, ...size, origin: at(origin.x + offset.x, origin.y + offset.y) }).forEach(
      (cell, index) => {
        if (tiles[index])
          obstacles.push([tiles[index] === 2 ? wedgeIn(cell, flips[index]) : cell, SURFACES[name]]);
      },
    );
    return { kind: 'tiles', name, width, height, ...size, offset, tiles, flips };
  });
  const whole = box(0, 0, cellWidth, cellHeight);
  const tiles = [{}, { shapes: [wedgeIn(whole, 0)] }, { shapes: [whole] }];
  return { level: levelOf(layers, { width, height, origin, tiles, ...frame }), obstacles };
}

describe('a baked level is its cells and shapes laid as obstacles', () => {
  const mustSee = ['orthogonal', 'oblique', 'isometric', 'staggered', 'hexagonal'];

  test('on a grid', () => {
    forAll(seeds, { count: 300, mustSee }, (seed, saw) => {
      const random = new Random(seed);
      const { level, obstacles } = randomScene(random);
      const isHexagonal = level.layout.kind === 'hexagonal';
      const baked = (isHexagonal ? bakeHexGrid : bakeGrid)(level, {
        ...RULES,
        subdivisions: random.integer(1, 3),
      });
      const { width, height, cellSize, origin } = baked;
      const emptyGrid = () =>
        isHexagonal ? hexGridOf(level) : new Grid({ width, height, cellSize, origin });
      const [expected, inside] = [emptyGrid(), emptyGrid()];
      for (const shape of cellShapes(level)) inside.addObstacle(shape);
      mapCells(
        inside,
        (cell) => inside.getCell(cell).walkable && expected.setCell(cell, { walkable: false }),
      );
      for (const [shape, surface] of obstacles) expected.addObstacle(shape, surface);
      const [actual, wanted] = [baked, expected].map((grid) => mapCells(grid, (cell) => grid.getCell(cell)));
      expect(actual).toEqual(wanted);
      saw(level.layout.kind);
    });
  });

  test('on a navmesh, which is open wherever the grid is', () => {
    forAll(seeds, { count: 120, mustSee }, (seed, saw) => {
      const { level, obstacles } = randomScene(new Random(seed));
      const baked = bakeNavMesh(level, RULES);
      const expected = NavMesh.fromShapes({ walkable: cellShapes(level) });
      for (const [shape, surface] of obstacles) expected.addObstacle(shape, surface);
      const copy = loadSpace(saveSpace(baked), { codecs: [navMeshCodec] });
      const inCells = (mesh, measure) => areaOf(mesh, measure) / level.cellWidth / level.cellHeight;
      for (const measure of MEASURES) {
        for (const mesh of [baked, copy])
          ensureClose(inCells(mesh, measure), inCells(expected, measure), 'area', 1e-6);
      }
      const grid = (level.layout.kind === 'hexagonal' ? bakeHexGrid : bakeGrid)(level, RULES);
      const open = mapCells(grid, (cell) => cell)
        .flat()
        .filter((cell) => grid.getCell(cell).walkable);
      expect(open.filter((cell) => !isOpenAt(baked, grid.cellCenter(cell)))).toEqual([]);
      saw(level.layout.kind);
    });
  });
});

describe('cells', () => {
  test.each([
    [32, 16, 16, '##../..##'],
    [16, 24, 8, '##../##../##../..##/..##/..##'],
    [32, 31, 15.5, '###./###./..##/..##'],
  ])('tiles of %d×%d are cut into squares of %d', (cellWidth, cellHeight, cellSize, expected) => {
    const grid = bakeGrid(levelOf([tileLayer('Walls', '1./.1')], { cellWidth, cellHeight }));
    expect([grid.cellSize, wallsOf(grid)]).toEqual([cellSize, expected]);
  });

  test('a staggered map stands on its corner, with walls round it', () => {
    const layout = { kind: 'staggered', ...DIAMONDS, axis: 'y', index: 'odd' };
    expect(wallsOf(bakeGrid(levelOf([tileLayer('Walls', '.../.1./...')], { layout })))).toBe(
      '##../#.#./...#/#.##',
    );
  });

  test('walls that are out of line with the grid are warned of', () => {
    const level = levelOf([
      tileLayer('Walls', '1..', { offset: at(8, 0) }),
      tileLayer('Art', '111', { offset: at(1, 0) }),
    ]);
    const warnings = [];
    expect(wallsOf(bakeGrid(level, { onWarning: (message) => warnings.push(message) }))).toBe('##.');
    expect(warnings).toEqual([expect.stringMatching(/"Walls" does not line up.*subdivisions/)]);
    expect(wallsOf(bakeGrid(level, { subdivisions: 2, onWarning: expect.unreachable }))).toBe(
      '.##.../.##...',
    );
  });

  test('a layer may have more kinds of cell than a byte counts', () => {
    const values = Int32Array.from({ length: 600 }, (_, index) => index - 300);
    const layer = valueLayer('A', '.', [], { width: 600, values });
    const costs = [...values].filter(Boolean).map((value) => ({ value, factor: value + 301 }));
    const grid = bakeGrid(levelOf([layer]), { costs });
    expect(mapCells(grid, (cell) => grid.getCell(cell).costFactor)[0]).toEqual(
      [...values].map((value) => (value ? value + 301 : 1)),
    );
  });
});

describe('walls', () => {
  test.each([
    ['a line through corners', [objectLayer('Walls', [{ shape: line(0, 64, 64, 0) }])]],
    ['a line between cells', [objectLayer('Walls', [{ shape: line(32, 0, 32, 64) }])]],
    ['a sliver', [objectLayer('Walls', [{ shape: box(31.99, 0, 0.02, 64) }])]],
    ['fence tiles', [tileLayer('Fence', '.1../.1../.1../.1..')]],
    ['slanted fence tiles', [tileLayer('Fence', '...2/..2./.2../2...')]],
  ])('%s cannot be passed', (_, layers) => {
    const tiles = [{ shapes: [line(16, 0, 16, 16)] }, { shapes: [line(0, 16, 16, 0)] }];
    const level = levelOf(layers, { width: 4, height: 4, tiles });
    const grids = [1, 2, 3].map((subdivisions) => bakeGrid(level, { subdivisions, diagonals: 'always' }));
    for (const space of [...grids, bakeNavMesh(level)])
      expect(space.findPath(at(4, 4), at(60, 60)).reason).toBe('no-route');
  });

  test('keep their true outlines on a navmesh', () => {
    const level = levelOf([tileLayer('A', '.../.1./...')], {
      tiles: [{ shapes: [{ kind: 'polygon', points: [at(0, 16), at(8, 4), at(16, 16)] }] }],
    });
    expect(bakeNavMesh(level).findPath(at(4, 22), at(44, 22)).points).toEqual([
      at(4, 22),
      at(24, 20),
      at(44, 22),
    ]);
  });

  test('that fill their tiles merge into one outline', () => {
    const rows = listOf(40, (y) => (y % 39 ? `.${'1'.repeat(38)}.` : '.'.repeat(40))).join('/');
    const shaped = bakeNavMesh(levelOf([tileLayer('A', rows)], { tiles: [{ shapes: [box(0, 0, 16, 16)] }] }));
    expect(shaped.polygons()).toEqual(bakeNavMesh(levelOf([tileLayer('Walls', rows)])).polygons());
  });

  test('are ground, not obstacles', () => {
    const level = levelOf([tileLayer('Walls', '1..'), objectLayer('Walls', [{ shape: box(32, 0, 16, 16) }])]);
    const [grid, mesh] = [bakeGrid(level), bakeNavMesh(level)];
    for (const space of [grid, mesh])
      expect([space.revision, space.addObstacle(box(99, 99, 1, 1))]).toEqual([0, 1]);
    expectMisuse(() => mesh.removeObstacle(-1), ['-1'], 'unknown-id');
    grid.setCell(at(2, 0), {});
    expect(wallsOf(grid)).toBe('#..');
  });

  test('may cover everything', () => {
    const level = levelOf([tileLayer('Walls', '11')]);
    for (const bake of [bakeGrid, bakeNavMesh])
      expect(bake(level).findPath(at(4, 4), at(20, 4)).reason).toBe('start-blocked');
  });
});

test('a baker names the one for a layout that it cannot take', () => {
  const layout = { kind: 'hexagonal', side: 8, axis: 'y', index: 'odd' };
  expectMisuse(() => bakeGrid(levelOf([], { layout })), ['bakeHexGrid'], 'invalid-map');
  expectMisuse(() => bakeHexGrid(levelOf([])), ['orthogonal', 'bakeGrid'], 'invalid-map');
});

test('what is no level, or too large, is refused', () => {
  for (const bake of [bakeGrid, bakeNavMesh]) {
    expectMisuse(() => bake('map.tmx'), ['level']);
    expectMisuse(() => bake(levelOf([], { width: 1e6, height: 1e6 })), ['too large'], 'too-large');
  }
  expectMisuse(() => bakeGrid(levelOf([]), { subdivisions: 1e5 }), ['too large'], 'too-large');
});

test.each([bakeGrid, bakeNavMesh])('a cell too wide to compute with is refused', (bake) => {
  const level = { ...createLevel({ width: 1, height: 1, values: new Uint8Array(1) }), cellWidth: 1e300 };
  expect(() => bake(level)).toThrow('level.cellWidth must be at most 1e15');
});
