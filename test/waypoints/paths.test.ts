import { Crowd, Follower, WaypointGraph } from 'polku';
import { describe, expect, it } from 'vitest';
import { ensure, ensureClose, isAtMost } from '../support/assertions.js';
import { forAll, seeds, times } from '../support/property.js';
import { gap, graphOf, latticeOf, Model } from './model.js';
import { Oracle } from './oracle.js';

const at = (x: number, y: number) => ({ x, y });

/** A square that can be gone round only clockwise along its top. */
const square = () =>
  graphOf({ a: [0, 0], b: [10, 0], c: [10, 10], d: [0, 10] }, [
    ['a', 'b', { oneWay: true }],
    ['b', 'c'],
    ['c', 'd'],
    ['d', 'a'],
  ]);

describe('findPath on a waypoint graph', () => {
  it('joins mid-edge, and goes round rather than against a one-way edge', () => {
    expect(square().findPath(at(2, -3), at(7, 1))).toMatchObject({
      points: [at(2, 0), at(7, 0)],
      cost: expect.closeTo(5),
    });
    expect(square().findPath(at(7, 1), at(2, -3))).toMatchObject({
      points: [at(7, 0), at(10, 0), at(10, 10), at(0, 10), at(0, 0), at(2, 0)],
      cost: 35,
    });
    expect(square().findPath(at(7, 1), at(7, -1))).toMatchObject({ points: [at(7, 0)], cost: 0 });
  });

  it('is the cheapest between the nearest places, through edits', () => {
    forAll(seeds, { count: 200, mustSee: ['found', 'unreachable'] }, (seed, saw) => {
      const model = new Model(seed, { isLattice: seed % 3 === 0 });
      const { graph, random } = model;
      const anyPoint = () =>
        random.chance(0.2)
          ? model.pointOf(model.anyId())
          : at(random.between(-9, 109), random.between(-9, 109));
      times(8, () => {
        const [from, to, areaCosts] = [anyPoint(), anyPoint(), model.anyAreaCosts()];
        const oracle = new Oracle(model, areaCosts);
        const [start, goal] = [oracle.nearest(from), oracle.nearest(to)];
        const path = graph.findPath(from, to, { areaCosts });
        saw(path.status);
        if (path.status === 'found') {
          oracle.ensureWalkable(path, model.isLattice);
          ensure(
            gap(path.points[0], start) + gap(path.points.at(-1)!, goal) < 1e-7,
            'the ends are the nearest places',
          );
          ensureClose(
            graph.findPath(path.points[0], path.points.at(-1)!, { areaCosts, snap: 0 }).cost,
            path.cost,
            'the cost between its own ends',
          );
        }
        ensureClose(path.cost, oracle.costBetween(start, goal), 'the cost', 1e-7);
        expect(graph.isReachable(from, to, { areaCosts })).toBe(path.status === 'found');
        expect(graph.isReachable(from, to, { areaCosts, maxCost: 70.1 })).toBe(path.cost <= 70.1);
        model.edit();
      });
    });
  });

  it('stops where it first comes within reach, or else gets as near as it can afford', () => {
    forAll(seeds, { count: 250, mustSee: ['found', 'no-route', 'max-cost'] }, (seed, saw) => {
      const model = new Model(seed);
      const oracle = new Oracle(model);
      const [from, to] = [oracle.nearest(model.anyPoint()), oracle.nearest(model.anyPoint())];
      const [stopWithin, maxCost] = [model.random.between(1, 20), model.random.pick([40, Infinity])];
      const algorithm = model.random.pick(['auto', 'dijkstra'] as const);
      const path = model.graph.findPath(from, to, { stopWithin, maxCost, algorithm, partial: true });
      saw(path.reason ?? 'found');
      oracle.ensureWalkable(path);
      ensure(isAtMost(path.cost, maxCost), 'it is within the limit');
      const left = gap(path.points.at(-1)!, to);
      expect(isAtMost(left, stopWithin)).toBe(path.status === 'found');
      for (const sample of oracle.samplesFrom(from).filter(({ cost }) => cost <= maxCost)) {
        if (path.status === 'partial') ensure(isAtMost(left, gap(sample, to)), 'no place is nearer', sample);
        else if (gap(sample, to) <= stopWithin)
          ensure(isAtMost(path.cost, sample.cost), 'none is cheaper', sample);
      }
    });
  });

  it('limits the way to the graph by snap', () => {
    const graph = square();
    expect(graph.findPath(at(2, -3), at(7, 0), { snap: 2.9 }).reason).toBe('start-blocked');
    expect(graph.findPath(at(2, -3), at(7, 0), { snap: 3 }).status).toBe('found');
    expect(graph.findPath(at(2, 0), at(7, -3), { snap: 0 })).toMatchObject({
      status: 'unreachable',
      reason: 'goal-blocked',
    });
    expect(graph.findPath(at(2, 0), at(7, -3), { snap: 0, partial: true })).toMatchObject({
      status: 'partial',
      reason: 'goal-blocked',
      points: [at(2, 0), at(7, 0)],
    });
    expect(graph.findPath(at(2, 0), at(7, -3), { snap: 0, stopWithin: 5 }).points).toEqual([
      at(2, 0),
      at(expect.closeTo(3), 0),
    ]);
    expect(graph.findPath(at(2, 0), at(7, -3), { stopWithin: 1 }).points).toEqual([at(2, 0), at(6, 0)]);
    expect(graph.nearest(at(2, -3), { snap: 1 })).toBeUndefined();
  });

  it('answers on an empty graph, and for points as far away as numbers go', () => {
    expect(new WaypointGraph().findPath(at(0, 0), at(1, 1), { partial: true }).reason).toBe('start-blocked');
    expect(new WaypointGraph().nearest(at(0, 0))).toBeUndefined();
    expect(square().findPath(at(-1e308, 1e308), at(1e308, 0)).status).toBe('found');
  });

  it('does not turn where edges only cross, or pass over a waypoint', () => {
    const graph = graphOf({ w: [-5, 0], e: [5, 0], n: [0, -5], s: [0, 5], under: [3, 0] }, [
      ['w', 'e'],
      ['n', 's'],
    ]);
    expect(graph.isReachable(at(-5, 0), at(0, 5))).toBe(false);
    expect(graph.isReachable(at(3, 0), at(5, 0))).toBe(false);
    expect([at(-5, 0), at(0, 5)].map((goal) => graph.findPath(at(0, 0), goal).cost)).toEqual([5, 5]);
  });

  it('takes a point on a closed edge to its nearer end, and not to another edge', () => {
    const graph = graphOf({ a: [0, 0], b: [10, 0], c: [0, 1], d: [10, 1] }, [
      ['a', 'b', { isOpen: false }],
      ['c', 'd'],
    ]);
    expect(graph.nearest(at(4, 0))).toEqual(at(0, 0));
    expect(graph.nearest(at(4, 0.1))).toEqual(at(4, 1));
  });
});

