import type { Remote } from 'comlink';
import { createUnpacker, type World } from '../../workers/parcels.js';
import { Workshop } from '../../workers/workshop.js';
import type { Recipe } from '../recipe/settings.js';
import type { Generating } from './worker.js';

export function openWorkshop(): Workshop<Generating> {
  return new Workshop(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

/** Does a job in a worker of its own, beside the preview's. */
export function onTheSide<Result>(job: (remote: Remote<Generating>) => Promise<Result>): Promise<Result> {
  const workshop = openWorkshop();
  return workshop.call(job).finally(() => workshop.stop());
}

export async function fetchWorld(remote: Remote<Generating>, recipe: Recipe, stage: number): Promise<World> {
  const unpack = createUnpacker();
  for (let parcel = await remote.firstParcel(recipe, stage); parcel; parcel = await remote.nextParcel()) {
    const world = unpack(parcel);
    if (world) return world;
  }
  throw new Error('This stage is not a level.');
}
