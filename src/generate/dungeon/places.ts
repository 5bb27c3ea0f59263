import type { Cell } from '../../core/point.js';
import { cellOf, FLOOR, middleOf, type Plan } from '../plan/plan.js';
import { markEnds, walkFrom } from '../plan/walks.js';
import type { Box } from '../../core/box.js';

export function indexOf({ width }: Plan, { x, y }: Cell): number {
  return y * width + x;
}

export function markedCells(plan: Plan, type?: string): number[] {
  const marks = type === undefined ? plan.marks : plan.marks.filter((mark) => mark.type === type);
  return marks.map((mark) => indexOf(plan, mark));
}

/** 1 for each floor cell of a room. */
export function roomMask({ width, cells, rooms }: Plan): Uint8Array {
  const mask = new Uint8Array(cells.length);
  for (const room of rooms) {
    for (let y = room.y; y < room.y + room.height; y++)
      for (let cell = y * width + room.x, end = cell + room.width; cell < end; cell++)
        if (cells[cell] === FLOOR) mask[cell] = 1;
  }
  return mask;
}

/** The free floor cell nearest the middle of a room, or -1. */
export function heartOf(plan: Plan, room: Box, taken: ReadonlySet<number>): number {
  const isFree = (cell: number): boolean => plan.cells[cell] === FLOOR && !taken.has(cell);
  const middle = middleOf(room);
  if (isFree(indexOf(plan, middle))) return indexOf(plan, middle);
  let heart = -1;
  let nearest = Infinity;
  for (let y = room.y; y < room.y + room.height; y++) {
    for (let x = room.x; x < room.x + room.width; x++) {
      const distance = Math.abs(x - middle.x) + Math.abs(y - middle.y);
      if (distance < nearest && isFree(y * plan.width + x)) [heart, nearest] = [y * plan.width + x, distance];
    }
  }
  return heart;
}

/** Marks the start and the exit in two rooms that are far apart, or at the ends of the only one, if it has two cells. */
export function markEndRooms(plan: Plan): boolean {
  const taken = new Set(markedCells(plan));
  const hearts = plan.rooms.map((room) => heartOf(plan, room, taken)).filter((heart) => heart >= 0);
  if (hearts.length < 2) {
    const contents = plan.marks.splice(0);
    markEnds(plan);
    const ends = markedCells(plan);
    plan.marks.push(...contents.filter((mark) => !ends.includes(indexOf(plan, mark))));
    return ends[0] !== ends[1];
  }
  const farthestFrom = (cell: number): number => {
    const { steps } = walkFrom(plan, cell);
    return hearts.reduce((best, heart) => (steps[heart] > steps[best] ? heart : best));
  };
  const start = farthestFrom(hearts[0]);
  plan.marks.unshift(
    { type: 'start', ...cellOf(plan, start) },
    { type: 'exit', ...cellOf(plan, farthestFrom(start)) },
  );
  return true;
}

/** For each floor cell, how many steps longer the way from the start to the exit is if it goes by that cell. */
export function detoursOf(plan: Plan, fromStart: Int32Array): Int32Array {
  const [exit] = markedCells(plan, 'exit');
  const { steps } = walkFrom(plan, exit);
  for (let cell = 0; cell < steps.length; cell++) steps[cell] += fromStart[cell] - fromStart[exit];
  return steps;
}
