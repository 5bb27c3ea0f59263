import type { Cell } from '../../core/point.js';
import type { Random } from '../../core/random.js';
import type { Range } from '../partition/range.js';
import { dig, FLOOR, type Plan } from '../plan/plan.js';
import type { Box } from '../../core/box.js';

/** What every method is asked for. The smallest room fits the map. */
export interface Site {
  width: number;
  height: number;
  roomSize: Range;
  /** How small a room may be made if space runs short. */
  leastSide: number;
  fill: number;
  loops: number;
}

/** Clockwise from the east. */
export const HEADINGS: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

export function ahead({ x, y }: Cell, heading: Cell, steps: number): Cell {
  return { x: x + heading.x * steps, y: y + heading.y * steps };
}

export function boxBetween(one: Cell, other: Cell): Box {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  return { x, y, width: Math.abs(one.x - other.x) + 1, height: Math.abs(one.y - other.y) + 1 };
}

/** Each point must be in line with the one before. */
export function digCorridor(plan: Plan, points: Cell[]): void {
  for (let leg = 1; leg < points.length; leg++) dig(plan, boxBetween(points[leg - 1], points[leg]));
}

export function digRoom(plan: Plan, room: Box): void {
  dig(plan, room);
  plan.rooms.push(room);
}

/** Whether an area is inside the border, with no floor in it or within a margin of it. */
export function isRock({ width, height, cells }: Plan, area: Box, margin: number): boolean {
  if (area.x < 1 || area.y < 1 || area.x + area.width >= width || area.y + area.height >= height)
    return false;
  const left = Math.max(area.x - margin, 0);
  const right = Math.min(area.x + area.width + margin, width);
  const bottom = Math.min(area.y + area.height + margin, height);
  for (let y = Math.max(area.y - margin, 0); y < bottom; y++)
    for (let x = left; x < right; x++) if (cells[y * width + x] === FLOOR) return false;
  return true;
}

/** The length of a straight tunnel that meets floor head on, with rock on both sides; or else Infinity. */
export function tunnelLength(plan: Plan, from: Cell, heading: Cell, longest: number): number {
  const { width, height, cells } = plan;
  const forward = heading.y * width + heading.x;
  const aside = heading.x * width + heading.y;
  for (let length = 1, { x, y } = from; length <= longest; length++, x += heading.x, y += heading.y) {
    const cell = y * width + x;
    if (x < 1 || y < 1 || x >= width - 1 || y >= height - 1) break;
    if (cells[cell + aside] === FLOOR || cells[cell - aside] === FLOOR) break;
    if (cells[cell + forward] === FLOOR) return length;
  }
  return Infinity;
}

/** The cells just outside one side of a room. */
export function wallOf({ x, y, width, height }: Box, heading: Cell): Box {
  return heading.y === 0
    ? { x: heading.x > 0 ? x + width : x - 1, y, width: 1, height }
    : { x, y: heading.y > 0 ? y + height : y - 1, width, height: 1 };
}

export function anyCellIn(random: Random, { x, y, width, height }: Box): Cell {
  return { x: random.integer(x, x + width - 1), y: random.integer(y, y + height - 1) };
}

/** A room of a random size and place that covers a cell and lies within some bounds. */
export function roomOver(random: Random, cell: Cell, size: Range, bounds: Box): Box {
  const span = (over: number, from: number, length: number): number[] => {
    const side = random.integer(Math.min(size.min, length), Math.min(size.max, length));
    return [random.integer(Math.max(from, over - side + 1), Math.min(over, from + length - side)), side];
  };
  const [x, width] = span(cell.x, bounds.x, bounds.width);
  const [y, height] = span(cell.y, bounds.y, bounds.height);
  return { x, y, width, height };
}

export function insideOf({ width, height }: Pick<Plan, 'width' | 'height'>): Box {
  return { x: 1, y: 1, width: width - 2, height: height - 2 };
}

export function meanOf({ min, max }: Range): number {
  return (min + max) / 2;
}

/** The rock to leave between rooms for a site's fill, given how much of a map a method can use. */
export function spacingOf({ roomSize, fill }: Site, packing: number): number {
  return Math.max(meanOf(roomSize) * (Math.sqrt(packing / fill) - 1), 1);
}

/** The most square rooms of one size that fit, with walls between them. */
export function capacityOf({ width, height }: Site, side: number): number {
  return Math.floor((width - 1) / (side + 1)) * Math.floor((height - 1) / (side + 1));
}
