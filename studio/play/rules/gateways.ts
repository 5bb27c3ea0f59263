import type { Point } from 'polku';
import type { Arena } from './arena.js';
import { ahead, distance, middleOf } from './geometry.js';

const MOST_GATEWAYS = 5;
const SPOTS_TRIED = 1500;
// Lengths are in paces.
const WIDEST = 4;
const LEAST_APART = 6;
const LEAST_FROM_START = 3;

/** Narrow ways between thick walls, near the start. Each is the middles of the squares across it. */
export function gatewaysOf(arena: Arena): Point[][] {
  const { spots, start, pace } = arena;
  const gateways: Point[][] = [];
  for (const spot of spots.slice(0, SPOTS_TRIED)) {
    const first = arena.middleOfSquare(spot);
    const squares = gapFrom(arena, first, 0) ?? gapFrom(arena, first, Math.PI / 2);
    if (!squares) continue;
    const middle = middleOf(squares);
    if (distance(middle, start) < LEAST_FROM_START * pace) continue;
    if (gateways.every((other) => distance(middleOf(other), middle) >= LEAST_APART * pace))
      gateways.push(squares);
  }
  return gateways.slice(0, MOST_GATEWAYS);
}

/** The squares from one that is beside a wall to the wall opposite, if a way leads through them. */
function gapFrom(arena: Arena, first: Point, heading: number): Point[] | undefined {
  const at = (across: number, along = 0): Point =>
    ahead(ahead(first, heading, across * arena.pace), heading + Math.PI / 2, along * arena.pace);
  const isOpen = (across: number, along = 0): boolean => arena.hasRoomAt(at(across, along), 0);
  // A door beside a lone tree or a bench would hide nobody.
  const isWall = (across: number, side: number): boolean =>
    !isOpen(across + side) &&
    !isOpen(across + 2 * side) &&
    !arena.space.hasLineOfSight(at(across), at(across + 1.4 * side));
  if (!isOpen(0) || !isWall(0, -1)) return undefined;
  const squares: number[] = [];
  while (squares.length < WIDEST && isOpen(squares.length)) squares.push(squares.length);
  if (!isWall(squares.length - 1, 1)) return undefined;
  const isThrough = squares.some((across) => [-2, -1, 1, 2].every((along) => isOpen(across, along)));
  return isThrough ? squares.map((across) => at(across)) : undefined;
}
