import { BLOCKED, OPAQUE, type Cells } from '../../core/cells/cells.js';
import { TOUCH } from '../../core/cells/units.js';
import { clamp } from '../../core/maths.js';
import { distance, type Point } from '../../core/point.js';

const WALL = BLOCKED | OPAQUE;
/** How far inside its cell a spot is kept, so that it is on one side of every wall. */
export const INSET = TOUCH / 16;

/** Whether a cell stops sound. All that is off the map does. */
export function isWall(cells: Cells, x: number, y: number): boolean {
  return !cells.contains(x, y) || (cells.traits[y * cells.width + x] & WALL) === WALL;
}

/** The nearest spot of open ground within a cell of a place, if there is any. Both are in cells. */
export function spotNear(cells: Cells, place: Point): Point | undefined {
  const column = Math.floor(place.x);
  const row = Math.floor(place.y);
  if (!isWall(cells, column, row)) return spotIn(column, row, place);
  let nearest: Point | undefined;
  for (let index = 0; index < 9; index++) {
    const x = column - 1 + (index % 3);
    const y = row - 1 + Math.floor(index / 3);
    if (isWall(cells, x, y)) continue;
    const spot = spotIn(x, y, place);
    if (distance(spot, place) < (nearest ? distance(nearest, place) : 1)) nearest = spot;
  }
  return nearest;
}

function spotIn(column: number, row: number, { x, y }: Point): Point {
  return { x: clamp(x, column + INSET, column + 1 - INSET), y: clamp(y, row + INSET, row + 1 - INSET) };
}

/**
 * How many walls a segment passes through, counting no further than `most`. Its ends are in cells, on or near
 * the map. To graze a corner is not to pass through, but to slip between two that touch is.
 */
export function countWalls(cells: Cells, from: Point, to: Point, most: number): number {
  const dx = Math.abs(to.x - from.x);
  const dy = Math.abs(to.y - from.y);
  const stepX = to.x > from.x ? 1 : -1;
  const stepY = to.y > from.y ? 1 : -1;
  const endX = Math.floor(to.x);
  const endY = Math.floor(to.y);
  const tie = (dx + dy) * (INSET / 4);
  let x = Math.floor(from.x);
  let y = Math.floor(from.y);
  let wasInside = isWall(cells, x, y);
  let count = Number(wasInside);
  while (count < most && (x !== endX || y !== endY)) {
    // Which side of the cell's far corner the segment passes.
    const side = Math.abs(x + (stepX + 1) / 2 - from.x) * dy - Math.abs(y + (stepY + 1) / 2 - from.y) * dx;
    const movesX = y === endY || (x !== endX && side <= tie);
    const movesY = x === endX || (y !== endY && side >= -tie);
    const isPinched = movesX && movesY && isWall(cells, x + stepX, y) && isWall(cells, x, y + stepY);
    if (movesX) x += stepX;
    if (movesY) y += stepY;
    const isInside = isWall(cells, x, y);
    if (!wasInside && (isInside || isPinched)) count++;
    wasInside = isInside;
  }
  return count;
}
