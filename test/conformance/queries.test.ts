import { traceSearch, type Path, type PathOptions } from 'polku';
import { beforeEach, describe, expect, it } from 'vitest';
import { deepFreeze } from '../support/assertions.js';
import { at, distance, lengthOf, pairsOf } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { hallOf, PLACES, WORLDS, type World } from './worlds.js';

const { home, work, well, closet } = deepFreeze(PLACES);
const NOWHERE = at(-5, 4.3);
const OPTIONS: PathOptions[] = deepFreeze([
  {},
  { radius: 0.8 },
  { areaCosts: { toll: 9 } },
  { areaCosts: { toll: Infinity }, partial: true },
  { stopWithin: 3 },
  { maxCost: 20 },
  { maxCost: 20, partial: true },
  { algorithm: 'dijkstra' },
  { algorithm: 'bfs' },
  { algorithm: 'greedy' },
  { heuristicWeight: 2, smooth: false },
]);

describe.each(WORLDS)('%s', (_, create) => {
  let world: World;
  let space: World['space'];
  beforeEach(() => {
    world = create();
    space = world.space;
  });
  const expectOpen = ({ points }: Path, radius = 0) =>
    pairsOf(points).forEach(([a, b]) => world.ensureOpen(a, b, radius));

  it('finds an open path with both ends, whose cost is its length', () => {
    const path = space.findPath(home, work, { radius: 0.8 });
    expect(path).toMatchObject({ status: 'found', links: [] });
    expect(path).not.toHaveProperty('reason');
    expect([path.points[0], path.points.at(-1), hallOf(path.points)]).toStrictEqual([home, work, 'near']);
    expect(path.cost).toBeCloseTo(lengthOf(path.points), 9);
    expect(path.cost).toBeLessThan(34);
    expect(path.expanded).toBeGreaterThan(0);
    expectOpen(path, 0.8);
  });

  it('gives results that the caller owns', () => {
    const path = space.findPath(home, work);
    const copy = structuredClone(path);
    for (const point of path.points) point.x = NaN;
    expect(space.findPath(home, work)).toStrictEqual(copy);
  });

  it('goes nowhere at no cost', () => {
    expect(space.findPath(home, home)).toMatchObject({ status: 'found', points: [home], cost: 0 });
  });

  it('says why there is no path', () => {
    const none = { status: 'unreachable', points: [], links: [], cost: Infinity };
    expect(space.findPath(home, closet)).toMatchObject({ ...none, reason: 'no-route', expanded: 0 });
    expect(space.findPath(NOWHERE, work, { snap: 0 })).toMatchObject({ ...none, reason: 'start-blocked' });
    expect(space.findPath(home, NOWHERE, { snap: 1 })).toMatchObject({ ...none, reason: 'goal-blocked' });
    expect(space.findPath(home, work, { maxCost: 30 })).toMatchObject({ ...none, reason: 'max-cost' });
  });

  it('snaps an end to where nearest says', () => {
    const spot = space.nearest(NOWHERE);
    expect(space.nearest(home)).toStrictEqual(home);
    expect(space.nearest(NOWHERE, { snap: 1 })).toBeUndefined();
    expect(space.findPath(spot, work, { snap: 0 }).status).toBe('found');
    expect(space.findPath(NOWHERE, work, { snap: 10 }).points[0]).toStrictEqual(spot);
    expect(space.findPath(work, NOWHERE, { snap: 10 }).points.at(-1)).toStrictEqual(spot);
  });

  it('goes as near as it can when asked', () => {
    const walledOff = space.findPath(home, closet, { partial: true });
    expect(walledOff).toMatchObject({ status: 'partial', reason: 'no-route' });
    expect(distance(walledOff.points.at(-1), closet)).toBeLessThanOrEqual(distance(work, closet));
    const tooDear = space.findPath(home, work, { partial: true, maxCost: 20 });
    expect(tooDear).toMatchObject({ status: 'partial', reason: 'max-cost' });
    expect(tooDear.cost).toBeLessThanOrEqual(20 + 1e-9);
    expect(tooDear.cost).toBeGreaterThan(15);
  });

  it('stops within a reach of the goal', () => {
    const path = space.findPath(home, work, { stopWithin: 3 });
    expect(path.status).toBe('found');
    expect(distance(path.points.at(-1), work)).toBeCloseTo(3, 6);
  });

  it('prices and forbids areas', () => {
    const paths = [1, 1.2, 9, Infinity].map((toll) => space.findPath(home, work, { areaCosts: { toll } }));
    expect(paths.map(({ points }) => hallOf(points))).toEqual(['near', 'near', 'far', 'far']);
    expect(paths[1].cost).toBeGreaterThan(paths[0].cost + 1.5);
  });

  it('follows edits, and tells where they fell', () => {
    const { revision } = space;
    const before = space.findPath(home, work);
    world.setShut('near', true);
    expect(space.revision).toBeGreaterThan(revision);
    const covers = ({ left, top, right, bottom }) => left <= 20 && right >= 20 && top <= 8 && bottom >= 8;
    expect(space.changesSince(revision).some(covers)).toBe(true);
    expect(hallOf(space.findPath(home, work).points)).toBe('far');
    world.setShut('far', true);
    expect(space.isReachable(home, work)).toBe(false);
    world.setShut('near', false);
    expect(space.findPath(home, work).points).toStrictEqual(before.points);
  });

  it.each(OPTIONS)('gives one answer at once, in slices and from isReachable, with %j', (options) => {
    for (const goal of [work, well, closet, NOWHERE]) {
      const whole = space.findPath(home, goal, options);
      const search = space.startSearch(home, goal, options);
      let sliced: Path | undefined;
      for (let steps = 1; !sliced; steps++) {
        sliced = search.step(2);
        expect(search.expanded).toBeLessThanOrEqual(2 * steps);
      }
      expect(sliced).toStrictEqual(whole);
      expect(search.step(0)).toStrictEqual(whole);
      expect(space.isReachable(home, goal, options)).toBe(whole.status === 'found');
      expectOpen(whole, options.radius);
    }
  });

  it('keeps searches apart, and gives nothing for one that was cancelled', () => {
    const [first, second, third] = [work, well, well].map((goal) => space.startSearch(home, goal));
    for (const search of [first, second, third]) expect(search.step(1)).toBeUndefined();
    third.cancel();
    const expected = [well, work].map((goal) => space.findPath(home, goal));
    expect([second, first, third].map((search) => search.step(Infinity))).toStrictEqual([
      ...expected,
      undefined,
    ]);
  });

  it('ends a search with an open path while a door slams on every step', () => {
    const search = space.startSearch(home, work);
    let path = search.step(1);
    for (let step = 0; !path && step < 5000; step++) {
      world.setShut('near', step % 2 === 0);
      path = search.step(1);
    }
    expect(path?.status).toBe('found');
    expectOpen(path);
  });

  it('traces a search as a tree that grows from the start', () => {
    const search = traceSearch(space, home, work);
    expect(search.step(Infinity)).toStrictEqual(space.findPath(home, work));
    const nodes = search.nodes();
    expect(nodes.length).toBeGreaterThan(2);
    expect(nodes[0]).toMatchObject({ parent: -1, state: 'closed' });
    for (const { parent, g, h, f } of nodes.slice(1)) {
      expect(g).toBeGreaterThanOrEqual(nodes[parent].g);
      expect(f).toBeCloseTo(g + h, 6);
    }
  });

  it.each([1, 7])('tells what has changed in a trace, in steps of %i', (size) => {
    const described = (nodes, parentOf) =>
      nodes.map(({ x, y, state, g, h, f, parent }) => [x, y, state, g, h, f, parentOf(parent)?.g]);
    for (const options of OPTIONS) {
      for (const goal of [work, closet]) {
        const search = traceSearch(space, home, goal, options);
        const shown = new Map();
        for (let path, steps = 0; !path; steps++) {
          path = search.step(size);
          const { isAfresh, nodes } = search.changes();
          if (isAfresh) shown.clear();
          for (const node of nodes) {
            expect(JSON.stringify(node)).not.toBe(JSON.stringify(shown.get(node.id)));
            shown.set(node.id, node);
          }
          if (!path && steps % 40 > 2) continue;
          const kept = [...shown.values()].filter(({ state }) => state !== 'dropped');
          const listed = search.nodes();
          expect(described(kept, (id) => shown.get(id))).toEqual(described(listed, (index) => listed[index]));
          expect(search.changes().nodes).toEqual([]);
        }
        expect(search.step(0)).toStrictEqual(space.findPath(home, goal, options));
      }
    }
  });

  it('refuses misuse by name', () => {
    for (const method of ['findPath', 'startSearch', 'isReachable']) {
      expectMisuse(() => space[method](at(NaN, 0), work), ['from.x']);
      expectMisuse(() => space[method](home, undefined), ['to']);
      expectMisuse(() => space[method](home, work, { radius: -1 }), ['radius']);
      expectMisuse(() => space[method](home, work, { algorithm: 'best' }), ['algorithm', 'best']);
      expectMisuse(() => space[method](home, work, { areaCosts: { toll: 0 } }), ['areaCosts.toll']);
    }
    expectMisuse(() => space.nearest(at(0, Infinity)), ['point.y']);
    expectMisuse(() => space.startSearch(home, work).step(-1), ['expansions']);
  });
});
