import type { Cells, Hop } from './cells.js';

/** Files both directions of a link under the cells that they leave, cheapest first, or takes them out again. */
export function fileLink(cells: Cells, hops: readonly Hop[], isPresent: boolean): void {
  for (const hop of hops) {
    const cell = hop.fromY * cells.width + hop.fromX;
    const filed = (cells.hopsByCell.get(cell) ?? []).filter((other) => other !== hop);
    if (isPresent) filed.push(hop);
    filed.sort((a, b) => a.cost - b.cost);
    if (filed.length > 0) cells.hopsByCell.set(cell, filed);
    else cells.hopsByCell.delete(cell);
    if (hop.cost === Infinity) cells.oneWayCount += isPresent ? 1 : -1;
  }
}
