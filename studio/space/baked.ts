import type { ReadonlySignal } from '@preact/signals';
import { loadSpace } from 'polku';
import { navMeshCodec } from 'polku/navmesh';
import { Connection } from '../picture/remote.js';
import type { Project } from '../project/project.js';
import { project } from '../project/store.js';
import { isDragging } from '../viewport/gestures.js';
import type { BakeWorker } from './bake-worker.js';
import type { Baked, Space } from './bake.js';
import { outcomeOf, type Outcome } from './oven.js';

export type { BakeFacts, Space } from './bake.js';

export interface Bake extends Baked {
  /** Makes a copy that the caller owns. That takes a moment on a large map, so keep it. */
  open(): Space;
}

export type Baking = Outcome<Bake>;

let shared: Connection<BakeWorker> | undefined;

/** The current project's space. It is baked only while a component, a painting or an effect reads this. */
export const baking: ReadonlySignal<Baking> = outcomeOf({
  start(current) {
    if (!shared?.isOpen) shared = connect();
    return bakeIn(shared, current, current.spaceKind);
  },
  cancel: () => shared?.close(),
  isHeld: isDragging,
});

/** A project's space as it is now, whichever kind the project shows. On a hexagonal level, 'grid' is a `HexGrid`. */
export async function bakeAs(subject: Project, kind: Project['spaceKind']): Promise<Bake> {
  const { isBusy, bake } = baking.peek();
  if (bake && !isBusy && subject === project.peek() && kind === subject.spaceKind) return bake;
  const own = connect();
  return bakeIn(own, subject, kind).finally(() => own.close());
}

function connect(): Connection<BakeWorker> {
  return new Connection(new Worker(new URL('./bake-worker.ts', import.meta.url), { type: 'module' }));
}

async function bakeIn(
  connection: Connection<BakeWorker>,
  { level, rules }: Project,
  kind: Project['spaceKind'],
): Promise<Bake> {
  const baked = await connection.call((worker) => worker.bake(level, rules, kind));
  return { ...baked, open: () => loadSpace(baked.bytes, { codecs: [navMeshCodec] }) as Space };
}
