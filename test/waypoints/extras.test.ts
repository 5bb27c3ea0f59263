import { checkWaypointGraph, connectWaypoints, Grid, WaypointGraph } from 'polku';
import { NavMesh } from 'polku/navmesh';
import { describe, expect, it } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { forAll, seeds, times } from '../support/property.js';
import { gap, graphOf, latticeOf, Model } from './model.js';
import { Oracle } from './oracle.js';

const pairsOf = (graph: WaypointGraph) =>
  graph.edges().map(({ from, to, oneWay }) => `${from}${oneWay ? '>' : '-'}${to}`);

describe('connectWaypoints', () => {
  const yard = Grid.fromText('..#..\n.....\n..#..');
  const posts = () =>
    graphOf({ a: [0.5, 0.5], b: [0.5, 1.5], c: [4.5, 1.5], d: [4.5, 0.5], walled: [2.5, 0.5], off: [-9, 0] });

  it('joins the pairs that a disc can run between', () => {
    const graph = posts();
    expect(connectWaypoints(graph, yard, { radius: 0.4 })).toBe(3);
    expect(pairsOf(graph)).toEqual(['a-b', 'b-c', 'c-d']);
    expect(connectWaypoints(posts(), yard, { radius: 0.6 })).toBe(0);
  });

  it('leaves existing edges alone, and plain ground at its length', () => {
    const graph = posts();
    graph.connect('c', 'b', { oneWay: true, cost: 9 });
    expect(connectWaypoints(graph, yard)).toBe(2);
    graph.moveWaypoint('a', { x: 0.5, y: -1.5 });
    expect(graph.edges().map(({ cost }) => cost)).toEqual([9, 3, 1]);
  });

  it('carries over the costs and the one-way ground of the space', () => {
    const road = Grid.fromText('.>...');
    road.setCell({ x: 3, y: 0 }, { area: 'mud' });
    const graph = graphOf({ a: [0.5, 0.5], b: [2.5, 0.5], c: [4.5, 0.5] });
    connectWaypoints(graph, road, { maxDistance: 2, areaCosts: { mud: 4 } });
    expect(pairsOf(graph)).toEqual(['a>b', 'b-c']);
    expect(graph.findRoute('a', 'c').cost).toBeCloseTo(7);
  });

  it('takes the walls, the clearance and the areas of a navmesh', () => {
    const mesh = NavMesh.fromShapes({
      walkable: [{ kind: 'box', x: 0, y: 0, width: 50, height: 30 }],
      obstacles: [0, 20].map((y) => ({ kind: 'box', x: 20, y, width: 10, height: 10 })),
    });
    mesh.addObstacle({ kind: 'box', x: 20, y: 10, width: 10, height: 10 }, { walkable: true, area: 'ford' });
    const joined = (options: object) => {
      const graph = graphOf({
        a: [8, 6],
        b: [8, 15],
        c: [42, 15],
        d: [42, 6],
        walled: [25, 5],
        off: [-9, 0],
      });
      connectWaypoints(graph, mesh, options);
      return graph;
    };
    expect(pairsOf(joined({ radius: 4.9 }))).toEqual(['a-b', 'b-c', 'c-d']);
    expect(pairsOf(joined({ radius: 5.1 }))).toEqual(['a-b', 'c-d']);
    expect(pairsOf(joined({ areaCosts: { ford: Infinity } }))).toEqual(['a-b', 'c-d']);
    expect(joined({ areaCosts: { ford: 3 } }).findRoute('b', 'c').cost).toBeCloseTo(54);
  });

  it('finds every pair within maxDistance', () => {
    const model = new Model(3);
    const graph = new WaypointGraph();
    times(200, (index) => graph.addWaypoint(String(index), model.anyPoint()));
    connectWaypoints(graph, new Grid({ width: 10, height: 10, cellSize: 10 }), { maxDistance: 12 });
    const all = graph.waypoints();
    const near = all.flatMap((a, index) =>
      all.slice(index + 1).flatMap((b) => (gap(a, b) <= 12 ? [`${a.id}-${b.id}`] : [])),
    );
    expect(pairsOf(graph)).toEqual(near);
  });

  it('refuses bad arguments', () => {
    expectMisuse(() => connectWaypoints(yard as never, yard), ['graph', 'WaypointGraph']);
    expectMisuse(() => connectWaypoints(posts(), posts()), ['space', 'walls']);
    expectMisuse(() => connectWaypoints(posts(), yard, { maxDistance: -1 }), ['maxDistance', '-1']);
    expectMisuse(() => connectWaypoints(posts(), yard, { radius: NaN }), ['radius', 'NaN']);
  });
});

describe('checkWaypointGraph', () => {
  it('lists unknown ids, isolated waypoints and dead ends, but not an entrance or a closed door', () => {
    const graph = latticeOf(3, 1);
    for (const id of ['gate', 'pit', 'cell', 'bunk', 'hermit']) graph.addWaypoint(id, { x: 0, y: 5 });
    graph.connect('gate', '0,0', { oneWay: true });
    graph.connect('1,0', 'pit', { oneWay: true });
    graph.connect('2,0', 'cell', { oneWay: true });
    graph.connect('cell', 'bunk');
    graph.setEdgeOpen('0,0', '1,0', false);
    expect(checkWaypointGraph(graph, ['gate', 'gaet', 'gaet'])).toEqual({
      unknownIds: ['gaet'],
      isolated: ['hermit'],
      deadEnds: ['pit', 'cell', 'bunk'],
    });
    expectMisuse(() => checkWaypointGraph(graph, 'gate' as never), ['usedIds', 'list']);
  });

  it('agrees with a table of who reaches whom', () => {
    forAll(seeds, { count: 300, mustSee: ['dead end', 'none'] }, (seed, saw) => {
      const model = new Model(seed);
      times(10, () => model.edit());
      const ids = [...model.points.keys()];
      const reachWith = (change: object) => {
        model.edges = model.edges.map((edge) => ({ ...edge, ...change }));
        const oracle = new Oracle(model);
        return Object.fromEntries(
          ids.map((id) => [id, ids.filter((other) => oracle.costsFrom([id])(other) < Infinity)]),
        );
      };
      const reach = reachWith({ isOpen: true });
      const island = reachWith({ oneWay: false });
      const districtOf = (id: string) => reach[id].filter((other) => reach[other].includes(id));
      const deadEnds = ids.filter((id) => {
        const { length } = districtOf(id);
        const hasRival = island[id].some(
          (other) => !reach[id].includes(other) && districtOf(other).length >= length,
        );
        return reach[id].length === length && hasRival;
      });
      saw(deadEnds.length > 0 ? 'dead end' : 'none');
      expect(checkWaypointGraph(model.graph)).toEqual({
        unknownIds: [],
        isolated: ids.filter((id) => island[id].length === 1),
        deadEnds,
      });
    });
  });

  it('follows a very long road', () => {
    const graph = latticeOf(30_000, 1);
    graph.connect('29998,0', '29999,0', { oneWay: true });
    expect(checkWaypointGraph(graph).deadEnds).toEqual(['29999,0']);
  });
});
