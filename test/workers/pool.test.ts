import { getEventListeners } from 'node:events';
import { Grid, PolkuError, Random } from 'polku';
import { WorkerPool } from 'polku/workers';
import { describe, expect, test, vi } from 'vitest';
import { errorOf } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { randomCell } from '../support/maps.js';
import { expectMisuse } from '../support/misuse.js';
import { WALL } from '../support/model.js';
import { listOf, times } from '../support/property.js';
import { poolOf, reasonOf, useThreads } from './harness.js';

const lab = useThreads();
const gate = () => Grid.fromText('S#G\n...', { diagonals: 'never' });
const [START, GOAL] = [at(0, 0), at(2, 0)];
const ENDS = [at(0.5, 0.5), at(2.5, 0.5)] as const;

describe('answers', () => {
  test.each([1, 2, 5])('from %i workers are those of the main thread', async (size) => {
    const random = new Random(size);
    const grid = new Grid({ width: 40, height: 30, cellSize: 8, origin: at(-20, 4) });
    const cell = () => randomCell(random, grid);
    const pool = poolOf(grid, size);
    for (let round = 0; round < 4; round++) {
      times(60, () => grid.setCell(cell(), random.pick([WALL, { costFactor: 3 }, { area: `a${round}` }])));
      grid.addCellLink(cell(), cell(), { cost: 1, oneWay: round > 1 });
      const trips = listOf(30, () => [cell(), cell()] as const);
      const options = { areaCosts: { a0: Infinity, a2: 0.5 }, radius: 3, blockedCells: [cell()] };
      const ask = (finder) =>
        trips.flatMap(([from, to]) => [
          finder.findCellPath(from, to, options),
          finder.findPath(grid.cellCenter(from), grid.cellCenter(to), options),
        ]);
      expect(await Promise.all(ask(pool))).toStrictEqual(ask(grid));
    }
    expect(lab.started).toHaveLength(size);
  });

  test('follow a wall that opens and closes, while the map is sent only once', async () => {
    const grid = gate();
    const pool = poolOf(grid);
    const costs = [(await pool.findCellPath(START, GOAL)).cost];
    for (const surface of [{}, WALL]) {
      grid.setCell(at(1, 0), surface);
      costs.push((await pool.findCellPath(START, GOAL)).cost);
    }
    expect(costs).toEqual([4, 2, 4]);
    expect(lab.orders.map(({ update }) => update.cells.isWhole)).toEqual([true, false, false]);
  });

  test('follow obstacles, and name links by their ids', async () => {
    const grid = gate();
    const pool = poolOf(grid, 2);
    const crate = grid.addObstacle({ kind: 'box', x: 1, y: 1, width: 1, height: 1 });
    expect(await pool.findCellPath(START, GOAL)).toMatchObject({ reason: 'no-route', cost: Infinity });
    const id = grid.addCellLink(START, GOAL, { cost: 9 });
    expect(await pool.findCellPath(START, GOAL)).toMatchObject({ cost: 9, links: [{ index: 0, id }] });
    grid.removeLink(id);
    grid.removeObstacle(crate);
    expect(await pool.findCellPath(START, GOAL)).toMatchObject({ cost: 4, links: [] });
  });

  test('never come from a map older than the request', async () => {
    const grid = Grid.fromText('..');
    const pool = poolOf(grid, 3);
    const requests = [];
    for (let costFactor = 1; costFactor <= 600; costFactor++) {
      grid.setCell(at(1, 0), { costFactor });
      requests.push(pool.findCellPath(at(0, 0), at(1, 0)));
      if (costFactor % 7 === 0) await requests.at(-4);
    }
    const costs = (await Promise.all(requests)).map(({ cost }) => cost);
    expect(costs.filter((cost, index) => cost <= index)).toEqual([]);
  });

  test('are for the arguments as they were, whatever else those hold or inherit', async () => {
    const grid = Grid.fromText('.m.\n...', { legend: { m: { area: 'mud' } } });
    const sprite = Object.assign(Object.create({ y: 0 }), { x: 0, draw() {} });
    const areaCosts = { mud: 10 };
    const options = Object.assign(Object.create({ areaCosts }), { blockedCells: [at(1, 1)], onDone() {} });
    const expected = grid.findCellPath(sprite, GOAL, options);
    const request = poolOf(grid).findCellPath(sprite, GOAL, options);
    sprite.x = areaCosts.mud = 1;
    options.blockedCells[0].x = 0;
    expect(await request).toStrictEqual(expected);
    expect(expected.cost).toBe(11);
  });
});

