import { Follower, PathQueue, Random, type Point } from 'polku';
import { describe, expect, test, vi } from 'vitest';
import { along, at, distance, lengthOf, pairsOf } from '../support/geometry.js';
import { copyOf, isUnderway, walk } from '../support/movers.js';
import { forAll, seeds, times } from '../support/property.js';
import { expectLawfulStep, offsetFrom, placeOf, randomTown, square, streets, waysOf } from './streets.js';

const near = ({ x, y }: Point): Point => at(expect.closeTo(x, 4), expect.closeTo(y, 4));

/** Walks to the end in steps that land on every waypoint, and lists the ends and the turns. */
function turnsOf(hero: Follower, beforeStep?: (step: number) => void): Point[] {
  const trail = walk(hero, 0.5, beforeStep).filter(
    (point, index, all) => index === 0 || distance(point, all[index - 1]) > 1e-3,
  );
  return trail.filter((point, index) => {
    const [before, after] = [trail[index - 1], trail[index + 1]];
    return !before || !after || distance(along(before, after, 0.5), point) > 1e-3;
  });
}

describe('orders', () => {
  test('from off the graph, it joins at the nearest place and stops at that nearest to the goal', () => {
    const hero = new Follower(square(), { position: at(6, -3), radius: 2 });
    hero.moveTo(at(14, 5));
    expect(turnsOf(hero)).toEqual([at(6, -3), at(6, 0), at(10, 0), at(10, 5)].map(near));
    expect(hero.status).toBe('arrived');
  });

  test.each([
    ['turns round on a two-way edge', 'a-b b-c c-d d-a', [at(4, 0), at(2, 0)]],
    [
      'goes round the block on a one-way edge',
      'a>b b-c c-d d-a',
      [at(4, 0), at(10, 0), at(10, 10), at(0, 10), at(0, 0), at(2, 0)],
    ],
  ])('sent to a place behind it, it %s', (_, edges, turns) => {
    const hero = new Follower(square(edges), { position: at(0, 0) });
    hero.moveTo(at(10, 10));
    hero.moveTo(at(10, 0));
    hero.step(4);
    hero.moveTo(at(2, 0));
    expect(turnsOf(hero)).toEqual(turns.map(near));
  });

  test('re-sent just where its edge bridges another, it does not jump down', () => {
    const hero = new Follower(square('a-c b-d c-b'), { position: at(0, 0), speed: Math.sqrt(50) });
    hero.moveTo(at(10, 10));
    hero.step(1);
    expect(hero.position).toEqual(near(at(5, 5)));
    hero.moveTo(at(10, 0));
    expect(lengthOf(walk(hero, 0.001))).toBeCloseTo(Math.sqrt(50) + 10, 1);
  });

  test.each([0, 3, 40])(
    'it never steps back for a goal that moves on, if plans take %i more steps',
    (delay) => {
      const graph = square('a-b b-c c-d');
      const planner = delay > 0 ? new PathQueue(graph) : undefined;
      const hero = new Follower(graph, { position: at(0, 0), planner, repathInterval: 0 });
      hero.moveTo(at(9, 10));
      const trail = walk(hero, 0.05, (step) => {
        if (step < 400) hero.moveTo(at(9 - step / 50, 10));
        if (step % delay === 0) planner?.step();
      });
      const walked = trail.map(({ x, y }) => (y < 1e-9 ? x : y < 10 ? 10 + y : 30 - x));
      expect(pairsOf(walked).filter(([before, after]) => after < before - 1e-9)).toEqual([]);
      // It stands only until its first plan comes.
      expect(trail.length).toBeLessThan(29 / 0.05 + delay + 3);
      expect([hero.status, hero.position]).toEqual(['arrived', near(at(1.02, 10))]);
    },
  );

  test('a goal further off the graph than its snap is approached, and it ends as blocked', () => {
    const hero = new Follower(square(), { position: at(0, 0) });
    hero.moveTo(at(14, 5), { snap: 3 });
    walk(hero);
    expect([hero.status, hero.position]).toEqual(['blocked', near(at(10, 5))]);
  });

  test('it keeps off a forbidden area', () => {
    const graph = square();
    graph.connect('a', 'b', { area: 'alley' });
    const hero = new Follower(graph, { position: at(0, 0) });
    hero.moveTo(at(10, 0), { areaCosts: { alley: Infinity } });
    expect(lengthOf(walk(hero, 0.5))).toBeCloseTo(30, 4);
  });

  test('put on another edge, it goes on from there', () => {
    const hero = new Follower(square(), { position: at(0, 0) });
    hero.moveTo(at(10, 8));
    hero.step(3);
    hero.setPosition(at(3, 10));
    expect(turnsOf(hero)).toEqual([at(3, 10), at(10, 10), at(10, 8)].map(near));
  });

  test('its heading turns at its rate, and only at corners, however often it is re-sent', () => {
    const graph = streets({ a: [0.1, 0.2], b: [9.7, 3.3], c: [4.1, 12.9] }, 'a-b b-c');
    const [first, last] = [Math.atan2(3.1, 9.6), Math.atan2(9.6, -5.6)];
    const hero = new Follower(graph, { position: placeOf(graph, 'a'), heading: first, turnRate: 2 });
    const headings: number[] = [];
    hero.moveTo(placeOf(graph, 'c'));
    walk(hero, 0.05, (step) => {
      headings.push(hero.heading);
      hero.moveTo(placeOf(graph, 'c'), { maxCost: 100 + step });
    });
    const turns = pairsOf(headings).map(([before, after]) => after - before);
    expect(Math.max(...turns)).toBeCloseTo(0.1, 9);
    expect(turns.reduce((sum, turn) => sum + Math.abs(turn), 0)).toBeCloseTo(last - first, 6);
  });
});

