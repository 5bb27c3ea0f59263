import type { Bounds } from '../../core/change-log.js';
import { next } from '../geometry/half-edges.js';
import type { Arrangement } from './arrangement.js';
import { blend, type Ground, type Patch } from './patch.js';
import { Triangulation } from './triangulation.js';

/** For each side of a tile, where along it the vertices on it are, in order. */
export type Rim = readonly (readonly number[])[];

/** The triangles of one tile, and the ground of each. Those between the tile and the frame have none. */
export interface Paving {
  readonly triangulation: Triangulation;
  readonly grounds: readonly (Ground | undefined)[];
}

/** An outline that runs along an edge. The tile's own has no patch. */
interface Layer {
  readonly from: number;
  readonly patch: Patch | undefined;
}

/** How many times each outline winds round a triangle, where that is not 0. */
type Windings = ReadonlyMap<Patch | undefined, number>;

export function rimOf({ vertices: { xs, ys } }: Arrangement, bounds: Bounds): Rim {
  return linesOf(bounds).map((line, side) => {
    const [along, across] = side & 1 ? [xs, ys] : [ys, xs];
    return along.filter((_, vertex) => across[vertex] === line).sort((a, b) => a - b);
  });
}

export function linesOf({ left, top, right, bottom }: Bounds): number[] {
  return [left, top, right, bottom];
}

/** `borrowed` holds the vertices on the tile's sides that only its neighbours have. */
export function pave({ vertices, sides }: Arrangement, bounds: Bounds, borrowed: Rim): Paving {
  const xs = vertices.xs.slice();
  const ys = vertices.ys.slice();
  linesOf(bounds).forEach((line, side) => {
    for (const place of borrowed[side]) {
      xs.push(side & 1 ? place : line);
      ys.push(side & 1 ? line : place);
    }
  });
  const triangulation = new Triangulation(xs, ys, bounds);
  const { marks, origins } = triangulation;
  const layersByMark: Layer[][] = [[]];
  for (const side of sides) {
    for (let from = side.from; from !== side.to;) {
      const edge = triangulation.edgeTowards(from, side.to);
      if (marks[edge] === 0) triangulation.mark(edge, layersByMark.push([]) - 1);
      layersByMark[marks[edge]].push({ from, patch: side.patch });
      from = origins[next(edge)];
    }
  }
  triangulation.settle();
  return { triangulation, grounds: findGrounds(triangulation, layersByMark) };
}

/** Counts the outlines crossed on the way in from the frame, so no rounding can mislabel a sliver. */
function findGrounds(
  { origins, twins, marks, triangleCount }: Triangulation,
  layersByMark: readonly Layer[][],
): (Ground | undefined)[] {
  const grounds = new Array<Ground | undefined>(triangleCount);
  const isSeen = new Uint8Array(triangleCount);
  // Each is a half-edge to enter by, and the windings before it.
  const doors: [number, Windings][] = [
    [twins.findIndex((twin, edge) => twin < 0 && (edge & 3) < 3), new Map()],
  ];
  for (let door; (door = doors.pop());) {
    const [entry, before] = door;
    if (isSeen[entry >> 2]) continue;
    const windings = crossed(before, layersByMark[marks[entry]], origins[entry]);
    const patches = [...windings.keys()].filter((patch) => patch !== undefined);
    const ground = windings.has(undefined) ? blend(patches.sort((a, b) => a.id - b.id)) : undefined;
    isSeen[entry >> 2] = 1;
    for (let waiting = [entry >> 2], triangle; (triangle = waiting.pop()) !== undefined;) {
      grounds[triangle] = ground;
      for (let edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
        const twin = twins[edge];
        if (twin < 0 || isSeen[twin >> 2]) continue;
        if (marks[edge] > 0) {
          doors.push([twin, windings]);
        } else {
          isSeen[twin >> 2] = 1;
          waiting.push(twin >> 2);
        }
      }
    }
  }
  return grounds;
}

/** The windings after stepping to the left of an edge that leaves `origin`. */
function crossed(before: Windings, layers: readonly Layer[], origin: number): Windings {
  const windings = new Map(before);
  for (const { from, patch } of layers) {
    const winding = (windings.get(patch) ?? 0) + (from === origin ? 1 : -1);
    if (winding === 0) windings.delete(patch);
    else windings.set(patch, winding);
  }
  return windings;
}
