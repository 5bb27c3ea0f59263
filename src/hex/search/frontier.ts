import type { Cells } from '../../core/cells/cells.js';
import { lowestBit } from '../../core/maths.js';
import { between, distance } from '../../core/point.js';
import type { PathAlgorithm } from '../../core/space.js';
import {
  EXHAUSTED,
  NO_STEP,
  ONE_STEP,
  PAUSED,
  ROUNDING,
  TIE_BREAK,
  type CellFrontier,
} from '../../search/cells/contracts.js';
import { GOAL, LINKED, OCCUPIED } from '../../search/cells/flags.js';
import type { Traveller } from '../../search/cells/queries/traveller.js';
import type { Route } from '../../search/cells/route.js';
import { Tolls } from '../../search/cells/tolls.js';
import { CLOSED, SearchMemory } from '../../search/memory.js';
import { readToll } from '../geometry/ground.js';
import type { HexLattice } from '../lattice/lattice.js';
import type { Phase } from '../lattice/pattern.js';
import { HexEstimate } from './estimate.js';

/** A best-first search among hexagons, in single steps. The algorithms differ only in their priorities. */
export class HexFrontier implements CellFrontier {
  readonly memory = new SearchMemory();
  readonly estimate = new HexEstimate();
  readonly tolls: Tolls;
  lattice!: HexLattice;
  expanded = 0;
  costWeight = 1;
  estimateWeight = 1;
  limit = 0;
  wasCut = false;
  /** The cost for the next `#offer`. Engines allocate a box for a fraction that is passed as an argument. */
  private cost = 0;
  #isBreadthFirst = false;

  constructor(cells: Cells) {
    this.tolls = new Tolls(cells);
  }

  start(lattice: HexLattice, node: number, algorithm: PathAlgorithm, weight: number): void {
    this.lattice = lattice;
    this.memory.reset(lattice.flags.length);
    this.estimate.reset(lattice, this.tolls);
    this.#isBreadthFirst = algorithm === 'bfs';
    this.costWeight = algorithm === 'greedy' ? 0 : 1;
    this.estimateWeight = algorithm === 'bfs' || algorithm === 'dijkstra' ? 0 : this.costWeight ? weight : 1;
    this.wasCut = false;
    this.cost = this.expanded = 0;
    this.#leapTo(node, -1);
  }

  advance(budget: number): number {
    const { memory } = this;
    const { flags } = this.lattice;
    const stopAt = this.expanded + budget;
    while (memory.open.size > 0) {
      if (this.expanded + 1 > stopAt) return PAUSED;
      const record = memory.open.pop();
      if (memory.arrivals[record] & CLOSED) continue;
      memory.arrivals[record] |= CLOSED;
      this.expanded++;
      if (flags[memory.nodes[record]] & GOAL) return record;
      this.#expand(record);
    }
    return EXHAUSTED;
  }

  trace(route: Route, record: number): void {
    const { memory, lattice } = this;
    route.cost = memory.costs[record];
    route.length = 0;
    for (; record >= 0; record = memory.parents[record]) {
      const node = memory.nodes[record];
      route.add(lattice.xOf(node), lattice.yOf(node), memory.arrivals[record] & ~CLOSED);
    }
  }

  reprice(route: Route): number {
    const { lattice } = this;
    const { xs, ys, arrivals } = route;
    route.cost = 0;
    for (let turn = route.length - 2; turn >= 0; turn--) {
      const from = lattice.node(xs[turn + 1], ys[turn + 1]);
      const to = lattice.node(xs[turn], ys[turn]);
      const way = lattice.offsets.findIndex(
        (offset, each) => from + offset === to && (lattice.moves[from] & (1 << each)) > 0,
      );
      if (arrivals[turn] === NO_STEP) this.cost = route.hopTo(lattice, turn)?.cost ?? Infinity;
      else if (way < 0) this.cost = Infinity;
      else this.#priceStep(lattice.phaseOf(lattice.aOf(from, ys[turn + 1]), ys[turn + 1]), way);
      route.cost += this.cost;
      if (route.cost === Infinity || !lattice.isFree(to)) return turn;
    }
    return -1;
  }

