import { generateDungeon } from 'polku/generate';
import { describe, expect, it } from 'vitest';
import { expectMisuse } from '../../support/misuse.js';
import { faultsOf, Reading } from './oracle.js';
import { testPromises } from './promises.js';

const CELL = { name: 'cell', text: '##+##\n#...#\n+.X.+\n#...#\n##+##' };

describe('templates', () => {
  testPromises('templates');

  it("locks the user's own rooms, and never swaps them for others", () => {
    const settings = { seed: 1, width: 21, height: 21, templates: [CELL], slots: { X: { chest: 1 } } };
    const level = generateDungeon({ ...settings, locks: 4 });
    expect(faultsOf(level, 4)).toEqual([]);
    expect(new Set(new Reading(level).rooms.map(({ name }) => name))).toEqual(new Set(['cell']));
    expectMisuse(() => generateDungeon({ ...settings, locks: 25 }), ['25 locks'], 'unsatisfiable');
  });

  it('keeps to mostRooms rather than fall back on rules', () => {
    const settings = { seed: 1, method: 'templates' as const, locks: 3 };
    expect(new Reading(generateDungeon({ ...settings, mostRooms: 8 })).rooms).toHaveLength(8);
    expectMisuse(
      () => generateDungeon({ ...settings, mostRooms: 3 }),
      ['3 locks', 'more rooms'],
      'unsatisfiable',
    );
  });

  it('refuses a dungeon of one cell', () => {
    const templates = [{ text: '#+#\n#.#\n###', most: 1 }];
    expectMisuse(() => generateDungeon({ seed: 1, templates }), ['an exit'], 'unsatisfiable');
  });

  it.each(['start', 'exit', 'key', 'door', 'room'])(
    'refuses a slot that could make a %s, however rarely',
    (type) => {
      const slots = { X: { [type]: 1, floor: 1e9 } };
      expectMisuse(() => generateDungeon({ seed: 1, templates: [CELL], slots }), ['"X"', type]);
    },
  );
});
