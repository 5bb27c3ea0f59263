import type { Level, Box } from 'polku';
import { outlineOf } from '../picture/lattice.js';
import type { Patch } from '../picture/patch.js';
import { noteProgress, Pyramid } from '../picture/pyramid.js';
import { project } from '../project/store.js';
import type { Frame } from '../viewport/frame.js';
import { projectionOf, scaleOf, sheetOf } from '../viewport/projection.js';
import { Workshop } from '../workers/workshop.js';
import { baking, type Bake } from './baked.js';
import type { OverlaySubject, OverlayWorker } from './overlay-worker.js';

const workshop = new Workshop<OverlayWorker>(
  () => new Worker(new URL('./overlay-worker.ts', import.meta.url), { type: 'module' }),
);
/** The bake that the worker has. */
let loaded: Bake | undefined;

/** Has a worker draw the latest bake of a level. */
class OverlaySource {
  readonly #level: Level;
  bake: Bake;

  constructor(level: Level, bake: Bake) {
    this.#level = level;
    this.bake = bake;
  }

  get bounds(): Box {
    return sheetOf(this.#level);
  }

  /** Small steps keep its lines about as wide at every zoom. */
  scaleFor(zoom: number): number {
    return 2 ** (Math.ceil(2 * Math.log2(zoom) - 1e-9) / 2);
  }

  order(patch: Patch): Promise<ImageBitmap> {
    return workshop.call((worker, isNew) => {
      const subject = isNew || loaded !== this.bake ? subjectOf(this.#level, this.bake) : undefined;
      loaded = this.bake;
      return worker.draw(patch, devicePixelRatio, subject);
    });
  }
}

const overlays = new WeakMap<Level, { source: OverlaySource; pyramid: Pyramid }>();

/** Paints the current project's baked space over its level: walls, costs and, for a navmesh, the mesh. */
export function paintSpace(frame: Frame): void {
  const { bake, isBusy } = baking.value;
  const level = project.value?.level;
  noteProgress(frame, isBusy);
  if (!bake || !level) return;
  let overlay = overlays.get(level);
  if (!overlay) {
    const source = new OverlaySource(level, bake);
    overlays.set(level, (overlay = { source, pyramid: new Pyramid(source) }));
  } else if (overlay.source.bake !== bake) {
    overlay.source.bake = bake;
    overlay.pyramid.invalidate();
  }
  overlay.pyramid.paint(frame);
}

function subjectOf(level: Level, { bytes }: Bake): OverlaySubject {
  const projection = projectionOf(level);
  const cellSize = Math.min(level.cellWidth, level.cellHeight) * scaleOf(projection);
  return { bytes, projection, cellSize, outline: outlineOf(level) };
}
