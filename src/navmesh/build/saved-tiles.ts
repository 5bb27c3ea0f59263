import { checkFields, ensure } from '../../core/binary/checks.js';
import { checkList } from '../../core/checks.js';
import { checkWholeBetween } from '../../core/settings.js';
import { next } from '../geometry/half-edges.js';
import { boundsOf, extentOf, orient } from '../geometry/plane.js';
import type { Tiling } from '../geometry/tiling.js';
import type { Mesh } from '../map/mesh.js';
import type { Laying } from './builder.js';
import type { Ground } from './patch.js';
import { linesOf, type Rim } from './tile.js';

/**
 * Welding may stretch a tiny obstacle's triangles, but by far less than this. The posts along a border are spaced
 * by the obstacle's size, so one that was too small would make them countless.
 */
const MOST_STRETCH = 64;

/** A tile's triangles. Its vertices are numbered round its border, which the rims decide, and then inside. */
export interface SavedTile {
  readonly rim: Rim;
  /** The x and y of each vertex inside. */
  readonly inside: readonly number[];
  /** Four numbers for each: its three vertices and its ground. */
  readonly triangles: readonly number[];
}

interface Points {
  readonly xs: number[];
  readonly ys: number[];
}

export function writeTiles(
  mesh: Mesh,
  rims: readonly Rim[],
  numberOf: (ground: Ground) => number,
): SavedTile[] {
  return mesh.trianglesByTile.map((own, index) => {
    const vertexByPlace = new Map<number, Map<number, number>>();
    const points: number[] = [];
    const vertexAt = (x: number, y: number): number => {
      let vertexByY = vertexByPlace.get(x);
      if (!vertexByY) vertexByPlace.set(x, (vertexByY = new Map<number, number>()));
      let vertex = vertexByY.get(y);
      if (vertex === undefined) vertexByY.set(y, (vertex = points.push(x, y) / 2 - 1));
      return vertex;
    };
    const border = borderOf(mesh.tiling, rims, index);
    border.xs.forEach((x, at) => vertexAt(x, border.ys[at]));
    const triangles = [];
    for (const triangle of own) {
      for (let edge = 4 * triangle; edge < 4 * triangle + 3; edge++)
        triangles.push(vertexAt(mesh.xs[edge], mesh.ys[edge]));
      triangles.push(numberOf(mesh.grounds[triangle]));
    }
    return {
      rim: rims[index].map((side) => side.slice()),
      inside: points.slice(2 * border.xs.length),
      triangles,
    };
  });
}

/** Copies of the tiles' rims. Each must run in order from corner to corner. */
export function readRims(tiling: Tiling, tiles: readonly SavedTile[]): Rim[] {
  return tiles.map((tile, index) => {
    checkFields('tile', tile, ['rim', 'inside', 'triangles']);
    ensure('rim', tile.rim, Array.isArray(tile.rim) && tile.rim.length === 4, 'a list of four sides');
    const { left, top, right, bottom } = tiling.boundsOf(index);
    return tile.rim.map((places, side) => {
      checkList('side', places);
      const isWhole = places[0] === (side & 1 ? left : top) && places.at(-1) === (side & 1 ? right : bottom);
      const isInOrder = places.every(
        (place, at) => Number.isFinite(place) && (at === 0 || place > places[at - 1]),
      );
      ensure('side', places, isWhole && isInOrder, 'in order from corner to corner');
      return places.slice();
    });
  });
}

/**
 * Searches may loop on a broken mesh, so this proves it sound: triangles that all wind one way, and whose edges
 * pair off with each other and the border, cover the tile exactly once.
 */