describe('edits', () => {
  test('it plans again when an edge ahead closes, and not for edits beside its way', () => {
    const graph = square('a-b b-c c-d d-a b-d');
    const findPath = vi.spyOn(graph, 'findPath');
    const hero = new Follower(graph, { position: at(1, 0) });
    hero.moveTo(at(10, 10));
    hero.step(3);
    graph.setEdgeOpen('b', 'd', false);
    hero.step(1);
    expect(findPath).toHaveBeenCalledTimes(1);
    graph.setEdgeOpen('b', 'c', false);
    expect(turnsOf(hero)).toEqual([at(5, 0), at(0, 0), at(0, 10), at(10, 10)].map(near));
  });

  test.each([
    [4, [at(4, 0), at(0, 0), at(0, 1), at(10, 1), at(10, 0)]],
    [6, [at(6, 0), at(10, 0)]],
  ])('at %i along an edge that closes, it leaves by the nearer end, not for a nearer edge', (x, turns) => {
    const graph = streets({ a: [0, 0], b: [10, 0], c: [10, 1], d: [0, 1] }, 'a-b b-c c-d d-a');
    const hero = new Follower(graph, { position: at(0, 0) });
    hero.moveTo(at(10, 0));
    hero.step(x);
    graph.setEdgeOpen('a', 'b', false);
    expect(turnsOf(hero)).toEqual(turns.map(near));
  });

  test('on an edge that is taken away, it walks on to the end', () => {
    const graph = streets({ a: [0, 0], b: [10, 0], c: [10, 1], d: [0, 1] }, 'a-b b-c c-d d-a');
    const hero = new Follower(graph, { position: at(0, 0) });
    hero.moveTo(at(10, 0.5));
    hero.step(4);
    graph.disconnect('a', 'b');
    expect(turnsOf(hero)).toEqual([at(4, 0), at(10, 0), at(10, 0.5)].map(near));
  });

  test('it follows a waypoint that moves', () => {
    const graph = square('a-b b-c c-d');
    const hero = new Follower(graph, { position: at(0, 0) });
    hero.moveTo(at(0, 10));
    hero.step(2);
    graph.moveWaypoint('c', at(10, 20));
    expect(lengthOf(walk(hero, 0.5))).toBeCloseTo(28 + Math.sqrt(200), 4);
  });

  test('it waits at a closed gate as blocked, and goes on when sent again after that opens', () => {
    const graph = square('a-b b-c');
    const hero = new Follower(graph, { position: at(0, 0) });
    hero.moveTo(at(10, 10));
    graph.setEdgeOpen('b', 'c', false);
    walk(hero);
    expect([hero.status, hero.position]).toEqual(['blocked', at(10, 0)]);
    graph.setEdgeOpen('b', 'c', true);
    hero.moveTo(at(10, 10));
    expect(turnsOf(hero)).toEqual([at(10, 0), at(10, 10)].map(near));
  });
});

