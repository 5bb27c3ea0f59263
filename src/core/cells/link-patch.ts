import type { Bounds } from '../change-log.js';
import type { Cells, Hop } from './cells.js';
import { forEachRun } from './surface-patch.js';

/** The links that leave the cells of some rectangles. */
export interface LinkPatch {
  readonly hopsByCell: ReadonlyMap<number, readonly Hop[]>;
  /**
   * Every linked cell of the map, if any may have moved in its table. A search's estimate takes links in
   * that order, so a copy with another could choose a different one of two equal routes.
   */
  readonly order?: Int32Array;
}

export function readAllLinks(cells: Cells): LinkPatch {
  return { hopsByCell: new Map(cells.hopsByCell) };
}

export function readLinks(cells: Cells, rectangles: readonly Bounds[]): LinkPatch {
  const hopsByCell = linksWithin(cells, rectangles);
  return { hopsByCell, order: hopsByCell.size > 0 ? Int32Array.from(cells.hopsByCell.keys()) : undefined };
}

export function writeLinks(cells: Cells, rectangles: readonly Bounds[], patch: LinkPatch): void {
  const table = cells.hopsByCell;
  for (const [cell, hops] of linksWithin(cells, rectangles)) {
    cells.oneWayCount -= countOneWay(hops);
    table.delete(cell);
  }
  for (const [cell, hops] of patch.hopsByCell) {
    cells.oneWayCount += countOneWay(hops);
    table.set(cell, hops);
  }
  for (const cell of patch.order ?? []) {
    const hops = table.get(cell);
    table.delete(cell);
    if (hops) table.set(cell, hops);
  }
}

function linksWithin(cells: Cells, rectangles: readonly Bounds[]): Map<number, readonly Hop[]> {
  const found = new Map<number, readonly Hop[]>();
  if (cells.hopsByCell.size === 0) return found;
  forEachRun(cells, rectangles, (start, end) => {
    for (let cell = start; cell < end; cell++) {
      const hops = cells.hopsByCell.get(cell);
      if (hops) found.set(cell, hops);
    }
  });
  return found;
}

function countOneWay(hops: readonly Hop[]): number {
  return hops.filter((hop) => hop.cost === Infinity).length;
}
