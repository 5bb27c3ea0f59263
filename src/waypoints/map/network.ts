import { doubled } from '../../core/arrays.js';
import { distance, type Point } from '../../core/point.js';
import type { WaypointEdgeOptions } from '../types.js';
import { Fans } from './fans.js';
import { Prices } from './prices.js';

/** No node or arc. */
export const NONE = -1;

const ONE_WAY = 1;
const SHUT = 2;
const FIRST_ROOM = 16;

/**
 * The waypoints as numbered nodes, and the edges as pairs of arcs: edge e runs forwards as arc 2e, and back as
 * arc 2e + 1. Numbers are reused, so no result may depend on them.
 */
export class Network {
  /** Oldest first. */
  readonly nodeById = new Map<string, number>();
  /** Oldest first. */
  readonly edges = new Set<number>();
  readonly fans = new Fans();
  readonly prices = new Prices();
  /** Empty for a node that has been removed. */
  readonly ids: string[] = [];
  /** The x and y of each node in turn. */
  coordinates = new Float64Array(2 * FIRST_ROOM);
  /** The node that each arc leads to. */
  heads = new Int32Array(2 * FIRST_ROOM);
  areaByEdge = new Int32Array(FIRST_ROOM);
  #flagsByEdge = new Uint8Array(FIRST_ROOM);
  /** NaN where the cost is the length. */
  #givenCosts = new Float64Array(FIRST_ROOM);
  readonly #freeNodes: number[] = [];
  readonly #freeEdges: number[] = [];

  /** Every node's number is below this. It changes only by doubling. */
  get room(): number {
    return this.coordinates.length >> 1;
  }

  pointOf(node: number): Point {
    return { x: this.coordinates[2 * node], y: this.coordinates[2 * node + 1] };
  }

  tailOf(arc: number): number {
    return this.heads[arc ^ 1];
  }

  endsOf(edge: number): [number, number] {
    return [this.tailOf(2 * edge), this.heads[2 * edge]];
  }

  idsOf(edge: number): { from: string; to: string } {
    return { from: this.ids[this.tailOf(2 * edge)], to: this.ids[this.heads[2 * edge]] };
  }

  isOneWay(edge: number): boolean {
    return (this.#flagsByEdge[edge] & ONE_WAY) !== 0;
  }

  isOpen(edge: number): boolean {
    return (this.#flagsByEdge[edge] & SHUT) === 0;
  }

  /** Whether an arc runs a way that its edge allows when open. */
  isForwards(arc: number): boolean {
    return (arc & 1) === 0 || !this.isOneWay(arc >> 1);
  }

  lengthOf(edge: number): number {
    return distance(this.pointOf(this.heads[2 * edge]), this.pointOf(this.heads[2 * edge + 1]));
  }

  /** What `addEdge` takes to make the same edge. */
  optionsOf(edge: number): WaypointEdgeOptions & { oneWay: boolean; isOpen: boolean } {
    const cost = this.#givenCosts[edge];
    return {
      oneWay: this.isOneWay(edge),
      cost: Number.isNaN(cost) ? undefined : cost,
      area: this.prices.areaNames[this.areaByEdge[edge]],
      isOpen: this.isOpen(edge),
    };
  }

  addNode(id: string, point: Point): number {
    const node = this.#freeNodes.pop() ?? this.ids.length;
    if (node === this.room) this.coordinates = doubled(this.coordinates);
    this.ids[node] = id;
    this.nodeById.set(id, node);
    this.fans.prepare(node);
    this.moveNode(node, point);
    return node;
  }

  moveNode(node: number, { x, y }: Point): void {
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    this.coordinates[2 * node] = x + 0;
    this.coordinates[2 * node + 1] = y + 0;
    for (const arc of this.fans.arcsFrom(node)) this.#price(arc >> 1);
  }

  /** Its edges must have gone first. */
  removeNode(node: number): void {
    this.nodeById.delete(this.ids[node]);
    this.ids[node] = '';
    this.#freeNodes.push(node);
  }

  addEdge(from: number, to: number, options: WaypointEdgeOptions): number {
    const { oneWay = false, cost = NaN, area, isOpen = true } = options;
    const edge = this.#freeEdges.pop() ?? this.edges.size;
    if (edge === this.areaByEdge.length) this.#growEdges();
    this.edges.add(edge);
    this.#flagsByEdge[edge] = (oneWay ? ONE_WAY : 0) | (isOpen ? 0 : SHUT);
    this.#givenCosts[edge] = cost + 0;
    this.areaByEdge[edge] = this.prices.enter(area);
    this.heads[2 * edge] = to;
    this.heads[2 * edge + 1] = from;
    this.fans.add(2 * edge, from, to);
    this.fans.add(2 * edge + 1, to, from);
    this.#price(edge);
    return edge;
  }

  setOpen(edge: number, isOpen: boolean): void {
    this.#flagsByEdge[edge] = (this.#flagsByEdge[edge] & ~SHUT) | (isOpen ? 0 : SHUT);
    this.#price(edge);
  }

  removeEdge(edge: number): void {
    for (const arc of [2 * edge, 2 * edge + 1]) this.fans.remove(arc, this.tailOf(arc));
    this.prices.leave(edge, this.areaByEdge[edge]);
    this.edges.delete(edge);
    this.#freeEdges.push(edge);
  }

  #price(edge: number): void {
    const length = this.lengthOf(edge);
    const given = this.#givenCosts[edge];
    const flags = this.#flagsByEdge[edge];
    const cost = Number.isNaN(given) ? length : given;
    this.fans.setCost(2 * edge, flags & SHUT ? Infinity : cost);
    this.fans.setCost(2 * edge + 1, flags & (SHUT | ONE_WAY) ? Infinity : cost);
    if (!Number.isNaN(given)) this.prices.setRate(edge, length > 0 ? given / length : Infinity);
  }

  #growEdges(): void {
    this.heads = doubled(this.heads);
    this.areaByEdge = doubled(this.areaByEdge);
    this.#flagsByEdge = doubled(this.#flagsByEdge);
    this.#givenCosts = doubled(this.#givenCosts);
  }
}
