import { readWaypointGraphs, writeWaypointGraphs } from 'polku';
import { expect, test } from 'vitest';
import {
  addGraph,
  changePlan,
  currentGraph,
  deleteGraph,
  renameGraph,
} from '../../../studio/edit/waypoints/graphs.js';
import {
  freeId,
  reversed,
  withEdge,
  withEdgeChanged,
  withoutEdge,
} from '../../../studio/edit/waypoints/plan.js';
import { withStopChanged } from '../../../studio/edit/waypoints/plan.js';
import { nextUndo } from '../../../studio/project/store.js';
import { tileLayer } from '../../bake/levels.js';
import { open, tiledLevel } from './projects.js';

const WAYPOINTS = [
  { id: 'a', x: 0, y: 0 },
  { id: 'b', x: 3, y: 4 },
  { id: 'w4', x: 6, y: 8 },
];
const UP = { from: 'a', to: 'b', oneWay: true, cost: 20 };
const DOWN = { from: 'b', to: 'a', oneWay: true };

function hill() {
  const project = open(tiledLevel([tileLayer('Ground', '11')]));
  changePlan(project, 'drawing a hill', () => ({ waypoints: WAYPOINTS, edges: [UP, DOWN] }));
  const change = (edit) => changePlan(project, 'changing it', edit);
  const edges = () =>
    currentGraph(project)
      .edges()
      .map(({ from, to, oneWay, cost }) => `${from}${oneWay ? '>' : '-'}${to} ${cost}`);
  return { project, change, edges };
}

test('a moved and renamed waypoint keeps its edges, and only a given cost stays', () => {
  const { change, edges } = hill();
  change((plan) => withStopChanged(plan, 'b', { id: '<b>', x: 6, y: 8 }));
  expect(edges()).toEqual(['a><b> 20', '<b>>a 10']);
});

test('two opposite edges are edited apart, until one goes both ways', () => {
  const first = hill();
  first.change((plan) => withoutEdge(plan, UP));
  first.change((plan) => withEdgeChanged(plan, DOWN, reversed(DOWN)));
  expect(first.edges()).toEqual(['a>b 5']);
  const second = hill();
  second.change((plan) => withEdgeChanged(plan, UP, { oneWay: false }));
  expect(second.edges()).toEqual(['a-b 20']);
});

test('connecting what is connected keeps its cost, and is no edit', () => {
  const { change } = hill();
  change((plan) => withEdge(plan, { from: 'a', to: 'b', oneWay: true }));
  expect(nextUndo.value).toBe('drawing a hill');
});

test('a new id is one that is free', () => {
  expect(freeId({ waypoints: WAYPOINTS, edges: [] })).toBe('w5');
});

test('any name will do for a graph or a waypoint', () => {
  const { project, change } = hill();
  renameGraph(project, '__proto__');
  change((plan) => withStopChanged(plan, 'a', { id: '__proto__', tags: ['constructor'] }));
  addGraph(project);
  addGraph(project);
  expect([...project.graphs.keys()]).toEqual(['__proto__', 'routes', 'routes 2']);
  deleteGraph(project);
  const graphs = new Map(
    Object.entries(readWaypointGraphs(writeWaypointGraphs(Object.fromEntries(project.graphs)))),
  );
  expect([...graphs.keys()]).toEqual(['__proto__', 'routes']);
  expect(graphs.get('__proto__').findRoute('__proto__', 'b').cost).toBe(20);
});