  revisit({ board }: Traveller, revision: number): void {
    const { lattice, memory } = this;
    const { tiling, reach } = lattice.pattern;
    const revisit = (node: number): void => {
      const record = memory.recordOf(node);
      if (record >= 0 && memory.arrivals[record] & CLOSED) this.#expand(record);
    };
    const everywhere = { left: 0, top: 0, right: board.cells.width - 1, bottom: board.cells.height - 1 };
    for (const { left, top, right, bottom } of board.changes.since(revision) ?? [everywhere]) {
      const first = lattice.placeAt(lattice.centreOf(left, top));
      const last = lattice.placeAt(lattice.centreOf(right, bottom));
      const outer = distance(first, last) / 2 + reach + 1 + tiling.radius;
      lattice.visitRing({
        centre: between(first, last, 0.5),
        inner: 0,
        outer,
        visit: (x, y) => revisit(lattice.node(x, y)),
      });
    }
    // An edit at one end of a link opens a move from the other.
    for (const [hop] of board.cells.hopsByCell.values()) revisit(lattice.centreOf(hop.fromX, hop.fromY));
  }

  #expand(current: number): void {
    const { memory, lattice } = this;
    const { offsets, flags, pattern } = lattice;
    const { factorMask, areaMask } = lattice.walls.cells;
    const node = memory.nodes[current];
    const costHere = memory.costs[current];
    const b = lattice.yOf(node);
    const a = lattice.aOf(node, b);
    const phase = factorMask | areaMask ? lattice.phaseOf(a, b) : undefined;
    for (let ways = lattice.moves[node]; ways !== 0; ways &= ways - 1) {
      const way = lowestBit(ways);
      const next = node + offsets[way];
      // Most neighbours already have a route as good, and are turned away here before the step is priced.
      const record = memory.recordOf(next);
      if ((record >= 0 && memory.costs[record] <= costHere) || flags[next] & OCCUPIED) continue;
      if (phase) this.#priceStep(phase, way);
      else this.cost = pattern.lengths[way] * this.tolls.lengths[0];
      this.cost += costHere;
      if (record < 0 || this.#improves(record))
        this.#offer(next, a + pattern.stepA[way], b + pattern.stepB[way], current, ONE_STEP);
    }
    if (!(flags[node] & LINKED)) return;
    for (const hop of lattice.hopsFrom(node)) {
      const end = lattice.centreOf(hop.toX, hop.toY);
      this.cost = costHere + hop.cost;
      if (hop.cost < Infinity && lattice.isFree(end)) this.#leapTo(end, current);
    }
  }

  /** Sets `cost` to that of a step from the node that the lattice's `phaseOf` was last asked about. */
  #priceStep({ moves }: Phase, way: number): void {
    const { tolls, lattice } = this;
    const { paid } = moves[way];
    let factor = 0;
    let priced = 0;
    let cost = 0;
    for (let at = 0; at < paid.length; at++) {
      readToll(lattice.extent, tolls, lattice.homeA + paid[at].a, lattice.homeB + paid[at].b);
      if (tolls.factor === factor) continue;
      cost += factor * (paid[at].start - priced);
      priced = paid[at].start;
      factor = tolls.factor;
    }
    this.cost = (cost + factor * (1 - priced)) * (lattice.pattern.lengths[way] * tolls.lengths[0]);
  }

  #leapTo(node: number, parent: number): void {
    const record = this.memory.recordOf(node);
    const b = this.lattice.yOf(node);
    if (record < 0 || this.#improves(record))
      this.#offer(node, this.lattice.aOf(node, b), b, parent, NO_STEP);
  }

  #improves(record: number): boolean {
    const { costs, arrivals } = this.memory;
    return this.cost * ROUNDING < costs[record] && !(arrivals[record] & CLOSED) && !this.#isBreadthFirst;
  }

  #offer(node: number, a: number, b: number, parent: number, arrival: number): void {
    const { memory, estimate, cost } = this;
    estimate.measureAt(a, b);
    if (cost + estimate.value > this.limit) {
      this.wasCut = true;
      return;
    }
    const known = memory.recordOf(node);
    const record = known < 0 ? memory.add(node) : known;
    memory.costs[record] = cost;
    memory.parents[record] = parent;
    memory.arrivals[record] = arrival;
    memory.open.priority = this.#isBreadthFirst
      ? record
      : cost * this.costWeight + estimate.value * this.estimateWeight * TIE_BREAK;
    memory.open.push(record);
  }
}
