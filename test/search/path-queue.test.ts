import { Grid, PathCache, PathQueue, Random } from 'polku';
import { describe, expect, test } from 'vitest';
import { ensure } from '../support/assertions.js';
import { DiscOracle, randomStand } from '../support/disc-oracle.js';
import { at } from '../support/geometry.js';
import { editAtRandom } from '../support/maps.js';
import { expectMisuse } from '../support/misuse.js';
import { WALL } from '../support/model.js';
import { listOf, times } from '../support/property.js';
import { forPointQueries } from '../support/queries.js';

const SIDE = 40;
const NEAR = [at(1.5, 1.5), at(3.5, 1.5)];
/** Floods the whole map. */
const FAR = [at(0.5, 0.5), at(SIDE - 0.5, SIDE - 0.5)];
const SLOW = { algorithm: 'dijkstra' };

/** An open grid that keeps count of the work done on it, and of the searches alive. */
function meteredGrid() {
  const grid = new Grid({ width: SIDE, height: SIDE });
  const meter = { expanded: 0, started: 0, mostAlive: 0, alive: new Set() };
  const startSearch = grid.startSearch.bind(grid);
  grid.startSearch = (...query) => {
    const search = startSearch(...query);
    meter.started++;
    meter.mostAlive = Math.max(meter.mostAlive, meter.alive.add(search).size);
    const [step, cancel] = [search.step.bind(search), search.cancel.bind(search)];
    search.step = (expansions) => {
      const before = search.expanded;
      const path = step(expansions);
      meter.expanded += search.expanded - before;
      return path;
    };
    search.cancel = () => {
      meter.alive.delete(search);
      cancel();
    };
    return search;
  };
  return { grid, meter };
}

function drain(queue, step = () => queue.step()) {
  let steps = 0;
  for (; queue.size > 0; steps++) {
    ensure(steps < 50_000, 'the queue empties');
    step();
  }
  return steps;
}

describe.each([false, true])('with 500 requests, and edits on every frame: %s', (hasEdits) => {
  /** Gives the meter's reading for each step. */
  function run({ grid }, queue, read) {
    const random = new Random('requests');
    const point = () => at(random.between(0, SIDE), random.between(0, SIDE));
    const requests = listOf(500, () =>
      queue.request(point(), point(), {
        algorithm: random.pick(['auto', 'astar', 'dijkstra']),
        priority: random.integer(0, 3),
      }),
    );
    const readings = [];
    drain(queue, () => {
      if (hasEdits) grid.setCell(grid.cellAt(point()), random.chance(0.15) ? WALL : {});
      const before = read();
      queue.step();
      readings.push(read() - before);
    });
    expect(requests.filter(({ status }) => status !== 'done')).toEqual([]);
    return readings.sort((a, b) => a - b);
  }

  test('no step goes over its expansions, and most use them well', () => {
    const world = meteredGrid();
    const spent = run(world, new PathQueue(world.grid, { expansions: 300 }), () => world.meter.expanded);
    expect(spent.at(-1)).toBeLessThanOrEqual(300);
    expect(spent[spent.length >> 1]).toBeGreaterThan(250);
    expect(world.meter.mostAlive).toBeLessThanOrEqual(4);
    expect(world.meter.alive.size).toBe(0);
  });

  test.each([0.0005, 0.02])('no step goes over its time, at %f ms an expansion', (pace) => {
    const world = meteredGrid();
    const clock = () => world.meter.expanded * pace + world.meter.started * 0.05;
    const taken = run(world, new PathQueue(world.grid, { milliseconds: 2, clock }), clock);
    expect(taken.at(-1)).toBeLessThanOrEqual(2);
    expect(taken[taken.length >> 1]).toBeGreaterThan(1.5);
  });
});

