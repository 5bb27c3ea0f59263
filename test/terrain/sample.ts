import { CATALOGUE } from '../../src/generate/terrain/catalogue.js';
import { levelFor, surveyGround } from '../../src/level/terrain/ground.js';
import { objectOf } from '../../src/level/terrain/objects.js';

/** A complete recipe that owes nothing to the presets. */
export const sampleRecipe = (changes = {}) => ({
  ...{ version: 1, seed: 'sample', preset: 'winter-lake', merge: false, size: 64, resolution: 65 },
  ...{ surfaceResolution: 65, water: 0.25, shape: 'free', generations: 5, shoreBlur: 10, relief: 8 },
  ...{ hillSize: 50, frozen: false, season: 'summer', trailWidth: 1.5, spruce: 0.5 },
  start: { minSize: 10, maxSize: 20, height: 2 },
  slopes: { slope: 10, steep: 25, cliff: 45 },
  densities: { tree: 100, rock: 5 },
  landmarks: { dock: 1 },
  surfaces: {
    grass: { color: '#88aa66', texture: 'art/grass.png', normalMap: 'art/bumps.png', textureSize: 2 },
    foam: { color: '#ffffff', where: [{ on: 'water', shore: { max: 1 }, patches: { size: 4, share: 0.5 } }] },
    lake: { color: '#3366aa', where: [{ on: 'water' }] },
    gravel: {
      color: '#777777',
      where: [
        { slope: { min: 20 }, strength: 0.8 },
        { near: { types: ['rock'], distance: 2 } },
        { trail: true },
      ],
    },
  },
  details: {
    moss: { color: '#446633', where: [{ forest: { min: 0.5 }, height: { min: 1, max: 6 } }] },
    leaves: { color: '#aa7733', where: [{ on: 'both' }] },
  },
  catalogue: structuredClone(CATALOGUE),
  ...changes,
});

/** Water up to x = 16, and then land that rises 1 in 10. A dock with a boat, a camp, and a few trees. */
export function sampleTerrain(changes = {}) {
  const recipe = sampleRecipe(changes);
  const field = (side, valueAt) => ({
    width: side,
    height: side,
    values: Float32Array.from({ length: side * side }, (_, at) =>
      valueAt(((at % side) * recipe.size) / (side - 1)),
    ),
  });
  const cover = (land, water) => field(recipe.surfaceResolution, (x) => (x > 16 ? land : water));
  const terrain = {
    recipe,
    mask: field(recipe.resolution, (x) => Math.min((x - 16) / 10, 1)),
    heights: field(recipe.resolution, (x) => Math.max((x - 16) / 10, 0)),
    splat: { grass: cover(0.7, 0), foam: cover(0, 0), lake: cover(0, 1), gravel: cover(0.3, 0) },
    details: { moss: cover(0.5, 0), leaves: cover(0.25, 0.25) },
    trails: [
      [
        { x: 40, y: 10 },
        { x: 18, y: 10 },
      ],
    ],
    level: levelFor(recipe),
    warnings: [{ stage: 'scatter', message: 'Only a few trees fit.' }],
  };
  const { objects } = terrain.level;
  const add = (entry, x, y, rotation = 0, properties = {}) => {
    const object = objectOf(objects.length + 1, entry, recipe.catalogue[entry], { x, y, rotation, scale: 1 });
    Object.assign(object.properties, properties);
    objects.push(object);
  };
  const start = {
    id: ID.start,
    name: '',
    type: 'start',
    layer: 'objects',
    layerId: 2,
    x: 40,
    y: 10,
    rotation: 0,
  };
  objects.push({ ...start, properties: { size: 10, height: 2.4 } });
  add('dock', 12, 10, Math.PI);
  add('boat', 9, 12.25, Math.PI, { owner: ID.dock });
  add('campfire', 44, 10);
  add('bench', 46, 10, Math.PI, { owner: ID.campfire });
  add('house', 54, 20);
  add('spruce', 22, 40);
  add('birch', 26, 40);
  add('reeds', 13, 50);
  surveyGround(terrain);
  return terrain;
}

export const ID = {
  start: 1,
  dock: 2,
  boat: 3,
  campfire: 4,
  bench: 5,
  house: 6,
  spruce: 7,
  birch: 8,
  reeds: 9,
};

/** Every object or list inside plain data, with each of its keys. */
export function slotsIn(data) {
  if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data)) return [];
  return Object.keys(data).flatMap((key) => [[data, key], ...slotsIn(data[key])]);
}

const STRANGERS = [
  ...[null, true, false, 0, -1, 0.5, 1, 2, 17, 20.5, 90, 91, 200, 4097, 4098, 1e9],
  ...['', 'lake', 'water', '#abc', '#A1B2C3', 'a/b', '12', 'constructor', 'määntie 2', 'two\nlines'],
  ...[[], [1], [{}], {}, { min: 1 }, { radius: 1 }, { radius: 1, width: 2 }, { length: 1 }],
];
const KEYS = [
  '__proto__',
  'toString',
  'colour',
  'color',
  'min',
  'radius',
  '7',
  'a.',
  'x'.repeat(64),
  'x'.repeat(65),
];

/** Replaces, removes, renames or nudges one value somewhere in plain data. */
export function mutate(data, random) {
  const [parent, key] = random.pick(slotsIn(data));
  const value = parent[key];
  const kind = Math.floor(random.next() * 4);
  if (kind === 0 && typeof value === 'number') parent[key] = value * random.pick([-1, 0.5, 2, 10, 1000]);
  else if (kind < 2) parent[key] = structuredClone(random.pick(STRANGERS));
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else {
    delete parent[key];
    if (kind === 3)
      Object.defineProperty(parent, random.pick(KEYS), {
        value,
        enumerable: true,
        writable: true,
        configurable: true,
      });
  }
}
