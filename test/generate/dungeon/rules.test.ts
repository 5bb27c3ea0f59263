import { generateDungeon, type DungeonSettings } from 'polku/generate';
import { describe, expect, it } from 'vitest';
import { expectMisuse } from '../../support/misuse.js';
import { listOf, runs, times } from '../../support/property.js';
import { faultsOf, Reading } from './oracle.js';
import { testPromises } from './promises.js';
import { brokenRules, graphOf } from './rules-oracle.js';

const TREASURE = { locks: 2, rules: { rooms: 10, named: [{ name: 'treasure', at: 'dead-end' as const }] } };

const CASES: [string, number, Omit<DungeonSettings, 'seed'>][] = [
  ['ten rooms, a treasure and two locks', 200, TREASURE],
  ['the same on a small map', 200, { ...TREASURE, width: 20, height: 20 }],
  ['the same on a narrow map', 200, { ...TREASURE, width: 12, height: 60 }],
  ['one room', 5, { rules: { rooms: 1 } }],
  ['one ring', 20, { rules: { rooms: 10, loops: 1, deadEnds: 0, route: 4 } }],
  ['one line', 20, { rules: { rooms: 40, route: 40 } }],
  ['many dead ends', 20, { rules: { rooms: 20, deadEnds: 11 } }],
  [
    'ranges',
    50,
    {
      locks: 1,
      rules: {
        rooms: { min: 8, max: 20 },
        loops: { min: 1, max: 3 },
        route: { max: 6 },
        deadEnds: { max: Infinity },
      },
    },
  ],
  [
    'every kind of condition',
    30,
    {
      locks: 3,
      rules: {
        rooms: { min: 14, max: 18 },
        loops: 2,
        named: [
          { name: 'guard', count: 2, nextTo: 'boss' },
          { name: 'boss', at: 'exit', size: { min: 12, max: 14 } },
          { name: 'gate', at: 'start', size: 3 },
          { name: 'vault', count: 2, at: 'dead-end', behindLocks: { min: 2 }, fromStart: { min: 7 } },
          { name: 'shop', at: 'route', behindLocks: 0 },
          { name: 'well', at: 'side' },
        ],
      },
    },
  ],
];

describe('rules', () => {
  testPromises('rules');

  it.each(CASES)('are kept in the cells: %s', (_, count, settings) => {
    times(runs(count), (seed) => {
      const level = generateDungeon({ seed, ...settings });
      const faults = [...faultsOf(level, settings.locks ?? 0), ...brokenRules(level, settings.rules)];
      expect(faults, `seed ${seed}`).toEqual([]);
    });
  });

  it('hide the keys in side rooms', () => {
    const hidden = listOf(100, (seed) => {
      const level = generateDungeon({ seed, ...TREASURE });
      const [map, { rooms }] = [new Reading(level), graphOf(level)];
      return map.all('key').filter((key) => rooms[map.roomAt[map.cellOf(key)]]?.at.side);
    });
    expect(hidden.flat().length).toBeGreaterThan(180);
  });

  it.each([
    ['5 locks', { locks: 5, rules: { rooms: 4 } }],
    ['rules.rooms', { rules: { rooms: 5, route: 6 } }],
    ['5 loops', { rules: { rooms: 10, loops: 5 } }],
    ['rules.deadEnds', { rules: { deadEnds: 0, named: [{ name: 'a', at: 'dead-end' }] } }],
    ['every room is on the route', { rules: { rooms: 8, route: 5, loops: 0, deadEnds: 0 } }],
    ['locks is 0', { rules: { named: [{ name: 'a', behindLocks: 1 }] } }],
    ['fromStart', { rules: { rooms: 5, named: [{ name: 'a', fromStart: 5 }] } }],
    ['next to', { rules: { named: [{ name: 'a' }, { name: 'b', count: 5, nextTo: 'a' }] } }],
    ['holds 9 rooms', { width: 10, height: 10, rules: { rooms: 10 } }],
    ['too small for "a"', { rules: { named: [{ name: 'a', size: 50 }] } }],
    ['bounded work', { width: 5, height: 30, rules: { loops: 1 } }],
  ])('that cannot be met are refused: %s', (reason, settings) => {
    expectMisuse(() => generateDungeon({ seed: 1, ...settings }), [reason], 'unsatisfiable');
  });

  it.each([
    ['deadEnds', { deadends: 1 }],
    ['rules.rooms', { rooms: 0 }],
    ['rules.named[0].at', { named: [{ name: 'a', at: 'top' }] }],
    ['rules.named[1].name', { named: [{ name: 'a' }, { name: 'a' }] }],
    ['"boss"', { named: [{ name: 'boss' }, { name: 'guard', nextTo: 'bos' }] }],
  ])('that are malformed are refused: %s', (name, rules) => {
    expectMisuse(() => generateDungeon({ seed: 1, rules }), [name]);
  });
});
