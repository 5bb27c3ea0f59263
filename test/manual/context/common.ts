import { Grid } from 'polku';

/** A field of 48 by 24 cells, with a wall to walk round and a strip of water. */
export function createField(cellSize = 32): Grid {
  const grid = new Grid({ width: 48, height: 24, cellSize });
  for (let y = 0; y < 8; y++) grid.setCell({ x: 6, y }, { walkable: false });
  for (let y = 8; y < 12; y++) grid.setCell({ x: 6, y }, { area: 'water' });
  return grid;
}

/** On either side of the wall, with cells of 32. */
export const [WEST, EAST] = [
  { x: 48, y: 48 },
  { x: 400, y: 80 },
];

export const FRAME = 1 / 60;
