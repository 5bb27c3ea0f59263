import type { ReadonlySignal } from '@preact/signals';
import { loadSpace } from 'polku';
import { navMeshCodec } from 'polku/navmesh';
import type { Project } from '../project/project.js';
import { project } from '../project/store.js';
import { isDragging } from '../viewport/gestures.js';
import { parcelsOf } from '../workers/parcels.js';
import { Workshop } from '../workers/workshop.js';
import type { BakeWorker } from './bake-worker.js';
import type { Baked, Space } from './bake.js';
import { outcomeOf, type Outcome } from './oven.js';

export type { BakeFacts, Space } from './bake.js';

export interface Bake extends Baked {
  /** Makes a copy that the caller owns. That takes a moment on a large map, so keep it. */
  open(): Space;
}

export type Baking = Outcome<Bake>;

const shared = openBakery();

/** The current project's space. It is baked only while a component, a painting or an effect reads this. */
export const baking: ReadonlySignal<Baking> = outcomeOf({
  start: (current) => bakeIn(shared, current, current.spaceKind),
  cancel: () => shared.stop(),
  isHeld: isDragging,
});

/** A project's space as it is now, whichever kind the project shows. On a hexagonal level, 'grid' is a `HexGrid`. */
export async function bakeAs(subject: Project, kind: Project['spaceKind']): Promise<Bake> {
  const { isBusy, bake } = baking.peek();
  if (bake && !isBusy && subject === project.peek() && kind === subject.spaceKind) return bake;
  const own = openBakery();
  return bakeIn(own, subject, kind).finally(() => own.stop());
}

function openBakery(): Workshop<BakeWorker> {
  return new Workshop(() => new Worker(new URL('./bake-worker.ts', import.meta.url), { type: 'module' }));
}

function bakeIn(
  bakery: Workshop<BakeWorker>,
  { level, rules }: Project,
  kind: Project['spaceKind'],
): Promise<Bake> {
  return bakery.call(async (worker) => {
    for (const parcel of parcelsOf({ level })) {
      await worker.take(parcel);
      if (!parcel.isLast) await endOfDrag();
    }
    const baked = await worker.bake(rules, kind);
    return { ...baked, open: () => loadSpace(baked.bytes, { codecs: [navMeshCodec] }) as Space };
  });
}

/** What is read of a level during a drag may be taken back without a trace. */
async function endOfDrag(): Promise<void> {
  while (isDragging.peek()) await new Promise(requestAnimationFrame);
}
