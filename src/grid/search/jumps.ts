/**
 * Jump point search (Harabor and Grastien, 2011 and 2014). Of all the equally short routes over even ground it
 * follows only the one that goes diagonally first, so it can leap to where a wall ends. With no diagonals,
 * vertical steps take their part. At a seam, where the ground changes, it takes single steps as A* does.
 */
import { lowestBit } from '../../core/maths.js';
import { ROUNDING } from '../../search/cells/contracts.js';
import { GOAL, OPEN, RING, SEAM } from '../../search/cells/flags.js';
import { hasBit } from '../lattice/lanes.js';
import { NEVER, STEP_X, STEP_Y } from '../lattice/moves.js';
import type { Frontier } from './frontier.js';
import { expandBySteps } from './steps.js';

/**
 * A sweep pauses in the open list after some steps, so one that leads away from the goal goes no further.
 * The first are the shortest, which keeps a short query cheap on a large open map.
 */
const FIRST_SWEEP = 4;
const LONGEST_SWEEP = 32;

const DIAGONAL_DIRECTIONS = 0b10101010;
const VERTICAL_DIRECTIONS = 0b01000100;

export function expandByJumps(frontier: Frontier, x: number, y: number, arrival: number): void {
  const { lattice, tolls } = frontier;
  const flags = lattice.flags[lattice.node(x, y)];
  let directions = lattice.onward[(arrival << 8) | (flags & RING)];
  if (flags & SEAM) {
    stepFromSeam(frontier, x, y, arrival, directions);
    return;
  }
  tolls.read(x >> lattice.shift, y >> lattice.shift);
  const swept = lattice.rule === NEVER ? VERTICAL_DIRECTIONS : DIAGONAL_DIRECTIONS;
  for (let sweeps = directions & swept; sweeps !== 0; sweeps &= sweeps - 1)
    sweep(frontier, x, y, lowestBit(sweeps));
  for (directions &= ~swept; directions !== 0; directions &= directions - 1) {
    const direction = lowestBit(directions);
    const position = lattice.lanes.position(x, y, direction);
    frontier.cost = frontier.memory.costs[frontier.current];
    if (hasBit(lattice.lanes.promising, position + 1)) jump(frontier, x, y, direction, position);
  }
}

/** Goes on straight from a node, which costs `frontier.cost` to reach, to the next that is worth a visit. */
function jump(frontier: Frontier, x: number, y: number, direction: number, position: number): void {
  const length = frontier.lattice.lanes.lengthOfJump(position);
  frontier.cost += length * frontier.tolls.factor * frontier.tolls.lengths[0];
  frontier.offer(x + STEP_X[direction] * length, y + STEP_Y[direction] * length, direction);
}

/**
 * A neighbour on even ground has the same factor as every cell beside it, so it can be pruned as usual. That
 * fails only if the step that arrived here paid part of its cost to other ground.
 */
function stepFromSeam(frontier: Frontier, x: number, y: number, arrival: number, onward: number): void {
  const { lattice, tolls } = frontier;
  const { cells } = lattice.walls;
  const isMixed =
    tolls.sharesSteps &&
    cells.differ(y * cells.width + x, (y - STEP_Y[arrival]) * cells.width + x - STEP_X[arrival]);
  const even = isMixed ? 0 : lattice.ringOf(lattice.node(x, y), OPEN | SEAM);
  expandBySteps(frontier, x, y, lattice.movesFrom(x, y) & (onward | ~even));
}

/** Walks one way, jumping to both sides from each node. Only what the jumps find goes in the open list. */
function sweep(frontier: Frontier, x: number, y: number, direction: number): void {
  const { lanes, onward, flags, stride } = frontier.lattice;
  const { promising } = lanes;
  const { memory } = frontier;
  const dx = STEP_X[direction];
  const dy = STEP_Y[direction];
  const left = (direction - 2 + (direction & 1)) & 7;
  const right = (direction + 2 - (direction & 1)) & 7;
  const turns = ~((1 << left) | (1 << direction) | (1 << right));
  const longest = Math.min(FIRST_SWEEP * frontier.expanded, LONGEST_SWEEP);
  const stops = SEAM | GOAL;
  const toll = frontier.tolls.factor * frontier.tolls.lengths[direction & 1];
  let cost = memory.costs[frontier.current];
  let node = frontier.lattice.node(x, y);
  let leftLane = lanes.position(x, y, left);
  let rightLane = lanes.position(x, y, right);
  const nodeStride = Math.imul(dy, stride) + dx;
  const leftStride = lanes.offset(dx, dy, left);
  const rightStride = lanes.offset(dx, dy, right);

  for (let steps = 1; ; steps++) {
    x += dx;
    y += dy;
    cost += toll;
    const state = flags[(node += nodeStride)];
    const ways = onward[(direction << 8) | (state & RING)];
    if ((ways & turns) | (state & stops) || steps === longest) break;
    // No best route goes on from a node that has a cheaper one. Records lie mostly beside walls, so only those are read.
    const record = (state & RING) === RING ? -1 : memory.recordOf(node);
    if (record >= 0 && memory.costs[record] * ROUNDING < cost) return;
    if (hasBit(promising, (leftLane += leftStride) + 1)) {
      frontier.cost = cost;
      jump(frontier, x, y, left, leftLane);
    }
    if (hasBit(promising, (rightLane += rightStride) + 1)) {
      frontier.cost = cost;
      jump(frontier, x, y, right, rightLane);
    }
    if (!(ways & (1 << direction))) return;
  }
  frontier.cost = cost;
  frontier.offer(x, y, direction);
}
