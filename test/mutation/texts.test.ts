import { isDeepStrictEqual } from 'node:util';
import { Grid, Random, readWaypointGraphs, writeWaypointGraphs } from 'polku';
import { readBakeRules, readTerrainRecipe } from 'polku/formats';
import { describe, expect, test } from 'vitest';
import { mapOfSpace } from '../../src/cli/map/open.js';
import { parseScript } from '../../src/cli/simulate/script.js';
import { readLink, writeLink } from '../../studio/generate/recipe/link.js';
import { fixture } from '../fixtures/index.js';
import { ensure } from '../support/assertions.js';
import { useSpace } from './sound-space.js';
import { mutateText, mutateValue, placesIn, remove } from './mutator.js';
import { readOrRefuse, tryCases } from './trial.js';

const CODES = ['invalid-file', 'too-large', 'invalid-argument', 'out-of-bounds'];
const RULES = {
  version: 1,
  solid: ['Walls', 3, { layer: 'Floor', empty: true, optional: true }],
  open: [{ property: 'door', equals: 'open' }],
  costs: [{ tileset: 'ground', tile: [4, 5], factor: 3 }],
  areas: { water: [{ class: 'River', value: [2, 'deep'] }] },
  ...{ conventions: false, diagonals: 'never', subdivisions: 2, links: ['next'], joinWithin: 1.5 },
};
const MAP = mapOfSpace('open.polku', new Grid({ width: 20, height: 5 }));

/** `show` gives what was read as plain data. */
const FORMATS = {
  'a waypoint file': {
    text: fixture('waypoints.json'),
    read: readWaypointGraphs,
    show: writeWaypointGraphs,
    use(graphs, random) {
      const text = writeWaypointGraphs(graphs);
      ensure(writeWaypointGraphs(readWaypointGraphs(text)) === text, 'it is read again as the same');
      for (const graph of Object.values(graphs)) useSpace(graph, random);
    },
  },
  'a file of rules': { text: JSON.stringify(RULES), read: readBakeRules },
  'a terrain recipe': { text: fixture('terrain-recipe-1.json'), read: readTerrainRecipe },
  'a script': { text: fixture('script-1.json'), read: (text) => parseScript(text, MAP) },
};

describe.each(Object.entries(FORMATS))('%s', (_, { text, read, show = (result) => result, use }) => {
  const checkText = (changed, random) => () => {
    const result = readOrRefuse(() => read(changed), CODES);
    if (result) use?.(result, random);
    return result ? 'read' : 'refused';
  };
  /** What is read once one place has been changed, or undefined. */
  const readWith = (index, change) => {
    const value = JSON.parse(text);
    change(placesIn(value)[index]);
    const result = readOrRefuse(() => read(JSON.stringify(value)), CODES);
    return result && show(result);
  };

  test('is refused or sound with changed characters', () => {
    tryCases('text', 200, ['refused', 'read'], (random) => {
      const mutant = mutateText(text, random);
      return { change: mutant.change, check: checkText(mutant.text, random) };
    });
  });

  test('is refused or sound with changed values', () => {
    tryCases('values', 200, ['refused', 'read'], (random) => {
      const value = JSON.parse(text);
      const change = mutateValue(value, random, true);
      return { change, check: checkText(JSON.stringify(value), random) };
    });
  });

  test('never passes over a misspelt or retyped field', () => {
    const original = show(read(text));
    const ignored = placesIn(JSON.parse(text)).flatMap(({ path, value, parent }, index) => {
      const changes = [null, true, 7, 'x', [], {}]
        .filter((other) => other?.constructor !== value?.constructor)
        .map((other) => [JSON.stringify(other), ({ set }) => set(other)]);
      if (!Array.isArray(parent))
        changes.push(['misspelt', (place) => (remove(place), (place.parent[`${place.key}q`] = value))]);
      const without = readWith(index, remove);
      return changes.flatMap(([name, change]) => {
        const result = readWith(index, change);
        const isIgnored = result && [original, without].some((other) => isDeepStrictEqual(result, other));
        return isIgnored ? `${path} ${name}` : [];
      });
    });
    expect(ignored).toEqual([]);
  });

  test('never passes over a field that is given twice', () => {
    const ignored = [...text.matchAll(/"[^"]+":/g)].filter(({ 0: key, index }) =>
      readOrRefuse(() => read(`${text.slice(0, index)}${key}0,${text.slice(index)}`), CODES),
    );
    expect(ignored.map(([key]) => key)).toEqual([]);
  });
});

test('a string of millions of escapes does not overflow the stack', () => {
  const seed = '\n'.repeat(7_000_000);
  expect(readTerrainRecipe(JSON.stringify({ seed })).seed === seed).toBe(true);
});

test("a Random's changed state is refused, or goes on with what it was given", () => {
  tryCases('state', 200, ['refused', 'read'], (random) => {
    const state = new Random('saved').snapshot();
    const change = mutateValue(state, random);
    const check = () => {
      const restored = readOrRefuse(() => Random.restore(state), ['invalid-argument']);
      if (!restored) return 'refused';
      ensure(JSON.stringify(restored.snapshot()) === JSON.stringify(state), 'all of it was read');
      ensure([1, 2, 3].includes(restored.integer(1, 3)), 'it draws a number');
      return 'read';
    };
    return { change, check };
  });
});

test("a changed link is refused in the studio's words, or can be shared again as it was read", () => {
  const settings = { seed: 'a b', width: 32, rules: { rooms: 6, loops: true }, names: ['ä', { x: -0.5 }] };
  const link = writeLink({ generator: 'dungeon', settings });
  tryCases('link', 500, ['refused', 'read'], (random) => {
    const { text, change } = mutateText(link, random);
    const check = () => {
      let recipe;
      try {
        // An address cannot hold half of a character.
        recipe = readLink(text.toWellFormed());
      } catch (error) {
        ensure(error.name === 'Error' && error.message.startsWith('The link is '), 'it is told why', error);
        return 'refused';
      }
      ensure(isDeepStrictEqual(readLink(writeLink(recipe)), recipe), 'it comes back the same', text);
      return 'read';
    };
    return { change, check };
  });
});
