/**
 * Jump point search (Harabor and Grastien, 2011 and 2014). Of all the equally short routes over even ground it
 * follows only the one that goes diagonally first, so it can leap to where a wall ends. With no diagonals,
 * vertical steps take their part. At a seam, where the ground changes, it takes single steps as A* does.
 */
import { lowestBit } from '../../core/maths.js';
import { SEAM } from '../lattice/bit-lines.js';
import type { Lattice } from '../lattice/lattice.js';
import { NEIGHBOURHOODS, STEP_X, STEP_Y, STRAIGHT_DIRECTIONS } from '../lattice/moves.js';
import type { Frontier } from './frontier.js';
import { AT_START, expandBySteps } from './steps.js';
import type { Tolls } from './tolls.js';

const EAST = 0;
const SOUTH = 2;
const WEST = 4;
const NORTH = 6;

/** A sweep pauses in the open list after this many steps, so one that leads away from the goal goes no further. */
const LONGEST_SWEEP = 24;

/** Jumps start from every seam, so with many seams plain A* is faster. */
const MOST_SEAMS = 0.05;

export function suitsJumps({ seamCount, openCount, rules }: Lattice, { straight, diagonal }: Tolls): boolean {
  const prefersDiagonals = diagonal >= straight && diagonal <= 2 * straight;
  return seamCount <= 64 + MOST_SEAMS * openCount && (prefersDiagonals || rules.diagonals === 'never');
}

export function expandByJumps(frontier: Frontier, x: number, y: number): void {
  const { lattice, memory, current } = frontier;
  const { rows, rules } = lattice;
  const position = rows.position(y, x);
  const arrival = memory.arrivals[current];
  let directions =
    arrival >= AT_START || rows.bit(SEAM, position) === 1
      ? stepToSeams(frontier, x, y)
      : rules.onward[arrival * NEIGHBOURHOODS + rows.neighbourhood(position)];

  const jumped = rules.diagonals === 'never' ? (1 << EAST) | (1 << WEST) : STRAIGHT_DIRECTIONS;
  for (; directions !== 0; directions &= directions - 1) {
    const direction = lowestBit(directions);
    if (((jumped >> direction) & 1) === 0) {
      sweep(frontier, x, y, direction);
      continue;
    }
    const length = jumpLength(lattice, x, y, direction);
    if (length === 0) continue;
    const { tolls } = frontier;
    const cost = memory.costs[current] + length * tolls.straight * tolls.factorAt(lattice.cellOf(x, y));
    frontier.offer(x + STEP_X[direction] * length, y + STEP_Y[direction] * length, direction, cost);
  }
}

/** Steps to each neighbour that is a seam, and returns the directions left to jump in. */
function stepToSeams(frontier: Frontier, x: number, y: number): number {
  const { lattice } = frontier;
  const { rows } = lattice;
  const moves = lattice.movesFrom(x, y);
  let toSeams = 0;
  for (let direction = 0; direction < 8; direction++) {
    toSeams |= rows.bit(SEAM, rows.position(y + STEP_Y[direction], x + STEP_X[direction])) << direction;
  }
  expandBySteps(frontier, x, y, moves & toSeams);
  return moves & ~toSeams;
}

function jumpLength({ rows, columns }: Lattice, x: number, y: number, direction: number): number {
  const isVertical = direction === SOUTH || direction === NORTH;
  const lines = isVertical ? columns : rows;
  const position = isVertical ? columns.position(x, y) : rows.position(y, x);
  return direction < WEST ? lines.jumpForward(position) : lines.jumpBackward(position);
}

/** Walks one way, jumping to both sides from each node. Only what the jumps find goes in the open list. */
function sweep(frontier: Frontier, x: number, y: number, direction: number): void {
  const { lattice, tolls } = frontier;
  const { rows, rules } = lattice;
  const dx = STEP_X[direction];
  const dy = STEP_Y[direction];
  const spread = direction & 1 ? 1 : 2;
  const sides = (1 << ((direction + spread) & 7)) | (1 << ((direction - spread) & 7));
  const factor = tolls.factorAt(lattice.cellOf(x, y));
  const straightToll = factor * tolls.straight;
  const sweepToll = factor * (direction & 1 ? tolls.diagonal : tolls.straight);
  const costHere = frontier.memory.costs[frontier.current];

  for (let steps = 1; ; steps++) {
    x += dx;
    y += dy;
    const cost = costHere + steps * sweepToll;
    const position = rows.position(y, x);
    const onward = rules.onward[direction * NEIGHBOURHOODS + rows.neighbourhood(position)];
    const mustTurn = (onward & ~(sides | (1 << direction))) !== 0;
    if (mustTurn || steps === LONGEST_SWEEP || rows.isSeamOrGoal(position)) {
      frontier.offer(x, y, direction, cost);
      return;
    }
    for (let open = onward & sides; open !== 0; open &= open - 1) {
      const side = lowestBit(open);
      const length = jumpLength(lattice, x, y, side);
      if (length === 0) continue;
      frontier.offer(
        x + STEP_X[side] * length,
        y + STEP_Y[side] * length,
        side,
        cost + length * straightToll,
      );
    }
    if (((onward >> direction) & 1) === 0) return;
  }
}
