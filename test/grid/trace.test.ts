import { Grid, traceCellSearch, traceSearch } from 'polku';
import { expect, test } from 'vitest';
import { ensure, ensureClose, isAtMost, isClose, isSamePoint } from '../support/assertions.js';
import { hopsOf } from '../support/cell-oracle.js';
import { at } from '../support/geometry.js';
import { times } from '../support/property.js';
import { forCellQueries, forPointQueries } from '../support/queries.js';

function checkTree(nodes) {
  ensure(nodes[0].parent === -1 && nodes[0].g === 0, 'the start comes first');
  ensure(new Set(nodes.map(({ x, y }) => `${x},${y}`)).size === nodes.length, 'no node is listed twice');
  const rooted = new Set([0]);
  nodes.forEach((_, index) => {
    const chain = [];
    for (let link = index; !rooted.has(link); link = nodes[link].parent) {
      ensure(nodes[link] && chain.push(link) <= nodes.length, 'parents lead to the start from', nodes[index]);
    }
    for (const link of chain) rooted.add(link);
  });
}

function runCost(oracle, from, to) {
  if (isSamePoint(from, to)) return 0;
  const [dx, dy] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  return oracle.stepCost(from, dx, dy) + runCost(oracle, at(from.x + dx, from.y + dy), to);
}

/** The costs of each way from a parent to its child: a link, or a run with at most one bend, as a jump makes. */
function moveCosts(oracle, from, to) {
  const bends = [from, at(from.x, to.y), at(to.x, from.y)];
  const runs = bends.map((bend) => runCost(oracle, from, bend) + runCost(oracle, bend, to));
  const hops = hopsOf(oracle.model).filter((hop) => isSamePoint(hop.from, from) && isSamePoint(hop.to, to));
  return [...runs, ...hops.map(({ cost }) => cost)];
}

test.each(['auto', 'astar', 'dijkstra'])('a trace of %s is a tree whose g, h and f are true', (algorithm) => {
  forCellQueries(
    { count: 15, mustSee: ['open', 'closed'] },
    ({ grid, model, oracle, from, to, unit, saw }) => {
      const options = { ...unit, algorithm };
      const search = traceCellSearch(grid, from, to, options);
      const path = search.step(Infinity);
      expect(path).toEqual(grid.findCellPath(from, to, options));
      if (path.status !== 'found') return;

      const nodes = search.nodes();
      const costs = oracle.costsFrom(from);
      checkTree(nodes);
      expect(nodes[0]).toMatchObject(from);
      ensureClose(nodes.find((node) => isSamePoint(node, to)).g, path.cost, "the goal's g");
      expect(nodes.filter(({ state }) => state === 'closed')).toHaveLength(path.expanded);
      for (const node of nodes) {
        const { g, h, f, state } = node;
        const parent = nodes[node.parent];
        const isStep = (cost) => isClose(parent.g + cost, g);
        ensure(!parent || moveCosts(oracle, parent, node).some(isStep), 'g adds up', parent, node);
        ensure(!parent || parent.state === 'closed', 'a parent has been examined', parent);
        ensure(isClose(f, g + h) && (algorithm === 'dijkstra' ? h === 0 : h >= 0), 'f is g + h', node);
        ensure(
          state === 'open' ? isAtMost(path.cost, f) : isAtMost(f, path.cost),
          'the lowest f went first',
          node,
        );
        if (state === 'closed' && algorithm !== 'auto')
          ensureClose(g, costs[model.indexOf(node)], 'a closed g');
        saw(state);
      }
    },
  );
});

test.each([
  [{ algorithm: 'astar', heuristicWeight: 2.5 }, ({ g, h }) => g + 2.5 * h],
  [{ algorithm: 'greedy' }, ({ h }) => h],
])('with %o, f is weighted and h is not', (options, priorityOf) => {
  const grid = new Grid({ width: 12, height: 9, diagonals: 'never' });
  const search = traceCellSearch(grid, at(1, 2), at(10, 7), options);
  search.step(Infinity);
  expect(search.nodes().length).toBeGreaterThan(14);
  for (const node of search.nodes()) {
    expect(node.h).toBeCloseTo(Math.abs(node.x - 10) + Math.abs(node.y - 7), 6);
    expect(node.f).toBeCloseTo(priorityOf(node), 6);
  }
});

test('a trace grows by one closed node a step, in order, whatever else is searched meanwhile', () => {
  const grid = new Grid({ width: 15, height: 15 });
  const search = traceCellSearch(grid, at(7, 7), at(0, 0), { algorithm: 'dijkstra' });
  const places = () => search.nodes().map(({ x, y }) => at(x, y));
  expect(search.nodes().filter(({ state }) => state === 'closed')).toEqual([]);
  times(30, (step) => {
    const before = places();
    expect(search.step(1)).toBeUndefined();
    grid.findCellPath(at(0, 14), at(14, 0), { algorithm: 'astar' });
    expect(places().slice(0, before.length)).toEqual(before);
    expect(search.nodes().filter(({ state }) => state === 'closed')).toHaveLength(step + 1);
  });
  search.step(Infinity);
  const last = search.nodes();
  grid.findCellPath(at(0, 14), at(14, 0));
  expect(search.nodes()).toEqual(last);
});

test('a trace of a point search is in world units', () => {
  forPointQueries({ count: 15, mustSee: ['found'] }, ({ grid, oracle, from, to, unit, saw }) => {
    const options = { ...unit, algorithm: 'astar' };
    const search = traceSearch(grid, from, to, options);
    const path = search.step(Infinity);
    expect(path).toEqual(grid.findPath(from, to, options));
    if (path.status !== 'found') return;
    const nodes = search.nodes();
    checkTree(nodes);
    for (const node of nodes) {
      ensure(oracle.fits(node) && isClose(node.f, node.g + node.h), 'the node is sound', node);
      const parent = nodes[node.parent];
      if (parent && oracle.model.links.size === 0)
        ensureClose(node.g, parent.g + oracle.runCost(parent, node), 'g', 1e-6);
    }
    saw('found');
  });
});
