import { generateDungeon, GrowingDungeon } from 'polku/generate';
import { describe, expect, it } from 'vitest';
import { expectMisuse } from '../../support/misuse.js';
import { times } from '../../support/property.js';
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

  it('keeps to maxRooms rather than fall back on rules', () => {
    const settings = { seed: 1, method: 'templates' as const, locks: 3 };
    expect(new Reading(generateDungeon({ ...settings, maxRooms: 8 })).rooms).toHaveLength(8);
    expectMisuse(
      () => generateDungeon({ ...settings, maxRooms: 3 }),
      ['3 locks', 'more rooms'],
      'unsatisfiable',
    );
  });

  it.each([
    ['at once', (settings) => generateDungeon({ ...settings, method: 'templates', locks: 1 })],
    [
      'room by room',
      (settings) => {
        const dungeon = new GrowingDungeon(settings);
        dungeon.growNear(dungeon.start, Infinity);
        return dungeon.toLevel();
      },
    ],
  ])('keeps monsters and traps away from the start, when built %s', (_, build) => {
    let count = 0;
    times(60, (seed) => {
      const map = new Reading(build({ seed, width: 30, height: 20 }));
      const [start] = map.all('start');
      for (const threat of [...map.all('monster'), ...map.all('trap')]) {
        expect(Math.max(Math.abs(threat.x - start.x), Math.abs(threat.y - start.y))).toBeGreaterThan(4);
        expect(map.roomAt[map.cellOf(threat)]).not.toBe(map.roomAt[map.cellOf(start)]);
        count++;
      }
    });
    expect(count).toBeGreaterThan(60);
  });

  it('refuses a dungeon of one cell', () => {
    const templates = [{ text: '#+#\n#.#\n###', maxCount: 1 }];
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
