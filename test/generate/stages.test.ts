import { describe, expect, test } from 'vitest';
import {
  completePlantSettings,
  generateDungeon,
  generatePlant,
  generateTiles,
  generateTown,
} from 'polku/generate';

function watch(generate, settings) {
  const stages = [];
  const level = generate({ ...settings, onStage: (stage) => stages.push(stage) });
  return { level, stages, names: stages.map(({ name }) => name) };
}

const cellsOf = (level) => Array.from(level.layers[0].values);
const typesOf = (level) => new Set(level.objects.map(({ type }) => type));

describe.each([
  ['dungeon', generateDungeon, { seed: 3, locks: 2 }],
  ['dungeon by rules', generateDungeon, { seed: 3, locks: 2, rules: { rooms: 8 } }],
  ['town', generateTown, { seed: 3 }],
  ['tile map', generateTiles, { seed: 3, width: 24, height: 24 }],
])('the stages of a %s', (_, generate, settings) => {
  test('leave the result alone, even if they are written to', () => {
    const onStage = ({ level }) => {
      level.layers[0].values.fill(0);
      for (const { properties, shape = {} } of level.objects) properties.spoilt = shape.x = -1;
      level.objects.length = 0;
    };
    expect(generate({ ...settings, onStage })).toEqual(generate(settings));
  });

  test('need a function', () => {
    expect(() => generate({ ...settings, onStage: 5 })).toThrow(/onStage/);
  });
});

test.each([
  [{ method: 'bsp', locks: 2 }, ['dug', 'loops', 'ends', 'doors']],
  [{ method: 'leader' }, ['dug', 'loops', 'ends']],
  [{ method: 'templates', locks: 1 }, ['dug', 'ends', 'doors']],
  [{ method: 'rules', locks: 1 }, ['doors']],
  // It takes several attempts.
  [{ method: 'bsp', width: 24, height: 24, locks: 6 }, ['dug', 'loops', 'ends', 'doors']],
])('a dungeon of %j tells only the steps that led to it', (settings, expected) => {
  const { level, stages, names } = watch(generateDungeon, { seed: 7, ...settings });
  expect(names).toEqual(expected);
  const last = stages.at(-1).level;
  expect(cellsOf(last)).toEqual(cellsOf(level));
  expect(typesOf(last).has('key')).toBe(false);
  expect(typesOf(stages[0].level).has('exit')).toBe(settings.method === 'rules');
  const roomsOf = ({ objects }) => objects.filter(({ type }) => type === 'room').map(({ shape }) => shape);
  expect(roomsOf(stages[0].level)).toEqual(roomsOf(level));
});

test('a town gains a kind of ground at each stage', () => {
  const { level, stages, names } = watch(generateTown, { seed: 7 });
  expect(names).toEqual(['roads', 'lanes', 'blocks']);
  const [roads, lanes, blocks] = stages.map((stage) => cellsOf(stage.level));
  const count = (cells, value) => cells.filter((cell) => cell === value).length;
  expect(count(lanes, 0)).toBeGreaterThan(count(roads, 0));
  expect([count(lanes, 5), count(blocks, 5) > 0]).toEqual([0, true]);
  expect(cellsOf(level).map((cell) => (cell === 1 ? 3 : cell))).toEqual(blocks);
});

test('tiles are laid ever further, and mostly stay', () => {
  const { level, stages } = watch(generateTiles, { seed: 7, preset: 'islands' });
  const final = cellsOf(level);
  const laid = stages.map((stage) => {
    const undecided = stage.level.layers[0].legend.at(-1).value;
    const cells = cellsOf(stage.level);
    const count = cells.filter((cell) => cell !== undecided).length;
    expect(cells.filter((cell, index) => cell === final[index]).length).toBeGreaterThan(0.8 * count);
    return count;
  });
  expect(laid).toHaveLength(4);
  expect(laid).toEqual(laid.toSorted((one, other) => one - other));
  expect(laid[0]).toBeLessThan(final.length / 4);
  expect(laid[3]).toBeLessThan(final.length);
});

test.each([{}, { preset: 'willow', droop: 0 }, { axiom: 'F', rules: { F: 'F[+F]F' } }])(
  'the complete settings of the plant %j give the same plant with no preset',
  (given) => {
    const settings = { seed: 7, ...given };
    const all = completePlantSettings(settings);
    expect(all).toMatchObject(settings);
    expect(generatePlant({ ...all, preset: undefined })).toEqual(generatePlant(settings));
    all.leafColors.length = 0;
    expect(completePlantSettings(settings).leafColors).toHaveLength(4);
  },
);
