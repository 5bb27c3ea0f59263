import { checkWaypointFile, readWaypointGraphs, writeWaypointGraphs } from 'polku';
import { describe, expect, it } from 'vitest';
import { fixture, SAVED_FORMS } from '../fixtures/index.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, seeds, times } from '../support/property.js';
import { graphOf, Model } from './model.js';

const TEXT = fixture('waypoints.json');

describe('waypoint files', () => {
  it('hold several graphs, with their tags, costs, areas and doors', () => {
    const { Kylä: village, camp } = readWaypointGraphs(TEXT);
    expect(village.findRoute('well', 'jetty', { areaCosts: { mud: 2 } })).toMatchObject({
      waypoints: ['well', 'smithy', 'inn', 'jetty'],
      cost: 115,
    });
    expect(village.findRoute('jetty', 'inn').cost).toBe(80);
    expect(village.waypoints('shop').map(({ id }) => id)).toEqual(['inn', 'smithy']);
    expect(camp.waypoints()).toHaveLength(2);
  });

  it.each([['no change', (text: string) => text] as const, ...SAVED_FORMS])(
    'are read and written back whole after %s',
    (_, save) => {
      expect(writeWaypointGraphs(readWaypointGraphs(save(TEXT)))).toBe(TEXT);
    },
  );

  it('give back a graph that behaves the same, through further edits too', () => {
    forAll(seeds, { count: 100 }, (seed) => {
      const model = new Model(seed, { isLattice: seed % 2 === 0 });
      times(30, () => model.edit());
      const { town } = readWaypointGraphs(writeWaypointGraphs({ town: model.graph }));
      const [id, other, point] = [model.anyId(), model.anyId(), model.anyPoint()];
      const [original, copy] = [model.graph, town].map((graph) => {
        graph.moveWaypoint(id, point);
        return [graph.waypoints(), graph.edges(), graph.findRoute(id, other)];
      });
      expect(copy).toEqual(original);
    });
  });

  it('keep awkward names', () => {
    const names = ['__proto__', 'a "b": {c}\\', '\n\0😀'];
    const graphs = Object.fromEntries(names.map((name) => [name, graphOf({ [name]: [-0, 1e-7] })]));
    const read = Object.entries(readWaypointGraphs(writeWaypointGraphs(graphs)));
    expect(read.map(([name, graph]) => [name, graph.waypoints()])).toEqual(
      names.map((name) => [name, graphs[name].waypoints()]),
    );
    expect(readWaypointGraphs(writeWaypointGraphs({}))).toEqual({});
  });

  it.each([
    [TEXT, ' \n', ['empty']],
    [TEXT, '[]', ['content', 'an object']],
    [TEXT, TEXT.replace(/./g, '$&\0'), ['UTF-16']],
    ['"y": 0 }', '"y": 0, }', ['not valid JSON', 'line 7']],
    ['polku-waypoints', 'tiled', ['format', '"tiled"']],
    ['"version": 1', '"version": 2, "extra": 0', ['version', '2', 'updated']],
    ['"version": 1,', '', ['version', 'undefined']],
    ['"camp"', '"Kylä"', ['Line 20', '"Kylä"']],
    ['"edges": []', '"edges": {}', ['"camp"', 'edges', 'a list']],
    ['"x": -12.5', '"x": "-12,5"', ['waypoints[3]', '"Kylä"', 'x', '"-12,5"']],
    ['"id": "tent"', '"id": "fire"', ['waypoints[1]', '"camp"', '"fire"']],
    ['{ "id": "fire", "x": 0, "y": 0 }', 'null', ['waypoints[0]', 'null']],
    ['"oneWay"', '"oneway"', ['edges[3]', '"oneway"', 'oneWay']],
    ['"cost": 5', '"cost": -5', ['edges[3]', 'cost', '-5']],
    ['"to": "smithy"', '"to": "smith"', ['edges[1]', 'to', '"smith"']],
    ['"oneWay": true, "cost": 80', '"cost": 80', ['edges[4]', '"jetty"', '"inn"', 'already']],
  ])('name the cause of fault %#', (good, bad, names) => {
    expectMisuse(() => readWaypointGraphs(TEXT.replace(good, bad)), names, 'invalid-file');
  });

  it('can be checked for all their unknown ids at once', () => {
    const text = TEXT.replace('"to": "smithy"', '"to": "smith"').replace('"from": "jetty"', '"from": "pier"');
    expect(checkWaypointFile(text)).toEqual({
      Kylä: { unknownIds: ['smith', 'pier'], isolated: [], deadEnds: ['jetty'] },
      camp: { unknownIds: [], isolated: ['fire', 'tent'], deadEnds: [] },
    });
  });

  it('refuse bad arguments', () => {
    expectMisuse(() => readWaypointGraphs(JSON.parse(TEXT)), ['text', 'string']);
    expectMisuse(() => writeWaypointGraphs(graphOf({}) as never), ['graphs', '{ town: graph }']);
    for (const other of [new Map(), Promise.resolve({})])
      expectMisuse(() => writeWaypointGraphs(other as never), ['graphs', 'plain object']);
    expectMisuse(() => writeWaypointGraphs({ town: {} as never }), ['"town"', 'WaypointGraph']);
  });
});
