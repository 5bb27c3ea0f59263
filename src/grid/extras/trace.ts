import type { CellPath, CellPathOptions } from '../../core/cells/options.js';
import { invalidArgument } from '../../core/errors.js';
import type { Cell, Point } from '../../core/point.js';
import { checkSpace, NO_OPTIONS, type NavSpace, type PathOptions } from '../../core/space.js';
import type { TracedSearch, TraceNode } from '../../core/trace.js';
import { CLOSED } from '../../search/memory.js';
import { Grid } from '../grid.js';
import type { Query } from '../queries/query.js';
import { cellTraveller, pointTraveller, query } from '../queries/requests.js';
import type { Outcome } from '../queries/traveller.js';
import { Frontier } from '../search/frontier.js';
import { boardOf } from './board-of.js';

/** As `space.startSearch`, with a trace. */
export function traceSearch(
  space: NavSpace,
  from: Point,
  to: Point,
  options: PathOptions = NO_OPTIONS,
): TracedSearch {
  checkSpace(space);
  if (space.startTracedSearch) return space.startTracedSearch(from, to, options);
  if (!(space instanceof Grid)) throw invalidArgument('space', space, 'a space, such as a Grid');
  return traced(query(pointTraveller(space.board, options, true), from, to), ({ lattice }, x, y) =>
    space.board.frame.toWorld(lattice.placeOf(x), lattice.placeOf(y)),
  );
}

/** As `grid.startCellSearch`, with a trace. */
export function traceCellSearch(
  grid: Grid,
  from: Cell,
  to: Cell,
  options: CellPathOptions = NO_OPTIONS,
): TracedSearch<CellPath> {
  return traced(query(cellTraveller(boardOf(grid), options, true), from, to), (_, x, y) => ({ x, y }));
}

/** Where a node is, in the query's own units. */
type Locate = (frontier: Frontier, x: number, y: number) => Point;

/** Every search keeps these records anyway. A traced one only has memory of its own, which nobody reuses. */
function traced<Result extends Outcome>(search: Query<Result>, locate: Locate): TracedSearch<Result> {
  const frontier = new Frontier(search.traveller.board.cells);
  search.frontiers = { take: () => frontier, give: () => undefined };
  return {
    step: (expansions) => search.step(expansions),
    get expanded() {
      return search.expanded;
    },
    cancel: () => {
      search.cancel();
    },
    nodes: () => readNodes(frontier, locate),
  };
}

function readNodes(frontier: Frontier, locate: Locate): TraceNode[] {
  const { memory, lattice, estimate, costWeight, estimateWeight } = frontier;
  return Array.from({ length: memory.count }, (_, record) => {
    const column = lattice.xOf(memory.nodes[record]);
    const row = lattice.yOf(memory.nodes[record]);
    estimate.measure(column, row);
    const { x, y } = locate(frontier, column, row);
    const g = memory.costs[record];
    const h = estimateWeight > 0 ? estimate.value : 0;
    const state = memory.arrivals[record] & CLOSED ? 'closed' : 'open';
    return { x, y, state, parent: memory.parents[record], g, h, f: g * costWeight + h * estimateWeight };
  });
}
