import { bakeWaypoints } from 'polku';
import { expect, test } from 'vitest';
import { readFrom, tmx } from '../formats/harness.js';
import { at } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { box, levelOf, line, objectLayer } from './levels.js';

const graphOf = (objects, rules?) => bakeWaypoints(levelOf([objectLayer('Roads', objects)]), rules);
const idsOf = (graph, tag?) => graph.waypoints(tag).map(({ id }) => id);
const edgesOf = (graph) =>
  graph
    .edges()
    .map(({ from, to, oneWay }) => `${from}${oneWay ? '>' : '-'}${to}`)
    .sort();
const referring = (references, properties = {}) => ({
  properties: { ...references, ...properties },
  propertyTypes: Object.fromEntries(Object.keys(references).map((name) => [name, { kind: 'object' }])),
});

test('points and polylines of a Tiled map are joined where they share vertices', async () => {
  const body = `<objectgroup name="Town" offsetx="10">
    <object id="1" name="high street" x="0" y="0"><polyline points="0,0 30,40 60,0"/></object>
    <object id="2" x="30.4" y="40"><polyline points="0,0 -0.4,50"/></object>
    <object id="3" name="well" type="Water" x="0" y="0">
      <properties><property name="tags" value="rest, public"/><property name="tunnel" type="object" value="4"/></properties><point/>
    </object>
    <object id="4" name="cellar" x="-20" y="-10" width="20" height="20"/>
    <object id="5" name="lawn" x="100" y="0" width="20" height="20"/>
  </objectgroup>
  <objectgroup name="Collision"><object id="6" x="0" y="0"><polyline points="0,0 9,9"/></object></objectgroup>`;
  const graph = bakeWaypoints(await readFrom({ 'town.tmx': tmx(body) }), { onWarning: expect.unreachable });
  expect(idsOf(graph)).toEqual(['well', 'cellar', 'high street.1', 'high street.2', '2.1']);
  expect(graph.getWaypoint('well')).toEqual({
    id: 'well',
    x: 10,
    y: 0,
    tags: ['Water', 'rest', 'public', 'high street'],
  });
  expect(graph.findRoute('cellar', '2.1')).toMatchObject({
    cost: 110,
    waypoints: ['cellar', 'well', 'high street.1', '2.1'],
  });
});

test('ids are unique whatever the names', () => {
  const names = ['post', 'post', '', '3', 'post#1'];
  expect(idsOf(graphOf(names.map((name, index) => ({ name, x: 20 * index }))))).toEqual([
    'post#1',
    'post#2',
    '3',
    '3+',
    'post#1+',
  ]);
});

test('two points in one place are both kept, and joined', () => {
  const graph = graphOf([{ name: 'a' }, { name: 'b' }, { name: 'road', shape: line(0, 0, 50, 0) }]);
  expect(graph.findRoute('b', 'road.1').cost).toBe(50);
});

test('joinWithin sets how near is shared', () => {
  const lines = [{ shape: line(0, 0, 47, 0) }, { shape: line(50, 0, 90, 0) }, { shape: line(90, 0, 90, 50) }];
  const counts = [0, undefined, 3].map((joinWithin) => graphOf(lines, { joinWithin }).waypoints().length);
  expect(counts).toEqual([5, 5, 4]);
});

test('properties give edges their direction, cost and area, and a layer’s pass down', () => {
  const objects = [
    { name: 'toll', shape: line(0, 0, 10, 0, 40, 0), properties: { One_Way: true, Cost: 8 } },
    { name: 'bog', shape: line(0, 20, 10, 20), properties: { costFactor: '3', area: 'mud' } },
  ];
  const graph = bakeWaypoints(levelOf([objectLayer('Roads', objects, { properties: { area: 'road' } })]));
  expect(graph.edges().map(({ from, oneWay, cost, area }) => [from, oneWay, cost, area])).toEqual([
    ['toll.0', true, 2, 'road'],
    ['toll.1', true, 6, 'road'],
    ['bog.0', false, 30, 'mud'],
  ]);
  const dear = { name: 'lane', shape: line(0, 0, 9, 9), properties: { cost: 'high' } };
  expectMisuse(() => graphOf([dear]), ['"cost"', '"lane"', '"high"'], 'invalid-map');
});

