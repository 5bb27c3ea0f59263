import { describe } from '../../../core/errors.js';
import { unsatisfiable } from '../../settings.js';
import { counted } from '../../wording.js';
import { countOf, type Rules, type Wish } from './rules.js';

/** The fewest rooms that the rules imply. */
export interface Needs {
  rooms: number;
  route: number;
  /** Off the route. */
  side: number;
  deadEnds: number;
}

/** A lower bound, and what asks for it. */
type Demand = [count: number, cause: string];

/** Throws if the rules contradict one another, in any of the ways that counting shows. */
export function needsOf(rules: Rules): Needs {
  const { locks, wishes, loops } = rules;
  for (const wish of wishes) checkWish(wish, rules);
  const between = countOf(wishes, 'route');
  const inner = countOf(wishes) - countOf(wishes, 'start', 'exit');
  const far = (places: Wish['at'][], more: number): Demand[] =>
    wishes
      .filter(({ at }) => places.includes(at))
      .map(({ name, fromStart }) => [fromStart.min + more, `the fromStart of ${describe(name)}`]);

  const [deadEnds] = most('rules.deadEnds', rules.deadEnds.max, [
    [rules.deadEnds.min, 'rules.deadEnds'],
    [countOf(wishes, 'dead-end'), 'the named rooms'],
  ]);
  const needsTwo = rules.rooms.min > 1 || countOf(wishes) > 1 || inner + deadEnds + loops.min > 0;
  const [route, routeCause] = most('rules.route', rules.route.max, [
    [rules.route.min, 'rules.route'],
    [needsTwo ? 2 : 1, 'the start and the exit'],
    [locks + 1, counted(locks, 'lock')],
    [between > 0 ? between + 2 : 0, 'the named rooms on the route'],
    ...far(['exit'], 1),
    ...far(['route'], 2),
  ]);
  const side = Math.max(deadEnds + (loops.min > 0 ? loops.min + 1 : 0), countOf(wishes, 'side', 'dead-end'));
  const [rooms] = most('rules.rooms', rules.rooms.max, [
    [rules.rooms.min, 'rules.rooms'],
    [route, routeCause],
    [route + side, `${route} on the route (for ${routeCause}) and ${side} off it`],
    [inner > 0 ? inner + 2 : 0, 'the named rooms, the start and the exit'],
    [
      roomsForLoops(loops.min) + deadEnds,
      `${counted(loops.min, 'loop')} and ${counted(deadEnds, 'dead end')}`,
    ],
    [
      deadEnds + Math.ceil(deadEnds / 2) - 1,
      `${deadEnds} dead ends, since a room has at most four corridors`,
    ],
    ...far([undefined, 'side', 'dead-end'], 1),
  ]);
  if (rules.deadEnds.max === 0 && loops.max === 0 && (side > 0 || rooms > rules.route.max))
    throw contradiction('with no loops and no dead ends, every room is on the route');
  return { rooms, route, side, deadEnds };
}

function most(name: string, limit: number, demands: Demand[]): Demand {
  const [count, cause] = demands.reduce((best, next) => (next[0] > best[0] ? next : best));
  if (count > limit) throw contradiction(`${name} allows ${limit}, but it takes ${count} for ${cause}`);
  return [count, cause];
}

/** Rooms lie on a lattice, where a square of them holds the most loops. */
function roomsForLoops(loops: number): number {
  return loops === 0 ? 0 : loops + 1 + Math.ceil(2 * Math.sqrt(loops));
}

function checkWish(wish: Wish, { locks, wishes }: Rules): void {
  const { at, behindLocks, fromStart, nextTo } = wish;
  const refuse = (problem: string): never => {
    throw contradiction(`${describe(wish.name)} ${problem}`);
  };
  if (behindLocks.min > locks) refuse(`is behind ${counted(behindLocks.min, 'lock')}, but locks is ${locks}`);
  if (behindLocks.min > fromStart.max) refuse('is too near the start to be behind its locks');
  if ((at === 'start' || at === 'exit') && countOf(wishes, at) > 1)
    refuse(`is not the only room at the ${at}`);
  if (at === 'start' && fromStart.min + behindLocks.min > 0) refuse('is both at the start and away from it');
  if (at === 'exit' && behindLocks.max < locks) refuse('is at the exit, which is behind every lock');
  if (at !== 'start' && fromStart.max === 0) refuse("has a fromStart of 0, which needs at: 'start'");
  if (nextTo === undefined) return;
  const other = wishes.find(({ name }) => name === nextTo);
  if (!other || (other === wish && wish.count === 1)) return refuse('has no room to be next to');
  if (at === 'dead-end' && other.at === 'dead-end') refuse('is a dead end next to a dead end');
  if (wish.count > other.count * (other.at === 'dead-end' ? 1 : 4))
    refuse(`has more rooms than can be next to ${describe(nextTo)}`);
  if (fromStart.min > other.fromStart.max + 1 || other.fromStart.min > fromStart.max + 1)
    refuse(`is next to ${describe(nextTo)}, but not as far from the start`);
}

function contradiction(reason: string): Error {
  return unsatisfiable(`The rules contradict each other: ${reason}. Loosen one of them.`);
}
