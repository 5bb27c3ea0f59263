import { Random } from 'polku';
import { gridFromTilemap, navMeshFromTilemap, syncTiles } from 'polku/phaser';
import { afterEach, expect, test, vi } from 'vitest';
import { Palette } from '../../src/bake/level/palette.js';
import { TileReader } from '../../src/phaser/tiles/reader.js';
import { createMap, createScene, FLOOR, POST, WALL } from '../phaser/stage.js';
import { listOf, times } from '../support/property.js';

const SIDE = 4;
const ROUNDS = 150;
const FLOORS = listOf(SIDE, () => '.'.repeat(SIDE));
const middleOf = ({ pixelX, pixelY, baseWidth, baseHeight }) => ({
  x: pixelX + baseWidth / 2,
  y: pixelY + baseHeight / 2,
});

/** A space does not give out the objects that keep it in step, so this catches one as it is called. */
function catchInstance(Class, method) {
  const spy = vi.spyOn(Class.prototype, method);
  return () => spy.mock.contexts[0];
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ['grid', gridFromTilemap],
  ['navmesh', navMeshFromTilemap],
])('a %s follows tiles whose costs are ever new, and keeps few of the old ones', (_, make) => {
  const palette = catchInstance(Palette, 'numberOf');
  const random = new Random(1);
  const { map, layers } = createMap(createScene(), [FLOORS, FLOORS]);
  const [lower, upper] = layers.map(({ layer }) => layer.data.flat());
  const costByTile = new Map();
  const surfaceOf = (tile) => (costByTile.has(tile) ? { costFactor: costByTile.get(tile) } : undefined);
  const space = make(map, { surfaceOf });
  times(ROUNDS, (round) => {
    // Some keep one cost throughout, and a plain wall is rare enough to be absent from most sweeps.
    for (const tile of [...lower, ...upper])
      if (round === 0 || (tile.y > 0 && random.chance(0.7))) costByTile.set(tile, random.between(2, 9));
    const hasWall = round % 50 === 49;
    costByTile.delete(upper[0]);
    layers[1].putTileAt(hasWall ? WALL : FLOOR, 0, 0);
    syncTiles(space);
    if (round % 10 < 9) return;
    lower.forEach((tile, index) => {
      const from = middleOf(tile);
      const { cost } = space.findPath(from, { x: from.x + 1, y: from.y });
      const factor = Math.max(costByTile.get(tile), costByTile.get(upper[index]) ?? 1);
      expect(cost).toBeCloseTo(hasWall && index === 0 ? Infinity : factor, 6);
    });
  });
  expect(palette().surfaces.length).toBeLessThan(1200);
});

test('the outlines of tiles that keep turning do not pile up', () => {
  const reader = catchInstance(TileReader, 'lookOf');
  const scene = createScene();
  const objects = [{ x: 12, y: 12, width: 8, height: 8 }];
  const { map, layers } = createMap(scene, [FLOORS], { tiles: [{ id: POST - 1, objectgroup: { objects } }] });
  const posts = listOf(SIDE * SIDE, (at) => layers[0].putTileAt(POST, at % SIDE, Math.floor(at / SIDE)));
  const grid = gridFromTilemap(map, { shapes: true });
  const random = new Random(1);
  let most = 0;
  times(ROUNDS, () => {
    for (const post of posts) post.rotation = random.between(0, 6);
    scene.run();
    most = Math.max(most, reader().shapeCount);
  });
  expect(most).toBeGreaterThan(posts.length);
  expect(most).toBeLessThan(1200);
  layers[0].fill(FLOOR);
  scene.run();
  expect(posts.map((post) => grid.getCell(grid.cellAt(middleOf(post))).walkable)).not.toContain(false);
});
