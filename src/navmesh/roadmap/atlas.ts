import type { PathOptions } from '../../core/space.js';
import type { Ground } from '../build/patch.js';
import { Floor } from '../map/floor.js';
import type { Mesh } from '../map/mesh.js';
import { Regions } from '../map/regions.js';
import { Ruler } from '../map/ruler.js';
import { Swath } from '../map/swath.js';
import { Roadmap } from './roadmap.js';

const MOST_TERRAINS = 12;
const MOST_ROADMAPS = 24;
/** In numbers of eight bytes, over all roadmaps. One search may go past it. */
const MOST_LOAD = 1 << 24;

/** A floor with its tools. */
export interface Terrain {
  readonly key: string;
  readonly floor: Floor;
  readonly swath: Swath;
  readonly regions: Regions;
}

/** All that is derived from one mesh, kept for the kinds of unit that have asked last. It is up to date when given. */
export class Atlas {
  readonly mesh: Mesh;
  readonly #terrains = new Map<string, Terrain>();
  readonly #roadmaps = new Map<string, Roadmap>();
  #lastTerrain: Terrain | undefined;
  #sight: Swath | undefined;
  #sound: Terrain | undefined;
  #whole: Swath | undefined;
  #frozen: Atlas | undefined;
  #frozenVersion = -1;

  constructor(mesh: Mesh) {
    this.mesh = mesh;
  }

  /** A swath over the floor whose walls are all that is opaque. */
  get sight(): Swath {
    this.#sight ??= new Swath(new Floor(this.mesh, ({ opaque }) => (opaque ? Infinity : 1)));
    this.#sight.floor.catchUp();
    return this.#sight;
  }

  /** Only what stops both feet and eyes is a wall to sound. */
  get sound(): Terrain {
    this.#sound ??= createTerrain(this.mesh, 'sound', ({ walkable, opaque }) =>
      opaque && !walkable ? Infinity : 1,
    );
    this.#sound.floor.catchUp();
    return this.#sound;
  }

  /** A swath that goes through walls. */
  get whole(): Swath {
    this.#whole ??= new Swath(new Floor(this.mesh, () => 1));
    this.#whole.floor.catchUp();
    return this.#whole;
  }

  /** The atlas of a copy of the mesh that later edits leave alone. */
  get frozen(): Atlas {
    if (this.#frozenVersion !== this.mesh.version) this.#frozen = undefined;
    this.#frozenVersion = this.mesh.version;
    return (this.#frozen ??= new Atlas(this.mesh.frozen()));
  }

  terrainFor({ areaCosts }: PathOptions): Terrain {
    const factors: [string, number][] = [];
    for (const area in areaCosts) if (areaCosts[area] !== 1) factors.push([area, areaCosts[area]]);
    const key = factors.length > 0 ? JSON.stringify(factors.sort(([a], [b]) => (a < b ? -1 : 1))) : '';
    const terrain = key === this.#lastTerrain?.key ? this.#lastTerrain : this.#promote(key, factors);
    terrain.floor.catchUp();
    return (this.#lastTerrain = terrain);
  }

  roadmapFor(terrain: Terrain, radius: number, isWeighted: boolean): Roadmap {
    const key = `${radius} ${isWeighted} ${terrain.key}`;
    let roadmap = this.#roadmaps.get(key);
    this.#roadmaps.delete(key);
    if (roadmap?.ruler.floor !== terrain.floor || roadmap.fans.size > MOST_LOAD)
      roadmap = new Roadmap(new Ruler(terrain.swath, radius), isWeighted);
    let load = roadmap.fans.size;
    for (const other of this.#roadmaps.values()) load += other.fans.size;
    for (const [oldest, other] of this.#roadmaps) {
      if (this.#roadmaps.size < MOST_ROADMAPS && load <= MOST_LOAD) break;
      this.#roadmaps.delete(oldest);
      load -= other.fans.size;
    }
    this.#roadmaps.set(key, roadmap);
    roadmap.catchUp();
    return roadmap;
  }

  /** Finds or makes a terrain, and puts it last in line to be dropped. */
  #promote(key: string, factors: readonly [string, number][]): Terrain {
    const terrain = this.#terrains.get(key) ?? createTerrain(this.mesh, key, priceOnFoot(new Map(factors)));
    this.#terrains.delete(key);
    this.#terrains.set(key, terrain);
    for (const oldest of this.#terrains.keys())
      if (this.#terrains.size > MOST_TERRAINS) this.#terrains.delete(oldest);
    return terrain;
  }
}

function priceOnFoot(factorByArea: ReadonlyMap<string | undefined, number>): (ground: Ground) => number {
  return ({ walkable, costFactor, area }) =>
    walkable ? costFactor * (factorByArea.get(area) ?? 1) : Infinity;
}

function createTerrain(mesh: Mesh, key: string, price: (ground: Ground) => number): Terrain {
  const floor = new Floor(mesh, price);
  return { key, floor, swath: new Swath(floor), regions: new Regions(floor) };
}
