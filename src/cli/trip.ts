import {
  PolkuError,
  traceCellSearch,
  type Cell,
  type CellPath,
  type CellPathOptions,
  type Grid,
  type TraceNode,
} from '../index.js';
import { cellText, costText, counted, countText } from './wording.js';

/** A trace holds an object for each node, so a flood of the largest map would not fit in memory. */
const MAX_EXPLORED = 2_000_000;

const REASONS: Record<NonNullable<CellPath['reason']>, string> = {
  'start-blocked': 'the start is blocked (--snap moves it to open ground)',
  'goal-blocked': 'the goal is blocked (--snap moves it to open ground)',
  'no-route': 'no route leads to the goal',
  'max-cost': 'the goal is not within --max-cost',
};

export interface TripRequest {
  grid: Grid;
  from: Cell;
  to: Cell;
  options: CellPathOptions;
}

/** A query and its answer. */
export interface Trip extends TripRequest {
  path: CellPath;
  /** Every cell of the path, even if it lists only its turns. */
  walk: Cell[];
  /** Empty unless asked for. */
  explored: TraceNode[];
}

export function findTrip(request: TripRequest, keepsExplored: boolean): Trip {
  const { grid, from, to, options } = request;
  const { path, explored } = keepsExplored
    ? trace(request)
    : { path: grid.findCellPath(from, to, options), explored: [] };
  return { ...request, path, explored, walk: options.turnsOnly ? walkThrough(path) : path.cells };
}

/** The outcome in one sentence. */
export function summaryOf({ from, to, path, walk }: Trip): string {
  const effort = `${counted(path.expanded, 'node')} examined`;
  const reason = REASONS[path.reason ?? 'no-route'];
  if (path.status === 'unreachable') return `No path from ${cellText(from)} to ${cellText(to)}: ${reason}.`;
  const ends = `from ${cellText(walk[0])} to ${cellText(walk[walk.length - 1])}`;
  const figures = `cost ${costText(path.cost)}, ${counted(walk.length - 1, 'step')}, ${effort}`;
  if (path.status === 'found') return `Path ${ends}: ${figures}.`;
  return `Partial path ${ends}: ${figures}. It stops short of ${cellText(to)}: ${reason}.`;
}

function trace({ grid, from, to, options }: TripRequest): Pick<Trip, 'path' | 'explored'> {
  const search = traceCellSearch(grid, from, to, options);
  const path = search.step(MAX_EXPLORED);
  if (path) return { path, explored: search.nodes() };
  search.cancel();
  const problem = `--explored can show ${countText(MAX_EXPLORED)} nodes, and this search examines more`;
  throw new PolkuError('too-large', `${problem}. Leave it out, or choose nearer ends.`);
}

/** Between two turns a path runs straight or diagonally, unless it takes a link. */
function walkThrough({ cells: turns, links }: CellPath): Cell[] {
  const walk = turns.slice(0, 1);
  turns.slice(1).forEach((turn, index) => {
    if (links.some((link) => link.index === index)) walk.push(turn);
    let { x, y } = walk[walk.length - 1];
    while (x !== turn.x || y !== turn.y) {
      x += Math.sign(turn.x - x);
      y += Math.sign(turn.y - y);
      walk.push({ x, y });
    }
  });
  return walk;
}
