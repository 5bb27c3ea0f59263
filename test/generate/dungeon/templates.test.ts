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

  it('refuses a slot that would make a second start', () => {
    expectMisuse(
      () => generateDungeon({ seed: 1, templates: [CELL], slots: { X: { start: 1 } } }),
      ['start'],
    );
  });
});
