import { readFileSync } from 'node:fs';
import { Grid, loadSpace, PolkuError, saveSpace, WaypointGraph } from 'polku';
import { NavMesh, navMeshCodec } from 'polku/navmesh';
import { describe, expect, test } from 'vitest';
import { seal, unseal } from '../../src/core/envelope.js';
import { fixturePath } from '../fixtures/index.js';
import { box } from '../navmesh/scene.js';
import { explaining } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { spoil } from '../support/spoil.js';
import { SAMPLES } from './samples.js';

const FORMAT = { name: 'saved space', magic: 'SPAC', version: 1 };
const KINDS = Object.keys(SAMPLES);
const codecs = [navMeshCodec];
const fileOf = (kind: string) => readFileSync(fixturePath(`${kind}-v1.polku`));

describe('a version 1 file', () => {
  test('of a grid opens with its door, the mud under it, and its link', () => {
    const grid = loadSpace(fileOf('grid')) as Grid;
    expect(grid).toBeInstanceOf(Grid);
    expect(grid).toMatchObject({ width: 5, height: 3, cellSize: 16, origin: at(-8, 0) });
    expect(grid.getCell(at(4, 1)).oneWay).toBe('east');
    expect(grid.findCellPath(at(0, 0), at(4, 0))).toMatchObject({ cost: 200, links: [{ id: 3 }] });
    expect(grid.findCellPath(at(4, 0), at(0, 0)).status).not.toBe('found');
    grid.removeObstacle(2);
    expect(grid.getCell(at(2, 1))).toEqual({ walkable: true, opaque: false, costFactor: 2.5, area: 'mud' });
    expect(grid.addObstacle(box(0, 0, 1, 1))).toBe(4);
  });

  test('of a navmesh opens with its door, its mud and its link', () => {
    const mesh = loadSpace(fileOf('navmesh'), { codecs }) as NavMesh;
    expect(mesh).toBeInstanceOf(NavMesh);
    expect(mesh.findPath(at(1, 1), at(9, 1))).toMatchObject({ cost: 200, links: [{ id: 3 }] });
    expect(mesh.isReachable(at(9, 1), at(1, 1))).toBe(false);
    mesh.removeObstacle(2);
    expect(mesh.findPath(at(1, 3), at(9, 3)).cost).toBeCloseTo(9.5);
    expect(mesh.addObstacle(box(0, 0, 1, 1))).toBe(5);
  });

  test('of a waypoint graph opens with its tags and its closed edge', () => {
    const graph = loadSpace(fileOf('waypoints')) as WaypointGraph;
    expect(graph).toBeInstanceOf(WaypointGraph);
    expect(graph.waypoints('post').map(({ id }) => id)).toEqual(['gate', 'mökki']);
    expect(graph.findRoute('gate', 'mökki', { areaCosts: { mud: 2 } }).cost).toBe(210);
    graph.setEdgeOpen('gate', 'mökki', true);
    expect(graph.findRoute('gate', 'mökki').cost).toBe(6);
  });

  test.each(KINDS)('is what the same %s is saved as today', (kind) => {
    expect(Buffer.from(saveSpace(SAMPLES[kind]()))).toEqual(fileOf(kind));
    expect(Buffer.from(saveSpace(loadSpace(fileOf(kind), { codecs })))).toEqual(fileOf(kind));
  });
});

test('a large plain grid takes a few hundred bytes, and an empty graph can be saved', () => {
  const grid = new Grid({ width: 2048, height: 2048 });
  grid.setCell(at(2047, 2047), { walkable: false });
  const bytes = saveSpace(grid);
  expect(bytes.length).toBeLessThan(400);
  expect((loadSpace(bytes) as Grid).getCell(at(2047, 2047)).walkable).toBe(false);
  expect((loadSpace(saveSpace(new WaypointGraph())) as WaypointGraph).waypoints()).toEqual([]);
});

test('misuse is told what to do', () => {
  const file = fileOf('navmesh');
  expectMisuse(() => loadSpace(file), ['{ codecs: [navMeshCodec] }', 'polku/navmesh']);
  expectMisuse(() => loadSpace(file, codecs as never), ['options', '{ codecs }']);
  expectMisuse(() => loadSpace(file, { codecs: navMeshCodec as never }), ['codecs must be a list']);
  expectMisuse(() => loadSpace(file, { codecs: [NavMesh as never] }), ['codecs[0]', 'navMeshCodec']);
  expectMisuse(() => loadSpace(seal(FORMAT, { kind: 'sphere', space: 0 })), ['"sphere"'], 'invalid-file');
  expectMisuse(() => loadSpace(seal({ ...FORMAT, version: 2 }, 0)), ['newer'], 'invalid-file');
  for (const space of [undefined, {}, { codec: 'h264' }])
    expectMisuse(() => saveSpace(space as never), ['space']);
});

test.each(KINDS)(
  'a %s that is spoilt behind a right checksum is refused, or read in full and fit for use',
  (kind) => {
    const original = fileOf(kind);
    const { value } = unseal(FORMAT, original);
    const outcomes = new Set();
    for (const change of spoil(value, 'file')) {
      explaining({}, { change }, () => {
        const bytes = seal(FORMAT, value);
        let space;
        try {
          space = loadSpace(bytes, { codecs });
        } catch (error) {
          expect(error).toBeInstanceOf(PolkuError);
          expect(error.code).toBe('invalid-file');
          outcomes.add('refused');
          return;
        }
        space.findPath(at(1, 1), at(9, 3), { snap: 5, partial: true });
        // Whatever was changed has been read, and not passed over.
        expect(original.equals(saveSpace(space))).toBe(original.equals(bytes));
        if (space instanceof NavMesh) space.moveObstacle(space.addObstacle(box(1, 2, 1, 1)), box(6, 1, 3, 1));
        space.findPath(at(9, 3), at(1, 1), { snap: 5, radius: 0.2 });
        outcomes.add('read');
      });
    }
    expect(outcomes.size).toBe(2);
  },
);