describe('the budget', () => {
  test('is charged for requests that need no search', () => {
    const { grid } = meteredGrid();
    const queue = new PathQueue(grid, { expansions: 160, cache: new PathCache(grid) });
    times(500, (index) => queue.request(at(-1, index % 5), at(1, 1)));
    expect(queue.step()).toBe(160);
    expect(queue.size).toBe(490);
  });

  test('is charged for the time that callbacks take', () => {
    let now = 0;
    const queue = new PathQueue(meteredGrid().grid, { milliseconds: 10, clock: () => now });
    times(50, () => queue.request(...NEAR, { onPath: () => (now += 3) }));
    queue.step();
    expect(now).toBe(9);
  });

  test('lets requests end however small it is', () => {
    let now = 0;
    for (const budget of [{ expansions: 1 }, { milliseconds: 0.001, clock: () => now++ }]) {
      const queue = new PathQueue(meteredGrid().grid, budget);
      const request = queue.request(...FAR, SLOW);
      drain(queue);
      expect(request.path.status).toBe('found');
    }
  });
});

describe('results', () => {
  test('are those of findPath, by callback and by handle', () => {
    forPointQueries(
      { count: 10, mustSee: ['found', 'unreachable'] },
      ({ grid, oracle, unit, random, saw }) => {
        const queue = new PathQueue(grid, { expansions: random.pick([3, 50, 5000]) });
        const trips = listOf(5, () => {
          const ends = listOf(2, () => randomStand(random, oracle));
          const heard = [];
          const request = queue.request(...ends, { ...unit, onPath: (path) => heard.push(path) });
          expect(request).toMatchObject({ status: 'pending', path: undefined });
          return { ends, heard, request };
        });
        drain(queue);
        for (const { ends, heard, request } of trips) {
          expect(request.path).toEqual(grid.findPath(...ends, unit));
          expect(heard).toEqual([request.path]);
          saw(request.path.status);
        }
      },
    );
  });

  test('are open when they arrive, with edits on every frame', () => {
    forPointQueries(
      { count: 12, mustSee: ['checked'] },
      ({ grid, model, recipe, from, to, unit, random, saw }) => {
        const queue = new PathQueue(grid, { expansions: 25, cache: new PathCache(grid) });
        const onPath = (path) => {
          if (path.status === 'unreachable') return expect(grid.isReachable(from, to, unit)).toBe(false);
          new DiscOracle(model, unit).checkPath(path, from, to);
          saw('checked');
        };
        times(3, () => queue.request(from, to, { ...unit, algorithm: 'astar', onPath }));
        drain(queue, () => {
          editAtRandom(random, model, recipe);
          queue.step();
        });
      },
    );
  });

  test('are for the points and settings as they were when asked', () => {
    const queue = new PathQueue(meteredGrid().grid);
    const [from, options] = [at(1, 1), { radius: 0.4, areaCosts: { mud: 2 } }];
    const request = queue.request(from, at(5, 1), options);
    from.x = options.radius = options.areaCosts.mud = NaN;
    queue.step();
    expect(request.path.cost).toBe(4);
  });

  test('come from the cache when they repeat, but not from a search that met an edit', () => {
    const { grid, meter } = meteredGrid();
    const cache = new PathCache(grid);
    const queue = new PathQueue(grid, { expansions: 100, cache });
    queue.request(...FAR, SLOW);
    drain(queue, () => {
      grid.setCell(at(9, 30), {});
      queue.step();
    });
    expect(cache.size).toBe(0);
    const requests = listOf(5, () => queue.request(...FAR, SLOW));
    drain(queue);
    expect(meter.started).toBe(2);
    expect(new Set(requests.map(({ path }) => path.points[0])).size).toBe(5);
  });
});

describe('the order', () => {
  test('is by priority, and then by age', () => {
    const queue = new PathQueue(meteredGrid().grid);
    const order = [];
    [0, 2, -1, 2, 0.5, 0].forEach((priority, index) =>
      queue.request(...NEAR, { priority, onPath: () => order.push(index) }),
    );
    queue.step();
    expect(order).toEqual([1, 3, 4, 0, 5, 2]);
  });

  test('lets an urgent request overtake a search, which loses no work', () => {
    const { grid, meter } = meteredGrid();
    const queue = new PathQueue(grid, { expansions: 100 });
    const slow = queue.request(...FAR, SLOW);
    queue.step();
    const urgent = queue.request(...NEAR, { priority: 1 });
    queue.step();
    expect([urgent.status, slow.status]).toEqual(['done', 'pending']);
    drain(queue);
    expect(meter.expanded).toBe(urgent.path.expanded + slow.path.expanded);
  });

  test.each(['expansions', 'time'])('starves nobody under ever more urgent requests, by %s', (kind) => {
    const { grid, meter } = meteredGrid();
    const budget =
      kind === 'time' ? { milliseconds: 4, clock: () => meter.expanded / 100 } : { expansions: 400 };
    const queue = new PathQueue(grid, budget);
    const humble = listOf(3, () => queue.request(...FAR, { ...SLOW, priority: -1 }));
    times(100, (step) => {
      queue.request(...FAR, { ...SLOW, priority: step });
      queue.step();
    });
    expect(humble.map(({ status }) => status)).toEqual(['done', 'done', 'done']);
    expect(meter.mostAlive).toBe(4);
  });
});

