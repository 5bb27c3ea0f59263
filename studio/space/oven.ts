import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import type { Project } from '../project/project.js';
import { project, revisions } from '../project/store.js';

export interface Outcome<Result> {
  isBusy: boolean;
  /** The latest that is ready of the current project. While `isBusy` it is out of date. */
  bake?: Result;
  /** Why the level does not bake. */
  error?: string;
}

export interface Oven<Result> {
  /** It must read nothing of the project while `isHeld`. */
  start(project: Project): Promise<Result>;
  /** Makes the job that is under way fail. */
  cancel(): void;
  /** While it is true, the level may be halfway through a change that will be taken back. */
  isHeld: ReadonlySignal<boolean>;
}

interface Order {
  project: Project;
  revision: number;
}

/** What an oven makes of the current project. It works only while this is read, on one job at a time. */
export function outcomeOf<Result>(oven: Oven<Result>): ReadonlySignal<Outcome<Result>> {
  const wanted = computed(
    (): Order | undefined =>
      project.value && { project: project.value, revision: revisions.level.value + revisions.rules.value },
  );
  const done = signal<Order & Omit<Outcome<Result>, 'isBusy'>>();
  const isUpToDate = computed(() => isSame(done.value, wanted.value));
  const latest = computed(() => (done.value?.project === project.value ? done.value : undefined));
  let running: Order | undefined;
  let stopWatching: (() => void) | undefined;

  async function advance(): Promise<void> {
    const order = wanted.peek();
    if (running && running.project !== order?.project) oven.cancel();
    if (running || !order || !stopWatching || isUpToDate.peek() || oven.isHeld.peek()) return;
    running = order;
    const result = await oven.start(order.project).then(
      (bake) => ({ bake }),
      (error: unknown) => ({ error: error instanceof Error ? error.message : String(error) }),
    );
    running = undefined;
    if (order.project === project.peek()) done.value = { ...order, ...result };
    await advance();
  }

  return computed(
    () => {
      const { bake, error } = latest.value ?? {};
      return isUpToDate.value ? { isBusy: false, bake, error } : { isBusy: true, bake };
    },
    {
      watched() {
        stopWatching = effect(() => {
          const isHeld = oven.isHeld.value;
          // Whatever is making the change gets to finish first.
          if (wanted.value && !isHeld) queueMicrotask(() => void advance());
        });
      },
      unwatched() {
        stopWatching?.();
        stopWatching = undefined;
      },
    },
  );
}

function isSame(one: Order | undefined, other: Order | undefined): boolean {
  return one !== undefined && one.project === other?.project && one.revision === other.revision;
}
