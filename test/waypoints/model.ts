import { Random, WaypointGraph, type Point, type WaypointEdgeOptions } from 'polku';
import { times } from '../support/property.js';

export const gap = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export type ModelEdge = WaypointEdgeOptions & { from: string; to: string };

/** A graph, and beside it a plain record of what it should hold. */
export class Model {
  readonly graph = new WaypointGraph();
  readonly points = new Map<string, Point>();
  edges: ModelEdge[] = [];
  readonly random: Random;
  /** On a lattice, waypoints coincide, edges overlap and routes tie. */
  readonly isLattice: boolean;
  readonly #hasCheapEdges: boolean;
  #lastId = 0;

  constructor(seed: number, { isLattice = false, size = 0 } = {}) {
    this.random = new Random(seed);
    this.isLattice = isLattice;
    this.#hasCheapEdges = this.random.chance(0.5);
    const count = size || this.random.integer(2, 14);
    times(count, () => this.add());
    times(Math.round(count * this.random.between(0.7, 2.5)), () => this.connect());
  }

  anyPoint(): Point {
    const place = () => (this.isLattice ? 25 * this.random.integer(0, 4) : this.random.between(0, 100));
    return { x: place(), y: place() };
  }

  anyId(): string {
    return this.random.pick([...this.points.keys()]);
  }

  pointOf(id: string): Point {
    return this.points.get(id) as Point;
  }

  add(): void {
    const id = `w${++this.#lastId}`;
    this.points.set(id, this.anyPoint());
    this.graph.addWaypoint(id, this.pointOf(id));
  }

  connect(): void {
    const { random } = this;
    const [from, to] = [this.anyId(), this.anyId()];
    if (from === to) return;
    const rate = random.pick(this.#hasCheapEdges ? [0, 0.1, 0.7, 3] : [1.5, 3]);
    const options = {
      oneWay: random.chance(0.3),
      cost: random.chance(0.3) ? rate * gap(this.pointOf(from), this.pointOf(to)) : undefined,
      area: random.pick([undefined, undefined, 'road', 'mud']),
      isOpen: random.chance(0.9),
    };
    const isOpposite = (edge: ModelEdge) => options.oneWay && edge.oneWay && edge.from === to;
    this.edges = this.edges.filter((edge) => !joins(edge, from, to) || isOpposite(edge));
    this.edges.push({ from, to, ...options });
    this.graph.connect(from, to, options);
  }

  /** Makes one edit of any kind. */
  edit(): void {
    const { random, graph } = this;
    const kind = random.pick([
      'add',
      'move',
      'remove',
      'connect',
      'connect',
      'connect',
      'cut',
      'flip',
      'flip',
    ]);
    const id = this.anyId();
    if (kind === 'add') {
      this.add();
    } else if (kind === 'move') {
      this.points.set(id, this.anyPoint());
      graph.moveWaypoint(id, this.pointOf(id));
    } else if (kind === 'remove' && this.points.size > 2) {
      this.points.delete(id);
      this.edges = this.edges.filter(({ from, to }) => from !== id && to !== id);
      graph.removeWaypoint(id);
    } else if (kind === 'connect' || this.edges.length === 0) {
      this.connect();
    } else if (kind === 'cut') {
      const { from, to } = random.pick(this.edges);
      this.edges = this.edges.filter((edge) => !joins(edge, from, to));
      graph.disconnect(to, from);
    } else {
      const { from, to, isOpen } = random.pick(this.edges);
      for (const edge of this.edges) if (joins(edge, from, to)) edge.isOpen = !isOpen;
      graph.setEdgeOpen(from, to, !isOpen);
    }
  }

  anyAreaCosts(): Record<string, number> | undefined {
    return this.random.pick([undefined, undefined, { road: 0.25, mud: 4 }, { mud: Infinity }]);
  }
}

function joins(edge: ModelEdge, a: string, b: string): boolean {
  return (edge.from === a && edge.to === b) || (edge.from === b && edge.to === a);
}

/** A graph of waypoints `{ id: [x, y] }` and edges `[from, to, options]`. */
export function graphOf(
  points: Record<string, [number, number]>,
  edges: [string, string, WaypointEdgeOptions?][] = [],
): WaypointGraph {
  const graph = new WaypointGraph();
  for (const [id, [x, y]] of Object.entries(points)) graph.addWaypoint(id, { x, y });
  for (const [from, to, options] of edges) graph.connect(from, to, options);
  return graph;
}

/** Streets one unit apart, whose crossings have the ids 'x,y'. */
export function latticeOf(width: number, height: number): WaypointGraph {
  const graph = new WaypointGraph();
  times(width * height, (index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    graph.addWaypoint(`${x},${y}`, { x, y });
    if (x > 0) graph.connect(`${x - 1},${y}`, `${x},${y}`);
    if (y > 0) graph.connect(`${x},${y - 1}`, `${x},${y}`);
  });
  return graph;
}
