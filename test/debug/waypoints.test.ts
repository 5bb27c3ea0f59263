import { traceSearch, WaypointGraph } from 'polku';
import { drawPath, drawSearch, drawSpace, renderSvg } from 'polku/debug';
import { expect, test } from 'vitest';
import { square } from '../motion/streets.js';
import { at } from '../support/geometry.js';
import { itemsOf, textsOf } from './layers.js';

const [A, B, C, D] = [at(0, 0), at(10, 0), at(10, 10), at(0, 10)];

test('shows waypoints by id, and which edges are one-way or closed', () => {
  const graph = square('a-b b>c c-d');
  graph.setEdgeOpen('c', 'd', false);
  const drawing = drawSpace(graph);
  expect(itemsOf(drawing, 'waypoint', 'circles')).toEqual([A, B, C, D]);
  expect(textsOf(drawing, 'id')).toEqual(['a', 'b', 'c', 'd']);
  expect(itemsOf(drawing, 'edge', 'lines')).toEqual([
    [A, B],
    [B, C],
  ]);
  expect(itemsOf(drawing, 'edge', 'arrows')).toMatchObject([{ x: 10, heading: Math.PI / 2 }]);
  expect(itemsOf(drawing, 'closed-edge', 'lines')).toEqual([[C, D]]);
});

test('shows areas, and a cost only where it is not the length', () => {
  const graph = square('a-c');
  graph.connect('a', 'b', { cost: 2.5 });
  graph.connect('b', 'c', { area: 'ferry' });
  const drawing = drawSpace(graph);
  expect([textsOf(drawing, 'edge-cost'), textsOf(drawing, 'area-name')]).toEqual([['2.5'], ['ferry']]);
  expect(itemsOf(drawing, 'area:ferry', 'lines')).toEqual([[B, C]]);
});

test('a route and a search can be drawn', () => {
  const graph = square('a-b b-c c-d');
  const search = traceSearch(graph, A, D);
  search.step(2);
  expect(itemsOf(drawPath(graph.findRoute('a', 'd')), 'path', 'lines')).toEqual([[A, B, C, D]]);
  expect(itemsOf(drawSearch(search), 'closed', 'circles')).toEqual([A, B]);
  expect(itemsOf(drawSearch(search), 'open', 'circles')).toEqual([C]);
});

test('an empty graph gives an empty drawing, and an id stays text', () => {
  const graph = new WaypointGraph();
  expect(drawSpace(graph)).toEqual([]);
  graph.addWaypoint('<Cat & Fiddle>', A);
  expect(renderSvg(drawSpace(graph))).toContain('>&#60;Cat &#38; Fiddle&#62;</text>');
});
