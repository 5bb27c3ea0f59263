import type { LevelObject } from 'polku';
import type { Terrain } from 'polku/generate';
import { parcelsOf } from '../../workers/parcels.js';
import { Workshop } from '../../workers/workshop.js';
import type { Modelling } from './worker.js';

/** More would take a modest graphics card seconds for each frame. */
export const MOST_OBJECTS = 25_000;

export function openModeller(): Workshop<Modelling> {
  return new Workshop(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

export function modelOf(modeller: Workshop<Modelling>, terrain: Terrain): Promise<ArrayBuffer> {
  const level = { ...terrain.level, objects: thinned(terrain) };
  return modeller.call(async (remote) => {
    let glb: ArrayBuffer | undefined;
    for (const parcel of parcelsOf({ level, terrain })) glb = await remote.take(parcel);
    return glb as ArrayBuffer;
  });
}

/** All but the scattered objects stay, and of those an even share. */
function thinned({ level: { objects }, recipe }: Terrain): LevelObject[] {
  const share = Math.min(1, MOST_OBJECTS / objects.length);
  const placed = new Set<unknown>(
    Object.keys(recipe.catalogue).filter((name) => (recipe.catalogue[name].place ?? 'scatter') !== 'scatter'),
  );
  return objects.filter(
    ({ type, properties }, index) =>
      Math.floor(index * share) !== Math.floor((index - 1) * share) ||
      type === 'start' ||
      placed.has(properties.entry),
  );
}
