import type { Cell } from '../../core/point.js';
import { createLevel } from '../../level/create.js';
import type { Level } from '../../level/level.js';
import type { Rectangle } from '../settings.js';

export const FLOOR = 0;
export const WALL = 1;

/** A map while it is being made. The cells on its border are walls, so a floor cell has all eight neighbours. */
export interface Plan {
  width: number;
  height: number;
  /** `FLOOR` or `WALL`, row by row. */
  cells: Uint8Array;
  rooms: Room[];
  marks: Mark[];
}

/** The box round a room's floor. */
export interface Room extends Rectangle {
  name?: string;
  properties?: Record<string, unknown>;
}

/** Something on a floor cell, such as the 'start' or a 'key'. */
export interface Mark extends Cell {
  type: string;
  properties?: Record<string, unknown>;
}

export function solidPlan(width: number, height: number): Plan {
  return { width, height, cells: new Uint8Array(width * height).fill(WALL), rooms: [], marks: [] };
}

export function dig({ width, cells }: Plan, area: Rectangle): void {
  for (let y = area.y; y < area.y + area.height; y++)
    cells.fill(FLOOR, y * width + area.x, y * width + area.x + area.width);
}

export function cellOf({ width }: Pick<Plan, 'width'>, index: number): Cell {
  return { x: index % width, y: Math.floor(index / width) };
}

/**
 * One unit a cell. A mark is an object at the middle of its cell, and a door also has the cell as its shape, to
 * pass to `addObstacle`. A room is an object of type 'room', with a box. None is solid.
 */
export function levelOfPlan(plan: Plan, properties: Record<string, unknown> = {}): Level {
  const marks = plan.marks.map(({ type, x, y, properties }) => ({
    type,
    x: x + 0.5,
    y: y + 0.5,
    properties,
    ...(type === 'door' && { shape: { kind: 'box' as const, x, y, width: 1, height: 1 } }),
  }));
  const rooms = plan.rooms.map(({ x, y, width, height, name, properties }) => ({
    type: 'room',
    layer: 'rooms',
    name,
    x,
    y,
    width,
    height,
    shape: { kind: 'box' as const, x, y, width, height },
    properties,
  }));
  const { width, height, cells } = plan;
  return createLevel({ width, height, values: cells, objects: [...marks, ...rooms], properties });
}