export function readPaving(
  tiling: Tiling,
  rims: readonly Rim[],
  index: number,
  { inside, triangles }: SavedTile,
  palette: readonly Ground[],
): Laying {
  checkList('inside', inside);
  checkList('triangles', triangles);
  ensure('triangles', triangles, triangles.length % 4 === 0, 'four numbers for each');
  const { xs, ys } = borderOf(tiling, rims, index);
  const borderCount = xs.length;
  const { left, top, right, bottom } = tiling.boundsOf(index);
  for (let at = 0; at < inside.length; at += 2) {
    const [x, y] = [inside[at], inside[at + 1]];
    const isInside =
      Number.isFinite(x) && Number.isFinite(y) && x > left && x < right && y > top && y < bottom;
    ensure('inside', inside, isInside, 'points within their tile');
    xs.push(x);
    ys.push(y);
  }

  const { bounds } = tiling;
  const isOutermost = (vertex: number): boolean =>
    xs[vertex] === bounds.left ||
    xs[vertex] === bounds.right ||
    ys[vertex] === bounds.top ||
    ys[vertex] === bounds.bottom;
  const origins = new Int32Array(triangles.length + 4 * borderCount);
  const grounds: (Ground | undefined)[] = [];
  for (let at = 0; at < triangles.length; at += 4) {
    for (let edge = at; edge < at + 3; edge++) {
      checkWholeBetween('vertex', triangles[edge], 0, xs.length - 1);
      origins[edge] = triangles[edge];
    }
    checkWholeBetween('ground', triangles[at + 3], 0, palette.length - 1);
    const [a, b, c] = [origins[at], origins[at + 1], origins[at + 2]];
    const ground = palette[triangles[at + 3]];
    ensure('triangles', triangles, orient(xs[a], ys[a], xs[b], ys[b], xs[c], ys[c]) > 0, 'all wound one way');
    if (ground.walkable || !ground.opaque)
      ensure('triangles', triangles, !(isOutermost(a) || isOutermost(b) || isOutermost(c)), 'walled in');
    if (ground.size !== undefined) {
      const extent = extentOf(boundsOf([[xs[a], ys[a], xs[b], ys[b], xs[c], ys[c]]]));
      ensure('size', ground.size, extent <= MOST_STRETCH * ground.size, "no less than its triangles'");
    }
    grounds.push(ground);
  }
  // As in a tile that has just been paved, a triangle with no ground lies beyond each edge of the border.
  for (let vertex = 0; vertex < borderCount; vertex++) {
    origins[4 * grounds.length] = (vertex + 1) % borderCount;
    origins[4 * grounds.length + 1] = vertex;
    grounds.push(undefined);
  }
  return {
    triangulation: { xs, ys, origins, twins: pairOff(origins, triangles.length, xs.length) },
    grounds,
  };
}

/** The twin of each half-edge. From `beyond` on, only the first of each triangle counts. */
function pairOff(origins: Int32Array, beyond: number, vertexCount: number): Int32Array {
  const twins = new Int32Array(origins.length).fill(-1);
  const firstByEnds = new Map<number, number>();
  let count = 0;
  for (let edge = 0; edge < origins.length; edge++) {
    if ((edge & 3) >= (edge < beyond ? 3 : 1)) continue;
    const from = origins[edge];
    const to = origins[next(edge)];
    const ends = Math.min(from, to) * vertexCount + Math.max(from, to);
    const twin = firstByEnds.get(ends);
    count++;
    if (twin === undefined) {
      firstByEnds.set(ends, edge);
    } else {
      ensure('an edge', edge, twins[twin] < 0 && origins[twin] === to, 'between two triangles');
      twins[twin] = edge;
      twins[edge] = twin;
    }
  }
  ensure('the count of edges', firstByEnds.size, count === 2 * firstByEnds.size, `${count / 2}`);
  return twins;
}

/** The vertices that a tile and its neighbours put on its sides, in the direction that triangles wind. */
function borderOf(tiling: Tiling, rims: readonly Rim[], index: number): Points {
  const border: Points = { xs: [], ys: [] };
  linesOf(tiling.boundsOf(index)).forEach((line, side) => {
    const neighbour = tiling.neighbour(index, side);
    const direction = side === 1 || side === 2 ? 1 : -1;
    const places = rims[index][side]
      .concat(neighbour < 0 ? [] : rims[neighbour][side ^ 2])
      .sort((a, b) => direction * (a - b))
      .filter((place, at, all) => place !== all[at - 1]);
    for (const place of places.slice(0, -1)) {
      border.xs.push(side & 1 ? place : line);
      border.ys.push(side & 1 ? line : place);
    }
  });
  return border;
}
