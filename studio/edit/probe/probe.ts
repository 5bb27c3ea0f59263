import type { Remote } from 'comlink';
import type { ConnectWaypointsOptions, Point, Surface } from 'polku';
import { Connection } from '../../picture/remote.js';
import type { Bake } from '../../space/baked.js';
import type { Plan } from '../waypoints/plan.js';
import type { ProbeWorker } from './worker.js';

/** Asks a worker about a baked space, which may be too large to open on the page. */
export class Probe {
  readonly #connection = new Connection<ProbeWorker>(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  #loaded?: Bake;

  surfaceAt(bake: Bake, point: Point): Promise<Surface> {
    return this.#ask(bake, (worker) => worker.surfaceAt(point));
  }

  connect(bake: Bake, plan: Plan, options: ConnectWaypointsOptions): Promise<Plan> {
    return this.#ask(bake, (worker) => worker.connect(plan, options));
  }

  /** Until it is closed, or its worker breaks. */
  get isOpen(): boolean {
    return this.#connection.isOpen;
  }

  close(): void {
    this.#connection.close();
  }

  #ask<Answer>(bake: Bake, ask: (worker: Remote<ProbeWorker>) => Promise<Answer>): Promise<Answer> {
    const isLoaded = this.#loaded === bake;
    this.#loaded = bake;
    return this.#connection.call(
      async (worker) => (await Promise.all([isLoaded || worker.load(bake.bytes), ask(worker)]))[1],
    );
  }
}
