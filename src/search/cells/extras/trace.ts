import type { CellPath, CellPathOptions } from '../../../core/cells/options.js';
import { invalidArgument } from '../../../core/errors.js';
import type { Cell, Point } from '../../../core/point.js';
import { checkSpace, NO_OPTIONS, type NavSpace, type PathOptions } from '../../../core/space.js';
import type { TracedSearch, TraceNode } from '../../../core/trace.js';
import { CLOSED } from '../../memory.js';
import { changeOf, watched } from '../../watched-heap.js';
import { CellGrid } from '../cell-grid.js';
import type { CellFrontier, CellLattice } from '../contracts.js';
import type { Query } from '../queries/query.js';
import { cellTraveller, pointTraveller, query } from '../queries/requests.js';
import type { Outcome } from '../queries/traveller.js';
import { boardOf, cellOfNode } from './board-of.js';

/** As `space.startSearch`, with a trace. */
export function traceSearch(
  space: NavSpace,
  from: Point,
  to: Point,
  options: PathOptions = NO_OPTIONS,
): TracedSearch {
  checkSpace(space);
  if (space.startTracedSearch) return space.startTracedSearch(from, to, options);
  if (!(space instanceof CellGrid)) throw invalidArgument('space', space, 'a space, such as a Grid');
  return traced(query(pointTraveller(space.board, options, true), from, to), (lattice, node) => {
    const { x, y } = lattice.placeAt(node);
    return space.board.frame.toWorld(x, y);
  });
}

/** As `grid.startCellSearch`, with a trace. */
export function traceCellSearch(
  grid: CellGrid,
  from: Cell,
  to: Cell,
  options: CellPathOptions = NO_OPTIONS,
): TracedSearch<CellPath> {
  return traced(query(cellTraveller(boardOf(grid), options, true), from, to), cellOfNode);
}

/** Where a node is, in the query's own units. */
type Locate = (lattice: CellLattice, node: number) => Point;

/** Every search keeps these records anyway. A traced one only holds on to its memory, so that nobody reuses it. */
function traced<Result extends Outcome>(search: Query<Result>, locate: Locate): TracedSearch<Result> {
  const frontier = search.frontiers.take();
  const { memory } = frontier;
  const read = (record: number): TraceNode => readNode(frontier, locate, record);
  memory.reset(0);
  search.frontiers = { take: () => frontier, give: () => undefined };
  return {
    step: (expansions) => search.step(expansions),
    get expanded() {
      return search.expanded;
    },
    cancel: () => {
      search.cancel();
    },
    nodes: () => Array.from({ length: memory.count }, (_, record) => read(record)),
    changes: () => {
      const heap = (memory.open = watched(memory.open, memory));
      return heap.takeChanges((record) => changeOf(record, read(record)));
    },
  };
}

function readNode(frontier: CellFrontier, locate: Locate, record: number): TraceNode {
  const { memory, lattice, estimate, costWeight, estimateWeight } = frontier;
  const node = memory.nodes[record];
  estimate.measure(lattice.xOf(node), lattice.yOf(node));
  const { x, y } = locate(lattice, node);
  const g = memory.costs[record];
  const h = estimateWeight > 0 ? estimate.value : 0;
  const state = memory.arrivals[record] & CLOSED ? 'closed' : 'open';
  return { x, y, state, parent: memory.parents[record], g, h, f: g * costWeight + h * estimateWeight };
}
