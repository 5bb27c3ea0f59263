import { Grid } from 'polku';
import { expect, onTestFinished, test, vi } from 'vitest';
import { at } from '../support/geometry.js';
import { listOf } from '../support/property.js';
import { failingOn, poolOf, reasonOf, useThreads } from './harness.js';

const lab = useThreads();
const POISON = 666;
const corridor = () => new Grid({ width: 60, height: 1 });
const costTo = async (pool, x, options?) => (await pool.findCellPath(at(0, 0), at(x, 0), options)).cost;
const failure = (words) => ({
  name: 'PolkuError',
  code: 'worker-failed',
  message: expect.stringMatching(words),
});

test('the requests of a worker that dies are answered by a new one, which has the edits', async () => {
  lab.prelude = (index) => (index === 0 ? failingOn(POISON, 'process.exit(1)') : '');
  const grid = corridor();
  const pool = poolOf(grid);
  await costTo(pool, 1);
  grid.setCell(at(1, 0), { costFactor: 11 });
  const costs = listOf(50, (x) => costTo(pool, x + 1, x === 5 ? { maxCost: POISON } : {}));
  expect(await Promise.all(costs)).toEqual(listOf(50, (x) => x + 11));
  expect(lab.started).toHaveLength(2);
});

test('workers that are killed while idle are replaced when there is work', async () => {
  const pool = poolOf(corridor(), 2);
  await Promise.all([costTo(pool, 1), costTo(pool, 2)]);
  await Promise.all(lab.started.map((worker) => worker.terminate()));
  expect(lab.started).toHaveLength(2);
  expect(await costTo(pool, 7)).toBe(7);
});

test.each([
  ['exits', 'process.exit(3)', /3 workers in turn died.*exited with code 3/],
  ['throws', "throw new RangeError('No memory')", /3 workers in turn died.*No memory/],
])('a request on which every worker %s is rejected, and no other is', async (_, statement, words) => {
  lab.prelude = () => failingOn(POISON, statement);
  const pool = poolOf(corridor(), 2);
  const before = listOf(25, (x) => costTo(pool, x));
  const poisoned = reasonOf(costTo(pool, 1, { maxCost: POISON }));
  const after = listOf(25, (x) => costTo(pool, 25 + x));
  expect(await Promise.all([...before, ...after])).toEqual(listOf(50, (x) => x));
  expect(await poisoned).toMatchObject({ ...failure(words), cause: expect.any(Error) });
  expect(await costTo(pool, 3)).toBe(3);
  expect(lab.started.length).toBeLessThanOrEqual(5);
});

test.each([
  ['throws as it loads', () => "throw new Error('Bad script')", /Bad script/],
  ['ends as it loads', () => 'process.exit(0)', /exited with code 0/],
  [
    'cannot be made',
    () => {
      throw new Error('No threads left');
    },
    /No threads left/,
  ],
])('if every worker %s, requests fail, and later ones try again', async (_, prelude, words) => {
  lab.prelude = prelude;
  const pool = poolOf(corridor(), 3);
  const planned = new Promise((resolve) => pool.plan(at(0, 0), at(1, 0), {}, resolve));
  for (const reason of await Promise.all(listOf(20, (x) => reasonOf(costTo(pool, x))))) {
    expect(reason).toMatchObject(failure(words));
  }
  expect(await planned).toBeUndefined();
  expect(lab.started.length).toBeLessThanOrEqual(3);
  lab.prelude = undefined;
  expect(await costTo(pool, 4)).toBe(4);
});

test('the pool makes do with the workers that can start', async () => {
  lab.prelude = (index) => (index === 1 ? '' : 'process.exit(1)');
  const pool = poolOf(corridor(), 3);
  expect(await Promise.all(listOf(40, (x) => costTo(pool, x)))).toEqual(listOf(40, (x) => x));
  expect(lab.started).toHaveLength(3);
});

test('a worker that stays silent is given up on', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  lab.prelude = () => 'while (true);';
  const reason = reasonOf(costTo(poolOf(corridor()), 1));
  vi.runAllTimers();
  expect(await reason).toMatchObject(failure(/No worker could start.*did not answer/));
});

test('a request that cannot be sent goes to a new worker', async () => {
  const pool = poolOf(corridor());
  await costTo(pool, 1);
  vi.spyOn(lab.started[0], 'postMessage').mockImplementation(() => {
    throw new Error('Out of memory');
  });
  expect(await costTo(pool, 9)).toBe(9);
  expect(lab.started).toHaveLength(2);
});

test('a runtime without workers is named as the cause', async () => {
  vi.stubGlobal('process', { ...process, getBuiltinModule: undefined });
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(await reasonOf(costTo(poolOf(corridor()), 1))).toMatchObject(failure(/neither Web Workers nor/));
});
