import type { Cell, Grid } from '../../index.js';
import type { Trip } from '../trip.js';

/** What a cell shows. Where several apply, the highest wins. */
export const MARK = {
  floor: 0,
  wall: 1,
  open: 2,
  closed: 3,
  east: 4,
  south: 5,
  west: 6,
  north: 7,
  path: 8,
  goal: 9,
  start: 10,
} as const;

export type MarkName = keyof typeof MARK;

/** The name of each mark, by its number. */
export const MARK_NAMES = Object.keys(MARK) as readonly MarkName[];

/** A rectangle of cells. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function wholeMap({ width, height }: Grid): Area {
  return { left: 0, top: 0, width, height };
}

/** Where the unit really starts, after any snap, and where it was asked to go. */
export function endsOf({ walk, from, to }: Trip): { start: Cell; goal: Cell } {
  return { start: walk.at(0) ?? from, goal: to };
}

/** The mark of each cell in an area, row by row. */
export function paintMarks(trip: Trip, area: Area): Uint8Array {
  const marks = paintGround(trip.grid, area);
  const raise = (cellX: number, cellY: number, mark: number): void => {
    const x = cellX - area.left;
    const y = cellY - area.top;
    if (x < 0 || y < 0 || x >= area.width || y >= area.height) return;
    marks[y * area.width + x] = Math.max(marks[y * area.width + x], mark);
  };
  for (const { x, y, state } of trip.explored) raise(x, y, MARK[state]);

  // A large unit sweeps a band. Its first place is filled; after that only its outline can reach new cells.
  const { size = 1 } = trip.options;
  trip.walk.forEach(({ x, y }, index) => {
    for (let down = 0; down < size; down++) {
      const stride = index === 0 || down === 0 || down === size - 1 ? 1 : size - 1;
      for (let across = 0; across < size; across += stride) raise(x + across, y + down, MARK.path);
    }
  });

  const { start, goal } = endsOf(trip);
  raise(goal.x, goal.y, MARK.goal);
  raise(start.x, start.y, MARK.start);
  return marks;
}

function paintGround(grid: Grid, { left, top, width, height }: Area): Uint8Array {
  const marks = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const { walkable, oneWay } = grid.getCell({ x: left + x, y: top + y });
      marks[y * width + x] = walkable === false ? MARK.wall : oneWay ? MARK[oneWay] : MARK.floor;
    }
  }
  return marks;
}
