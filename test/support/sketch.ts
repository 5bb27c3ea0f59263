import { Grid, type Cell, type GridLegendOptions } from 'polku';
import { at } from './geometry.js';
import { listOf } from './property.js';

/** A small map on one line, with `/` between rows. `start` and `goal` are the cells marked S and G. */
export function sketch(text: string, options?: GridLegendOptions) {
  const rows = text.split('/');
  const find = (mark: string) => {
    const y = rows.findIndex((row) => row.includes(mark));
    return y < 0 ? undefined : at(rows[y].indexOf(mark), y);
  };
  return { grid: Grid.fromText(rows.join('\n'), options), start: find('S'), goal: find('G') };
}

export function mapCells<Value>(grid: Grid, read: (cell: Cell) => Value): Value[][] {
  return listOf(grid.height, (y) => listOf(grid.width, (x) => read(at(x, y))));
}

/** A grid's walls, in the form that `sketch` reads. */
export function wallsOf(grid: Grid): string {
  return mapCells(grid, (cell) => (grid.getCell(cell).walkable ? '.' : '#'))
    .map((row) => row.join(''))
    .join('/');
}

export function snapshotOf(grid: Grid) {
  return { revision: grid.revision, cells: mapCells(grid, (cell) => grid.getCell(cell)) };
}
