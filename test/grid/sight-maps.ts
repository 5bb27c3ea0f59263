import { Grid, type Point, type Random, type Surface } from 'polku';
import { at } from '../support/geometry.js';
import { listOf } from '../support/property.js';

export const WALL = { walkable: false };
export const GLASS = { walkable: false, opaque: false };
export const SMOKE = { opaque: true };

export const LEGEND = { '~': GLASS, '%': SMOKE };

/** Walls, glass and smoke, some of them laid as obstacles. */
export function randomGrid(random: Random, layout = {}, most = 14): Grid {
  const grid = new Grid({ width: random.integer(1, most), height: random.integer(1, most), ...layout });
  const density = random.pick([0.03, 0.1, 0.2, 0.35]);
  const surface = (): Surface => random.pick([WALL, WALL, WALL, WALL, GLASS, SMOKE]);
  for (const cell of cellsOf(grid)) if (random.chance(density)) grid.setCell(cell, surface());
  if (random.chance(0.4)) {
    const centre = grid.cellCenter(random.pick(cellsOf(grid)));
    grid.addObstacle(
      { kind: 'circle', ...centre, radius: random.between(0.2, 2) * grid.cellSize },
      surface(),
    );
  }
  return grid;
}

export function cellsOf({ width, height }: Grid): Point[] {
  return listOf(width * height, (index) => at(index % width, Math.floor(index / width)));
}

/** In cells, on or just off the map, and a whole number of parts of a cell from its corner. */
export function randomPlace(random: Random, { width, height }: Grid, parts: number): Point {
  const coordinate = (size: number) => random.integer(-1, size * parts + 1) / parts;
  return at(coordinate(width), coordinate(height));
}

export function inWorld({ origin, cellSize }: Grid, { x, y }: Point): Point {
  return at(origin.x + x * cellSize, origin.y + y * cellSize);
}
