import type { Acoustics } from '../core/acoustics.js';
import { clipped } from '../core/bounds.js';
import { distance, type Point } from '../core/point.js';
import type { Chart } from './chart.js';
import { extentOf, grown, holds } from './geometry/plane.js';
import { anchorAt, type Anchor } from './map/anchor.js';
import { Ruler } from './map/ruler.js';
import { spotsNear } from './map/spots.js';
import type { Swath } from './map/swath.js';
import { COST, LEG, TARGET } from './roadmap/caster.js';
import { Pivot } from './roadmap/pivot.js';
import { Effort } from './search/effort.js';
import { ROUNDING, type Frontier } from './search/frontier.js';
import { NO_LABEL } from './search/labels.js';

/** As a share of the map's longer side. A point this deep in a wall counts as on the nearest open ground. */
const DEEPEST = 0.02;
/** How many corners the search takes between looks at whether a listener needs more. */
const STRIDE = 16;

/** Sound as the shortest path of a point, over the floor whose walls are those of sound. */
export class MeshAcoustics implements Acoustics {
  readonly #chart: Chart;

  constructor(chart: Chart) {
    this.#chart = chart;
  }

  distancesFrom(source: Point, listeners: readonly Point[], limit: number): number[] {
    const { atlas, labels } = this.#chart;
    const { sound } = atlas;
    const ruler = new Ruler(sound.swath, 0);
    const start = spotNear(ruler, source);
    if (!start) return listeners.map(() => Infinity);
    const reach = limit * ROUNDING;
    const effort = new Effort(labels);
    const spread = (): Frontier => {
      const frontier = effort.begin(atlas.roadmapFor(sound, 0, false), start, {
        algorithm: 'dijkstra',
        heuristicWeight: 1,
        unit: 1,
        rate: 1,
        limit: reach,
        isLocal: true,
        skipsLinks: true,
      });
      frontier.aimAt({ spots: [], centre: start, reach: Infinity, isDisc: false });
      return frontier;
    };
    const distances = listeners.map((listener) => {
      const end = distance(start, listener) <= reach + depthOf(ruler) && spotNear(ruler, listener);
      if (!end || distance(start, end) > reach) return Infinity;
      if (ruler.canRun(start, end)) return distance(start, end);
      // Regions take the whole map to find again after an edit, which only an unlimited search would cost anyway.
      if (limit === Infinity && !sound.regions.areJoined(start.triangles, end.triangles)) return Infinity;
      return roundWalls(effort.frontier ?? spread(), start, end);
    });
    effort.release();
    return distances.map((length) => (length <= reach ? Math.min(length, limit) : Infinity));
  }

  /** One fewer than the stretches of open ground on the line, where an end in a wall counts as a stretch. */
  wallsBetween(from: Point, to: Point): number {
    const { sound, whole, mesh } = this.#chart.atlas;
    const { swath, floor } = sound;
    const ruler = new Ruler(swath, 0);
    const spots = [spotNear(ruler, from), spotNear(ruler, to)];
    if (spots[0] && spots[1] && ruler.canRun(spots[0], spots[1])) return 0;
    const ends = clipped(grown(mesh.tiling.bounds, -mesh.tolerance), spots[0] ?? from, spots[1] ?? to);
    const start = ends && anchorAt(whole.floor, ends[0]);
    if (!start) return 1;
    whole.cover(start, ends[1], mesh.tolerance, 0);
    const crossed = whole.triangles
      .slice(0, whole.triangleCount)
      .filter((triangle) => floor.isOpen(triangle) && isCrossed(whole, triangle));
    const covered = new Set<number>();
    let stretches = 0;
    for (const triangles of [
      ...spots.map((spot) => spot?.triangles ?? []),
      ...crossed.map((each) => [each]),
    ]) {
      if (triangles.some((triangle) => covered.has(triangle))) continue;
      stretches++;
      swath.cover({ x: start.x, y: start.y, triangles }, ends[1], mesh.tolerance, 0);
      for (const triangle of swath.triangles.slice(0, swath.triangleCount)) covered.add(triangle);
    }
    return stretches - 1;
  }
}

function depthOf({ floor }: Ruler): number {
  return DEEPEST * extentOf(floor.mesh.tiling.bounds);
}

function spotNear(ruler: Ruler, point: Point): Anchor | undefined {
  const depth = depthOf(ruler);
  if (!holds(grown(ruler.floor.mesh.tiling.bounds, depth), point)) return undefined;
  return ruler.standAt(point) ?? spotsNear(ruler, point, depth, () => true).next().value?.[0];
}

/** The best way by any corner that the end can see. The search goes on only while it could find a better one. */
function roundWalls(frontier: Frontier, start: Anchor, end: Anchor): number {
  const { labels, roadmap, tactics } = frontier;
  const { caster, pivots } = roadmap;
  caster.cast(new Pivot(end, end.triangles), true, tactics.limit, start);
  labels.makeRoom(pivots.byId.length);
  const legs = caster.legs.slice(0, caster.size);
  for (let stride = STRIDE; ; stride *= 2) {
    let least = Infinity;
    for (let at = 0; at < legs.length; at += LEG) {
      const label = labels.firsts[legs[at + TARGET] >> 1] - 1;
      if (label !== NO_LABEL) least = Math.min(least, labels.costs[label] + legs[at + COST]);
    }
    if (labels.heap.size === 0 || labels.heap.priorities[0] >= least) return least;
    frontier.advance(stride);
  }
}

/** Whether the line of the latest run goes through a triangle or along its side, and not just by its corner. */
function isCrossed(swath: Swath, triangle: number): boolean {
  const sides = [0, 1, 2].map((corner) => swath.sideOf(4 * triangle + corner));
  return (sides.includes(1) && sides.includes(-1)) || sides.filter((side) => side === 0).length > 1;
}
