import type { Remote } from 'comlink';
import type { ConnectWaypointsOptions, Point, Surface } from 'polku';
import type { Bake } from '../../space/baked.js';
import { Workshop } from '../../workers/workshop.js';
import type { Plan } from '../waypoints/plan.js';
import type { ProbeWorker } from './worker.js';

/** Asks a worker about a baked space, which may be too large to open on the page. */
export class Probe {
  readonly #workshop = new Workshop<ProbeWorker>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  #loaded?: Bake;

  surfaceAt(bake: Bake, point: Point): Promise<Surface> {
    return this.#ask(bake, (worker) => worker.surfaceAt(point));
  }

  connect(bake: Bake, plan: Plan, options: ConnectWaypointsOptions): Promise<Plan> {
    return this.#ask(bake, (worker) => worker.connect(plan, options));
  }

  /** Questions that are under way fail with `Stopped`. */
  close(): void {
    this.#workshop.stop();
  }

  #ask<Answer>(bake: Bake, ask: (worker: Remote<ProbeWorker>) => Promise<Answer>): Promise<Answer> {
    return this.#workshop.call(async (worker, isNew) => {
      const isLoaded = !isNew && this.#loaded === bake;
      this.#loaded = bake;
      return (await Promise.all([isLoaded || worker.load(bake.bytes), ask(worker)]))[1];
    });
  }
}
