import { traceSearch } from 'polku';
import { describe, expect, it } from 'vitest';
import { at } from '../support/geometry.js';
import { forAll, seeds, times } from '../support/property.js';
import { latticeOf, Model } from './model.js';
import { Oracle } from './oracle.js';

/** A town of 40 by 40, and beyond a closed gate a yard of two waypoints. */
function townWithYard() {
  const graph = latticeOf(40, 40);
  graph.addWaypoint('yard', at(45, 20.5));
  graph.addWaypoint('shed', at(48, 20.5));
  graph.connect('yard', 'shed');
  graph.connect('39,0', 'yard', { isOpen: false });
  return graph;
}

describe('a goal in another piece of the graph', () => {
  it('takes no search, as the gate between them opens and closes', () => {
    const graph = townWithYard();
    times(3, () => {
      expect(graph.findRoute('0,0', 'shed')).toMatchObject({ reason: 'no-route', expanded: 0 });
      expect(graph.findPath(at(0, 0.5), at(46, 20), { maxCost: 5 })).toMatchObject({ reason: 'no-route' });
      expect(traceSearch(graph, at(46, 20), at(0, 0)).step(0)).toMatchObject({ reason: 'no-route' });
      graph.setEdgeOpen('39,0', 'yard', true);
      expect(graph.isReachable(at(0, 0), at(46, 20))).toBe(true);
      graph.setEdgeOpen('39,0', 'yard', false);
    });
  });

  it.each([
    ['no-route', at(46, 20.5), {}],
    ['no-route', at(46, 20.5), { algorithm: 'bfs' as const }],
    ['goal-blocked', at(41, 20.5), { snap: 1 }],
  ])('is approached directly by a partial path (%s)', (reason, goal, options) => {
    const path = townWithYard().findPath(at(30, 20), goal, { ...options, partial: true });
    expect(path).toMatchObject({ status: 'partial', reason, cost: 9.5 });
    expect(path.points.at(-1)).toEqual(at(39, 20.5));
    expect(path.expanded).toBeLessThan(40);
  });

  it('is approached by way of the next best place if one-way edges keep the path from the best', () => {
    const graph = townWithYard();
    graph.addWaypoint('spring', at(44, 20));
    graph.connect('spring', '39,20', { oneWay: true });
    expect(graph.findPath(at(30, 20), at(46, 20.5), { partial: true }).points.at(-1)).toEqual(at(39, 20.5));
  });

  it('is known to be so after any edits, few or many', () => {
    forAll(seeds, { count: 100, mustSee: ['apart', 'joined'] }, (seed, saw) => {
      const model = new Model(seed);
      times(12, () => {
        times(model.random.pick([1, 1, 2, 20]), () => model.edit());
        const [from, to] = [model.anyId(), model.anyId()];
        const oracle = new Oracle(model);
        oracle.arcs = oracle.arcs.flatMap((arc) => [arc, { ...arc, from: arc.to, to: arc.from }]);
        const isApart = oracle.costsFrom([from])(to) === Infinity;
        saw(isApart ? 'apart' : 'joined');
        expect(model.graph.findRoute(from, to).expanded === 0).toBe(isApart);
      });
    });
  });
});
