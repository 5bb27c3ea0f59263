import type { CoverRule, TerrainRecipe } from '../../level/terrain/recipe.js';
import { CATALOGUE } from './catalogue.js';

/** What a preset settles. Its `landmarks` are for a map of `USUAL_SIZE`. */
type Preset = Omit<
  TerrainRecipe,
  'version' | 'seed' | 'preset' | 'merge' | 'size' | 'resolution' | 'surfaceResolution'
>;

export const USUAL_SIZE = 512;

/** What suits a shape that is not the preset's own. */
export const WATER_BY_SHAPE: Partial<Record<TerrainRecipe['shape'], number>> = {
  lake: 0.35,
  island: 0.55,
  river: 0.2,
};

const COMMON = {
  start: { minSize: 10, maxSize: 40, height: 2 },
  slopes: { slope: 15, steep: 28, cliff: 42 },
  trailWidth: 2,
  landmarks: { dock: 6, shelter: 5 },
  catalogue: CATALOGUE,
};

const WATER: CoverRule[] = [{ on: 'water' }];
const TRODDEN: CoverRule[] = [
  { trail: true },
  { near: { types: ['campfire'], distance: 3.5 }, strength: 0.9 },
];
const AMONG_ROCKS: CoverRule = { near: { types: ['rock'], distance: 1.5 }, strength: 0.7 };

export const PRESETS: Record<TerrainRecipe['preset'], Preset> = {
  'winter-lake': {
    ...COMMON,
    shape: 'lake',
    water: 0.35,
    generations: 40,
    shoreBlur: 45,
    relief: 28,
    hillSize: 150,
    frozen: true,
    season: 'winter',
    densities: { tree: 260, rock: 25, bush: 30, stump: 6, trunk: 5, flower: 0, reeds: 180 },
    spruce: 0.8,
    surfaces: {
      snow: { color: '#f1f5fa' },
      rough: { color: '#8f9094', where: [{ slope: { min: 25 } }, AMONG_ROCKS] },
      path: { color: '#b9b7b4', where: TRODDEN },
      ice: { color: '#9cc4dd', where: WATER },
    },
    details: {
      drifts: {
        color: '#e9f1f8',
        where: [
          { on: 'water', patches: { size: 70, share: 0.3 }, strength: 0.45 },
          { on: 'water', shore: { max: 2.5 }, strength: 0.6 },
        ],
      },
      tracks: { color: '#dde6ee', where: [{ on: 'water', trail: true }] },
      twigs: { color: '#b8b4a8', where: [{ forest: { min: 0.7 }, trail: false, strength: 0.4 }] },
    },
  },
  'summer-archipelago': {
    ...COMMON,
    shape: 'free',
    water: 0.62,
    generations: 14,
    shoreBlur: 26,
    relief: 18,
    hillSize: 110,
    frozen: false,
    season: 'summer',
    densities: { tree: 230, rock: 60, bush: 60, stump: 5, trunk: 4, flower: 90, reeds: 140 },
    spruce: 0.55,
    surfaces: {
      grass: { color: '#7ba24c' },
      moss: { color: '#4f7338', where: [{ forest: { min: 0.6 }, strength: 0.85 }] },
      sand: { color: '#d9c898', where: [{ height: { max: 0.25 }, shore: { max: 7 } }] },
      rough: {
        color: '#9a938b',
        where: [
          { slope: { min: 26 } },
          AMONG_ROCKS,
          { shore: { max: 6 }, patches: { size: 60, share: 0.4 } },
        ],
      },
      path: { color: '#b29a6e', where: TRODDEN },
      water: { color: '#2f7ba3', where: WATER },
    },
    details: {
      meadow: {
        color: '#a9b85a',
        where: [{ forest: { max: 0.3 }, shore: { min: 6 }, trail: false, patches: { size: 25, share: 0.5 } }],
      },
      heather: {
        color: '#8a7480',
        where: [{ height: { min: 7 }, trail: false, patches: { size: 20, share: 0.3 }, strength: 0.6 }],
      },
    },
  },
  marsh: {
    ...COMMON,
    shape: 'free',
    water: 0.36,
    generations: 3,
    shoreBlur: 16,
    relief: 4,
    hillSize: 120,
    frozen: false,
    season: 'autumn',
    start: { ...COMMON.start, height: 1 },
    densities: { tree: 90, rock: 6, bush: 80, stump: 12, trunk: 10, flower: 60, reeds: 320 },
    spruce: 0.5,
    landmarks: { dock: 4, shelter: 4 },
    catalogue: { ...CATALOGUE, dock: { ...CATALOGUE.dock, footprint: { length: 8, width: 1.8 } } },
    surfaces: {
      sedge: { color: '#a39b52' },
      moss: { color: '#5f7239', where: [{ forest: { min: 0.55 }, height: { min: 0.5 }, strength: 0.85 }] },
      peat: { color: '#5c4d35', where: [{ height: { max: 0.07 }, strength: 0.8 }] },
      rough: { color: '#86827a', where: [{ slope: { min: 25 } }, AMONG_ROCKS] },
      path: { color: '#c0aa7c', where: TRODDEN },
      water: { color: '#3b5a63', where: WATER },
    },
    details: {
      sphagnum: {
        color: '#a8663f',
        where: [{ forest: { max: 0.5 }, trail: false, patches: { size: 28, share: 0.35 }, strength: 0.7 }],
      },
      duckweed: {
        color: '#6f8f45',
        where: [{ on: 'water', shore: { max: 3 }, patches: { size: 22, share: 0.3 }, strength: 0.7 }],
      },
    },
  },
};
