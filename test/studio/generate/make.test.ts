import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import * as polku from 'polku';
import * as generate from 'polku/generate';
import { codeOf } from '../../../studio/generate/recipe/code.js';
import { stepsBetween } from '../../../studio/generate/work/made.js';
import { make } from '../../../studio/generate/work/make.js';
import { createUnpacker, parcelsOf } from '../../../studio/workers/parcels.js';

const SEED = 'it\'s "</script>\\ ${1}`\n007';

/** Runs the recipe's snippet, with only what it imports, and gives one of its constants. */
function run(recipe, name) {
  const code = codeOf(recipe).replace(/^import (\{.*\}) from '(.*)';$/gm, "const $1 = modules['$2'];");
  return new Function('modules', `${code}\nreturn ${name};`)({ polku, 'polku/generate': generate });
}

const resultOf = (recipe) => make(recipe).stages.at(-1).world;
const cellsOf = (level) => Array.from(level.layers[0].values);

test.each([
  ['cave', { generations: 40, rule: { birth: [5, 6, 7, 8], survival: [4, 5, 6, 7, 8] } }],
  ['dungeon', { locks: 2, rules: { rooms: 9, named: [{ name: SEED, at: 'dead-end' }] } }],
  ['dungeon', { method: 'rules' }],
  ['town', { blockSize: { max: 12 } }],
  [
    'tiles',
    {
      width: 16,
      height: 16,
      sample: "....\n.##'\n.#.'\n.##'",
      patternSize: 2,
      wrapSample: true,
      connected: false,
    },
  ],
  ['noise', { width: 40, height: 30, octaves: 3, walls: 0.3, palette: 'land' }],
  ['evolved', { width: 20, height: 16, generations: 8, population: 4, fitness: 'deadEnds' }],
  ['evolved', { width: 20, height: 16, target: 5 }],
])('the snippet of %s %j makes the level that is shown', (generator, settings) => {
  const recipe = { generator, settings: { seed: SEED, ...settings } };
  expect(resultOf(recipe).level).toEqual(run(recipe, 'level'));
  expect(codeOf(recipe)).not.toContain('</script');
});

test('so do those of a terrain, an automaton, a partition and a plant', () => {
  const terrain = {
    generator: 'terrain',
    settings: { seed: SEED, size: 96, resolution: 49, details: { twigs: null } },
  };
  expect(resultOf(terrain).terrain).toEqual(run(terrain, 'terrain'));

  for (const settings of [
    { fill: [1, 1, 1], rule: 'majority' },
    { cells: [0, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1, 1] },
  ]) {
    const automaton = {
      generator: 'automaton',
      settings: { seed: 1, width: 4, height: 3, generations: 9, ...settings },
    };
    expect(cellsOf(resultOf(automaton).level)).toEqual(Array.from(run(automaton, 'cells')));
  }

  const partition = { generator: 'partition', settings: { seed: SEED, gap: 1, walls: 'gaps' } };
  const inParts = new Array(64 * 48).fill(false);
  for (const { x, y, width, height } of run(partition, 'parts'))
    for (let row = y; row < y + height; row++) inParts.fill(true, row * 64 + x, row * 64 + x + width);
  const grid = polku.bakeGrid(resultOf(partition).level);
  expect(inParts.map((_, cell) => grid.getCell({ x: cell % 64, y: cell >> 6 }).walkable)).toEqual(inParts);

  const plant = {
    generator: 'plant',
    settings: { seed: SEED, axiom: 'F', rules: { F: 'F[+F*]F', '+': '++' } },
  };
  expect(run(plant, 'svg')).toBe(generate.renderPlantSvg(generate.generatePlant(plant.settings)));
});

test("a cave's stages are the library's", () => {
  const levels = [];
  generate.generateCave({ seed: 7, generations: 3, onStage: ({ level }) => levels.push(level) });
  const { stages } = make({ generator: 'cave', settings: { seed: 7, generations: 3 } });
  expect(stages.map(({ world }) => world.level)).toEqual(levels);
});

test('the steps that are shown rise from the first to the last', () => {
  for (let last = 1; last < 300; last++) {
    const steps = stepsBetween(1, last);
    expect([steps[0], steps.at(-1), new Set(steps).size]).toEqual([1, last, Math.min(last, 6)]);
    expect(steps).toEqual(steps.toSorted((one, other) => one - other));
  }
});

test("a map past the studio's limit is refused", () => {
  expect(() => make({ generator: 'cave', settings: { seed: 1, height: 8000 } })).toThrow(
    /height of 8000.*2048/,
  );
});

test('a world comes out of its parcels as it went in, and none of them is large', () => {
  const { level, terrain } = resultOf({
    generator: 'terrain',
    settings: { seed: 1, size: 512, resolution: 513 },
  });
  const parcels = [...parcelsOf({ level, terrain })];
  expect(parcels.length).toBeGreaterThan(3);
  const unpack = createUnpacker();
  const worlds = parcels.map((parcel) => unpack(structuredClone(parcel)));
  const world = worlds.pop();
  expect(worlds.filter(Boolean)).toEqual([]);
  expect(world.terrain.level).toBe(world.level);
  expect(isDeepStrictEqual(world, { level, terrain })).toBe(true);
  for (const { runs, objects } of parcels) {
    expect(runs.reduce((sum, { values }) => sum + values.byteLength, 0)).toBeLessThanOrEqual(4 << 20);
    expect(objects.length).toBeLessThanOrEqual(2500);
  }
});
