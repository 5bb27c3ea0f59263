import { generateTerrain, pinTerrainObject, rerunTerrain } from 'polku/generate';
import { expect, test } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { faultsOf, ofType, waterShare } from './promises.js';

const STAGES = ['water', 'heights', 'start', 'landmarks', 'buildings', 'scatter', 'surfaces'];
const SETTINGS = { seed: 2, size: 160, resolution: 81 };
const plain = generateTerrain(SETTINGS);

test('each stage can be inspected, and watching changes nothing', () => {
  const [seen, shares] = [[], []];
  const terrain = generateTerrain(SETTINGS, {
    onStage: ({ name, terrain: made }) => seen.push([name, ofType(made, 'dock').length > 0]),
    onProgress: (share) => shares.push(share),
  });
  expect(seen).toEqual(STAGES.map((stage, index) => [stage, index >= 3]));
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(terrain).toStrictEqual(plain);
});

test("later stages build on a stage of one's own", () => {
  const water = (terrain) => {
    terrain.mask = { width: 2, height: 2, values: Float32Array.of(-0.35, 0.65, -0.35, 0.65) };
  };
  const terrain = generateTerrain(SETTINGS, { stages: { water } });
  expect(waterShare(terrain)).toBeGreaterThan(0.3);
  expect(ofType(terrain, 'tree').filter(({ x }) => x < 50)).toEqual([]);
  expect(ofType(terrain, 'dock').map(({ rotation }) => Math.cos(rotation))).toEqual([
    expect.closeTo(-1),
    expect.closeTo(-1),
  ]);
});

test('a stage can add to the one that it replaces, and warn', () => {
  const scatter = ({ level }, { runBuiltIn, warn }) => {
    runBuiltIn();
    level.objects = level.objects.filter(({ type }) => type !== 'bush');
    warn('No bushes.');
  };
  const terrain = generateTerrain(SETTINGS, { stages: { scatter } });
  expect(terrain.level.objects).toEqual(plain.level.objects.filter(({ type }) => type !== 'bush'));
  expect(terrain.warnings).toContainEqual({ stage: 'scatter', message: 'No bushes.' });
});

test('a stage that leaves nonsense is named', () => {
  const heights = (terrain) => terrain.heights.values.fill(NaN);
  expectMisuse(() => generateTerrain(SETTINGS, { stages: { heights } }), ['heights stage', 'NaN']);
  expectMisuse(() => generateTerrain(SETTINGS, { stages: { hills: heights } }), ['hills']);
});

test.each(['water', 'heights', 'landmarks', 'buildings', 'scatter', 'surfaces'])(
  'rerunning %s with nothing changed gives the same terrain',
  (stage) => {
    expect(rerunTerrain(plain, stage)).toStrictEqual(plain);
  },
);

test.each(STAGES)('rerunning %s with another seed keeps the promises, and the original', (stage) => {
  const before = structuredClone(plain);
  const terrain = rerunTerrain(plain, stage, { settings: { seed: 3 } });
  expect(faultsOf(terrain)).toEqual([]);
  expect(terrain.details).not.toBe(plain.details);
  expect([terrain.level, terrain.details]).not.toEqual([plain.level, plain.details]);
  expect(plain).toStrictEqual(before);
});

test('a pinned shelter stays, with its companions and a trail', () => {
  const terrain = structuredClone(plain);
  const [shelter] = ofType(terrain, 'shelter');
  pinTerrainObject(terrain, shelter.id);
  const again = rerunTerrain(terrain, 'landmarks', { settings: { seed: 9 } });
  const group = ({ level }) =>
    level.objects.filter(({ id, properties }) => id === shelter.id || properties.owner === shelter.id);
  expect(group(again)).toEqual(group(terrain));
  expect(again.trails.map((trail) => trail.at(-1))).toContainEqual({ x: shelter.x, y: shelter.y });
  expect(faultsOf(again)).toEqual([]);
});

test('a setting is changed only with the stage that it binds', () => {
  expectMisuse(() => rerunTerrain(plain, 'scatter', { settings: { water: 0.5 } }), ['water', 'stage']);
  expect(waterShare(rerunTerrain(plain, 'water', { settings: { water: 0.5 } }))).toBeCloseTo(0.5, 1);
});