describe('callbacks and cancelling', () => {
  test('a cancelled request is never answered, and frees its search', () => {
    const { grid, meter } = meteredGrid();
    const queue = new PathQueue(grid, { expansions: 100 });
    const heard = [];
    const requests = listOf(3, (index) =>
      queue.request(...FAR, { ...SLOW, onPath: () => heard.push(index) }),
    );
    queue.step();
    for (const index of [0, 0, 2]) requests[index].cancel();
    expect([queue.size, meter.alive.size]).toEqual([1, 0]);
    drain(queue);
    requests[1].cancel();
    expect(requests.map(({ status }) => status)).toEqual(['cancelled', 'done', 'cancelled']);
    expect(heard).toEqual([1]);
  });

  test('a callback may cancel and request, and what it requests waits for the next step', () => {
    const queue = new PathQueue(meteredGrid().grid);
    const heard = [];
    const ask = (name, then?) => queue.request(...NEAR, { onPath: () => [heard.push(name), then?.()] });
    ask('first', () => {
      doomed.cancel();
      ask('withdrawn').cancel();
      ask('later');
    });
    const doomed = ask('doomed');
    ask('last');
    queue.step();
    expect(heard).toEqual(['first', 'last']);
    queue.step();
    expect(heard).toEqual(['first', 'last', 'later']);
  });

  test('a callback that throws loses nothing', () => {
    const queue = new PathQueue(meteredGrid().grid);
    const onPath = () => {
      requests.push(queue.request(...NEAR));
      throw new Error('in the game');
    };
    const requests = [queue.request(...NEAR, { onPath }), queue.request(...NEAR)];
    expect(() => queue.step()).toThrow('in the game');
    queue.step();
    expect(requests.map(({ path }) => path.cost)).toEqual([2, 2, 2]);
  });

  test('a mover hears of its path, or that its search has failed', () => {
    const { grid } = meteredGrid();
    const queue = new PathQueue(grid);
    const heard = [];
    const plan = () => queue.plan(...NEAR, {}, (path) => heard.push(path?.cost));
    plan();
    plan().cancel();
    queue.step();
    grid.startSearch = () => {
      throw new RangeError('no memory');
    };
    plan();
    expect(() => queue.step()).toThrow('no memory');
    expect([heard, queue.size]).toEqual([[2, undefined], 0]);
  });
});

test('bad input is named, and queues nothing', () => {
  const { grid } = meteredGrid();
  const queue = new PathQueue(grid);
  expectMisuse(() => new PathQueue(undefined), ['space']);
  expectMisuse(() => new PathQueue(grid, { expansions: 0 }), ['expansions']);
  expectMisuse(() => new PathQueue(grid, { milliseconds: 2 }), ['clock']);
  expectMisuse(() => new PathQueue(grid, { clock: () => 0 }), ['milliseconds']);
  expectMisuse(() => new PathQueue(grid, { milliseconds: 2, clock: () => NaN }).step(), ['clock']);
  expectMisuse(() => new PathQueue(grid, { cache: new PathCache(meteredGrid().grid) }), ['cache']);
  expectMisuse(() => queue.request(at(NaN, 0), at(1, 1)), ['from.x']);
  expectMisuse(() => queue.request(...NEAR, { radius: -1 }), ['radius']);
  expectMisuse(() => queue.request(...NEAR, { priority: 'high' }), ['priority']);
  expectMisuse(() => queue.request(...NEAR, { onPath: 1 }), ['onPath']);
  expect(queue.size).toBe(0);
  queue.request(...NEAR, { onPath: () => queue.step() });
  expectMisuse(() => queue.step(), ['step', 'callback']);
});