describe('nearest on a waypoint graph', () => {
  it('agrees with brute force while a large graph is edited', () => {
    const model = new Model(1, { size: 300 });
    times(150, () => {
      times(20, () => model.edit());
      const oracle = new Oracle(model);
      const point = at(model.random.between(-30, 130), model.random.between(-30, 130));
      expect(gap(model.graph.nearest(point)!, oracle.nearest(point))).toBeLessThan(1e-9);
    });
  });

  it('copes with a road that grows at one end, and with a heap of waypoints in one place', () => {
    const graph = graphOf({ 0: [0, 0] });
    graph.nearest(at(0, 0));
    times(20_000, (index) => {
      graph.addWaypoint(String(index + 1), at(Math.min(index + 1, 19_000), 0));
      graph.connect(String(index), String(index + 1));
    });
    expect(graph.findPath(at(0.5, 3), at(3e4, 3)).cost).toBe(18_999.5);
  });
});

describe('movers on a waypoint graph', () => {
  it('keep a follower to the edges, and round one that closes ahead of it', () => {
    const graph = latticeOf(6, 2);
    const walker = new Follower(graph, { position: at(0, 0), speed: 1 });
    walker.moveTo(at(4.5, -2));
    times(100, (frame) => {
      if (frame === 5) graph.setEdgeOpen('2,0', '3,0', false);
      walker.step(0.1);
      const { position } = walker;
      expect(graph.nearest(position, { snap: 0 })).toEqual({
        x: expect.closeTo(position.x),
        y: expect.closeTo(position.y),
      });
    });
    expect(walker.status).toBe('arrived');
    expect(gap(walker.position, at(4.5, 0))).toBeLessThan(1e-9);
  });

  it('bring a crowd unit as near as it can get', () => {
    const graph = latticeOf(6, 1);
    graph.setEdgeOpen('3,0', '4,0', false);
    const crowd = new Crowd(graph);
    const unit = crowd.add({ position: at(0, 0), speed: 1, radius: 0.2 });
    unit.moveTo(at(5, 0));
    times(200, () => crowd.step(0.05));
    expect(unit.status).toBe('blocked');
    expect(gap(unit.position, at(3, 0))).toBeLessThan(0.2);
  });
});
