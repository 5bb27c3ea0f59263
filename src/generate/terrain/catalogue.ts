import type { CatalogueEntry } from '../../level/terrain/catalogue.js';

const LOW = { opaque: false };
const TREE = {
  type: 'tree',
  habitat: 'thickets',
  clearance: 0.9,
  slope: { max: 35 },
  shore: { min: 2 },
} as const;
const BUILDING = { place: 'camp', clearance: 2.5 } as const;

/** What every preset starts from. */
export const CATALOGUE: Record<string, CatalogueEntry> = {
  campfire: {
    ...LOW,
    place: 'start',
    footprint: { radius: 0.6 },
    companions: [{ entry: 'bench', count: { min: 2, max: 4 }, gap: 0.9 }],
  },
  bench: { ...LOW, place: 'companion', footprint: { length: 0.45, width: 1.6 } },
  house: { ...BUILDING, footprint: { length: 6, width: 8 }, scale: { min: 0.9, max: 1.1 }, weight: 3 },
  cabin: { ...BUILDING, type: 'house', model: 'house', footprint: { length: 3.9, width: 5 }, weight: 2 },
  shed: { ...BUILDING, footprint: { length: 3, width: 4 }, weight: 2 },
  playhouse: { ...BUILDING, footprint: { length: 2, width: 2 } },
  dock: {
    place: 'shore',
    footprint: { length: 12, width: 2 },
    scale: { min: 0.9, max: 1.2 },
    clearance: 1.5,
    companions: [{ entry: 'boat', count: { min: 1, max: 2 }, position: 'beside', gap: 0.4 }],
  },
  boat: { ...LOW, place: 'companion', on: 'water', footprint: { length: 4.2, width: 1.5 } },
  'lean-to': {
    type: 'shelter',
    place: 'forest',
    footprint: { length: 3, width: 4 },
    clearance: 2,
    slope: { max: 10 },
    shore: { min: 6 },
    companions: [
      { entry: 'fire', position: 'front', gap: 1.8 },
      { entry: 'woodpile', position: 'beside', gap: 0.7 },
    ],
  },
  fire: {
    ...LOW,
    type: 'campfire',
    model: 'campfire',
    place: 'companion',
    footprint: { radius: 0.6 },
    clearance: 2,
  },
  woodpile: { place: 'companion', footprint: { length: 2, width: 0.8 }, clearance: 1 },
  spruce: {
    ...TREE,
    foliage: 'needles',
    footprint: { radius: 0.45 },
    scale: { min: 0.6, max: 1.3 },
    weight: 4,
  },
  pine: { ...TREE, foliage: 'needles', footprint: { radius: 0.35 }, scale: { min: 0.7, max: 1.2 } },
  birch: { ...TREE, foliage: 'leaves', footprint: { radius: 0.3 }, scale: { min: 0.7, max: 1.25 } },
  rock: { ...LOW, habitat: 'clusters', footprint: { radius: 0.8 }, scale: { min: 0.4, max: 2 } },
  trunk: {
    ...LOW,
    habitat: 'thickets',
    footprint: { length: 5, width: 0.5 },
    scale: { min: 0.7, max: 1.2 },
    slope: { max: 15 },
  },
  stump: {
    ...LOW,
    habitat: 'edges',
    footprint: { radius: 0.35 },
    scale: { min: 0.8, max: 1.3 },
    slope: { max: 25 },
  },
  bush: {
    habitat: 'edges',
    solid: false,
    footprint: { radius: 0.8 },
    scale: { min: 0.6, max: 1.4 },
    slope: { max: 35 },
  },
  flower: {
    habitat: 'clearings',
    solid: false,
    footprint: { radius: 0.3 },
    scale: { min: 0.7, max: 1.3 },
    slope: { max: 20 },
  },
  reeds: {
    on: 'water',
    habitat: 'clusters',
    solid: false,
    footprint: { radius: 0.6 },
    scale: { min: 0.7, max: 1.3 },
    shore: { max: 5 },
  },
};
