import { splitAtLeaps } from '../debug/draw/marks.js';
import { defined } from '../formats/files/json.js';
import {
  Grid,
  HexGrid,
  PolkuError,
  traceCellSearch,
  traceSearch,
  type Cell,
  type CellPath,
  type CellPathOptions,
  type NavSpace,
  type Path,
  type PathOptions,
  type Point,
  type TracedSearch,
  type TraceNode,
} from '../index.js';
import { cellAt } from '../level/cells.js';
import { cellLength, cellsAlong, isCellForCell, withoutRepeats } from './map/cells.js';
import type { OpenedMap } from './map/open.js';
import { placeText } from './map/places.js';
import { costText, counted, countText } from './wording.js';

/** A trace holds an object for each node, so a flood of the largest map would not fit in memory. */
const MAX_EXPLORED = 2_000_000;

const REASONS: Record<NonNullable<Path['reason']>, string> = {
  'start-blocked': 'the start is blocked (--snap moves it to open ground)',
  'goal-blocked': 'the goal is blocked (--snap moves it to open ground)',
  'no-route': 'no route leads to the goal',
  'max-cost': 'the goal is not within --max-cost',
};

/** The ends are in world units. So are the options, except on a grid, where they are in the map's own cells. */
export interface TripRequest {
  map: OpenedMap;
  from: Point;
  to: Point;
  options: CellPathOptions & PathOptions;
  keepsExplored?: boolean;
}

/** A query and its answer. */
export interface Trip extends TripRequest {
  /** As it is printed: on a grid in the map's own cells, and otherwise in world units. */
  path: CellPath | Path;
  /** Likewise. Empty unless asked for. */
  explored: TraceNode[];
  /** The path in world units, for drawing. */
  line: Pick<Path, 'points' | 'links'>;
  /** Every one of the map's own cells that it passes, even if it lists only its turns. */
  walk: Cell[];
}

export function findTrip(request: TripRequest): Trip {
  const { space } = request.map;
  return space instanceof Grid || space instanceof HexGrid
    ? findCellTrip(space, request)
    : findPointTrip(space, request);
}

/** The outcome in one sentence. */
export function summaryOf({ map, from, to, path, line: { points }, walk }: Trip): string {
  const at = (point: Point): string => placeText(point, map);
  const reason = REASONS[path.reason ?? 'no-route'];
  if (path.status === 'unreachable') return `No path from ${at(from)} to ${at(to)}: ${reason}.`;
  const ends = `from ${at(points[0])} to ${at(points[points.length - 1])}`;
  const length =
    'cells' in path
      ? `, ${counted(walk.length - 1, 'step')}`
      : ` in world units, ${counted(points.length - 1, 'leg')}`;
  const figures = `cost ${costText(path.cost)}${length}, ${counted(path.expanded, 'node')} examined`;
  if (path.status === 'found') return `Path ${ends}: ${figures}.`;
  return `Partial path ${ends}: ${figures}. It stops short of ${at(to)}: ${reason}.`;
}

function findPointTrip(space: NavSpace, request: TripRequest): Trip {
  const { map, from, to, options, keepsExplored } = request;
  const { path, explored } = keepsExplored
    ? finish(traceSearch(space, from, to, options))
    : { path: space.findPath(from, to, options), explored: [] };
  const walk = walksOf(path).flatMap((points) => cellsAlong(points, map.cells));
  return { ...request, path, explored, line: path, walk };
}

/** Where the grid's cells are not the map's own, the request is put in the one and the answer in the other. */
function findCellTrip(grid: Grid | HexGrid, request: TripRequest): Trip {
  const { map, keepsExplored } = request;
  const isAlike: boolean = isCellForCell(grid, map.cells);
  const fineness = isAlike ? 1 : cellLength(map.cells) / grid.cellSize;
  const finer = (length?: number): number | undefined =>
    length === undefined ? undefined : length * fineness;
  const { snap, stopWithin, maxCost, size, turnsOnly } = request.options;
  const options = {
    ...request.options,
    ...defined({ snap: finer(snap), stopWithin: finer(stopWithin), maxCost: finer(maxCost) }),
    size: size === undefined ? undefined : Math.round(size * fineness),
  };
  // A unit with a size is placed by its top left corner, which must be that of the map's own cell.
  const { cellWidth, cellHeight } = map.cells;
  const [left, up] = [cellWidth, cellHeight].map((side) =>
    isAlike || !size ? 0 : (side - grid.cellSize) / 2,
  );
  const [from, to] = [request.from, request.to].map(({ x, y }) => grid.cellAt({ x: x - left, y: y - up }));
  const { path, explored } = keepsExplored
    ? finish(traceCellSearch(grid, from, to, options))
    : { path: grid.findCellPath(from, to, options), explored: [] };
  const steps = turnsOnly ? grid.findCellPath(from, to, { ...options, turnsOnly: false }) : path;
  const line = { points: steps.cells.map((cell) => grid.cellCenter(cell)), links: steps.links };
  if (isAlike) return { ...request, path, explored, line, walk: steps.cells };

  const own = (cell: Cell): Cell => cellAt(map.cells, grid.cellCenter(cell));
  return {
    ...request,
    path: { ...path, cells: withoutRepeats(path.cells.map(own)), cost: path.cost / fineness },
    explored: explored.map((node) => ({
      ...node,
      ...own(node),
      g: node.g / fineness,
      h: node.h / fineness,
      f: node.f / fineness,
    })),
    line,
    walk: withoutRepeats(steps.cells.map(own)),
  };
}

function walksOf({ points, links }: Path): Point[][] {
  return splitAtLeaps(points, (index) => links.some((link) => link.index === index)).walks;
}

function finish<Result>(search: TracedSearch<Result>): { path: Result; explored: TraceNode[] } {
  const path = search.step(MAX_EXPLORED);
  if (path) return { path, explored: search.nodes() };
  search.cancel();
  const problem = `--explored can show ${countText(MAX_EXPLORED)} nodes, and this search examines more`;
  throw new PolkuError('too-large', `${problem}. Leave it out, or choose nearer ends.`);
}
