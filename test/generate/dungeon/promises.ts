import { bakeGrid, type Level } from 'polku';
import { generateDungeon, type DungeonMethod } from 'polku/generate';
import { expect, it } from 'vitest';
import { expectMisuse } from '../../support/misuse.js';
import { runs, times } from '../../support/property.js';
import { faultsOf, Reading } from './oracle.js';

const SITES = [
  [5, 5, 0],
  [6, 9, 0],
  [8, 8, 0],
  [5, 200, 0],
  [200, 5, 2],
  [12, 12, 1],
  [20, 20, 3],
  [12, 60, 3],
  [60, 12, 3],
  [33, 26, 0],
  [64, 48, 8],
];

/** What every method is held to. */
export function testPromises(method: DungeonMethod): void {
  it('keeps its promises over 1,000 seeds, on small and narrow maps too', () => {
    times(runs(1000), (seed) => {
      const [width, height, locks] = SITES[seed % SITES.length];
      const level = generateDungeon({ seed, width, height, method, locks });
      expect(faultsOf(level, locks), `seed ${seed}`).toEqual([]);
      expect(level.properties.method, `seed ${seed}`).toBe(method);
    });
  });

  it('seldom leaves the first key in the room of the start', () => {
    let count = 0;
    times(100, (seed) => {
      const map = new Reading(generateDungeon({ seed, method, locks: 2 }));
      const [start, key] = ['start', 'key'].map((type) => map.roomAt[map.cellOf(map.all(type)[0])]);
      if (start === key) count++;
    });
    expect(count).toBeLessThanOrEqual(2);
  });

  it.each(['never', 'no-corner-cutting', 'corner-cutting', 'always'])(
    'has doors that stop %s paths',
    (diagonals) => {
      times(5, (seed) => {
        const level = generateDungeon({ seed, width: 40, height: 30, method, locks: 3, loops: 1 });
        const grid = bakeGrid(level, { diagonals });
        const map = new Reading(level);
        const [start, exit] = ['start', 'exit'].map((type) => cellUnder(map.all(type)[0]));
        expect(faultsOf(level, 3)).toEqual([]);
        for (const door of map.all('door')) {
          expect(grid.findCellPath(start, exit).status).toBe('found');
          const shut = grid.addObstacle(door.shape);
          expect(grid.findCellPath(start, exit).status).toBe('unreachable');
          grid.removeObstacle(shut);
        }
      });
    },
  );

  it('gives 8 × 8 up to three locks on every seed, and refuses a fourth', () => {
    const site = { width: 8, height: 8, method };
    times(runs(30), (seed) => {
      const locks = 1 + (seed % 3);
      expect(faultsOf(generateDungeon({ ...site, seed, locks }), locks), `seed ${seed}`).toEqual([]);
    });
    expectMisuse(
      () => generateDungeon({ ...site, seed: 1, locks: 4 }),
      ['8 × 8', '4 locks'],
      'unsatisfiable',
    );
  });

  it('reaches every part of a map', () => {
    times(20, (seed) => {
      const [width, height] = seed % 2 ? [90, 90] : [270, 9];
      const { rooms } = new Reading(generateDungeon({ seed, width, height, method }));
      const parts = rooms.map((room) => `${Math.floor(room.x / 45)},${Math.floor(room.y / 45)}`);
      expect(new Set(parts).size, `seed ${seed}`).toBe(seed % 2 ? 4 : 6);
    });
  });

  it('depends on the seed alone', () => {
    const [first, second, third] = [7, 8, 7].map((seed) => generateDungeon({ seed, method, locks: 2 }));
    expect(third).toEqual(first);
    expect(second.layers[0].values).not.toEqual(first.layers[0].values);
  });
}

function cellUnder({ x, y }: Level['objects'][number]) {
  return { x: Math.floor(x), y: Math.floor(y) };
}
