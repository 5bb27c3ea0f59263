import { bakeGrid } from 'polku';
import { writeTiled } from 'polku/formats';
import { autotile, autotileLevel, autotileMasks, generateTiles } from 'polku/generate';
import { expect, test } from 'vitest';
import { readFrom } from '../formats/harness.js';
import { expectMisuse } from '../support/misuse.js';
import { listOf, times } from '../support/property.js';
import { floorRows, nameRows } from './level-cells.js';

const byMask = (set) => Object.fromEntries(autotileMasks(set).map((mask) => [mask, mask]));

test('every neighbourhood gets its documented mask', () => {
  const seen = new Set();
  times(256, (bits) => {
    const [n, ne, e, se, s, sw, w, nw] = listOf(8, (bit) => (bits >> bit) & 1);
    const rows = [
      [nw, n, ne],
      [w, 1, e],
      [sw, s, se],
    ];
    const idAt = (set, index) => autotile(rows, { set, ids: byMask(set) }).ids[index];
    const blob =
      n + 2 * n * ne * e + 4 * e + 8 * e * se * s + 16 * s + 32 * s * sw * w + 64 * w + 128 * w * nw * n;
    expect([idAt('edge', 4), idAt('blob', 4), idAt('corner', 5)]).toEqual([
      n + 2 * e + 4 * s + 8 * w,
      blob,
      n + 2 + 4 * w + 8 * nw,
    ]);
    expect(autotile(rows).ids[4]).toBe(autotileMasks('blob').indexOf(blob));
    seen.add(blob);
  });
  expect(autotileMasks('blob')).toEqual([...seen].sort((a, b) => a - b));
  expect(seen.size).toBe(47);
});

test('floor, the outside and named walls', () => {
  const mask = { width: 2, height: 1, values: [true, false] };
  expect([...autotile(mask, { set: 'edge' }).ids]).toEqual([13, -1]);
  expect([...autotile(mask, { set: 'edge', wallsOutside: false, floor: 20 }).ids]).toEqual([0, 20]);
  const level = generateTiles({ seed: 1, width: 24, height: 24 });
  const tiled = [...autotile(level, { walls: ['corridor'] }).ids].map((id) => id >= 0);
  expect(tiled).toEqual(
    nameRows(level)
      .flat()
      .map((name) => name === 'corridor'),
  );
});

test('variants follow the seed, and stay put when a wall changes elsewhere', () => {
  const rows = listOf(9, () => listOf(9, () => 0));
  const idsOf = (seed) => [...autotile(rows, { floor: [50, 51, 52], seed }).ids];
  const before = idsOf(1);
  expect(new Set(before)).toEqual(new Set([50, 51, 52]));
  expect(idsOf(2)).not.toEqual(before);
  rows[0][0] = 1;
  expect(idsOf(1).slice(1)).toEqual(before.slice(1));
});

test.each(['edge', 'blob', 'corner'])(
  'a level with the %s set goes through Tiled, and bakes as before',
  async (set) => {
    const level = generateTiles({ seed: 2, width: 20, height: 14 });
    const before = structuredClone(level);
    const tiled = autotileLevel(level, { set, image: 'walls.png', tileSize: 32 });
    const [{ content }] = writeTiled(tiled, 'map.tmj');
    const read = await readFrom({ 'map.tmj': content });
    expect(level).toEqual(before);
    expect(JSON.parse(new TextDecoder().decode(content)).tilewidth).toBe(32);
    expect(read.objects[0].x).toBe(32 * level.objects[0].x);
    expect([...read.layers[1].tiles]).toEqual([...autotile(level, { set }).ids].map((id) => id + 1));
    for (const grid of [bakeGrid(tiled), bakeGrid(read)])
      expect(listOf(grid.height, (y) => listOf(grid.width, (x) => grid.getCell({ x, y }).walkable))).toEqual(
        floorRows(level),
      );
  },
);

test('bad input is refused', () => {
  expectMisuse(() => autotile([[1]], { ids: [1, 2] }), ['47']);
  expectMisuse(() => autotile([[1]], { ids: { 2: 0 } }), ['no mask']);
  expectMisuse(() => autotile([[1]], { set: 'edge', ids: { 0: 0 } }), ['ids[1]']);
  expectMisuse(() => autotile([[1], [1, 0]]), ['Row 1'], 'invalid-map');
  expectMisuse(() => autotile([[1]], { walls: [NaN] }), ['walls[0]']);
  expectMisuse(() => autotile([[NaN]]), ['Cell 0,0']);
});