describe('misuse', () => {
  test.each([
    ['findPath', at(NaN, 0), GOAL, {}],
    ['findPath', START, undefined, {}],
    ['findPath', null, GOAL, { radius: -1 }],
    ['findPath', START, GOAL, null],
    ['findPath', START, GOAL, { areaCosts: { mud: 0 } }],
    ['findPath', START, GOAL, { algorithm: () => 'astar' }],
    ['findCellPath', at(0.5, 0), GOAL, {}],
    ['findCellPath', START, at(0, NaN), { size: 0 }],
    ['findCellPath', START, GOAL, { blockedCells: [START, null] }],
  ])('of %s(%o, %o, %o) gives the error of the main thread', async (query, ...given) => {
    const grid = gate();
    const { code, message } = errorOf(() => grid[query](...given));
    const reason = await reasonOf(poolOf(grid)[query](...given));
    expect(reason).toBeInstanceOf(PolkuError);
    expect(reason).toMatchObject({ code, message });
  });

  test('of the constructor starts no worker', () => {
    expectMisuse(() => new WorkerPool(undefined), ['space']);
    expectMisuse(() => new WorkerPool({ changesSince() {} }), ['space', 'same copy']);
    expectMisuse(() => new WorkerPool(gate(), 2), ['options']);
    for (const size of [0, 1.5, NaN, '2']) expectMisuse(() => new WorkerPool(gate(), { size }), ['size']);
    expect(lab.started).toEqual([]);
  });

  test('of the signal is named', async () => {
    const request = poolOf(gate()).findPath(...ENDS, { signal: new AbortController() });
    await expect(request).rejects.toThrow('signal must be an AbortSignal');
  });
});

describe('a signal', () => {
  test('that has fired already rejects with its reason', async () => {
    const request = poolOf(gate()).findPath(...ENDS, { signal: AbortSignal.abort('late') });
    await expect(request).rejects.toBe('late');
  });

  test('calls off running and waiting requests, and no others', async () => {
    const pool = poolOf(gate());
    await pool.findPath(...ENDS);
    const controller = new AbortController();
    const { signal } = controller;
    const aborted = listOf(200, () => reasonOf(pool.findPath(...ENDS, { signal })));
    const kept = pool.findCellPath(START, at(0, 1));
    const sent = lab.orders.length;
    expect(getEventListeners(signal, 'abort')).toHaveLength(1);
    controller.abort();
    expect(new Set(await Promise.all(aborted))).toEqual(new Set([signal.reason]));
    expect((await kept).cost).toBe(1);
    expect(lab.orders).toHaveLength(sent + 1);
    expect(sent).toBeLessThan(20);
  });

  test('is let go of once its requests are answered', async () => {
    const pool = poolOf(gate());
    const { signal } = new AbortController();
    await Promise.all(listOf(3, () => pool.findPath(...ENDS, { signal })));
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });
});

test('closing rejects running, waiting and later requests, and ends the threads', async () => {
  const pool = poolOf(gate(), 2);
  await pool.findPath(...ENDS);
  const requests = listOf(50, () => pool.findPath(...ENDS));
  pool.close();
  pool.close();
  for (const reason of await Promise.all([...requests, pool.findPath(...ENDS)].map(reasonOf))) {
    expect(reason).toMatchObject({ name: 'PolkuError', code: 'closed' });
  }
  await vi.waitUntil(() => lab.started.every(({ threadId }) => threadId === -1), 60_000);
});

describe('as a planner', () => {
  test('it calls back once with the path, unless cancelled', async () => {
    const grid = gate();
    const pool = poolOf(grid);
    const [kept, cancelled] = [vi.fn(), vi.fn()];
    pool.plan(...ENDS, {}, cancelled).cancel();
    pool.plan(...ENDS, { radius: 0.4 }, kept);
    await pool.findPath(...ENDS);
    expect(pool.space).toBe(grid);
    expect(kept.mock.calls).toEqual([[grid.findPath(...ENDS, { radius: 0.4 })]]);
    expect(cancelled).not.toHaveBeenCalled();
  });

  test('it calls back with nothing once closed, but never from inside a call', async () => {
    const pool = poolOf(gate());
    const onPath = vi.fn();
    pool.plan(...ENDS, {}, onPath);
    pool.close();
    pool.plan(...ENDS, {}, onPath);
    pool.plan(...ENDS, {}, onPath).cancel();
    expect(onPath).not.toHaveBeenCalled();
    await Promise.resolve();
    expect(onPath.mock.calls).toEqual([[undefined], [undefined]]);
  });

  test('it throws for misuse', () => {
    expectMisuse(() => poolOf(gate()).plan(...ENDS, { snap: -1 }, vi.fn()), ['snap']);
  });
});
