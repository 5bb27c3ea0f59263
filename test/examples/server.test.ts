import { Random } from 'polku';
import { expect, test } from 'vitest';
import { Castle } from '../../examples/server/castle.js';
import { listOf, times } from '../support/property.js';
import { runExample, startExample } from './runner.js';

test('doors change the way between halls, and never shut one off', () => {
  const castle = new Castle(new Random('castle'));
  const [home, ...spots] = listOf(60, () => castle.randomSpot());
  const lengths = new Set();
  times(20, () => {
    castle.swapDoors();
    const total = spots.reduce(
      (sum, spot) => sum + castle.grid.findPath(home, spot, { radius: 0.4 }).cost,
      0,
    );
    expect(total).toBeLessThan(Infinity);
    lengths.add(total);
  });
  expect(lengths.size).toBeGreaterThan(5);
});

test('reports each second, and exits by itself', () => {
  const { status, stdout, stderr } = runExample(['server', '2', '50']);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(
    /^50 units.*\n +1 s .* 1 doors moved.*\n +2 s .* 2 doors moved.*\nStopped after 40 ticks/,
  );
});

// Windows has no signals: a kill there ends the program at once.
test.skipIf(process.platform === 'win32')('units arrive on the paths of workers until Ctrl+C', async () => {
  const { child, waitFor, ended } = startExample('server', '1000');
  await waitFor(/ \d\d+ arrivals/);
  child.kill('SIGINT');
  const { status, output } = await ended;
  expect(status).toBe(0);
  expect(output).toMatch(/\nStopped after \d+ ticks and \d\d+ arrivals\.\n$/);
});

test.each(['soon', '0', '1 2.5', '1 1e9'])('refuses the arguments %s', (words) => {
  const { status, stderr } = runExample(['server', ...words.split(' ')]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('[SECONDS] [UNITS]')]);
});
