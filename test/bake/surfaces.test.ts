import { bakeGrid, bakeHexGrid, levelCellToWorld, surfacesOf } from 'polku';
import { writeTiled } from 'polku/formats';
import { bakeNavMesh } from 'polku/navmesh';
import { describe, expect, test } from 'vitest';
import { readFrom } from '../formats/harness.js';
import { at } from '../support/geometry.js';
import { wallsOf } from '../support/sketch.js';
import { box, isOpenAt, levelOf, objectLayer, tileLayer, valueLayer } from './levels.js';

describe('surfacesOf', () => {
  const level = levelOf(
    [tileLayer('Ground', '121'), tileLayer('Walls', '1..'), tileLayer('Obstacles', '...')],
    {
      tiles: [{}, { type: 'rock', properties: { collides: true } }],
    },
  );
  const walkable = (selectors, rules?) =>
    surfacesOf(level, selectors, rules).map((surfaces) => surfaces.map((surface) => surface.walkable));

  test('gives each different surface once, and none for what matches nothing', () => {
    expect(walkable(['Ground', 'Walls', { class: 'rock' }, 'Obstacles', 'Lava'])).toEqual([
      [true, false],
      [false],
      [false],
      [false],
      [],
    ]);
  });

  test('follows the rules, even if one matches nothing', () => {
    expect(walkable(['Ground', 'Walls'], { open: ['rock', 'Lava'] })).toEqual([[true], [false]]);
    expect(surfacesOf(level, ['Walls'], { conventions: false, costs: { Walls: 3 } })).toEqual([
      [{ walkable: true, opaque: false, costFactor: 3 }],
    ]);
  });

  test('refuses a selector that chooses nothing', () => {
    expect(() => surfacesOf(level, [{}])).toThrow('selectors[0] chooses nothing');
  });
});

describe('a value that clears', () => {
  const bridges = (text) =>
    valueLayer('Bridges', text, [], { legend: [{ value: 1, name: 'bridge', surface: {}, clears: true }] });

  test('opens the layers under it, but not those over it or objects', async () => {
    const level = levelOf([
      tileLayer('Walls', '11111'),
      objectLayer('Obstacles', [{ x: 52, y: 4, shape: box(52, 4, 4, 4) }]),
      bridges('.111.'),
      tileLayer('Collision', '..1..'),
    ]);
    expect(wallsOf(bakeGrid(level))).toBe('#.###');
    expect(wallsOf(bakeGrid(level, { conventions: false, solid: ['Walls'] }))).toBe('#####');
    delete level.layers[1].cellWidth;
    const files = Object.fromEntries(
      writeTiled(level, 'map.tmx').map(({ name, content }) => [name, content]),
    );
    expect(wallsOf(bakeGrid(await readFrom(files)))).toBe('#.###');
  });

  test.each([
    { kind: 'orthogonal' },
    { kind: 'hexagonal', axis: 'x', index: 'odd', side: 8 },
    { kind: 'staggered', axis: 'y', index: 'even', tileWidth: 32, tileHeight: 16, screenOrigin: at(0, 0) },
  ])('opens just its own cell of a $kind level, in every space', (layout) => {
    const level = levelOf([tileLayer('Walls', '111/111/111'), bridges('.../..1/...')], { layout });
    for (const bake of [layout.kind === 'hexagonal' ? bakeHexGrid : bakeGrid, bakeNavMesh]) {
      const space = bake(level);
      const cells = [0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => at(x, y)));
      expect(cells.filter((cell) => isOpenAt(space, levelCellToWorld(level, cell)))).toEqual([at(2, 1)]);
    }
  });
});
