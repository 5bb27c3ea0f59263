/* global generate, polku, store */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { drawWithTiled, hasTiled, readFrom, scratchFolder, tmx } from '../../formats/harness.js';
import { hasPublicData, publicPath } from '../../public-data.js';
import { useEasel } from '../../studio/picture/easel.js';
import { layerOf, LAYOUTS, patchwork, pngOf, sheetOf, showcase } from '../../studio/picture/maps.js';
import { gapBetween, meanAt, pixelAt, shareUnlike } from '../../studio/picture/pixels.js';
import { listOf } from '../../support/property.js';
import { executable, useStudio } from './studio.js';

const [RED, GREEN, BLUE] = listOf(3, (own) => listOf(4, (at) => (at === own || at === 3 ? 255 : 0)));
const NOTHING = [0, 0, 0, 0];

const likeness = (picture) => (x, y) => pixelAt(picture, x, y);

function rasterize(map) {
  const picture = join(scratchFolder(), 'picture.png');
  drawWithTiled(map, picture);
  return decode(readFileSync(picture));
}

describe.skipIf(!executable)("a level's picture", () => {
  const openEasel = useEasel();

  test.skipIf(!hasTiled)('is as tmxrasterizer draws it, in every layout and at every zoom', async () => {
    const easel = await openEasel();
    for (const layout of LAYOUTS) {
      for (const hasTurns of layout.renderorder && layout !== LAYOUTS[0] ? [false] : [false, true]) {
        const [files, folder] = [showcase(layout, { hasTurns }), scratchFolder()];
        for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
        const tiled = rasterize(join(folder, 'map.tmx'));
        const label = JSON.stringify({ ...layout, hasTurns });
        const showAt = (zoom) =>
          easel.show({ width: (tiled.width * zoom) | 0, height: (tiled.height * zoom) | 0, zoom });
        await easel.open(files);
        // Along the edges of turned pixels, the two may round differently.
        expect(shareUnlike(await showAt(1), likeness(tiled), 6), label).toBeLessThan(hasTurns ? 0.06 : 1e-9);
        if (hasTurns) continue;
        const enlarged = (x, y) => pixelAt(tiled, x >> 1, y >> 1);
        expect(shareUnlike(await showAt(2), enlarged, 6), label).toBeLessThan(0.02);
        const shrunk = (x, y) => meanAt(tiled, 4 * x, 4 * y, 4);
        expect(shareUnlike(await showAt(1 / 4), shrunk, 40), label).toBeLessThan(0.08);
      }
    }
  });

  test.skipIf(!hasTiled || !hasPublicData('tiled'))("is so for Tiled's own example", async () => {
    const path = publicPath('tiled/mapeditor/examples/hexagonal-mini.tmx');
    const [easel, tiled] = [await openEasel(), rasterize(path)];
    await easel.open({
      'map.tmx': readFileSync(path),
      'hexmini.png': readFileSync(join(dirname(path), 'hexmini.png')),
    });
    const picture = await easel.show({ width: tiled.width, height: tiled.height, zoom: 1 });
    expect(shareUnlike(picture, likeness(tiled), 2)).toBe(0);
  });

  test('has what Tiled has gained since: crops, fitted tiles, skew, and a background', async () => {
    const easel = await openEasel();
    const tileset = `<tileset firstgid="1" name="art" tilewidth="4" tileheight="4" tilerendersize="grid">
      <tile id="0" x="4" y="0" width="4" height="4"><image source="art.png" width="8" height="4"/></tile></tileset>`;
    const fields = { orientation: 'oblique', skewx: 8, backgroundcolor: '#0000ff' };
    await easel.open({
      'map.tmx': tmx(tileset + layerOf('ground', 2, (at) => Number(at === 2)), fields),
      'art.png': pngOf(8, 4, (x) => (x < 4 ? RED : GREEN)),
    });
    const isTile = (x, y) => x >= 16 && x < 32 && y >= 16;
    const picture = await easel.show({ width: 48, height: 32, zoom: 1 });
    expect(shareUnlike(picture, (x, y) => (isTile(x, y) ? GREEN : BLUE), 0)).toBe(0);
  });

  test('shows a text in its box, by its alignment', async () => {
    const easel = await openEasel();
    const text = `<object x="20" y="10" width="100" height="60"><text color="#ff0000" halign="right" valign="bottom" bold="1">&lt;H</text></object>`;
    await easel.open({ 'map.tmx': tmx(`<objectgroup>${text}</objectgroup>`, { width: 9, height: 5 }) });
    const picture = await easel.show({ width: 144, height: 80, zoom: 1 });
    const inked = listOf(144 * 80, (at) => [at % 144, Math.floor(at / 144)]).filter(
      ([x, y]) => pixelAt(picture, x, y)[1] < 128,
    );
    expect(inked.length).toBeGreaterThan(30);
    expect(inked.filter(([x, y]) => x < 85 || x >= 120 || y < 48 || y >= 70)).toEqual([]);
  });

  test('has a floor where there are only objects, also under painted walls', async () => {
    const easel = await openEasel();
    await easel.open({ 'map.tmx': tmx('<objectgroup/>', { orientation: 'isometric' }) });
    const bare = await easel.show({ width: 32, height: 32, zoom: 1 });
    expect([pixelAt(bare, 16, 16)[3], pixelAt(bare, 1, 1)]).toEqual([255, NOTHING]);
    await easel.page.evaluate(() => {
      const [layer] = polku.createLevel({ width: 2, height: 2, values: new Uint8Array(4) }).layers;
      store.project.value.level.layers.push({ ...layer, id: 9, legend: [{ value: 1, name: 'wall' }] });
      store.showChange({ parts: ['level'] });
    });
    expect(shareUnlike(await easel.picture(), likeness(bare), 0)).toBe(0);
  });

  test.each(['orthogonal', 'isometric'])('has no seams at any zoom, when %s', async (orientation) => {
    const easel = await openEasel();
    const isDiamond = (x, y) => Math.abs(x - 11.5) / 2 + Math.abs(y - 5.5) <= 6;
    const fields = { orientation, width: 200, height: 200, tilewidth: 24, tileheight: 12 };
    await easel.open({
      'map.tmx': tmx(sheetOf(24, 12) + layerOf('ground', 200, () => 1), fields),
      'art.png': pngOf(24, 12, (x, y) => (orientation === 'orthogonal' || isDiamond(x, y) ? GREEN : NOTHING)),
    });
    for (const zoom of [0.03, 0.11, 0.3, 0.77, 1.3, 9.1]) {
      const [width, height] = [2000, 1000].map((side) => Math.min(300, Math.floor(side * zoom)));
      const picture = await easel.show({ width, height, zoom, x: 1400, y: 700 });
      expect(
        shareUnlike(picture, () => GREEN, 2),
        `zoom ${zoom}`,
      ).toBe(0);
    }
  });

  test('has placeholders for art that is missing or broken, until the art comes', async () => {
    const easel = await openEasel();
    const map = tmx(sheetOf(16, 16) + layerOf('ground', 2, (at) => [1, 2, 1, 0][at]));
    const coloursIn = (picture) => listOf(4, (at) => pixelAt(picture, 8 + 16 * (at & 1), 8 + 8 * (at & 2)));
    for (const files of [{ 'map.tmx': map }, { 'map.tmx': map, 'art.png': 'not a picture' }]) {
      await easel.open(files);
      const [one, two, alike, empty] = coloursIn(await easel.show({ width: 32, height: 32, zoom: 1 }));
      expect([one[3], alike, empty]).toEqual([255, one, NOTHING]);
      expect(two).not.toEqual(one);
    }
    await easel.page.evaluate(
      (bytes) => {
        store.project.value.art.set('art.png', new Blob([Uint8Array.from(bytes)]));
        store.record({ label: 'adding art', parts: ['art'], undo() {}, redo() {} });
      },
      [...pngOf(32, 16, (x) => (x < 16 ? RED : BLUE))],
    );
    await expect
      .poll(async () => coloursIn(await easel.picture()), { timeout: 60_000 })
      .toEqual([RED, BLUE, RED, NOTHING]);
  });

  test.skipIf(!hasPublicData('ldtk'))(
    'shows an IntGrid by its auto-tiles, or without art by its colours',
    async () => {
      const name = readdirSync(publicPath('ldtk/samples')).find((name) => name.startsWith('AutoLayers_1'));
      const files = { [name]: readFileSync(publicPath('ldtk/samples', name)) };
      const [easel, level] = [await openEasel(), await readFrom(files)];
      const { values, legend, width, cellWidth } = level.layers.find(({ kind }) => kind === 'values');
      const { tiles } = level.layers.find(({ name }) => name.endsWith('(tiles)'));
      const cell = values.findIndex((value, at) => value > 0 && tiles[at] > 0);
      const view = {
        width: 4,
        height: 4,
        zoom: 1,
        x: (cell % width) * cellWidth,
        y: Math.floor(cell / width) * cellWidth,
      };
      const { color } = legend.find(({ value }) => value === values[cell]);
      await easel.open(files);
      expect(pixelAt(await easel.show(view), 2, 2)).toEqual([...Buffer.from(color.slice(1), 'hex'), 255]);
      const { sheet } = level.tilesets[0];
      await easel.open({ ...files, [sheet.path]: pngOf(sheet.width, sheet.height, () => GREEN) });
      expect(pixelAt(await easel.show(view), 2, 2)).toEqual(GREEN);
    },
  );

  describe('follows the steps of a stroke, at every zoom that it has cached:', () => {
    /** After `step` has run in the page, each view must be as that of a fresh copy of the project. */
    async function expectToFollow(easel, views, step, tolerance = 1e-9) {
      const showAll = async () => {
        const pictures = [];
        for (const view of views) pictures.push(await easel.show({ ...view, hasMarkers: true }));
        return pictures;
      };
      const before = await showAll();
      await easel.page.evaluate(step);
      const followed = [await easel.picture(), ...(await showAll())];
      await easel.page.evaluate(() => {
        const { level, terrain, art } = store.project.value;
        window.start({ ...structuredClone({ level, terrain }), art });
      });
      const fresh = await showAll();
      expect(shareUnlike(followed.shift(), likeness(fresh.at(-1)), 8)).toBeLessThan(tolerance);
      fresh.forEach((picture, index) => {
        expect(shareUnlike(before[index], likeness(picture), 8)).toBeGreaterThan(
          Math.max(0.002, 5 * tolerance),
        );
        expect(shareUnlike(followed[index], likeness(picture), 8)).toBeLessThan(tolerance);
      });
    }

    test('values, a layer that is added, and a moved key', async () => {
      const easel = await openEasel();
      await easel.page.evaluate(
        () => void window.start({ level: generate.generateDungeon({ seed: 7, locks: 1 }) }),
      );
      const views = [0.9, 5, 30].map((zoom) => ({
        width: 300 * Math.min(1, zoom / 5),
        height: 200,
        zoom,
        x: 4,
        y: 4,
      }));
      await expectToFollow(easel, views, () => {
        const { level } = store.project.value;
        const [ground] = level.layers;
        const legend = [{ value: 1, name: 'mud', surface: { costFactor: 3 } }];
        const paint = {
          ...ground,
          id: 9,
          name: 'Paint',
          legend,
          values: new Uint8Array(ground.values.length),
        };
        level.layers = [...level.layers, paint];
        for (let at = 0; at < 64; at++) {
          const [x, y] = [5 + (at & 7), 5 + (at >> 3)];
          (x < 10 ? ground : paint).values[y * level.width + x] ^= 1;
          store.showChange({ parts: ['level'], area: { x, y, width: 1, height: 1 } });
        }
        const key = level.objects.find(({ type }) => type === 'key');
        const from = { x: key.x, y: key.y, width: 0, height: 0 };
        Object.assign(key, { x: 7, y: 7 });
        store.showChange({ parts: ['level'], area: from });
      });
    });

    test('tiles that are larger than their cells', async () => {
      const easel = await openEasel();
      const map = tmx(sheetOf(48, 64) + layerOf('ground', 24, () => 0), { width: 24, height: 24 });
      await easel.open({ 'map.tmx': map, 'art.png': patchwork(48, 64, 1) });
      const views = [0.4, 1].map((zoom) => ({ width: 350 * zoom, height: 350 * zoom, zoom }));
      await expectToFollow(easel, views, () => {
        store.project.value.level.layers[0].tiles[16 * 24 + 15] = 1;
        store.showChange({ parts: ['level'], area: { x: 240, y: 256, width: 16, height: 16 } });
      });
    });

    test('a terrain that is sculpted, loses a tree and gets painted walls', async () => {
      const easel = await openEasel();
      const { x, y } = await easel.page.evaluate(() => {
        const terrain = generate.generateTerrain({ seed: 5, size: 128, resolution: 65, water: 0 });
        window.start({ terrain, level: terrain.level });
        return (window.tree = terrain.level.objects.find(
          ({ type, x, y }) => type === 'tree' && Math.hypot(x - 64, y - 64) < 40,
        ));
      });
      const views = [2, 8].map((zoom) => ({ width: 240, height: 240, zoom, x: x - 10, y: y - 10 }));
      const step = () => {
        const { terrain, level } = store.project.value;
        const raised = generate.raiseTerrain(terrain, window.tree, {
          radius: 6,
          amount: 5,
        }).bounds;
        generate.removeTerrainObject(terrain, window.tree.id);
        const values = new Uint8Array(level.width * level.height);
        values[Math.floor(window.tree.y) * level.width + Math.floor(window.tree.x)] = 1;
        level.layers.push({
          ...level.layers[0],
          id: 9,
          values,
          legend: [{ value: 1, name: '', color: '#ff0000' }],
        });
        store.showChange({
          parts: ['level'],
          area: raised,
        });
      };
      await expectToFollow(easel, views, step, 0.0005);
      const wall = await easel.show({ width: 8, height: 8, zoom: 8, x: Math.floor(x), y: Math.floor(y) });
      expect(pixelAt(wall, 4, 4)).toEqual(RED);
    });
  });

  test('marks a key and its door alike, also among thousands of objects, unless markers are off', async () => {
    const easel = await openEasel();
    for (const crowd of [0, 5000]) {
      await easel.page.evaluate((crowd) => {
        const objects = ['key', 'door', 'key'].map((type, at) => ({
          type,
          x: 2 + 3 * at,
          y: 2,
          properties: { lock: at < 2 ? 1 : 2 },
        }));
        for (let at = 0; at < crowd; at++) objects.push({ type: 'chest', x: at % 10, y: 6 + (at % 4) });
        window.start({
          level: polku.createLevel({ width: 10, height: 10, values: new Uint8Array(100), objects }),
        });
      }, crowd);
      const view = { width: 200, height: 200, zoom: 20 };
      const coloursIn = (picture) => [40, 100, 160].map((x) => pixelAt(picture, x - 7, 39));
      const [key, door, other] = coloursIn(await easel.show({ ...view, hasMarkers: true }));
      const bare = await easel.show(view);
      expect(gapBetween(key, door)).toBeLessThan(20);
      expect(Math.min(gapBetween(key, other), gapBetween(key, pixelAt(bare, 0, 0)))).toBeGreaterThan(80);
      expect(shareUnlike(bare, () => pixelAt(bare, 10, 10), 30)).toBe(0);
    }
  });
});

describe.skipIf(!executable)('in the studio', () => {
  const openStudio = useStudio();

  test('a map that is opened with its tileset is shown in its art', async () => {
    const page = await openStudio('#edit');
    const map = tmx(sheetOf(16, 16) + layerOf('ground', 2, (at) => 1 + (at & 1)));
    const files = { 'map.tmx': map, 'art.png': pngOf(32, 16, (x) => (x < 16 ? RED : BLUE)) };
    await page.getByLabel('Open files').setInputFiles(
      Object.entries(files).map(([name, content]) => ({
        name,
        mimeType: '',
        buffer: Buffer.from(content),
      })),
    );
    const halves = async () => {
      const picture = decode(await page.getByRole('application').screenshot());
      return [-90, 90].map((aside) => {
        const [red, , blue] = meanAt(picture, (picture.width >> 1) + aside, (picture.height >> 1) - 90, 4);
        return red > blue + 150 ? 'red' : blue > red + 150 ? 'blue' : 'neither';
      });
    };
    await expect.poll(halves, { timeout: 100_000 }).toEqual(['red', 'blue']);
  });
});
