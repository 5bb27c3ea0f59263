import { cellAt, cellCentre, type Geometry } from '../../level/cells.js';
import type { ValueLayer } from '../../level/layers.js';
import { forEachLook, type Sheet } from './sheets.js';

/** Blanks each cell of the sheets whose middle is under a value of the layer that clears. */
export function clearUnder(layer: ValueLayer, geometry: Geometry, sheets: readonly Sheet[]): void {
  const clearing = new Set(layer.legend.filter(({ clears }) => clears).map(({ value }) => value));
  if (clearing.size === 0) return;
  const { width, height, values } = layer;
  for (const sheet of sheets) {
    forEachLook(sheet, (_, column, row) => {
      const { x, y } = cellAt(geometry, cellCentre(sheet.geometry, column, row));
      if (x >= 0 && y >= 0 && x < width && y < height && clearing.has(values[y * width + x]))
        sheet.cells[row * sheet.geometry.width + column] = 0;
    });
  }
}
