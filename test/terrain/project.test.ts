import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { deflateSync, inflateSync } from 'node:zlib';
import { bakeGrid, PolkuError, Random } from 'polku';
import { loadTerrain, saveTerrain } from 'polku/formats';
import { lowerTerrain, paintTerrain, terrainHeightAt } from 'polku/generate';
import { describe, expect, test } from 'vitest';
import { crc32, seal, unseal } from '../../src/core/envelope.js';
import { fixturePath } from '../fixtures/index.js';
import { ensure, errorOf } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds } from '../support/property.js';
import { mutate, sampleTerrain } from './sample.js';

const FORMAT = { name: 'terrain project', magic: 'TERR', version: 1 };
const small = () => sampleTerrain({ resolution: 17, surfaceResolution: 17 });
const FILE = saveTerrain(small());
const contentOf = (file) => unseal(FORMAT, file).value;

function forged(change) {
  const project = contentOf(FILE);
  change(project);
  return seal(FORMAT, project);
}

describe('a project', () => {
  test.each([17, 128, 129, 300])('of side %i comes back bit for bit', (resolution) => {
    const terrain = sampleTerrain({ resolution });
    const random = new Random(resolution);
    const bits = new Uint32Array(terrain.mask.values.buffer);
    // Any finite number at all, of either sign.
    bits.forEach((_, index) => (bits[index] = (random.next() * 2 ** 32) & ~(1 << random.pick([23, 27, 30]))));
    terrain.mask.values.set([-0, 1e-45, -3.4e38, 3.4e38]);
    lowerTerrain(terrain, at(30, 30), { radius: 9, amount: 3 });
    paintTerrain(terrain, at(35, 35), { radius: 20, surface: 'foam', strength: 0.4 });
    Object.assign(terrain.level.objects[3].properties, {
      loot: [{ fish: 'ahven 🐟', weight: 0.1 + 0.2 }, null, -0, Infinity],
      visits: new Map([['Aino', 2n]]),
      ...{ odd: JSON.parse('{ "__proto__": 1 }') },
    });
    const before = structuredClone(terrain);
    const file = saveTerrain(terrain);
    const loaded = loadTerrain(file.buffer);
    ensure(isDeepStrictEqual(terrain, before), 'saving changes nothing');
    ensure(isDeepStrictEqual(loaded, terrain), 'it comes back');
    expect(Buffer.compare(saveTerrain(loaded), file)).toBe(0);
  });

  test('of version 1 still loads', () => {
    const terrain = loadTerrain(readFileSync(fixturePath('terrain-v1.polku')));
    const { mask, heights, splat, details, trails, warnings } = sampleTerrain({
      resolution: 131,
      surfaceResolution: 17,
    });
    expect(terrain).toMatchObject({
      mask,
      heights,
      splat,
      details,
      trails,
      warnings,
      recipe: { seed: 'sample' },
    });
    expect(terrain.level.objects[2]).toMatchObject({
      type: 'boat',
      x: 9,
      y: 12.25,
      properties: { owner: 2 },
    });
    const grid = bakeGrid(terrain.level);
    expect([at(8, 9), at(8, 30), at(30, 30)].map((cell) => grid.getCell(cell).walkable)).toEqual([
      true,
      false,
      true,
    ]);
  });

  test('holds plain zlib streams', () => {
    expect(new Uint8Array(inflateSync(contentOf(FILE).level.layers[0].values))).toEqual(
      small().level.layers[0].values,
    );
  });
});

test.each([
  [(terrain) => (terrain.heights.values[5] = NaN), ['heights.values[5]', 'NaN']],
  [(terrain) => (terrain.heights.values[5] = -1), ['heights.values[5]', '0 or more']],
  [(terrain) => (terrain.heights.values = Float64Array.from(terrain.heights.values)), ['Float32Array']],
  [(terrain) => (terrain.splat.foam.values[7] = 0.5), ['sum of splat', '1.5']],
  [(terrain) => (terrain.details.moss.values[7] = 2), ['details.moss']],
  [(terrain) => delete terrain.splat.foam, ['splat', 'recipe.surfaces']],
  [(terrain) => (terrain.recipe.size = 100), ['recipe.size']],
  [(terrain) => (terrain.level.layers[0].values[3] = 77), ['cell 3', '77']],
  [(terrain) => (terrain.level.objects[1].id = 1), ['the id 1']],
  [(terrain) => (terrain.level.objects[1].properties.onUse = () => 1), ['objects[1].properties.onUse']],
])('saving refuses case %#, which could not be loaded', (spoil, names) => {
  const terrain = small();
  spoil(terrain);
  expectMisuse(() => saveTerrain(terrain), names);
});

