import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';
import { PolkuError, Random } from 'polku';
import { readTerrainRecipe } from 'polku/formats';
import { describe, expect, test } from 'vitest';
import { checkRecipe, checkTerrainSettings } from '../../src/level/terrain/check.js';
import { publishedSchema } from '../../src/level/terrain/schema.js';
import { fixture, SAVED_FORMS } from '../fixtures/index.js';
import { ensure, errorOf } from '../support/assertions.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds } from '../support/property.js';
import { mutate, sampleRecipe } from './sample.js';

const schema = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve('polku/terrain.schema.json'), 'utf8'),
);
const rock = (changes) => ({ catalogue: { rock: changes } });

describe('the published schema', () => {
  test('is current: run node scripts/terrain-schema.js', () => {
    expect(schema).toEqual(publishedSchema());
  });

  test('describes every setting', () => {
    const undescribed = (node) =>
      typeof node !== 'object'
        ? []
        : [
            ...Object.keys(node.properties ?? {}).filter((key) => !node.properties[key].description),
            ...Object.values(node).flatMap(undescribed),
          ];
    expect(undescribed(schema)).toEqual([]);
  });

  test('lets ajv take and refuse what the checker does', () => {
    const isValid = new Ajv({ strict: true, ownProperties: true }).compile(schema);
    forAll(seeds, { count: 3000, mustSee: ['taken', 'refused'] }, (seed, saw) => {
      const random = new Random(seed);
      const settings = seed % 2 ? sampleRecipe() : JSON.parse(fixture('terrain-recipe-1.json'));
      mutate(settings, random);
      const error = errorOf(() => checkTerrainSettings({ seed: 1, ...settings }));
      ensure(!error || error instanceof PolkuError, 'only a PolkuError is thrown', error);
      ensure(isValid(settings) === !error, 'they agree', error, isValid.errors);
      saw(error ? 'refused' : 'taken');
    });
  });
});

describe('settings', () => {
  test('need only a seed, and undefined means the default', () => {
    const settings = { seed: 0, water: undefined, densities: { tree: undefined }, surfaces: { ice: null } };
    expect(errorOf(() => checkTerrainSettings(settings))).toBeUndefined();
  });

  test.each([
    [{ seed: undefined }, ['seed', 'undefined']],
    [{ water: 30 }, ['water must be a number from 0 to 1, but is 30']],
    [{ size: NaN }, ['size', 'NaN']],
    [{ resolution: 512.5 }, ['resolution', 'whole']],
    [{ watre: 0.3 }, ['"watre"', 'Did you mean "water"?']],
    [{ version: 2, anything: 1 }, ['version 2', 'Update Polku']],
    [{ start: { minsize: 5 } }, ['start', 'Did you mean "minSize"?']],
    [{ surfaces: { ice: { where: [{ slope: { max: 91 } }] } } }, ['surfaces.ice.where[0].slope.max', '91']],
    [{ surfaces: { '../ice': {} } }, ['A name in surfaces', '"../ice"']],
    [{ surfaces: { 2: {} } }, ['A name in surfaces', '"2"']],
    [JSON.parse('{ "densities": { "__proto__": 1 } }'), ['densities', '"__proto__"']],
    [rock({ type: 'valueOf' }), ['catalogue.rock.type']],
    [rock({ footprint: { length: 2 } }), ['catalogue.rock.footprint.width']],
    [rock({ footprint: { raduis: 2 } }), ['Did you mean "radius"?']],
  ])('refuse %j', (settings, names) => {
    expectMisuse(() => checkTerrainSettings({ seed: 1, ...settings }), names);
  });
});

