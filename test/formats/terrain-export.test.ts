import { fileURLToPath } from 'node:url';
import { WebIO } from '@gltf-transform/core';
import { EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import { buildSync } from 'esbuild';
import { decode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { bakeGrid } from 'polku';
import { renderTerrain, exportTerrain, readLevel, writeTerrainGlb } from 'polku/formats';
import { generateTerrain } from 'polku/generate';
import { Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { objectOf } from '../../src/level/terrain/objects.js';
import { fixture } from '../fixtures/index.js';
import { filesOf, heightAt, lookAt, LOOKS, lopsided, plainPng, SIZE } from './terrain-sample.js';

const SMALL = { previewSize: 128, mapSize: 64, meshResolution: 17 };
const jsonOf = (bytes) => JSON.parse(new TextDecoder().decode(bytes));
const open = async (glb) =>
  (await new WebIO().registerExtensions([EXTMeshGPUInstancing]).readBinary(glb)).getRoot();
const faultsOf = async (glb) =>
  (await validateBytes(glb)).issues.messages.filter(({ severity }) => severity < 2);

test('both heightmaps give the heights, by the sums that each engine does', async () => {
  const files = await filesOf(lopsided(), { parts: ['unity', 'unreal'], unitySize: 129 });
  const { unity, unreal } = jsonOf(files['import.json']);
  const [raw, png] = [Buffer.from(files['heights.raw']), decode(files['heights.png'])];
  expect([raw.length, png.width, png.depth]).toEqual([2 * 129 * 129, 127, 16]);
  expect(126 * unreal.scale.x).toBeCloseTo(100 * SIZE, 2);
  for (const [x, y] of [
    [0, 0],
    [64, 0],
    [0, 64],
    [64, 64],
    [32, 64],
  ]) {
    const inRaw = raw.readUInt16LE(2 * (2 * y * 129 + 2 * x));
    const inPng = png.data[(126 * (127 * y + x)) / SIZE];
    expect((inRaw / 65536) * unity.terrainSize.y).toBeCloseTo(heightAt(x, y), 3);
    expect((((inPng - 32768) / 128) * unreal.scale.z + unreal.locationZ) / 100).toBeCloseTo(
      heightAt(x, y),
      3,
    );
  }
});

test('the preview, the splat maps, the layers and the details lie the same way', async () => {
  const files = await filesOf(lopsided(), SMALL);
  const preview = decode(files['preview.png']);
  expect(LOOKS.map(([x, y]) => [x, y, lookAt(preview, x, y)])).toEqual(LOOKS);
  const { pixels, scale } = await renderTerrain(lopsided(), { size: 128 });
  expect(scale).toBe(2);
  expect([...pixels.filter((_, at) => at % 4 < 3)]).toEqual([...preview.data]);
  const byteAt = (name, x, y, channel = 0) => {
    const { width, data, channels } = decode(files[name]);
    return data[
      channels * (Math.floor((y * width) / SIZE) * width + Math.floor((x * width) / SIZE)) + channel
    ];
  };
  const { surfaces, details } = jsonOf(files['import.json']);
  for (const [x, y, wanted] of [LOOKS[0], LOOKS[4], LOOKS[5]]) {
    const { splat, channel, layer } = surfaces.find(({ name }) => name === wanted);
    expect([byteAt(splat, x, y, 'rgba'.indexOf(channel)), byteAt(layer, x, y)]).toEqual([255, 255]);
  }
  expect([byteAt(details[0].map, 61, 61), byteAt(details[0].map, 61, 3)]).toEqual([255, 0]);
});

test('weights sum to 255 at every pixel', async () => {
  const terrain = generateTerrain({ seed: 2, preset: 'marsh', size: 128, resolution: 100 });
  const files = Object.entries(await filesOf(terrain, { parts: ['unity', 'unreal'] }));
  for (const prefix of ['splat-', 'layer-']) {
    const images = files.filter(([name]) => name.startsWith(prefix)).map(([, bytes]) => decode(bytes));
    const sums = new Int32Array(images[0].width ** 2);
    for (const { data, channels } of images)
      data.forEach((byte, at) => (sums[Math.floor(at / channels)] += byte));
    expect([...new Set(sums)]).toEqual([255]);
  }
});

test('objects.json keeps the points of a polygon and of a line', async () => {
  const terrain = lopsided();
  const points = [1, 2, 4].map((x) => ({ x, y: x * x }));
  for (const [index, kind] of ['polygon', 'line'].entries())
    terrain.level.objects[index].shape = { kind, points };
  const { objects } = jsonOf((await filesOf(terrain, { parts: ['objects'] }))['objects.json']);
  const pairs = points.map(({ x, y }) => [x, y]);
  expect([objects[0].polygon, objects[1].line]).toEqual([pairs, pairs]);
});

test('version 1 of each JSON file is as its fixture has it', async () => {
  const files = await filesOf(lopsided(), { parts: ['unity', 'objects'] });
  expect(jsonOf(files['import.json'])).toEqual(JSON.parse(fixture('terrain-import-1.json')));
  expect(jsonOf(files['objects.json'])).toEqual(JSON.parse(fixture('terrain-objects-1.json')));
  for (const { x, y, elevation } of jsonOf(files['objects.json']).objects)
    expect(elevation).toBeCloseTo(heightAt(x, y), 3);
});

test.each([1, 26_000])('the Tiled map bakes to the same cells, with %i objects added', async (count) => {
  const terrain = generateTerrain({ seed: 3, preset: 'summer-archipelago', size: 128, resolution: 65 });
  const { level, recipe } = terrain;
  for (let index = 0; index < count; index++) {
    const name = ['spruce', 'trunk', 'rock'][index] ?? 'flower';
    const pose = { x: 30.3 + ((17.1 * index) % 90), y: 60.7, rotation: index, scale: 1 };
    level.objects.push(objectOf(100_000 + index, name, recipe.catalogue[name], pose));
  }
  const warnings = [];
  const files = await filesOf(terrain, { parts: ['tiled'], onWarning: (line) => warnings.push(line) });
  const [own, copy] = [level, await readLevel('level.tmj', { read: (name) => files[name] })].map((each) => {
    const grid = bakeGrid(each);
    return Array.from({ length: 128 * 128 }, (_, at) => grid.getCell({ x: at % 128, y: at >> 7 }).walkable);
  });
  expect(copy).toEqual(own);
  expect(jsonOf(files['level.tmj']).tilewidth).toBe(16);
  expect(warnings).toHaveLength(count > 1 ? 1 : 0);
});

test.each(['winter', 'summer', 'autumn'])('every %s model is valid glTF, in both forms', async (season) => {
  const terrain = lopsided();
  terrain.recipe.season = season;
  terrain.level.objects = Object.entries(terrain.recipe.catalogue).map(([name, entry], id) =>
    objectOf(id + 1, name, entry, { x: 3 * id, y: 30, rotation: id, scale: 1 }),
  );
  for (const instanced of [true, false]) {
    const glb = await writeTerrainGlb(terrain, { mapSize: 16, meshResolution: 9, instanced });
    expect(await faultsOf(glb)).toEqual([]);
    const names = (await open(glb)).listMeshes().map((mesh) => mesh.getName().replace(/-\d$/, ''));
    expect(names).toEqual(
      expect.arrayContaining(terrain.level.objects.map(({ properties }) => properties.model)),
    );
  }
});

test.each([0, 1])('a terrain with a water share of %i is valid glTF', async (water) => {
  const terrain = lopsided();
  terrain.heights.values.fill(1 - water);
  terrain.level.objects = [];
  expect(await faultsOf(await writeTerrainGlb(terrain, { mapSize: 16, meshResolution: 2 }))).toEqual([]);
});

test('a rock leans with the slope, and a placeholder fills its footprint', async () => {
  const nodes = (
    await open(await writeTerrainGlb(lopsided(), { mapSize: 16, instanced: false }))
  ).listNodes();
  const [totem, rock] = ['totem-1', 'rock-2'].map((name) => nodes.find((node) => node.getName() === name));
  expect([totem.getMesh().getName(), totem.getScale()]).toEqual(['totem', [10, 1, 2]]);
  expect(rock.getTranslation()).toEqual([44, expect.closeTo(heightAt(44, 40), 2), 40]);
  const up = new Vector3(0, 1, 0).applyQuaternion(new Quaternion(...rock.getRotation()));
  expect(up.angleTo(new Vector3(-0.1, 1, -0.05))).toBeLessThan(0.005);
});

test('a collider or door that names no model is not drawn', async () => {
  const [plain, terrain] = [lopsided(), lopsided()];
  const drawn = { ...terrain.level.objects[0], x: 50, y: 50, rotation: 0, properties: { solid: true } };
  terrain.level.objects.push(
    { ...drawn, id: 3, type: 'collider', shape: { kind: 'circle', x: 50, y: 50, radius: 4 } },
    { ...drawn, id: 4, type: 'door', shape: { kind: 'box', x: 46, y: 46, width: 8, height: 8 } },
  );
  const options = { ...SMALL, parts: ['preview', 'glb'] };
  expect(await filesOf(terrain, options)).toEqual(await filesOf(plain, options));
});

test('a texture and a normal map reach the ground, where their surface lies', async () => {
  const terrain = lopsided({ texture: 'red.png', normalMap: 'tilt.png' });
  const read = (name) => plainPng(name === 'red.png' ? [220, 20, 20] : [200, 128, 230]);
  const files = await filesOf(terrain, { ...SMALL, parts: ['preview', 'glb'], read });
  expect(await faultsOf(files['terrain.glb'])).toEqual([]);
  const land = (await open(files['terrain.glb'])).listMaterials().find((each) => each.getName() === 'land');
  for (const png of [land.getBaseColorTexture().getImage(), files['preview.png']])
    expect([lookAt(decode(png), 20, 58), lookAt(decode(png), 58, 5)]).toEqual(['red', 'grass']);
  const { data } = decode(land.getNormalTexture().getImage());
  expect([data[3 * (58 * 64 + 20)], data[3 * (5 * 64 + 58)]]).toEqual([200, 128]);
});

test.each([
  [{}, 'options.read'],
  [{ read: () => undefined }, 'texture of the surface "sand": red.png: No such file'],
  [{ read: () => 'JFIF' }, 'not a PNG'],
  [{ unitySize: 512 }, 'unitySize'],
  [{ previewSize: 1e6 }, 'previewSize'],
  [{ parts: ['gltf'] }, 'parts[0]'],
  [{ instance: false }, 'Did you mean "instanced"'],
])('%o is refused before the first file', async (options, message) => {
  const first = exportTerrain(lopsided({ texture: 'red.png' }), options).next();
  await expect(first).rejects.toMatchObject({
    name: 'PolkuError',
    message: expect.stringContaining(message),
  });
});

test('files are made one at a time, and progress rises to 1', async () => {
  const shares = [];
  const files = exportTerrain(lopsided(), { ...SMALL, onProgress: (share) => shares.push(share) });
  expect([(await files.next()).value.name, shares]).toEqual(['preview.png', [0]]);
  while (!(await files.next()).done);
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(shares.at(-1)).toBe(1);
});

test('a program that only reads levels bundles no glTF or models', () => {
  const resolveDir = fileURLToPath(new URL('../..', import.meta.url));
  const stdin = { contents: `export { readLevel } from './src/formats/index.ts';`, resolveDir };
  const { text } = buildSync({ stdin, bundle: true, write: false, format: 'esm' }).outputFiles[0];
  expect(text).not.toMatch(/gpu_instancing|bufferViews|spruce/);
});
