import { expose, transfer } from 'comlink';
import { parcelsOf, type Parcel } from '../../workers/parcels.js';
import type { Recipe } from '../recipe/settings.js';
import type { Made } from './made.js';
import { make } from './make.js';

export interface Summary extends Pick<Made, 'facts'> {
  stages: { label: string; isWorld: boolean }[];
  warnings: string[];
  milliseconds: number;
}

let latest: { key: string; made: Made; milliseconds: number } | undefined;
let parcels: Iterator<Parcel, undefined> | undefined;

/** Every call names its recipe, so that a new worker can stand in for one that has been ended. */
function madeOf(recipe: Recipe): NonNullable<typeof latest> {
  const key = JSON.stringify(recipe);
  if (latest?.key !== key) {
    latest = undefined;
    const start = performance.now();
    latest = { key, made: make(recipe), milliseconds: performance.now() - start };
  }
  return latest;
}

const generating = {
  summarise(recipe: Recipe): Summary {
    const { made, milliseconds } = madeOf(recipe);
    const stages = made.stages.map(({ label, world }) => ({ label, isWorld: world !== undefined }));
    return { stages, facts: made.facts, warnings: made.warnings ?? [], milliseconds };
  },

  async draw(recipe: Recipe, stage: number, size: number): Promise<ImageBitmap> {
    const picture = await madeOf(recipe).made.stages[stage].draw(size);
    return transfer(picture, [picture]);
  },

  /** Begins to send a stage's world. */
  firstParcel(recipe: Recipe, stage: number): Parcel | undefined {
    const { world } = madeOf(recipe).made.stages[stage];
    parcels = world && parcelsOf(world);
    return generating.nextParcel();
  },

  nextParcel: (): Parcel | undefined => parcels?.next().value,

  file: (recipe: Recipe): Promise<Blob> | undefined => madeOf(recipe).made.file?.(),
};

export type Generating = typeof generating;

expose(generating);
