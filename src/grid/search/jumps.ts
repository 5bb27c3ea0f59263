/**
 * Jump point search (Harabor and Grastien, 2011 and 2014). Of all the equally short routes over even ground it
 * follows only the one that goes diagonally first, so it can leap to where a wall ends. With no diagonals,
 * vertical steps take their part. At a seam, where the ground changes, it takes single steps as A* does.
 */
import { lowestBit } from '../../core/maths.js';
import { GOAL, OPEN, RING, SEAM } from '../lattice/lattice.js';
import { NEVER, NO_STEP, STEP_X, STEP_Y } from '../lattice/moves.js';
import type { Frontier } from './frontier.js';
import { expandBySteps } from './steps.js';

/** A sweep pauses in the open list after this many steps, so one that leads away from the goal goes no further. */
const LONGEST_SWEEP = 32;

const DIAGONAL_DIRECTIONS = 0b10101010;
const VERTICAL_DIRECTIONS = 0b01000100;

export function expandByJumps(frontier: Frontier, x: number, y: number, arrival: number): void {
  const { lattice, tolls } = frontier;
  const { lanes, onward, flags, shift } = lattice;
  const node = lattice.node(x, y);
  const directions = onward[(arrival << 8) | (flags[node] & RING)];
  if (flags[node] & SEAM) {
    stepFromSeam(frontier, x, y, arrival, directions);
    return;
  }

  const factor = tolls.factorAt(x >> shift, y >> shift);
  const straightToll = factor * tolls.lengths[0];
  const costHere = frontier.memory.costs[frontier.current];
  const swept = lattice.rule === NEVER ? VERTICAL_DIRECTIONS : DIAGONAL_DIRECTIONS;
  for (let jumps = directions & ~swept; jumps !== 0; jumps &= jumps - 1) {
    const direction = lowestBit(jumps);
    const length = lanes.jump(lanes.position(x, y, direction));
    if (length === 0) continue;
    frontier.cost = costHere + length * straightToll;
    frontier.offer(x + STEP_X[direction] * length, y + STEP_Y[direction] * length, direction);
  }
  for (let sweeps = directions & swept; sweeps !== 0; sweeps &= sweeps - 1)
    sweep(frontier, x, y, lowestBit(sweeps));
}

/**
 * A neighbour on even ground has the same factor as every cell beside it, so it can be pruned as usual. That
 * fails only if the step that arrived here paid part of its cost to other ground.
 */
function stepFromSeam(frontier: Frontier, x: number, y: number, arrival: number, onward: number): void {
  const { lattice, tolls } = frontier;
  const isMixed =
    tolls.sharesSteps &&
    arrival !== NO_STEP &&
    tolls.factorAt(x, y) !== tolls.factorAt(x - STEP_X[arrival], y - STEP_Y[arrival]);
  const even = isMixed ? 0 : lattice.ringOf(lattice.node(x, y), OPEN | SEAM);
  expandBySteps(frontier, x, y, lattice.movesFrom(x, y) & (onward | ~even));
}

/** Walks one way, jumping to both sides from each node. Only what the jumps find goes in the open list. */
function sweep(frontier: Frontier, x: number, y: number, direction: number): void {
  const { lattice, tolls } = frontier;
  const { lanes, onward, flags, shift } = lattice;
  const dx = STEP_X[direction];
  const dy = STEP_Y[direction];
  const left = (direction - 2 + (direction & 1)) & 7;
  const right = (direction + 2 - (direction & 1)) & 7;
  const turns = ~((1 << left) | (1 << direction) | (1 << right));
  const factor = tolls.factorAt(x >> shift, y >> shift);
  const straightToll = factor * tolls.lengths[0];
  const sweepToll = factor * tolls.lengths[direction & 1];
  let cost = frontier.memory.costs[frontier.current];
  let node = lattice.node(x, y);
  let leftLane = lanes.position(x, y, left);
  let rightLane = lanes.position(x, y, right);
  const nodeStride = lattice.node(x + dx, y + dy) - node;
  const leftStride = lanes.position(x + dx, y + dy, left) - leftLane;
  const rightStride = lanes.position(x + dx, y + dy, right) - rightLane;

  for (let steps = 1; ; steps++) {
    x += dx;
    y += dy;
    cost += sweepToll;
    const state = flags[(node += nodeStride)];
    const ways = onward[(direction << 8) | (state & RING)];
    if ((ways & turns) | (state & (SEAM | GOAL)) || steps === LONGEST_SWEEP) break;
    const leftLength = lanes.jump((leftLane += leftStride));
    if (leftLength !== 0) {
      frontier.cost = cost + leftLength * straightToll;
      frontier.offer(x + STEP_X[left] * leftLength, y + STEP_Y[left] * leftLength, left);
    }
    const rightLength = lanes.jump((rightLane += rightStride));
    if (rightLength !== 0) {
      frontier.cost = cost + rightLength * straightToll;
      frontier.offer(x + STEP_X[right] * rightLength, y + STEP_Y[right] * rightLength, right);
    }
    if (!(ways & (1 << direction))) return;
  }
  frontier.cost = cost;
  frontier.offer(x, y, direction);
}
