import { OPAQUE, type Cells } from '../map/cells.js';

/** All that is off the map is opaque. */
export function isOpaque(cells: Cells, x: number, y: number): boolean {
  return !cells.contains(x, y) || (cells.traits[y * cells.width + x] & OPAQUE) > 0;
}