describe('loading', () => {
  test.each([
    [new Uint8Array(0), 'empty'],
    [FILE.subarray(0, 999), 'cut off'],
    [seal({ ...FORMAT, version: 2 }, {}), 'Update Polku'],
    [seal({ name: 'snapshot', magic: 'SNAP', version: 1 }, {}), 'another kind'],
    [forged(({ heights }) => (heights.side = 1e6)), 'heights.side'],
    [forged(({ heights }) => (heights.side = 18)), 'number of bytes in heights'],
    [forged(({ heights }) => (heights.side = 16)), 'holds more'],
    [
      forged((project) => (project.mask = { side: 4097, bands: listOf(33, () => new Uint8Array(9)) })),
      'enough bytes',
    ],
    [forged(({ level }) => (level.layers[0].width = 4000)), 'enough bytes'],
    [forged((project) => (project.trails = Array(20_000).fill(Array(20_000).fill(at(1, 1))))), 'the limit'],
    [forged(({ trails }) => trails.push(trails)), 'nested too deeply'],
  ])('refuses case %#', (file, fault) => {
    expectMisuse(() => loadTerrain(file), [fault], 'invalid-file');
  });

  test('refuses more samples than the limit before it unpacks any', () => {
    const band = new Uint8Array(deflateSync(new Uint8Array(4 * 128 * 4097)));
    const file = forged(({ recipe, splat }) => {
      for (const name of listOf(12, (index) => `extra${index}`)) recipe.surfaces[name] = { color: '#000000' };
      for (const name in recipe.surfaces) splat[name] = { side: 4097, bands: Array(33).fill(band) };
    });
    expectMisuse(() => loadTerrain(file), ['samples'], 'too-large');
  });

  test('refuses any damage that the checksum can see', () => {
    forAll(seeds, { count: 500 }, (seed) => {
      const file = FILE.slice();
      file[seed % file.length] ^= 1 << (seed % 8);
      expect(errorOf(() => loadTerrain(file))).toMatchObject({ code: 'invalid-file' });
    });
  });

  /** Whatever loads has the fields that were saved, says just what the file does, and can be used. */
  function checkForgery(file, saw) {
    let terrain;
    const error = errorOf(() => (terrain = loadTerrain(file)));
    saw(error ? 'refused' : 'loaded');
    if (error)
      return ensure(error instanceof PolkuError && error.code === 'invalid-file', 'it is refused', error);
    const [{ recipe, trails, warnings, level }, original] = [contentOf(file), small()];
    const { mask, heights } = original;
    // A name is written once, so a change to it renames a surface or detail throughout.
    const [splat, details] = ['splat', 'details'].map((group) => {
      const fields = Object.values(original[group]);
      return Object.fromEntries(Object.keys(terrain[group]).map((name, index) => [name, fields[index]]));
    });
    level.layers[0].values = original.level.layers[0].values;
    const expected = { recipe, trails, warnings, level, mask, heights, splat, details };
    ensure(isDeepStrictEqual(terrain, expected), 'nothing is misread');
    bakeGrid(terrain.level);
    lowerTerrain(terrain, at(30, 20), { radius: 40, amount: 2 });
    expect(terrainHeightAt(loadTerrain(saveTerrain(terrain)), at(30, 20))).toBe(0);
  }

  test('copes with changed bytes behind a correct checksum', () => {
    forAll(seeds, { count: 800, mustSee: ['refused', 'loaded'] }, (seed, saw) => {
      const random = new Random(seed);
      const file = FILE.slice();
      file[36 + Math.floor(random.next() * (file.length - 36))] = random.next() * 256;
      new DataView(file.buffer).setUint32(8, crc32(file.subarray(12)), true);
      checkForgery(file, saw);
    });
  });

  test('copes with changed values behind a correct checksum', () => {
    forAll(seeds, { count: 400, mustSee: ['refused', 'loaded'] }, (seed, saw) => {
      checkForgery(
        forged((project) => mutate(project, new Random(seed))),
        saw,
      );
    });
  });
});
