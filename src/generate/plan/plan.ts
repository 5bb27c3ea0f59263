import type { Cell } from '../../core/point.js';
import { levelWith, type NewObject } from '../../level/create.js';
import type { Level } from '../../level/level.js';
import type { Box } from '../../core/box.js';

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
export interface Room extends Box {
  /** From the template or the rule that it was made by, if that has one. */
  name?: string;
  /** Those of its template, if it was made from one that has any. */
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

export function paint({ width, cells }: Pick<Plan, 'width' | 'cells'>, area: Box, value: number): void {
  for (let y = area.y; y < area.y + area.height; y++)
    cells.fill(value, y * width + area.x, y * width + area.x + area.width);
}

export function dig(plan: Plan, area: Box): void {
  paint(plan, area, FLOOR);
}

/** Of two middle cells, the left or upper one. */
export function middleOf({ x, y, width, height }: Box): Cell {
  return { x: x + ((width - 1) >> 1), y: y + ((height - 1) >> 1) };
}

export function holds({ x, y, width, height }: Box, cell: Cell): boolean {
  return cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height;
}

export function roomAt({ rooms }: Plan, cell: Cell): Room | undefined {
  return rooms.find((room) => holds(room, cell));
}

/** An object that covers some cells, on a layer named after its type. */
export function boxObject(type: string, area: Room, properties?: Record<string, unknown>): NewObject {
  const { x, y, width, height, name } = area;
  const shape = { kind: 'box' as const, x, y, width, height };
  return { type, layer: `${type}s`, name, x, y, width, height, shape, properties };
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
  const rooms = plan.rooms.map((room) => boxObject('room', room, room.properties));
  const { width, height, cells } = plan;
  const objects: NewObject[] = [...marks, ...rooms];
  // All else is new, but properties may be the caller's own, from a template.
  const described = objects.filter((object) => object.properties);
  structuredClone(described.map((object) => object.properties)).forEach((copy, index) => {
    described[index].properties = copy;
  });
  return levelWith(objects, { width, height, values: cells, properties });
}
