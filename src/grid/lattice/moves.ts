import { NO_STEP } from '../../search/cells/contracts.js';

/**
 * When a unit may step diagonally: never; only if both cells beside the step are open; if at least one is;
 * or always, even between two walls.
 */
export type Diagonals = 'never' | 'no-corner-cutting' | 'corner-cutting' | 'always';

export const DIAGONALS: readonly Diagonals[] = ['never', 'no-corner-cutting', 'corner-cutting', 'always'];

/** A diagonal rule by its index in `DIAGONALS`, which is also one more than the walls that a step may brush. */
export const NEVER = 0;
export const NO_CUTTING = 1;
export const ALWAYS = 3;

/** Directions run clockwise from east, so the odd ones are diagonal. A set of them is a byte. Last is NO_STEP. */
export const STEP_X = [1, 1, 0, -1, -1, -1, 0, 1, 0];
export const STEP_Y = [0, 1, 1, 1, 0, -1, -1, -1, 0];
export const STRAIGHT_DIRECTIONS = 0b01010101;

/** The direction of a step whose parts are -1, 0 or 1. */
export function directionOf(dx: number, dy: number): number {
  return dy === 0 ? 2 - 2 * dx : 4 - dy * (2 + dx);
}

/**
 * The directions worth taking from a node, at `arrival * 256 + ring`, where the ring is the set of directions
 * that have an open neighbour. For `NO_STEP` they are all that the rule allows. After a step over even ground
 * they are fewer: for any other, the previous node has a way as short that takes its diagonal step sooner.
 * With no diagonals, vertical steps take their part.
 */
export function onwardTable(rule: number): Uint8Array {
  return new Uint8Array((NO_STEP + 1) * 256).map((_, index) => {
    const arrival = index >> 8;
    const wall = (direction: number): number => (~index >> (direction & 7)) & 1;
    const isWorthTurning = (eighths: number, side: number): boolean => {
      const wallAt = (turn: number): boolean => wall(arrival + turn * side) === 1;
      if (arrival % 2 === 1) return eighths === 1 || (eighths === 2 && rule > NO_CUTTING && wallAt(3));
      if (rule > NO_CUTTING) return eighths === 1 && wallAt(2);
      return eighths < 3 && (wallAt(3) || (rule === NEVER && STEP_Y[arrival] !== 0));
    };
    let onward = 0;
    for (let turn = -3; turn <= 4; turn++) {
      const direction = (arrival + turn) & 7;
      const fits = direction % 2 === 0 || wall(direction - 1) + wall(direction + 1) < rule;
      const isWanted = arrival === NO_STEP || turn === 0 || isWorthTurning(Math.abs(turn), Math.sign(turn));
      if (fits && isWanted) onward |= 1 << direction;
    }
    return onward & index;
  });
}
