import type { Point } from '../core/point.js';
import type { PathOptions } from '../core/space.js';
import type { Walls } from '../core/walls.js';
import type { Chart } from './chart.js';
import { next } from './geometry/half-edges.js';
import { fleetingAnchorAt } from './map/anchor.js';
import { Ruler } from './map/ruler.js';

/** The map is at least this many grains across. */
const FEWEST_GRAINS = 128;

/** What a mover meets on a navmesh. */
export class MeshWalls implements Walls {
  radius: number;
  readonly grain: number;
  readonly #chart: Chart;
  readonly #options: PathOptions;
  #ruler: Ruler | undefined;
  #revision = -1;

  constructor(chart: Chart, options: PathOptions) {
    const { left, top, right, bottom } = chart.builder.frame.bounds;
    const grains = Math.max(FEWEST_GRAINS, Math.sqrt(chart.builder.fixedVertexCount));
    this.radius = options.radius ?? 0;
    this.grain = Math.sqrt((right - left) * (bottom - top)) / grains;
    this.#chart = chart;
    this.#options = options;
  }

  get isEven(): boolean {
    const { isEven, mesh } = this.#current().floor;
    return isEven && mesh.hops.length === 0;
  }

  runCost(from: Point, to: Point): number {
    return this.#current().runCost(from, to);
  }

  gather(centre: Point, range: number, faces: number[]): number {
    const { floor, swath } = this.#current();
    const { xs, ys } = floor.mesh;
    const anchor = fleetingAnchorAt(floor, centre);
    if (!anchor) return 0;
    swath.cover(anchor, anchor, range, 0);
    let size = 0;
    for (let at = 0; at < swath.wallCount; at++) {
      const wall = swath.walls[at];
      faces[size++] = xs[wall];
      faces[size++] = ys[wall];
      faces[size++] = xs[next(wall)];
      faces[size++] = ys[next(wall)];
    }
    return size;
  }

  #current(): Ruler {
    const { revision } = this.#chart.changes;
    if (!this.#ruler || revision !== this.#revision) {
      this.#ruler = new Ruler(this.#chart.atlas.terrainFor(this.#options).swath, 0);
      this.#revision = revision;
    }
    this.#ruler.radius = this.radius;
    return this.#ruler;
  }
}
