import { traceSearch, type Path, type RouteOptions, type Search } from 'polku';
import { describe, expect, it } from 'vitest';
import { ensure } from '../support/assertions.js';
import { forAll, seeds, times } from '../support/property.js';
import { gap, graphOf, latticeOf, Model } from './model.js';
import { Oracle } from './oracle.js';

const at = (x: number, y: number) => ({ x, y });

/** Steps a search to its end, with edits before each step. */
function finish(search: Search, budget: number, edit: (step: number) => void = () => undefined): Path {
  for (let step = 0; step < 5000; step++) {
    edit(step);
    const before = search.expanded;
    const path = search.step(budget);
    ensure(search.expanded - before <= budget, 'a step keeps to its budget');
    if (path) return path;
  }
  throw new Error('The search did not end.');
}

describe('a waypoint search in slices', () => {
  it('gives what findPath does, while other queries run and its arguments change', () => {
    forAll(seeds, { count: 200 }, (seed) => {
      const model = new Model(seed, { size: 25, isLattice: seed % 2 === 0 });
      const { graph, random } = model;
      const [from, to] = [model.anyPoint(), model.anyPoint()];
      const options = {
        partial: random.chance(0.5),
        maxCost: 120,
        areaCosts: { mud: 3 },
        algorithm: random.pick(['auto', 'bfs'] as const),
      };
      const expected = graph.findPath(from, to, options);
      const search = graph.startSearch(from, to, options);
      from.x = options.maxCost = options.areaCosts.mud = 1;
      const path = finish(search, random.integer(1, 3), () => graph.findPath(to, from));
      expect(path).toEqual(expected);
      expect(search.step(0)).toBe(path);
    });
  });

  it('gives nothing once cancelled', () => {
    const search = latticeOf(9, 9).startSearch(at(0, 0), at(8, 8));
    search.step(2);
    search.cancel();
    expect(search.step(Infinity)).toBeUndefined();
  });

  it('ends under edits at every step, with a path that is open and a no-route that is true', () => {
    forAll(seeds, { count: 400, mustSee: ['found', 'partial', 'unreachable'] }, (seed, saw) => {
      const model = new Model(seed, { size: 30 });
      const { graph, random } = model;
      const [from, to, areaCosts] = [model.anyPoint(), model.anyPoint(), model.anyAreaCosts()];
      const rough = random.pick<RouteOptions>([
        {},
        {},
        { algorithm: 'bfs' },
        { heuristic: ({ x }) => Math.abs(x) },
      ]);
      const search = graph.startSearch(from, to, { ...rough, areaCosts, partial: random.chance(0.5) });
      const path = finish(search, 1, () => times(2, () => model.edit()));
      const oracle = new Oracle(model, areaCosts);
      const [start, goal] = [oracle.nearest(from), oracle.nearest(to)];
      saw(path.status);
      if (path.status !== 'unreachable') {
        oracle.ensureWalkable(path);
        expect(gap(path.points[0], start)).toBeLessThan(1e-7);
      }
      if (path.status === 'found') expect(gap(path.points.at(-1)!, goal)).toBeLessThan(1e-7);
      else expect(oracle.costBetween(start, goal)).toBe(Infinity);
    });
  });

  it.each([1, 2, 3, 4])('ends though a door on the only route swings at every step (budget %i)', (budget) => {
    const graph = latticeOf(40, 1);
    let isOpen = true;
    const path = finish(graph.startSearch(at(0, 0), at(39, 0)), budget, () =>
      graph.setEdgeOpen('20,0', '21,0', (isOpen = !isOpen)),
    );
    expect(path.status).toBe(isOpen ? 'found' : 'unreachable');
  });

  it('goes round an airlock whose two doors are never open together', () => {
    const graph = latticeOf(40, 1);
    graph.addWaypoint('hill', at(20, 50));
    for (const id of ['0,0', '39,0']) graph.connect(id, 'hill');
    const path = finish(graph.startSearch(at(0, 0), at(39, 0)), 1, (step) => {
      graph.setEdgeOpen('10,0', '11,0', step % 2 === 0);
      graph.setEdgeOpen('20,0', '21,0', step % 2 === 1);
    });
    expect(path.points).toEqual([at(0, 0), at(20, 50), at(39, 0)]);
  });

  it('sees an edge that opened behind it among more edits than are remembered', () => {
    const graph = latticeOf(30, 1);
    graph.addWaypoint('goal', at(40, 0));
    graph.connect('goal', '29,0', { oneWay: true });
    const path = finish(graph.startSearch(at(0, 0), at(40, 0)), 1, (step) => {
      if (step === 20) graph.connect('2,0', 'goal');
      times(step === 20 ? 2000 : 1, () => graph.setTags('goal', []));
    });
    expect(path.cost).toBe(40);
  });

  it('can go on after its heuristic has thrown', () => {
    let calls = 0;
    const heuristic = () => (++calls === 3 ? NaN : 0);
    const search = latticeOf(9, 1).startSearch(at(0, 0), at(8, 0), { heuristic });
    expect(() => search.step(Infinity)).toThrow('heuristic');
    expect(search.step(Infinity)?.cost).toBe(8);
  });
});

describe('a traced waypoint search', () => {
  it('lists its nodes from the start on, even after other queries', () => {
    const graph = graphOf({ a: [0, 0], b: [8, 0], c: [16, 0] }, [
      ['a', 'b'],
      ['b', 'c'],
    ]);
    const search = traceSearch(graph, at(2, 0), at(16, 0));
    expect(search.nodes()).toEqual([]);
    expect(finish(search, 1)).toEqual(graph.findPath(at(2, 0), at(16, 0)));
    expect(search.nodes()).toMatchObject([
      { x: 2, state: 'closed', parent: -1, g: 0, h: 14, f: 14 },
      { x: 8, state: 'closed', parent: 0, g: 6, h: 8, f: 14 },
      { x: 0, state: 'open', parent: 0, g: 2, h: 16, f: 18 },
      { x: 16, state: 'closed', parent: 1, g: 14, h: 0, f: 14 },
    ]);
  });

  it('has a waypoint as its root when it starts on one', () => {
    const search = traceSearch(latticeOf(3, 1), at(0, 0), at(2, 0), { algorithm: 'dijkstra' });
    search.step(1);
    expect(search.nodes()).toEqual([
      { x: 0, y: 0, state: 'closed', parent: -1, g: 0, h: 0, f: 0 },
      { x: 1, y: 0, state: 'open', parent: 0, g: 1, h: 0, f: 1 },
    ]);
  });
});
