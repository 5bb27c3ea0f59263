import { generateDungeon, Random } from 'polku/generate';
import { describe, expect, it } from 'vitest';
import { expectMisuse } from '../../support/misuse.js';
import { runs, times } from '../../support/property.js';
import { faultsOf, Reading } from './oracle.js';
import { graphOf } from './rules-oracle.js';

const METHODS = ['bsp', 'blind', 'look-ahead', 'leader', 'rules'] as const;

describe.each(METHODS)('%s', (method) => {
  it('keeps its promises and its room sizes under any settings', () => {
    times(runs(200), (seed) => {
      const random = new Random(seed);
      const min = random.integer(2, 8);
      const max = min + random.pick([0, 1, 5, 30]);
      const [width, height] = [0, 1].map(
        () => Math.max(min + 2, 5) + random.integer(0, random.pick([4, 50])),
      );
      const locks = Math.min(width, height) > 3 * min + 4 ? 2 : 0;
      const [fill, loops] = [random.between(0.05, 0.6), random.next()];
      const level = generateDungeon({
        seed,
        width,
        height,
        method,
        locks,
        fill,
        loops,
        roomSize: { min, max },
      });
      expect(faultsOf(level, locks), `seed ${seed}`).toEqual([]);
      const sides = new Reading(level).rooms.flatMap((room) => [room.width, room.height]);
      expect(
        sides.filter((side) => side < min || side > max),
        `seed ${seed}`,
      ).toEqual([]);
    });
  });

  it.each([0.15, 0.3, 0.45])('digs about %s of the map when asked to', (fill) => {
    const dug = new Reading(generateDungeon({ seed: 1, width: 128, height: 128, method, fill })).openCount();
    expect(Math.abs(dug / 128 / 128 - fill)).toBeLessThan(0.07);
  });

  it('makes more loops when asked to', () => {
    const [few, many] = [0, 0.8].map((loops) => {
      const corridors = new Reading(generateDungeon({ seed: 1, method, loops })).corridors();
      return corridors.reduce((ways, mouths) => ways + mouths.length - 1, 0);
    });
    expect(many).toBeGreaterThan(few + 3);
  });
});

describe('locks', () => {
  it('leave every room where it is', () => {
    const roomsOf = (settings) => new Reading(generateDungeon(settings)).rooms.map(({ x, y }) => `${x},${y}`);
    times(runs(400), (seed) => {
      const settings = { seed, method: METHODS[seed % 4], roomSize: 4, loops: seed % 3 ? 1 : 0 };
      expect(roomsOf({ ...settings, locks: 2 }), `seed ${seed}`).toEqual(roomsOf(settings));
    });
  });

  it('are spread along the way, with their keys in rooms', () => {
    times(30, (seed) => {
      const map = new Reading(generateDungeon({ seed, locks: 3 }));
      const steps = map.flood(map.cellOf(map.all('start')[0]));
      const length = steps[map.cellOf(map.all('exit')[0])];
      for (const door of map.all('door'))
        expect(Math.abs(steps[map.cellOf(door)] / length - door.properties.lock / 4)).toBeLessThan(0.2);
      for (const key of map.all('key')) expect(map.roomAt[map.cellOf(key)]).not.toBe(-1);
    });
  });

  it('fill a map to its last room, by rules if the method cannot', () => {
    const site = { seed: 1, width: 13, height: 13, method: 'blind' as const };
    const level = generateDungeon({ ...site, locks: 15 });
    expect(faultsOf(level, 15)).toEqual([]);
    expect([level.properties.method, graphOf(level).counts.route]).toEqual(['rules', 16]);
    expectMisuse(() => generateDungeon({ ...site, locks: 16 }), ['13 × 13', '16 locks'], 'unsatisfiable');
  });
});

it.each([
  ['seed', { seed: undefined }],
  ['width', { width: 4 }],
  ['method', { method: 'maze' }],
  ['locks', { locks: 1.5 }],
  ['locks', { lock: 1 }],
  ['locks', { locks: 1e9 }],
  ['rules: { rooms }', { rooms: 10 }],
  ['beside rules', { rules: { locks: 2 } }],
  ['{ min, max }', { roomSize: [4, 8] }],
  ["use method 'templates'", { maxRooms: 5 }],
  ['fill', { fill: 0.9 }],
  ['loops', { loops: -1 }],
  ['roomSize', { roomSize: null }],
  ['roomSize.max', { roomSize: { min: 6, max: 4 } }],
  ['rules', { method: 'bsp', rules: {} }],
  ['fill', { method: 'templates', fill: 0.3 }],
])('refuses a bad %s', (name, settings) => {
  expectMisuse(() => generateDungeon({ seed: 1, ...settings }), [name]);
});

it('refuses rooms larger than the map, and a map past the limit', () => {
  expectMisuse(() => generateDungeon({ seed: 1, roomSize: 47 }), ['roomSize'], 'unsatisfiable');
  expectMisuse(() => generateDungeon({ seed: 1, width: 5000, height: 5000 }), ['5000'], 'too-large');
});
