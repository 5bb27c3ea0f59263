import { WaypointGraph } from 'polku';
import { describe, expect, it } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { forAll, seeds, times } from '../support/property.js';
import { gap, graphOf, Model } from './model.js';

const at = (x: number, y: number) => ({ x, y });

describe('editing a waypoint graph', () => {
  it('lists what the edits have left, oldest first', () => {
    forAll(seeds, { count: 100 }, (seed) => {
      const model = new Model(seed);
      times(80, () => model.edit());
      const edges = model.edges.map((edge) => ({
        ...edge,
        cost: expect.closeTo(edge.cost ?? gap(model.pointOf(edge.from), model.pointOf(edge.to)), 9),
      }));
      const id = model.anyId();
      expect(model.graph.waypoints()).toEqual(
        [...model.points].map(([id, point]) => ({ id, ...point, tags: [] })),
      );
      expect(model.graph.edges()).toEqual(edges);
      expect(model.graph.edges(id)).toEqual(edges.filter(({ from, to }) => from === id || to === id));
    });
  });

  it('looks waypoints up by id and by tag, and shares no object with the caller', () => {
    const graph = graphOf({ well: [0, 0] });
    const tags = ['shop', 'bed', 'shop'];
    graph.addWaypoint('inn', at(1, 2), { tags });
    tags.push('den');
    graph.getWaypoint('inn')!.tags.push('den');
    graph.setTags('well', ['shop']);
    expect(graph.getWaypoint('inn')).toEqual({ id: 'inn', x: 1, y: 2, tags: ['shop', 'bed'] });
    expect(graph.waypoints('shop').map(({ id }) => id)).toEqual(['well', 'inn']);
    graph.removeWaypoint('inn');
    graph.setTags('well', []);
    graph.addWaypoint('barn', at(5, 5));
    expect([graph.waypoints('shop'), graph.waypoints('bed'), graph.getWaypoint('inn')]).toEqual([
      [],
      [],
      undefined,
    ]);
  });

  it('tells where its edits fell, for as long as it remembers', () => {
    const graph = graphOf({ a: [0, 0], b: [4, 2], far: [90, 90] }, [['a', 'b']]);
    const { revision } = graph;
    graph.setEdgeOpen('a', 'b', true);
    expect(graph.revision).toBe(revision);
    graph.setEdgeOpen('b', 'a', false);
    expect(graph.changesSince(revision)).toEqual([{ left: 0, top: 0, right: 4, bottom: 2 }]);
    graph.moveWaypoint('b', at(-3, 1));
    expect(graph.changesSince(revision + 1)).toEqual(
      expect.arrayContaining([
        { left: 0, top: 0, right: 4, bottom: 2 },
        { left: -3, top: 0, right: 0, bottom: 1 },
      ]),
    );
    times(2000, () => graph.moveWaypoint('far', at(90, 90)));
    expect(graph.changesSince(revision)).toBeUndefined();
  });

  it('builds, moves and removes a hub with very many edges', () => {
    const graph = graphOf({ hub: [0, 0] });
    times(20_000, (index) => {
      graph.addWaypoint(String(index), at(index, 1));
      graph.connect('hub', String(index));
    });
    graph.moveWaypoint('hub', at(0, 1));
    expect(graph.findPath(at(3, 1), at(19_999, 1)).cost).toBe(20_002);
    const { revision } = graph;
    graph.removeWaypoint('hub');
    expect(graph.edges()).toEqual([]);
    expect(graph.changesSince(revision)!.some(({ right }) => right === 19_999)).toBe(true);
  });
});

describe('misusing a waypoint graph', () => {
  const origin = at(0, 0);
  const cases: [string[], (graph) => unknown, 'unknown-id'?][] = [
    [['id', '"a"'], (graph) => graph.addWaypoint('a', origin)],
    [['id', '7'], (graph) => graph.addWaypoint(7, origin)],
    [['id', 'empty'], (graph) => graph.addWaypoint('', origin)],
    [['point.y', 'NaN'], (graph) => graph.addWaypoint('z', at(0, NaN))],
    [['point.x', '1e+200'], (graph) => graph.moveWaypoint('a', at(1e200, 0))],
    [['options', 'tags'], (graph) => graph.addWaypoint('z', origin, ['shop'])],
    [['tags', '"shop"'], (graph) => graph.addWaypoint('z', origin, { tags: 'shop' })],
    [['tags[1]', '3'], (graph) => graph.setTags('a', ['shop', 3])],
    [['tag', '3'], (graph) => graph.waypoints(3)],
    [['to', '"a"'], (graph) => graph.connect('a', 'a')],
    [['cost', '-1'], (graph) => graph.connect('a', 'b', { cost: -1 })],
    [['cost', 'Infinity'], (graph) => graph.connect('a', 'b', { cost: Infinity })],
    [['oneWay', '1'], (graph) => graph.connect('a', 'b', { oneWay: 1 })],
    [['area', '2'], (graph) => graph.connect('a', 'b', { area: 2 })],
    [['isOpen', 'undefined'], (graph) => graph.setEdgeOpen('a', 'b')],
    [['from', 'string'], (graph) => graph.findRoute(origin, 'b')],
    [['from', '"a"'], (graph) => graph.findPath('a', origin)],
    [['to.x', 'NaN'], (graph) => graph.startSearch(origin, at(NaN, 0))],
    [['snap', '-1'], (graph) => graph.nearest(origin, { snap: -1 })],
    [['algorithm', '"best"'], (graph) => graph.isReachable(origin, origin, { algorithm: 'best' })],
    [['expansions', '-1'], (graph) => graph.startSearch(origin, origin).step(-1)],
    [['heuristic', '"l1"'], (graph) => graph.findRoute('a', 'b', { heuristic: 'l1' })],
    [['heuristic', '"a"', '-1'], (graph) => graph.findRoute('a', 'b', { heuristic: () => -1 })],
    [['to', '"z"', 'addWaypoint'], (graph) => graph.connect('a', 'z'), 'unknown-id'],
    [['from', '"z"'], (graph) => graph.findRoute('z', 'a'), 'unknown-id'],
    [['id', '"z"'], (graph) => graph.removeWaypoint('z'), 'unknown-id'],
    [['"a"', '"c"', 'connect'], (graph) => graph.disconnect('a', 'c'), 'unknown-id'],
    [['"a"', '"c"'], (graph) => graph.setEdgeOpen('a', 'c', false), 'unknown-id'],
  ];

  it.each(cases)('names %j, and changes nothing', (names, misuse, code = undefined) => {
    const graph = graphOf({ a: [0, 0], b: [1, 0], c: [2, 0] }, [['a', 'b']]);
    const state = () => [graph.revision, graph.waypoints(), graph.edges(), graph.findRoute('a', 'b')];
    const before = state();
    expectMisuse(() => misuse(graph), names, code);
    expect(state()).toEqual(before);
  });

  it('refuses a heuristic that edits the graph', () => {
    const graph = new WaypointGraph();
    graph.addWaypoint('a', origin);
    const heuristic = () => (graph.addWaypoint('b', origin), 0);
    expectMisuse(() => graph.findRoute('a', 'a', { heuristic }), ['heuristic', 'edited']);
  });
});
