import { fileUnder } from '../core/arrays.js';
import { PolkuError } from '../core/errors.js';
import { boardOf } from '../grid/extras/board-of.js';
import type { Frame } from '../grid/geometry/frame.js';
import type { Grid } from '../grid/grid.js';
import { BLOCKED, hopsInWorld, ONE_WAY, OPAQUE, type Cells } from '../grid/map/cells.js';
import { chained } from '../navmesh/build/outline.js';
import { groundOf, WALL, type Ground } from '../navmesh/build/patch.js';
import { NavMesh } from '../navmesh/navmesh.js';
import { chartOf, checkVertexCount, type Layer } from '../navmesh/sources.js';

/** The cells as numbers into a list of grounds, with a ring of wall round them. Wall is 0. */
interface Mosaic {
  readonly kinds: Int32Array;
  readonly grounds: readonly Ground[];
}

/**
 * A navmesh of the grid as it is now, with its costs, areas, obstacles and links. Links keep their ids.
 * Later edits to either leave the other alone.
 */
export function navMeshFromGrid(grid: Grid): NavMesh {
  const { cells, frame, hopsByLink, lastId } = boardOf(grid);
  const chart = chartOf('The grid', layersOf(mosaicOf(cells), frame));
  chart.lastId = lastId;
  for (const [id, hops] of hopsByLink) chart.setLink(id, hopsInWorld(frame, hops));
  return NavMesh.fromChart(chart);
}

function mosaicOf(cells: Cells): Mosaic {
  const { width, height, traits } = cells;
  const kinds = new Int32Array((width + 2) * (height + 2));
  const grounds = [WALL];
  const kindByKey = new Map<string, number>();
  let last = -1;
  let kind = 0;
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (traits[cell] & BLOCKED && traits[cell] & OPAQUE) continue;
      if (last < 0 || traits[cell] !== traits[last] || cells.differ(cell, last)) {
        if (traits[cell] & ONE_WAY) throw oneWayError(x, y);
        const read = cells.read(cell);
        const key = `${read.traits} ${read.factor} ${read.area}`;
        kind = kindByKey.get(key) ?? grounds.push(groundOf(cells.decode(read))) - 1;
        kindByKey.set(key, kind);
        last = cell;
      }
      kinds[(y + 1) * (width + 2) + x + 1] = kind;
    }
  }
  return { kinds, grounds };
}

/** Traces the outline of each ground. A corner has the number of the cell to its lower right. */
function layersOf({ kinds, grounds }: Mosaic, frame: Frame): Layer[] {
  const stride = frame.width + 2;
  const endsByKind = grounds.map(() => new Map<number, number[]>());
  let count = 0;
  // For each side of a cell: the step to the cell beyond, the step along it, and the corner that it starts at.
  for (const [out, along, start] of [
    [-stride, 1, 0],
    [1, stride, 1],
    [stride, -1, stride + 1],
    [-1, -stride, stride],
  ]) {
    for (let cell = 0; cell < kinds.length; cell++) {
      const kind = kinds[cell];
      if (kind === 0 || kinds[cell + out] === kind) continue;
      if (kinds[cell - along] === kind && kinds[cell - along + out] !== kind) continue;
      let end = cell + along;
      while (kinds[end] === kind && kinds[end + out] !== kind) end += along;
      fileUnder(endsByKind[kind], cell + start, end + start);
      checkVertexCount('The grid', ++count);
    }
  }
  return endsByKind.map((ends, kind) => ({
    ground: grounds[kind],
    rings: chained(ends.keys(), (corner) => ends.get(corner)?.pop()).map((chain) => {
      const ring = [];
      for (const corner of chain) {
        const { x, y } = frame.toWorld((corner % stride) - 1, Math.floor(corner / stride) - 1);
        ring.push(x, y);
      }
      return ring;
    }),
  }));
}

function oneWayError(x: number, y: number): PolkuError {
  const remedy = 'Make it a wall, and join its two sides with a one-way link.';
  return new PolkuError(
    'invalid-map',
    `Cell (${x}, ${y}) is one-way, which a navmesh cannot hold. ${remedy}`,
  );
}
