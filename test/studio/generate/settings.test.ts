import { describe, expect, test } from 'vitest';
import { completeTerrainRecipe } from 'polku/generate';
import { controlsOf } from '../../../studio/generate/generators/controls.js';
import { GENERATORS } from '../../../studio/generate/generators/generators.js';
import { applies, withChange, withoutDefaults } from '../../../studio/generate/recipe/change.js';
import { valueAt, withValue } from '../../../studio/generate/recipe/settings.js';
import { make } from '../../../studio/generate/work/make.js';

const QUICK = {
  terrain: { size: 64, resolution: 33 },
  ...{ cave: {}, dungeon: {}, town: {}, partition: { gap: 1 } },
  tiles: { width: 12, height: 12 },
  noise: { width: 32, height: 32, octaves: 2, walls: 0.4 },
  plant: { generations: 3 },
  automaton: { width: 24, height: 16, generations: 3 },
  evolved: { width: 16, height: 12, generations: 2, population: 4 },
};

/** Sets controls in turn, by their labels. */
function use(name, start, ...steps) {
  const [generator, shelf] = [GENERATORS[name], new Map()];
  return steps.reduce((settings, [label, value]) => {
    const control = controlsOf(generator).find((candidate) => candidate.label === label);
    return withoutDefaults(generator, withChange(generator, settings, { control, value }, shelf));
  }, start);
}

function outcomeOf(generator, settings) {
  const { stages, facts } = make({ generator, settings });
  const level = stages.at(-1).world?.level;
  return JSON.stringify([facts, level?.objects, level && Array.from(level.layers[0].values)]);
}

function refusalOf(generator, settings) {
  try {
    make({ generator, settings });
    return '';
  } catch (error) {
    return error.message;
  }
}

describe.each(Object.entries(GENERATORS))('%s', (name, generator) => {
  const quick = { seed: 5, ...QUICK[name] };
  const all = generator.complete(quick);
  const controls = controlsOf(generator).filter((control) => applies(control, all));

  test("shows the library's own defaults", () => {
    // The automaton has no default width.
    const bare = name === 'automaton' ? { seed: 5, width: 24 } : { seed: 5 };
    const starts = name === 'terrain' ? [quick] : [bare, quick];
    for (const settings of starts)
      expect(outcomeOf(name, generator.complete(settings))).toBe(outcomeOf(name, settings));
  });

  test("has sliders that end where the library's ranges do", () => {
    // The studio has limits of its own for these, and the others depend on each other.
    const unlike = ['width', 'height', 'frequency', 'elite'];
    for (const control of controls.filter(({ kind, path }) => kind === 'slider' && !unlike.includes(path))) {
      for (const value of [control.min - control.step, control.max + control.step]) {
        const refusal = refusalOf(name, withChange(generator, quick, { control, value }));
        expect(refusal, `${control.path} = ${value}`).toContain(control.path);
      }
      const least = withChange(generator, quick, { control, value: control.min });
      expect(refusalOf(name, least), control.path).not.toMatch(new RegExp(`^${control.path} must be a`));
      expect(control.stops ?? []).toEqual([...new Set(control.stops)].sort((one, other) => one - other));
    }
  });

  test('can make every choice of every list, and every box ticked or not', () => {
    for (const control of controls) {
      const values =
        control.kind === 'check' ? [true, false] : (control.options ?? []).map(({ value }) => value);
      for (const value of values) {
        const settings = withoutDefaults(generator, withChange(generator, quick, { control, value }));
        const after = generator.complete(settings);
        expect(control.read ? control.read(after) : valueAt(after, control.path)).toBe(value);
        expect(refusalOf(name, settings), `${control.path} = ${value}`).toBe('');
      }
    }
  });

  test('opens with nothing that is a default, and bears values of any kind', () => {
    expect(withoutDefaults(generator, generator.starter)).toEqual(generator.starter);
    for (const { path } of controlsOf(generator)) {
      for (const value of [null, '?', [[]], { odd: {} }]) {
        const settings = withValue(quick, path, value);
        expect(valueAt(withoutDefaults(generator, settings), path)).toEqual(value);
      }
    }
  });
});

test('a setting that is set to its default is left out', () => {
  expect(use('cave', { seed: 1 }, ['Rock', 0.6], ['Width', 30], ['Rock', 0.48])).toEqual({
    seed: 1,
    width: 30,
  });
  expect(use('terrain', { seed: 1 }, ['Preset', 'marsh'], ['Trees', 90], ['Rocks', 25])).toEqual({
    seed: 1,
    preset: 'marsh',
    densities: { rock: 25 },
  });
});

test('a control that stops applying gives up its value, and gets it back', () => {
  const steps = [
    ['Method', 'rules'],
    ['Rooms', 8],
    ['Floor', 0.3],
    ['Method', 'templates'],
  ];
  expect(use('dungeon', { seed: 1 }, ...steps)).toEqual({ seed: 1, method: 'templates' });
  expect(use('dungeon', { seed: 1 }, ...steps, ['Method', 'rules'])).toEqual({
    seed: 1,
    fill: 0.3,
    rules: { rooms: 8 },
  });
});

test('a method or preset that was only implied stays when its cause changes', () => {
  expect(use('dungeon', { seed: 1, rules: { rooms: 8 } }, ['Rooms', undefined])).toEqual({
    seed: 1,
    method: 'rules',
  });
  expect(use('plant', { seed: 1 }, ['Axiom', 'FA'])).toEqual({ seed: 1, preset: 'tree', axiom: 'FA' });
});

test("a terrain's whole recipe shrinks to what differs, and means the same", () => {
  const plain = { seed: 'x', preset: 'marsh', size: 100, densities: { tree: 5 }, start: { height: 3 } };
  expect(withoutDefaults(GENERATORS.terrain, completeTerrainRecipe(plain))).toEqual(plain);

  const whole = completeTerrainRecipe({
    ...plain,
    catalogue: { playhouse: null },
    details: { moss: { color: '#00ff00' } },
  });
  const shrunk = withoutDefaults(GENERATORS.terrain, whole);
  expect(completeTerrainRecipe(shrunk)).toEqual(whole);
  expect(completeTerrainRecipe(use('terrain', shrunk, ['Docks', 9]))).toEqual({
    ...whole,
    landmarks: { ...whole.landmarks, dock: 9 },
  });
});
