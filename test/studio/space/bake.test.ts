import { createLevel, loadSpace } from 'polku';
import { navMeshCodec } from 'polku/navmesh';
import { expect, test } from 'vitest';
import { bakeLevel } from '../../../studio/space/bake.js';

const DIAMONDS = { tileWidth: 32, tileHeight: 16, screenOrigin: { x: 0, y: 0 } };

test.each([
  [{ kind: 'orthogonal' }, 'grid'],
  [{ kind: 'staggered', axis: 'y', index: 'odd', ...DIAMONDS }, 'grid'],
  [{ kind: 'hexagonal', axis: 'x', index: 'odd', side: 6 }, 'hex'],
])('both kinds of space find three quarters of %j walkable', (layout, kind) => {
  const values = Uint8Array.from({ length: 48 }, (_, at) => Number(at < 12));
  const level = { ...createLevel({ width: 6, height: 8, cellSize: 16, values }), layout };
  const [grid, mesh] = [
    bakeLevel(level, { subdivisions: kind === 'grid' ? 2 : 1 }, 'grid'),
    bakeLevel(level, {}, 'navmesh'),
  ];
  expect([grid.kind, mesh.kind]).toEqual([kind, 'navmesh']);
  expect(grid.facts.walkableShare).toBeCloseTo(0.75);
  expect(mesh.facts.walkableShare).toBeCloseTo(0.75);
  const { width, height } = loadSpace(grid.bytes);
  expect(grid.facts).toMatchObject({ columns: width, rows: height });
  expect(loadSpace(mesh.bytes, { codecs: [navMeshCodec] }).polygons()).toHaveLength(mesh.facts.triangles);
});

test('warnings are kept', () => {
  const level = createLevel({
    width: 1,
    height: 1,
    values: Uint8Array.of(1),
    legend: [{ value: 1, name: 'odd' }],
  });
  expect(bakeLevel(level, {}, 'grid').warnings).toEqual([expect.stringMatching(/solid/)]);
});
