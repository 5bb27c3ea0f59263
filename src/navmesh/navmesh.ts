import type { Acoustics } from '../core/acoustics.js';
import type { Bounds } from '../core/change-log.js';
import { checkPoint } from '../core/checks.js';
import type { Codec } from '../core/codec.js';
import { PolkuError, unknownId } from '../core/errors.js';
import { checkLinkOptions, type Hop, type LinkOptions } from '../core/link.js';
import { copyPoint, type Point } from '../core/point.js';
import { checkShape, type Shape } from '../core/shape.js';
import type { RayHit } from '../core/sight.js';
import {
  checkPathOptions,
  checkTrip,
  copyPathOptions,
  NO_OPTIONS,
  type NavSpace,
  type Path,
  type PathOptions,
  type Search,
} from '../core/space.js';
import type { Surface } from '../core/surface.js';
import type { TracedSearch } from '../core/trace.js';
import type { Walls } from '../core/walls.js';
import type { Ground, Patch } from './build/patch.js';
import { ringsOfObstacle } from './build/rings.js';
import type { Chart } from './chart.js';
import { codecOf } from './codec.js';
import { boundsOf, extentOf, holds } from './geometry/plane.js';
import { castRay, isInSight } from './map/sight.js';
import { MeshWalls } from './mesh-walls.js';
import { Effort } from './search/effort.js';
import { Query } from './search/query.js';
import { SlicedSearch } from './search/sliced.js';
import { MeshAcoustics } from './sound.js';
import { chartOfPolygons, chartOfShapes, groundOfObstacle, type NavMeshShapes } from './sources.js';

/** A piece of a navmesh that is all one surface. */
export interface NavMeshPolygon {
  /** It is convex. */
  points: Point[];
  /** A copy, with obstacles laid over the ground. It may be unwalkable, if it can be seen through. */
  surface: Surface;
}

/** Ground of any shape that can be edited at any time. Its paths are the true shortest, for any radius. */
export class NavMesh implements NavSpace {
  /** @internal */
  readonly chart: Chart;

  /** Use `fromShapes`, `fromPolygons` or `navMeshFromGrid`. */
  private constructor(chart: Chart) {
    this.chart = chart;
  }

  /** From the union of the `walkable` shapes, less the `obstacles`. All else is wall. */
  static fromShapes(shapes: NavMeshShapes): NavMesh {
    return new NavMesh(chartOfShapes(shapes));
  }

  /** From a mesh made elsewhere: polygons that share edges, wound either way. All else is wall. */
  static fromPolygons(polygons: readonly (readonly Point[])[]): NavMesh {
    return new NavMesh(chartOfPolygons(polygons));
  }

  /** @internal */
  static fromChart(chart: Chart): NavMesh {
    return new NavMesh(chart);
  }

  get revision(): number {
    return this.chart.changes.revision;
  }

  /** @internal */
  get hops(): readonly Hop[] {
    return this.chart.atlas.mesh.hops;
  }

  /** @internal */
  get acoustics(): Acoustics {
    return new MeshAcoustics(this.chart);
  }

  /** @internal */
  get codec(): Codec<NavMesh> {
    return codecOf(NavMesh);
  }

  /** @internal */
  get obstacles(): Map<number, Surface> {
    const added = [...this.chart.builder.patches].filter(([id]) => id > 0);
    return new Map(added.map(([id, { ground }]) => [id, surfaceOf(ground)]));
  }

  /** All the ground that can be walked on or seen through, obstacles included. */
  polygons(): NavMeshPolygon[] {
    const { mesh } = this.chart.atlas;
    return mesh.trianglesByTile.flat().flatMap((triangle) => {
      const ground = mesh.grounds[triangle];
      if (!ground.walkable && ground.opaque) return [];
      const points = [0, 1, 2].map((corner) => mesh.startOf(4 * triangle + corner));
      return { points, surface: surfaceOf(ground) };
    });
  }

  /**
   * Lays a surface over a shape, and returns the obstacle's id. It is a wall unless the surface says `walkable`
   * or gives it something else to do, such as a cost. It never opens a wall.
   */
  addObstacle(shape: Shape, surface: Surface = NO_OPTIONS): number {
    this.#place(this.chart.lastId + 1, shape, groundOfObstacle(surface));
    return ++this.chart.lastId;
  }

  /** Gives an obstacle a new shape or place. */
  moveObstacle(id: number, shape: Shape): void {
    this.#place(id, shape, this.#obstacle(id).ground);
  }