describe('a route of its own', () => {
  const ROUND = [at(0, 0), at(0, 10), at(10, 10), at(10, 0)];

  test('is walked as given, even along a dear edge', () => {
    const graph = square();
    graph.connect('a', 'b', { cost: 1000 });
    const hero = new Follower(graph, { position: at(0, 0) });
    hero.follow([at(0, 0), at(10, 0), at(0, 0)]);
    expect(turnsOf(hero)).toEqual([at(0, 0), at(10, 0), at(0, 0)].map(near));
  });

  test.each([
    ['has no edge', 'b-c c-d d-a'],
    ['runs against a one-way edge', 'b>a b-c c-d d-a'],
  ])('gets a detour where a leg %s', (_, edges) => {
    const hero = new Follower(square(edges), { position: at(0, 0) });
    hero.follow([at(10, 0)]);
    expect(turnsOf(hero)).toEqual(ROUND.map(near));
  });

  test('passes over a point that is off the graph, where it already stands nearest to that', () => {
    const hero = new Follower(square('a-b b-c'), { position: at(0, 0) });
    hero.follow([at(0, 0), at(-3, -3), at(10, 10)]);
    expect(turnsOf(hero)).toEqual([at(0, 0), at(10, 0), at(10, 10)].map(near));
  });

  test.each([1, 10])('gets a detour round an edge that closes before step %i', (closingStep) => {
    const graph = square();
    const hero = new Follower(graph, { position: at(0, 10) });
    hero.follow(graph.findRoute('d', 'a').points.concat(at(10, 0)));
    const turns = turnsOf(hero, (step) => {
      if (step === closingStep) graph.setEdgeOpen('a', 'b', false);
    });
    expect(turns).toEqual([at(0, 10), ...ROUND].map(near));
  });
});

describe("with the game's physics", () => {
  function drive(hero: Follower, body: Point, afterStep?: () => void): void {
    times(600, () => {
      hero.step(0.05, body);
      body.x += hero.velocity.x * 0.05;
      body.y += hero.velocity.y * 0.05;
      afterStep?.();
    });
  }

  test('a body that is knocked aside comes back to its edge, well before the next waypoint', () => {
    const graph = square('a-b b-c');
    const hero = new Follower(graph, { position: at(0, 0) });
    const body = at(1, 1);
    const offsets: number[] = [];
    hero.moveTo(at(10, 10));
    drive(hero, body, () => body.x > 4 && offsets.push(offsetFrom(waysOf(graph), body)));
    expect(Math.max(...offsets)).toBeLessThan(0.05);
    expect([hero.status, distance(body, at(10, 10)) <= 0.051]).toEqual(['arrived', true]);
  });

  test('it arrives once, though it is sent to the same goal in every step', () => {
    const onArrive = vi.fn();
    const hero = new Follower(square(), { position: at(0, 0), onArrive });
    drive(hero, at(0, 0), () => hero.moveTo(at(10, 5)));
    expect(onArrive).toHaveBeenCalledTimes(1);
  });
});

test('whatever the orders and the wait for plans, every step is along the edges and the last order is met', () => {
  forAll(seeds, { count: 40, mustSee: ['planner', 'route', 'edit'] }, (seed, saw) => {
    const random = new Random(seed);
    const graph = randomTown(random);
    const ways = waysOf(graph);
    const planner = random.chance(0.5) ? new PathQueue(graph) : undefined;
    const anywhere = (): Point => at(random.between(0, 30), random.between(0, 30));
    const hero = new Follower(graph, { position: placeOf(graph, '1,1'), speed: 5, radius: 1, planner });
    const step = (): void => {
      const before = copyOf(hero.position);
      if (random.chance(0.3)) planner?.step();
      hero.step(0.1);
      expectLawfulStep(ways, before, hero.position, 0.5);
    };
    if (planner) saw('planner');
    times(200, () => {
      const roll = random.next();
      if (roll < 0.1) {
        hero.moveTo(anywhere());
      } else if (roll < 0.12) {
        hero.follow([anywhere(), random.pick(graph.waypoints())]);
        saw('route');
      } else if (roll < 0.13) {
        hero.stop();
      } else if (roll < 0.3) {
        const { from, to, isOpen } = random.pick(graph.edges().filter(({ oneWay }) => !oneWay));
        graph.setEdgeOpen(from, to, !isOpen);
        saw('edit');
      }
      step();
    });
    for (const { from, to } of graph.edges()) graph.setEdgeOpen(from, to, true);
    hero.moveTo(placeOf(graph, '3,2'));
    // A goal that is near the last one waits for the repath interval.
    times(3, step);
    for (let count = 0; count < 1000 && isUnderway(hero); count++) step();
    expect([hero.status, hero.position]).toEqual(['arrived', near(placeOf(graph, '3,2'))]);
  });
});
