import type { Bounds } from '../../core/change-log.js';
import { boundsOf, extentOf, grown } from '../geometry/plane.js';
import { Tiling, type Cuts } from '../geometry/tiling.js';
import { Mesh } from '../map/mesh.js';
import { arrange, type Arrangement, type Piece } from './arrangement.js';
import { chooseCuts, cutRing, tilesFor } from './cutting.js';
import type { Patch } from './patch.js';
import { FINENESS } from './rings.js';
import { linesOf, pave, rimOf, type Paving, type Rim } from './tile.js';

const SIDES = [0, 1, 2, 3];
/** The mesh is cut afresh once it has grown to want this many times its tiles. */
const OUTGROWN = 3;

interface Tile {
  /** In the order of their patches. */
  pieces: Piece[];
  /** The vertices that its own outlines put on its sides. */
  rim: Rim;
  /** The half-edges along each side, in order. */
  seams: number[][];
}

/** As much of a paving as it takes to put it in the mesh. */
export interface Laying extends Pick<Paving, 'grounds'> {
  readonly triangulation: Pick<Paving['triangulation'], 'xs' | 'ys' | 'origins' | 'twins'>;
}

/** What the floors alone decide about a mesh. */
export interface Frame {
  readonly bounds: Bounds;
  readonly tolerance: number;
}

export function frameOf(patches: readonly Patch[]): Frame {
  const floor = boundsOf(patches.flatMap(({ rings, isFloor }) => (isFloor ? rings : [])));
  const reach = Math.max(...linesOf(floor).map(Math.abs));
  const tolerance = Math.max(extentOf(floor) * FINENESS, reach * 1e-14);
  return { bounds: grown(floor, extentOf(floor) / 64 + 1e3 * tolerance), tolerance };
}

/**
 * Keeps a mesh in step with its patches, a tile at a time. A tile's triangles depend only on the cuts and on the
 * patches in and beside it, never on the edits that led there.
 */
export class Builder {
  readonly patches = new Map<number, Patch>();
  readonly frame: Frame;
  /** In the patches that it was made with, which never change. */
  readonly fixedVertexCount: number;
  /** How many tiles it wanted when it was last cut. */
  plannedTiles = 1;
  #mesh!: Mesh;
  #tiles: Tile[] = [];
  readonly #tilesByPatch = new Map<number, Set<number>>();
  readonly #stale = new Set<number>();
  #vertexCount = 0;

  constructor(patches: readonly Patch[], frame: Frame, cuts?: Cuts) {
    this.frame = frame;
    for (const patch of patches) if (patch.id < 0) this.#keep(patch.id, patch);
    this.fixedVertexCount = this.#vertexCount;
    for (const patch of patches) if (patch.id >= 0) this.#keep(patch.id, patch);
    this.#recut(cuts);
  }

  get cuts(): Cuts {
    return this.#mesh.tiling.cuts;
  }

