import { boardOf } from '../grid/extras/board-of.js';
import type { Grid } from '../grid/grid.js';
import { BLOCKED, hopsInWorld, ONE_WAY, OPAQUE, type Cells } from '../core/cells/cells.js';
import { groundOf, WALL, type Ground } from '../navmesh/build/patch.js';
import { NavMesh } from '../navmesh/navmesh.js';
import { chartOf } from '../navmesh/sources.js';
import { oneWayError, outlinesOfSquares } from './outlines.js';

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
  const { kinds, grounds } = mosaicOf(cells);
  const outlines = outlinesOfSquares('The grid', kinds, frame.width, (x, y) => frame.toWorld(x, y));
  const chart = chartOf(
    'The grid',
    grounds.map((ground, kind) => ({ ground, rings: outlines.get(kind) ?? [] })),
  );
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