  /** Takes an obstacle away, which restores what was under it. */
  removeObstacle(id: number): void {
    this.chart.setObstacle(this.#obstacle(id).id, undefined);
  }

  /** Joins any two points, as a teleporter or a jump would, and returns the link's id. */
  addLink(from: Point, to: Point, options: LinkOptions = NO_OPTIONS): number {
    this.#checkInside('from', from);
    this.#checkInside('to', to);
    checkLinkOptions(options);
    const { cost = 0, oneWay = false } = options;
    const there = { id: ++this.chart.lastId, from: copyPoint(from), to: copyPoint(to), cost };
    this.chart.setLink(there.id, oneWay ? [there] : [there, { ...there, from: there.to, to: there.from }]);
    return there.id;
  }

  /** Takes away both directions of a link. An id that it does not have throws 'unknown-id'. */
  removeLink(id: number): void {
    if (!this.chart.hopsByLink.has(id)) throw unknownId('navmesh', 'link', id);
    this.chart.setLink(id, undefined);
  }

  /** The shortest path, or where the ground has costs, one near the cheapest. */
  findPath(from: Point, to: Point, options: PathOptions = NO_OPTIONS): Path {
    return this.#search(from, to, options, false).step(Infinity) as Path;
  }

  startSearch(from: Point, to: Point, options: PathOptions = NO_OPTIONS): Search {
    return this.#search(from, to, options, false);
  }

  isReachable(from: Point, to: Point, options: PathOptions = NO_OPTIONS): boolean {
    checkTrip(from, to, options);
    if (this.#query(options).isPlainlyJoined(from, to)) return true;
    return this.findPath(from, to, { ...copyPathOptions(options), partial: false }).status === 'found';
  }

  nearest(point: Point, options: PathOptions = NO_OPTIONS): Point | undefined {
    checkPathOptions(options);
    checkPoint('point', point);
    const spot = this.#query(options).nearest(point);
    return spot && copyPoint(spot);
  }

  /** Whether nothing opaque lies between two points. To touch it on the way, even at a corner, blocks. */
  hasLineOfSight(from: Point, to: Point): boolean {
    checkPoint('from', from);
    checkPoint('to', to);
    return isInSight(this.chart.atlas.sight, from, to);
  }

  /** The first opaque thing on the way from one point to another, if there is any. */
  raycast(from: Point, to: Point): RayHit | undefined {
    checkPoint('from', from);
    checkPoint('to', to);
    return castRay(this.chart.atlas.sight, from, to);
  }

  /** @internal */
  changesSince(revision: number): Bounds[] | undefined {
    return this.chart.changes.since(revision);
  }

  /** @internal */
  wallsFor(options: PathOptions): Walls {
    checkPathOptions(options);
    return new MeshWalls(this.chart, copyPathOptions(options));
  }

  /** @internal */
  startTracedSearch(from: Point, to: Point, options: PathOptions): TracedSearch {
    return this.#search(from, to, options, true);
  }

  #search(from: Point, to: Point, options: PathOptions, isTraced: boolean): SlicedSearch {
    checkTrip(from, to, options);
    return new SlicedSearch(this.chart, copyPoint(from), copyPoint(to), copyPathOptions(options), isTraced);
  }

  #query(options: PathOptions): Query {
    return new Query(this.chart.atlas, options, new Effort(this.chart.labels));
  }

  #obstacle(id: number): Patch {
    const patch = this.chart.builder.patches.get(id);
    if (!patch || patch.id < 0) throw unknownId('navmesh', 'obstacle', id);
    return patch;
  }

  #place(id: number, shape: Shape, ground: Ground): void {
    checkShape('shape', shape);
    const { builder } = this.chart;
    const rings = ringsOfObstacle('shape', shape, builder.frame.tolerance);
    this.chart.setObstacle(id, {
      id,
      rings,
      ground: { ...ground, size: extentOf(boundsOf(rings)) },
      isFloor: false,
    });
    builder.grow();
  }

  #checkInside(name: string, point: Point): void {
    checkPoint(name, point);
    if (holds(this.chart.builder.frame.bounds, point)) return;
    throw new PolkuError(
      'out-of-bounds',
      `${name} (${point.x}, ${point.y}) is off the navmesh. Put it on the ground.`,
    );
  }
}

function surfaceOf({ walkable, opaque, costFactor, area }: Ground): Surface {
  return area === undefined ? { walkable, opaque, costFactor } : { walkable, opaque, costFactor, area };
}