test('no way is lost where references overlap', () => {
  const graph = graphOf([
    { name: 'a', x: 0, ...referring({ next: 2, self: 1, none: null }) },
    { name: 'b', x: 20, ...referring({ back: 1, next: 3 }, { oneWay: true }) },
    { name: 'c', x: 40, ...referring({ back: 2 }, { oneWay: true }) },
  ]);
  expect(edgesOf(graph)).toEqual(['a-b', 'b>c', 'c>b']);
});

test('an entity leads through its list of points, and `links` chooses the properties', () => {
  const point = { kind: 'point' };
  const guard = {
    id: 'guard',
    shape: box(0, 0, 16, 16),
    properties: { patrol: [at(40, 8), at(40, 40)], home: at(8, 72), loop: true },
    propertyTypes: { patrol: { members: { 0: point, 1: point } }, home: point },
  };
  expect(idsOf(graphOf([guard]))).toEqual(['guard', 'guard.0', 'guard.1', 'guard.2']);
  const graph = graphOf([guard], { links: ['Patrol'] });
  expect(graph.getWaypoint('guard')).toMatchObject(at(8, 8));
  expect(edgesOf(graph)).toEqual(['guard-guard.0', 'guard.0-guard.1', 'guard.1-guard']);
  expectMisuse(() => graphOf([guard], { links: ['patrl'] }), ['rules.links[0]', 'Did you mean "patrol"?']);
});

test('a rule chooses objects of any shape, and only those', () => {
  const objects = [
    { name: 'ring', type: 'Route', shape: { ...line(0, 0, 40, 0, 0, 30), kind: 'polygon' } },
    {
      name: 'pond',
      type: 'Route',
      shape: { kind: 'circle', x: 70, y: 70, radius: 9 },
      ...referring({ to: 3 }),
    },
    { name: 'coin', x: 99 },
    { name: 'flag', type: 'Waypoint', shape: box(200, 0, 8, 8) },
  ];
  const graph = graphOf(objects, { waypoints: ['route'], onWarning: expect.unreachable });
  expect(idsOf(graph, 'ring')).toEqual(['ring.0', 'ring.1', 'ring.2']);
  expect(edgesOf(graph)).toEqual(['ring.0-ring.1', 'ring.1-ring.2', 'ring.2-ring.0']);
  expect(graph.getWaypoint('pond')).toMatchObject(at(70, 70));
  expect(idsOf(graphOf(objects))).toEqual(['pond', 'coin', 'flag']);
  expectMisuse(
    () => graphOf(objects, { waypoints: ['Rout'] }),
    ['rules.waypoints[0]', 'Did you mean "Route"?'],
  );
});

test('an empty graph, and a reference out of the level, are warned of', () => {
  const warnings = [];
  const onWarning = (message) => warnings.push(message);
  graphOf([{ type: 'Chest', shape: box(0, 0, 8, 8) }], { onWarning });
  graphOf([{ name: 'portal', ...referring({ to: 'elsewhere' }) }], { onWarning });
  expect(warnings).toEqual([
    expect.stringMatching(/empty.*"Roads", "Chest"/),
    expect.stringMatching(/outside the level.*"portal"/),
  ]);
});

test('a polyline that a rule makes solid is no road', () => {
  const lines = [
    { type: 'Fence', shape: line(0, 0, 9, 0) },
    { name: 'lane', shape: line(0, 9, 9, 9) },
  ];
  expect(edgesOf(graphOf(lines, { solid: ['fence'] }))).toEqual(['lane.0-lane.1']);
  expectMisuse(() => graphOf(lines, { solid: ['fenc'] }), ['Did you mean "Fence"?']);
});
