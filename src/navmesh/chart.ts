import { ChangeLog, type Bounds } from '../core/change-log.js';
import type { Hop } from '../core/link.js';
import type { Builder } from './build/builder.js';
import type { Patch } from './build/patch.js';
import { boundsAround, boundsOf } from './geometry/plane.js';
import { Atlas } from './roadmap/atlas.js';
import { LabelPool } from './search/labels.js';

const REMEMBERED_EDITS = 1024;

/** All that a `NavMesh` holds. Edits are noted at once, and the mesh catches up when it is next read. */
export class Chart {
  readonly builder: Builder;
  readonly changes = new ChangeLog(REMEMBERED_EDITS);
  readonly labels = new LabelPool();
  readonly hopsByLink = new Map<number, readonly Hop[]>();
  /** Obstacles and links share one series of ids. */
  lastId = 0;
  #atlas: Atlas;
  #hops: readonly Hop[] | undefined;

  constructor(builder: Builder) {
    this.builder = builder;
    this.#atlas = new Atlas(builder.mesh);
  }

  get atlas(): Atlas {
    const { mesh } = this.builder;
    this.#hops ??= [...this.hopsByLink.values()].flat();
    if (mesh.hops !== this.#hops) {
      mesh.hops = this.#hops;
      mesh.version++;
    }
    if (this.#atlas.mesh !== mesh) this.#atlas = new Atlas(mesh);
    return this.#atlas;
  }

  /** Adds, replaces or removes. */
  setObstacle(id: number, patch: Patch | undefined): void {
    const touched: Bounds[] = [];
    for (const each of [this.builder.patches.get(id), patch]) if (each) touched.push(boundsOf(each.rings));
    this.builder.set(id, patch);
    this.changes.record(touched);
  }

  /** Adds or removes. */
  setLink(id: number, hops: readonly Hop[] | undefined): void {
    const [{ from, to }] = hops ?? this.hopsByLink.get(id) ?? [];
    if (hops) this.hopsByLink.set(id, hops);
    else this.hopsByLink.delete(id);
    this.#hops = undefined;
    this.changes.record([boundsAround(from), boundsAround(to)]);
  }
}