  /** The work of all the edits since the last call is done here, once. */
  get mesh(): Mesh {
    if (this.#stale.size > 0) this.#rebuild();
    return this.#mesh;
  }

  /** Of each tile, as of the last time that the mesh was read. */
  get rims(): Rim[] {
    return this.#tiles.map(({ rim }) => rim);
  }

  /** Takes tiles that were built before, in place of building them. */
  adopt(rims: readonly Rim[], layingOf: (index: number) => Laying): void {
    rims.forEach((rim, index) => {
      this.#tiles[index].rim = rim;
      this.#install(index, layingOf(index));
    });
    this.#finish();
  }

  /** Adds or replaces the patch with an id, or removes it. */
  set(id: number, patch: Patch | undefined): void {
    for (const index of this.#tilesByPatch.get(id) ?? []) {
      const tile = this.#tiles[index];
      tile.pieces = tile.pieces.filter((piece) => piece.patch.id !== id);
      this.#stale.add(index);
    }
    this.#tilesByPatch.delete(id);
    this.#keep(id, patch);
    if (patch) this.#lay(patch);
  }

  /** Cuts the mesh afresh if it holds far more than it did. Call it after an edit. */
  grow(): void {
    if (tilesFor(this.#vertexCount) >= OUTGROWN * this.plannedTiles) this.#recut(undefined);
  }

  #keep(id: number, patch: Patch | undefined): void {
    for (const ring of this.patches.get(id)?.rings ?? []) this.#vertexCount -= ring.length / 2;
    for (const ring of patch?.rings ?? []) this.#vertexCount += ring.length / 2;
    if (patch) this.patches.set(id, patch);
    else this.patches.delete(id);
  }

  #recut(cuts: Cuts | undefined): void {
    const { bounds, tolerance } = this.frame;
    const patches = [...this.patches.values()];
    const rings = patches.flatMap((patch) => patch.rings);
    this.plannedTiles = tilesFor(this.#vertexCount);
    this.#mesh = new Mesh(new Tiling(cuts ?? chooseCuts(bounds, rings, tolerance)), tolerance);
    this.#tiles = this.#mesh.trianglesByTile.map(() => ({ pieces: [], rim: [], seams: [] }));
    this.#tilesByPatch.clear();
    this.#stale.clear();
    for (const index of this.#tiles.keys()) this.#stale.add(index);
    for (const patch of patches) this.#lay(patch);
  }

  #lay(patch: Patch): void {
    const covered = new Set<number>();
    for (const whole of patch.rings) {
      cutRing(this.#mesh.tiling, whole, (index, ring) => {
        this.#tiles[index].pieces.push({ patch, ring });
        this.#stale.add(index);
        covered.add(index);
      });
    }
    if (patch.id >= 0) this.#tilesByPatch.set(patch.id, covered);
  }

  #rebuild(): void {
    const mesh = this.#mesh;
    const arrangements = new Map<number, Arrangement>();
    // The set grows as it is read: a tile whose rim has changed needs its neighbour to match.
    for (const index of this.#stale) arrangements.set(index, this.#arrange(index));
    for (const [index, arrangement] of arrangements) {
      const { rim } = this.#tiles[index];
      const borrowed = SIDES.map((side) => {
        const theirs = this.#beside(index, side)?.rim[side ^ 2] ?? [];
        const own = new Set(rim[side]);
        return theirs.filter((place) => !own.has(place));
      });
      this.#install(index, pave(arrangement, mesh.tiling.boundsOf(index), borrowed));
    }
    this.#finish();
  }

  #finish(): void {
    for (const index of this.#stale) for (const side of SIDES) this.#stitch(index, side);
    this.#stale.clear();
    this.#mesh.version++;
  }

  #arrange(index: number): Arrangement {
    const { tiling, tolerance } = this.#mesh;
    const tile = this.#tiles[index];
    const bounds = tiling.boundsOf(index);
    tile.pieces.sort((a, b) => a.patch.id - b.patch.id);
    const arrangement = arrange(bounds, tile.pieces, tolerance);
    const before = tile.rim;
    tile.rim = rimOf(arrangement, bounds);
    before.forEach((places, side) => {
      const now = tile.rim[side];
      const isSame = places.length === now.length && places.every((place, at) => place === now[at]);
      if (!isSame && this.#beside(index, side)) this.#stale.add(tiling.neighbour(index, side));
    });
    return arrangement;
  }

  #install(index: number, { triangulation, grounds }: Laying): void {
    const mesh = this.#mesh;
    const { origins, twins } = triangulation;
    mesh.clearTile(index);
    const places = Array.from(grounds, (ground) => (ground ? mesh.addTriangle(ground) : -1));
    const { xs, ys } = mesh;
    const seams: number[][] = [[], [], [], []];
    places.forEach((triangle, own) => {
      for (let corner = 0; triangle >= 0 && corner < 3; corner++) {
        const edge = 4 * triangle + corner;
        const from = origins[4 * own + corner];
        const twin = twins[4 * own + corner];
        xs[edge] = triangulation.xs[from];
        ys[edge] = triangulation.ys[from];
        mesh.twins[edge] = places[twin >> 2] < 0 ? -1 : 4 * places[twin >> 2] + (twin & 3);
        if (mesh.twins[edge] >= 0) continue;
        const dx = triangulation.xs[origins[twin]] - xs[edge];
        const dy = triangulation.ys[origins[twin]] - ys[edge];
        seams[dy < 0 ? 0 : dx > 0 ? 1 : dy > 0 ? 2 : 3].push(edge);
      }
    });
    this.#tiles[index].seams = seams.map((seam) => seam.sort((a, b) => xs[a] - xs[b] || ys[a] - ys[b]));
    mesh.trianglesByTile[index] = places.filter((triangle) => triangle >= 0);
  }

  #stitch(index: number, side: number): void {
    const { twins } = this.#mesh;
    this.#beside(index, side)?.seams[side ^ 2].forEach((theirs, at) => {
      const own = this.#tiles[index].seams[side][at];
      twins[own] = theirs;
      twins[theirs] = own;
    });
  }

  #beside(index: number, side: number): Tile | undefined {
    const neighbour = this.#mesh.tiling.neighbour(index, side);
    return neighbour < 0 ? undefined : this.#tiles[neighbour];
  }
}
