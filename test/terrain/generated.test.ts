import { deepStrictEqual } from 'node:assert';
import { loadTerrain, readTerrainRecipe, saveTerrain } from 'polku/formats';
import { addTerrainObject, flattenTerrain, generateTerrain, lowerTerrain } from 'polku/generate';
import { moveTerrainObject, pinTerrainObject, rerunTerrain, terrainHeightAt } from 'polku/generate';
import { expect, test } from 'vitest';
import { Footprint } from '../../src/level/terrain/footprint.js';
import { fixture } from '../fixtures/index.js';

const PRESETS = ['winter-lake', 'summer-archipelago', 'marsh'];
const generate = (preset) => generateTerrain({ seed: 3, preset, size: 256, resolution: 129 });
const ofType = ({ level }, wanted) => level.objects.filter(({ type }) => type === wanted);

test('the recipe of version 1 still makes a terrain', () => {
  const terrain = generateTerrain(readTerrainRecipe(fixture('terrain-recipe-1.json')));
  expect(terrain.splat).toHaveProperty('ash');
  expect(ofType(terrain, 'cairn')).not.toEqual([]);
});

test.each(PRESETS)('%s: whatever was generated may be put back where it stands', (preset) => {
  const terrain = generate(preset);
  const refused = terrain.level.objects
    .filter(({ type }, index) => index % 10 === 0 || !['tree', 'bush', 'flower'].includes(type))
    .map((object) => moveTerrainObject(terrain, object.id, object, { preview: true }))
    .filter(({ status, removed }) => status !== 'placed' || removed.length > 0);
  expect(refused.map(({ status, object }) => `${object.type} ${status}`)).toEqual([]);
});

test.each(PRESETS)('%s: polish survives saving, and scattering again', (preset) => {
  const terrain = generate(preset);
  const trees = ofType(terrain, 'tree').filter(({ x, y }) => Math.min(x, y, 256 - x, 256 - y) > 12);
  const [site, pond, kept] = [0.1, 0.5, 0.9].map((share) => trees[Math.floor(share * trees.length)]);
  pinTerrainObject(terrain, kept.id);
  flattenTerrain(terrain, site, { radius: 14, height: 2 });
  const { status, object: house } = addTerrainObject(terrain, 'house', site, { rotation: 1 });
  expect(status).toBe('placed');
  expect(lowerTerrain(terrain, pond, { radius: 6, amount: 50 }).removed).toContain(pond);

  const loaded = loadTerrain(saveTerrain(terrain));
  deepStrictEqual(loaded, terrain);
  const again = rerunTerrain(loaded, ['scatter'], { settings: { seed: 4, densities: { tree: 900 } } });
  deepStrictEqual([again.heights, again.splat], [terrain.heights, terrain.splat]);
  expect(again.level.objects.filter(({ properties }) => properties.pinned)).toEqual([kept, house]);
  expect(ofType(again, 'tree').length).toBeGreaterThan(ofType(terrain, 'tree').length);
  expect(ofType(again, 'tree').filter((tree) => terrainHeightAt(again, tree) === 0)).toEqual([]);
  for (const pinned of [kept, house]) {
    const overlaps = (other) => Footprint.of(pinned).gapTo(Footprint.of(other)) < 0;
    expect(again.level.objects.filter(overlaps)).toEqual([pinned]);
  }
});
