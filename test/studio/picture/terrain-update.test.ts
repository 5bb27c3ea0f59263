import { removeTerrainObject, generateTerrain, lowerTerrain, paintTerrain } from 'polku/generate';
import { expect, test } from 'vitest';
import { applyUpdate, picturedPartOf, updateOf } from '../../../studio/picture/terrain-update.js';

const inOrder = (terrain) => {
  const { heights, splat, details, level } = picturedPartOf(terrain);
  return { heights, splat, details, objects: level.objects.toSorted((one, other) => one.id - other.id) };
};

test('updates keep a copy in step with polishing, also at the edge of the map', () => {
  const terrain = generateTerrain({ seed: 3, size: 128, resolution: 65, surfaceResolution: 97 });
  const copy = structuredClone(picturedPartOf(terrain));
  const before = copy.level.objects.length;
  const follow = (box) => applyUpdate(copy, structuredClone(updateOf(terrain, box)));

  follow(lowerTerrain(terrain, { x: 3, y: 120 }, { radius: 25, amount: 50 }).bounds);
  follow(paintTerrain(terrain, { x: 100, y: 10 }, { radius: 9, surface: 'path' }).bounds);
  const tree = terrain.level.objects.find(({ type }) => type === 'tree');
  removeTerrainObject(terrain, tree.id);
  follow({ x: tree.x, y: tree.y, width: 0, height: 0 });

  expect(copy.level.objects.length).toBeLessThan(before - 1);
  expect(inOrder(copy)).toEqual(inOrder(terrain));
});

test('the start, drawn shapes and the objects of a hidden layer are no models', () => {
  const terrain = generateTerrain({ seed: 3, size: 128, resolution: 65 });
  const { objects, layers } = terrain.level;
  objects.push({ ...objects[0], id: 1e6, type: 'wall', shape: { kind: 'circle', x: 5, y: 5, radius: 2 } });
  expect(picturedPartOf(terrain).level.objects).toEqual(objects.slice(1, -1));
  layers[1].visible = false;
  expect(picturedPartOf(terrain).level.objects).toEqual([]);
});
