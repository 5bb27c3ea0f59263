import { readdirSync, readFileSync } from 'node:fs';
import { zlibSync } from 'fflate';
import { Grid, saveSpace, writeWaypointGraphs } from 'polku';
import { loadStudioProject, readBakeRules, saveStudioProject, saveTerrain } from 'polku/formats';
import { generateDungeon, generateTerrain } from 'polku/generate';
import { readLevelsFile } from 'polku/node';
import { describe, expect, test } from 'vitest';
import { seal, unseal } from '../../../src/core/envelope.js';
import { createProject } from '../../../studio/project/project.js';
import { fixturePath } from '../../fixtures/index.js';
import { hasPublicData, publicPath } from '../../public-data.js';
import { keepProject } from './samples.js';

const FORMAT = { name: 'studio project', magic: 'STUD', version: 1 };
const SAVED = readFileSync(fixturePath('studio/project-v1.polku'));

const comparable = (project) => ({
  ...project,
  graphs: writeWaypointGraphs(Object.fromEntries(project.graphs)),
});

function expectRoundTrip(project) {
  const loaded = loadStudioProject(saveStudioProject(project));
  expect(comparable(loaded)).toStrictEqual(comparable(project));
  return loaded;
}

/** The fixture with a change, and a checksum that fits it. */
function forged(change) {
  const { value } = unseal(FORMAT, SAVED);
  change(value);
  return seal(FORMAT, value);
}

describe('a studio project', () => {
  test('of version 1 still loads', async () => {
    expect(comparable(loadStudioProject(SAVED))).toStrictEqual(comparable(await keepProject()));
  });

  test('comes back exactly', async () => {
    expectRoundTrip(await keepProject());
    expectRoundTrip(createProject({ name: '', level: generateDungeon({ seed: 3, locks: 2 }) }));
  });

  test('of a terrain comes back with one level', () => {
    const terrain = generateTerrain({ seed: 2, size: 128, resolution: 65 });
    const loaded = expectRoundTrip(createProject({ name: 'lake', level: terrain.level, terrain }));
    expect(loaded.level).toBe(loaded.terrain.level);
    expect(() => loadStudioProject(saveTerrain(terrain))).toThrow(
      /another kind of Polku file: "terrain project"/,
    );
    expect(() => saveStudioProject({ ...loaded, level: { ...loaded.level } })).toThrow(/very same object/);
  });

  test.skipIf(!hasPublicData('tiled') || !hasPublicData('ldtk'))(
    'of every public level comes back exactly',
    async () => {
      let count = 0;
      for (const folder of ['tiled', 'ldtk']) {
        for (const name of readdirSync(publicPath(folder), { recursive: true })) {
          if (!/\.(tmx|json|ldtk)$/.test(name)) continue;
          // Some are tilesets, or broken on purpose.
          for (const level of await readLevelsFile(publicPath(folder, name)).catch(() => [])) {
            expectRoundTrip(createProject({ name, level }));
            count++;
          }
        }
      }
      expect(count).toBeGreaterThan(100);
    },
  );

  test('is refused if it is cut off, or if any byte has changed', () => {
    for (let at = 0; at < SAVED.length; at++) {
      const changed = Uint8Array.from(SAVED);
      changed[at] ^= 0x10;
      for (const bytes of [changed, SAVED.subarray(0, at)])
        expect(() => loadStudioProject(bytes)).toThrow(expect.objectContaining({ code: 'invalid-file' }));
    }
  });

  test('is refused if it is newer, foreign or too large', () => {
    expect(() => loadStudioProject(seal({ ...FORMAT, version: 2 }, {}))).toThrow(/version 2.*Update Polku/);
    expect(() => loadStudioProject(saveSpace(Grid.fromText('.')))).toThrow(/another kind/);
    expect(() => loadStudioProject(Buffer.from('{"name": "keep"}'))).toThrow(/not a Polku studio project/);
    expect(() => loadStudioProject(new Uint8Array(2 ** 27 + 1))).toThrow(/limit is 128 MiB/);
  });

  test.each([
    [(saved) => delete saved.rules, /an object of name, world/],
    [(saved) => (saved.name = 7), /name/],
    [(saved) => (saved.spaceKind = 'maze'), /spaceKind/],
    [(saved) => (saved.rules = { solid: 'Walls' }), /rules.solid/],
    [(saved) => saved.art.set('a.png', 'text'), /art.get\("a.png"\)/],
    [(saved) => saved.graphs.set('broken', {}), /damaged/],
    [(saved) => (saved.world = null), /level/],
    [(saved) => (saved.world.objects[0].x = NaN), /level.objects\[0\]/],
    [(saved) => (saved.world.tilesets[0].sheet.path = 4), /path of an image/],
    [(saved) => (saved.world.width = 1e9), /damaged/],
    [(saved) => (saved.world.layers[0].tiles.type = 'constructor'), /tiles.type/],
    [(saved) => (saved.world.layers[0].tiles.bytes = zlibSync(new Uint8Array(8))), /must be 96 bytes/],
    [
      (saved) => (saved.world.layers[0].tiles.bytes = zlibSync(new Uint8Array(1e7))),
      /more than the 96 bytes/,
    ],
    [
      (saved) =>
        (saved.world.layers = Array(9).fill({ ...saved.world.layers[0], width: 4096, height: 4096 })),
      /too many cells/,
    ],
  ])('is refused if its contents are wrong: %s', (change, message) => {
    expect(() => loadStudioProject(forged(change))).toThrow(message);
    expect(() => loadStudioProject(forged(change))).toThrow(
      expect.objectContaining({ code: 'invalid-file' }),
    );
  });
});

test('readBakeRules takes a file with or without a version, and refuses wrong rules', () => {
  expect(readBakeRules('\ufeff{ "version": 1, "solid": ["Walls"] }\r\n')).toEqual({ solid: ['Walls'] });
  expect(readBakeRules('{}')).toEqual({});
  expect(() => readBakeRules('{ "version": 2 }')).toThrow(/only version 1/);
  expect(() => readBakeRules('{ "solids": [] }')).toThrow(/solids/);
});
