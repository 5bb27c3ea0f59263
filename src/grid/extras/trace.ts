import type { Cell, Point } from '../../core/point.js';
import { NO_OPTIONS, type Path, type PathOptions, type Search } from '../../core/space.js';
import type { Grid } from '../grid.js';
import type { CellPath, CellPathOptions } from '../queries/options.js';
import type { Query } from '../queries/query.js';
import { cellQuery, pointQuery } from '../queries/requests.js';
import type { Outcome, Traveller } from '../queries/traveller.js';
import { Frontier } from '../search/frontier.js';

/** A node that a search has seen. Its place and costs are in the query's own units. */
export interface TraceNode {
  x: number;
  y: number;
  /** Open nodes are waiting to be examined. */
  state: 'open' | 'closed';
  /** The index of the node that this one was reached from, or -1 for the start. */
  parent: number;
  /** The cost from the start. */
  g: number;
  /** The estimate of the cost still to go, before any weight. It is 0 for a search that uses none. */
  h: number;
  /** g + weight × h, or h alone in a greedy search. */
  f: number;
}

/** A search whose workings can be read between steps, and after the last. */
export interface TracedSearch<Result = Path> extends Search<Result> {
  /** The nodes seen so far, in the order seen. Jump point search sees only the nodes that it jumps to. */
  nodes(): TraceNode[];
}

/** As `grid.startSearch`, with a trace. */
export function traceSearch(
  grid: Grid,
  from: Point,
  to: Point,
  options: PathOptions = NO_OPTIONS,
): TracedSearch {
  return traced(pointQuery(grid.board, from, to, options, true));
}

/** As `grid.startCellSearch`, with a trace. */
export function traceCellSearch(
  grid: Grid,
  from: Cell,
  to: Cell,
  options: CellPathOptions = NO_OPTIONS,
): TracedSearch<CellPath> {
  return traced(cellQuery(grid.board, from, to, options, true));
}

/** Every search keeps these records anyway. A traced one only has memory of its own, which nobody reuses. */
function traced<Result extends Outcome>(query: Query<Result>): TracedSearch<Result> {
  const frontier = new Frontier(query.traveller.board.cells);
  query.frontiers = { take: () => frontier, give: () => undefined };
  return {
    step: (expansions) => query.step(expansions),
    cancel: () => query.cancel(),
    nodes: () => readNodes(query.traveller, frontier),
  };
}

function readNodes(traveller: Traveller, frontier: Frontier): TraceNode[] {
  const { memory, estimate, costWeight, estimateWeight } = frontier;
  return Array.from({ length: memory.count }, (_, record) => {
    const node = memory.nodes[record];
    const { width } = frontier.lattice;
    estimate.measure(node % width, Math.floor(node / width));
    const { x, y } = traveller.pointOf(node);
    const g = memory.costs[record];
    const h = estimateWeight > 0 ? estimate.value : 0;
    const state = memory.open.has(record) ? 'open' : 'closed';
    return { x, y, state, parent: memory.parents[record], g, h, f: g * costWeight + h * estimateWeight };
  });
}