describe('a complete recipe', () => {
  const only = (changes) => ({
    ...rock({ footprint: { radius: 1 }, ...changes }),
    densities: {},
    landmarks: {},
  });
  const white = { color: '#ffffff' };

  test('may keep an amount of 0 for a type that has gone', () => {
    expect(errorOf(() => checkRecipe(sampleRecipe({ ...only({}), densities: { tree: 0 } })))).toBeUndefined();
  });

  test.each([
    [{ relief: undefined }, ['relief']],
    [{ surfaces: {} }, ['surfaces', 'at least one']],
    [{ surfaces: { mud: {} } }, ['surfaces.mud.color']],
    [{ surfaces: { mud: white, Mud: white } }, ['"mud"', '"Mud"']],
    [{ details: Object.fromEntries(listOf(17, (at) => [`d${at}`, white])) }, ['details', '16', '17']],
    [
      { details: { moss: { ...white, where: [{ shore: { min: 2, max: 1 } }] } } },
      ['moss.where[0].shore.min'],
    ],
    [{ start: { minSize: 50, maxSize: 40, height: 1 } }, ['start.minSize', 'start.maxSize (40)', '50']],
    [{ slopes: { slope: 30, steep: 20, cliff: 40 } }, ['slopes.slope', 'slopes.steep']],
    [{ slopes: { slope: 10, steep: 50, cliff: 40 } }, ['slopes.steep', 'slopes.cliff']],
    [only({ footprint: undefined }), ['catalogue.rock.footprint']],
    [only({ scale: { min: 2, max: 1 } }), ['catalogue.rock.scale.min']],
    [only({ type: 'start' }), ['catalogue.rock', '"start"']],
    [only({ companions: [{ entry: 'rok' }] }), ['companions[0].entry', 'Did you mean "rock"?']],
    [only({ companions: [{ entry: 'rock', count: { min: 3, max: 2 } }] }), ['companions[0].count.min']],
    [{ ...only({ weight: 0 }), densities: { rock: 1 } }, ['densities.rock', 'weight']],
    [{ densities: { trees: 5 } }, ['densities.trees is 5', 'Did you mean "tree"?']],
    [{ densities: { dock: 5 } }, ['densities.dock', "'scatter'"]],
    [{ landmarks: { house: 1 } }, ['landmarks.house', "'shore' or 'forest'"]],
  ])('refuses case %#', (changes, names) => {
    expectMisuse(() => checkRecipe(sampleRecipe(changes)), names);
  });
});

describe('a recipe file', () => {
  const text = fixture('terrain-recipe-1.json');

  test.each(SAVED_FORMS.filter(([form]) => form !== 'tabs for spaces'))('is the same with %s', (_, save) => {
    const bytes = new TextEncoder().encode(save(text));
    for (const file of [save(text), bytes, bytes.buffer])
      expect(readTerrainRecipe(file)).toEqual(JSON.parse(text));
  });

  test("takes the caller's seed before its own", () => {
    expect(readTerrainRecipe('{}', { seed: 0 })).toEqual({ seed: 0 });
    expect(readTerrainRecipe('{ "seed": 1 }', { seed: 'b' })).toEqual({ seed: 'b' });
  });

  test.each([
    ['', ['empty']],
    ['{}', ['no seed']],
    ['{ "seed": null }', ['seed', 'null']],
    ['[1]', ['must be an object']],
    ['{ "seed": 1', ['cut off']],
    ['{ "seed": 1, }', ['trailing commas']],
    ['{ "seed": 1, "water": "0.3" }', ['water', '"0.3"']],
    ['{ "seed": 1, "__proto__": {} }', ['"__proto__"']],
    ['{ "version": 2 }', ['Update Polku']],
    [Buffer.from('\ufeff{ "seed": 1 }', 'utf16le'), ['UTF-8']],
  ])('refuses %s', (file, names) => {
    expectMisuse(() => readTerrainRecipe(file), names, 'invalid-file');
  });

  test('refuses what is no file, or too large', () => {
    expectMisuse(() => readTerrainRecipe({ seed: 1 }), ['text or bytes']);
    expectMisuse(() => readTerrainRecipe(null), ['text or bytes']);
    expectMisuse(() => readTerrainRecipe(new Uint8Array(17 << 20)), ['16 MiB'], 'too-large');
  });
});
