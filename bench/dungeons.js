import { generateDungeon, generateTown } from 'polku/generate';
import { median, timeOf } from './measure.js';
import { duration, figure, heading, requireRight, table, target } from './report.js';

const METHODS = ['bsp', 'blind', 'look-ahead', 'leader', 'templates', 'rules'];
const LOCKS = 3;
const SMALL = 1024;
const LARGE = 4096;

export function dungeonScaling() {
  heading(`Dungeons with ${LOCKS} locks, and towns: ${LARGE}² against ${SMALL}²`);
  const makers = [...METHODS.map((method) => [method, dungeonMaker(method)]), ['town', generateTown]];
  const results = makers.map(([name, make]) => {
    const usual = timeOf(() => make({ seed: 1, width: 64, height: 48 }), { budget: 200 });
    // The sizes take two turns and keep their best, since a slow spell of the machine can outlast either.
    const turns = [1, 2].map(() => ({
      small: median([1, 2, 3].map((seed) => timeOnce(make, seed, SMALL))),
      large: timeOnce(make, 1, LARGE),
    }));
    const [small, large] = ['small', 'large'].map((size) => Math.min(...turns.map((turn) => turn[size])));
    return { name, usual, small, large, growth: large / small / (LARGE / SMALL) ** 2 };
  });
  table(
    results.map(({ name, usual, small, large, growth }) => ({
      method: name,
      '64 × 48': duration(usual),
      [`${SMALL}²`]: duration(small),
      [`${LARGE}²`]: duration(large),
      'time a cell': `${figure(growth)}×`,
    })),
  );
  target('Worst growth in time a cell', Math.max(...results.map(({ growth }) => growth)), '×', {
    atMost: 1.5,
  });
}

function dungeonMaker(method) {
  return (settings) => {
    const level = generateDungeon({ ...settings, method, locks: LOCKS });
    requireRight(level.properties.method === method, `the method of a ${method} dungeon`);
  };
}

function timeOnce(make, seed, side) {
  globalThis.gc();
  const start = performance.now();
  make({ seed, width: side, height: side });
  return performance.now() - start;
}
