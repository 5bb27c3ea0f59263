/* global baked, generate, polku, store */
import { bakeGrid, bakeHexGrid, levelCellToWorld, loadSpace, saveSpace, worldToScreen } from 'polku';
import { generateTown } from 'polku/generate';
import { describe, expect, test } from 'vitest';
import { readFrom, tmx } from '../../formats/harness.js';
import { useEasel } from '../../studio/picture/easel.js';
import { layerOf, LAYOUTS, pngOf, sheetOf } from '../../studio/picture/maps.js';
import { meanAt, pixelAt, shareUnlike } from '../../studio/picture/pixels.js';
import { listOf } from '../../support/property.js';
import { executable } from './studio.js';

const NOTHING = [0, 0, 0, 0];

/** Lists what the page sends to its workers in `window.sent`, and then calls `window.onSent`. */
function listenToMessages() {
  const { postMessage } = Worker.prototype;
  window.sent = [];
  Worker.prototype.postMessage = function (message, ...rest) {
    postMessage.call(this, message, ...rest);
    const values = message.argumentList?.map(({ value }) => value) ?? [];
    window.sent.push(...values);
    window.onSent?.(values);
  };
}

describe.skipIf(!executable)('what workers bake and draw', () => {
  const openEasel = useEasel();

  test.each([LAYOUTS[0], LAYOUTS[4], LAYOUTS[7], LAYOUTS[9]])(
    'tints just the walls that are baked, also after an edit: $orientation',
    async (layout) => {
      const easel = await openEasel();
      const gidAt = (at) => Number((at * at) % 7 < 2);
      const fields = { width: 6, height: 6, tilewidth: 32, tileheight: 32, ...layout };
      const files = {
        'map.tmx': tmx(sheetOf(32, 32) + layerOf('Walls', 6, gidAt), fields),
        'art.png': pngOf(32, 32, () => NOTHING),
      };
      const level = await readFrom(files);
      const cells = listOf(36, (at) => levelCellToWorld(level, { x: at % 6, y: Math.floor(at / 6) }));
      const expectWalls = (picture) => {
        const grid = (layout.hexsidelength ? bakeHexGrid : bakeGrid)(level);
        const walls = cells.map((point) => grid.getCell(grid.cellAt(point)).walkable === false);
        const reds = cells.map((point) => {
          const { x, y } = worldToScreen(level, point);
          const [red, , blue] = meanAt(picture, x - 3, y - 3, 6);
          return red > blue + 30;
        });
        expect([reds, new Set(walls).size]).toEqual([walls, 2]);
      };
      await easel.open(files);
      expectWalls(await easel.show({ width: 220, height: 220, zoom: 1, hasSpace: true }));
      level.layers[0].tiles.fill(1, 0, 6);
      await easel.page.evaluate(() => {
        store.project.value.level.layers[0].tiles.fill(1, 0, 6);
        store.project.value.spaceKind = 'navmesh';
        store.record({ label: 'it', parts: ['level', 'rules'], undo() {}, redo() {} });
      });
      expectWalls(await easel.picture());
      const { isShared, bytes } = await easel.page.evaluate(async () => ({
        isShared: (await baked.bakeAs(store.project.value, 'navmesh')) === baked.baking.value.bake,
        bytes: [...(await baked.bakeAs(store.project.value, 'grid')).bytes],
      }));
      const grid = loadSpace(Uint8Array.from(bytes));
      expect([isShared, grid.getCell(grid.cellAt(cells[2])).walkable]).toEqual([true, false]);
    },
  );

  test.each(['grid', 'navmesh'])('hatches water, which stays blue: %s', async (spaceKind) => {
    const easel = await openEasel();
    await easel.page.evaluate((spaceKind) => {
      const legend = [
        { value: 0, name: 'water', color: '#2070b0', surface: { walkable: false, opaque: false } },
        { value: 1, name: 'floor', surface: {} },
      ];
      const values = new Uint8Array(400).fill(1, 380);
      window.start({ level: polku.createLevel({ width: 20, height: 20, values, legend }), spaceKind });
    }, spaceKind);
    const picture = await easel.show({ width: 300, height: 100, zoom: 16, hasSpace: true });
    const row = listOf(300, (x) => pixelAt(picture, x, 50));
    expect(row.filter(([red, green, blue]) => blue > green && green > red + 40).length).toBeGreaterThan(200);
    expect(row.filter(([red, green]) => red > green).length).toBeGreaterThan(15);
  });

  test('a level travels in parcels, and none holds a drag that is taken back', async () => {
    const easel = await openEasel();
    const settings = { seed: 1, width: 1100, height: 1000 };
    await easel.page.evaluate(listenToMessages);
    const { bytes, counts } = await easel.page.evaluate(async (settings) => {
      const project = window.start({ level: generate.generateTown(settings) });
      const { values } = project.level.layers[0];
      const before = values.slice();
      window.onSent = () => {
        window.onSent = undefined;
        window.isDragging.value = true;
        values.fill(0);
        setTimeout(() => {
          values.set(before);
          window.isDragging.value = false;
        }, 1000);
      };
      const { bytes } = await baked.bakeAs(project, 'grid');
      return { bytes: bytes.join(), counts: window.sent.flatMap((value) => value.objects?.length ?? []) };
    }, settings);
    const town = generateTown(settings);
    expect(bytes === saveSpace(bakeGrid(town)).join()).toBe(true);
    expect(counts.reduce((sum, count) => sum + count)).toBe(town.objects.length);
    expect(Math.max(...counts)).toBeLessThan(town.objects.length / 5);
  });

  test('a terrain shows an edit that is made as it travels, and is drawn ahead of the view', async () => {
    const easel = await openEasel();
    await easel.page.evaluate(listenToMessages);
    await easel.page.evaluate(() => {
      const terrain = generate.generateTerrain({ seed: 5, size: 128, resolution: 65, water: 0 });
      window.start({ terrain, level: terrain.level });
      window.onSent = () => {
        window.onSent = undefined;
        generate.lowerTerrain(terrain, { x: 8, y: 8 }, { radius: 6, amount: 50 });
        store.showChange({ parts: ['level'], area: { x: 2, y: 2, width: 12, height: 12 } });
      };
    });
    const view = { width: 120, height: 120, zoom: 8 };
    const followed = await easel.show(view);
    const isAhead = () => window.sent.some((patch) => patch?.scale === 8 && patch.x >= 256);
    await expect.poll(() => easel.page.evaluate(isAhead), { timeout: 60_000 }).toBe(true);
    await easel.page.evaluate(() => {
      const { level, terrain } = store.project.value;
      window.start(structuredClone({ level, terrain }));
    });
    const fresh = await easel.show(view);
    expect(shareUnlike(followed, (x, y) => pixelAt(fresh, x, y), 8)).toBeLessThan(0.0005);
  });
});
