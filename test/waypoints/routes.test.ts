import type { RouteOptions } from 'polku';
import { describe, expect, it } from 'vitest';
import { ensure, ensureClose, isAtMost } from '../support/assertions.js';
import { forAll, seeds, times } from '../support/property.js';
import { gap, graphOf, latticeOf, Model } from './model.js';
import { Oracle } from './oracle.js';

describe('findRoute', () => {
  it('gives the ids, the points and the cost', () => {
    const graph = graphOf({ a: [0, 0], b: [3, 4], c: [3, 10] }, [
      ['a', 'b'],
      ['b', 'c', { oneWay: true }],
    ]);
    expect(graph.findRoute('a', 'c')).toStrictEqual({
      status: 'found',
      waypoints: ['a', 'b', 'c'],
      points: [
        { x: 0, y: 0 },
        { x: 3, y: 4 },
        { x: 3, y: 10 },
      ],
      links: [],
      cost: 11,
      expanded: 3,
    });
    expect(graph.findRoute('c', 'a')).toMatchObject({
      status: 'unreachable',
      reason: 'no-route',
      waypoints: [],
      points: [],
      cost: Infinity,
    });
    expect(graph.findRoute('c', 'c')).toMatchObject({ status: 'found', waypoints: ['c'], cost: 0 });
  });

  it('is exact through edits, with cheap edges, priced areas and any heuristic that never overestimates', () => {
    forAll(seeds, { count: 200, mustSee: ['found', 'unreachable'] }, (seed, saw) => {
      const model = new Model(seed, { isLattice: seed % 3 === 0 });
      times(8, () => {
        const [from, to, areaCosts] = [model.anyId(), model.anyId(), model.anyAreaCosts()];
        const oracle = new Oracle(model, areaCosts);
        // A different share of the truth at each waypoint makes the estimates inconsistent.
        const heuristic = ({ id }) =>
          (Math.min(oracle.costsFrom([id])(to), 1e6) * (Number(id.slice(1)) % 3)) / 2;
        const choices: RouteOptions[] = [
          {},
          { algorithm: 'dijkstra' },
          { heuristicWeight: 0.5 },
          { heuristic },
        ];
        for (const options of choices) {
          const route = model.graph.findRoute(from, to, { ...options, areaCosts });
          saw(route.status);
          ensureClose(route.cost, oracle.costsFrom([from])(to), 'the cost');
          if (route.status !== 'found') continue;
          oracle.ensureWalkable(route, model.isLattice);
          expect(route.waypoints.map((id) => model.pointOf(id))).toEqual(route.points);
          expect([route.waypoints[0], route.waypoints.at(-1)]).toEqual([from, to]);
        }
        model.edit();
      });
    });
  });

  it('keeps the promise of each rough algorithm, and still finds any route within maxCost', () => {
    forAll(seeds, { count: 300, mustSee: ['dearer'] }, (seed, saw) => {
      const model = new Model(seed, { size: 20 });
      const oracle = new Oracle(model);
      const [from, to] = [model.anyId(), model.anyId()];
      const best = oracle.costsFrom([from])(to);
      const choices: RouteOptions[] = [
        { heuristicWeight: 2 },
        { algorithm: 'bfs' },
        { algorithm: 'greedy' },
        { heuristicWeight: 1e308 },
        { heuristic: () => Infinity },
      ];
      const routes = choices.map((options) => model.graph.findRoute(from, to, options));
      for (const route of routes) expect(route.status).toBe(best < Infinity ? 'found' : 'unreachable');
      if (best === Infinity) return;
      for (const route of routes) oracle.ensureWalkable(route);
      if (routes.some(({ cost }) => cost > 1.01 * best)) saw('dearer');
      ensure(isAtMost(routes[0].cost, 2 * best), 'a weight of 2 at most doubles the cost');
      expect(routes[1].waypoints).toHaveLength(oracle.costsFrom([from], () => 1)(to) + 1);
      for (const options of [{}, ...choices]) {
        ensureClose(model.graph.findRoute(from, to, { ...options, maxCost: best }).cost, best, 'the cost');
        if (best > 0)
          expect(model.graph.findRoute(from, to, { ...options, maxCost: 0.99 * best }).reason).toBe(
            'max-cost',
          );
      }
    });
  });

  it('ends at a waypoint under stopWithin and partial', () => {
    forAll(seeds, { count: 400, mustSee: ['found', 'partial'] }, (seed, saw) => {
      const model = new Model(seed, { isLattice: seed % 2 === 0 });
      const [from, to] = [model.anyId(), model.anyId()];
      const [stopWithin, maxCost] = [model.random.pick([1, 30]), model.random.pick([61, Infinity])];
      const costTo = new Oracle(model).costsFrom([from]);
      const gapOf = (id: string) => gap(model.pointOf(id), model.pointOf(to));
      const affordable = [...model.points.keys()].filter((id) => costTo(id) < maxCost);
      const leastGap = Math.min(...affordable.map(gapOf));
      const ends = affordable.filter((id) => gapOf(id) <= Math.max(stopWithin, leastGap + 1e-9));
      const route = model.graph.findRoute(from, to, { stopWithin, maxCost, partial: true });
      saw(route.status);
      expect(route.status).toBe(leastGap <= stopWithin ? 'found' : 'partial');
      expect(ends).toContain(route.waypoints.at(-1));
      ensureClose(route.cost, Math.min(...ends.map(costTo)), 'the cost');
    });
  });

  it("examines fewer waypoints with a user's better heuristic", () => {
    const graph = latticeOf(30, 30);
    const heuristic = (at, goal) => 1.001 * (Math.abs(at.x - goal.x) + Math.abs(at.y - goal.y));
    expect(graph.findRoute('0,0', '29,29').expanded).toBeGreaterThan(800);
    expect(graph.findRoute('0,0', '29,29', { heuristic })).toMatchObject({ cost: 58, expanded: 59 });
  });

  it('heads straight for the goal unless there are too many cheap edges to allow for', () => {
    const graph = latticeOf(30, 30);
    const work = () => graph.findRoute('5,15', '25,15').expanded;
    expect(work()).toBe(21);
    times(16, (x) => graph.connect(`${x},0`, `${x + 2},0`, { cost: 0 }));
    expect(work()).toBe(21);
    graph.connect('0,29', '2,29', { cost: 0 });
    expect(work()).toBeGreaterThan(200);
    graph.disconnect('0,0', '2,0');
    expect(work()).toBe(21);
  });

  it('heads for a chain of teleporters that helps, even to a goal part of the way along one', () => {
    const graph = latticeOf(60, 60);
    graph.connect('0,30', '30,0', { cost: 0, oneWay: true });
    graph.connect('33,0', '59,31', { cost: 1 });
    const route = graph.findRoute('4,30', '59,35');
    expect(route.cost).toBe(12);
    expect(route.expanded).toBeLessThan(20);
    const midway = graph.findPath({ x: 4, y: 30 }, { x: 46, y: 15.5 }, { maxCost: 7.5 });
    ensureClose(midway.cost, 7.5, 'the cost');
  });

  it('tells apart waypoints that share a position', () => {
    const graph = graphOf({ cellar: [1, 1], attic: [1, 1] });
    expect(graph.findRoute('cellar', 'attic').status).toBe('unreachable');
    graph.connect('cellar', 'attic', { cost: 7 });
    expect(graph.findRoute('cellar', 'attic')).toMatchObject({ waypoints: ['cellar', 'attic'], cost: 7 });
  });
});
