import type { Remote } from 'comlink';
import type { Box } from 'polku';
import type { Terrain } from 'polku/generate';
import { parcelsOf } from '../workers/parcels.js';
import { Workshop } from '../workers/workshop.js';
import type { Art } from './art.js';
import { union } from './boxes.js';
import { channelsOf, colourOf } from './colours.js';
import { canvasOf, type Patch } from './patch.js';
import { fieldsOf, picturedPartOf, updateOf, type TerrainUpdate } from './terrain-update.js';
import type { TerrainWorker } from './terrain-worker.js';

/** The worker keeps copies of so many terrains. One of more samples than this has the worker to itself. */
const MOST_COPIES = 3;
const VAST_SAMPLES = 16_000_000;
const SKETCH_PIXELS = 192;
/** Pixels a metre. The models show nothing more beyond it. */
const FINEST_SCALE = 256;

const workshop = new Workshop<TerrainWorker>(
  () => new Worker(new URL('./terrain-worker.ts', import.meta.url), { type: 'module' }),
);
/** Orders take turns, so that the parcels of two terrains do not mix. */
let lastOrder: Promise<unknown> = Promise.resolve();
let lastId = 0;
/** Those that the worker has, with the one that was drawn longest ago first. */
const copiedIds = new Set<number>();
let isHoldingVast = false;

/** Has a worker draw a terrain from above, from a copy that it keeps in step. */
export class TerrainSource {
  readonly #terrain: Terrain;
  #art: Art;
  readonly #id = ++lastId;
  /** What the worker's copy lacks. */
  #changed?: Box | 'everything';
  #sketch?: OffscreenCanvas;

  constructor(terrain: Terrain, art: Art) {
    this.#terrain = terrain;
    this.#art = art;
  }

  get bounds(): Box {
    return { x: 0, y: 0, width: this.#terrain.recipe.size, height: this.#terrain.recipe.size };
  }

  /** Its pixels are dear, so the steps are small, and a dense screen gets fewer than it could show. */
  scaleFor(zoom: number, pixelRatio: number): number {
    const wanted = zoom / Math.max(1, pixelRatio / 1.5);
    return Math.min(FINEST_SCALE, 2 ** (Math.ceil(2 * Math.log2(wanted) - 0.1) / 2));
  }

  noteChange(area: Box | undefined, art: Art): void {
    this.#art = art;
    this.#changed = area && this.#changed !== 'everything' ? union(area, this.#changed) : 'everything';
  }

  order(patch: Patch): Promise<ImageBitmap> {
    const image = lastOrder.then(() =>
      workshop.call(async (worker, isNew) => {
        if (isNew) copiedIds.clear();
        if (!copiedIds.delete(this.#id) || this.#changed === 'everything') await this.#copyTo(worker);
        copiedIds.add(this.#id);
        return worker.draw(this.#id, patch, this.#takeUpdate());
      }),
    );
    lastOrder = image.catch(() => undefined);
    return image;
  }

  /** The bare colours of the surfaces. */
  sketch(): OffscreenCanvas {
    if (this.#sketch) return this.#sketch;
    const { recipe, splat } = this.#terrain;
    const sums = new Float32Array(4 * SKETCH_PIXELS * SKETCH_PIXELS);
    for (const [name, { width, values }] of Object.entries(splat)) {
      const channels = channelsOf(colourOf(recipe.surfaces[name].color));
      const sampleAt = (pixel: number): number => Math.round(((pixel + 0.5) * (width - 1)) / SKETCH_PIXELS);
      for (let y = 0, at = 0; y < SKETCH_PIXELS; y++) {
        for (let x = 0; x < SKETCH_PIXELS; x++, at += 4) {
          const weight = values[sampleAt(y) * width + sampleAt(x)];
          for (let channel = 0; channel < 4; channel++) sums[at + channel] += weight * channels[channel];
        }
      }
    }
    return (this.#sketch = canvasOf(new Uint8ClampedArray(sums), SKETCH_PIXELS));
  }

  /** What is edited while the parcels travel is noted, and follows as an update. */
  async #copyTo(worker: Remote<TerrainWorker>): Promise<void> {
    const isVast = fieldsOf(this.#terrain).reduce((sum, { values }) => sum + values.length, 0) > VAST_SAMPLES;
    const kept = isVast || isHoldingVast ? 0 : MOST_COPIES - 1;
    isHoldingVast = isVast;
    for (const id of [...copiedIds].reverse().slice(kept)) {
      copiedIds.delete(id);
      await worker.forget(id);
    }
    this.#changed = undefined;
    const [terrain, textures] = [picturedPartOf(this.#terrain), this.#textures()];
    for (const parcel of parcelsOf({ level: terrain.level, terrain }))
      await worker.take(this.#id, parcel, textures);
  }

  #takeUpdate(): TerrainUpdate | undefined {
    const changed = this.#changed;
    if (changed === 'everything') return undefined;
    this.#changed = undefined;
    return changed && updateOf(this.#terrain, changed);
  }

  #textures(): Map<string, Blob> {
    const paths = Object.values(this.#terrain.recipe.surfaces).map(({ texture }) => texture);
    return new Map([...this.#art].filter(([path]) => paths.includes(path)));
  }
}
