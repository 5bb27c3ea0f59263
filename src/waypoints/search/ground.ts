import { between, type Point } from '../../core/point.js';
import type { Atlas } from '../map/atlas.js';
import { NONE, type Network } from '../map/network.js';

/** A graph as one query's `areaCosts` price it. It holds until the next edit. */
export class Ground {
  readonly atlas: Atlas;
  readonly network: Network;
  /** By area. Undefined if the query prices none that is in use. */
  readonly factors: Float64Array | undefined;
  /** Nothing but a shortcut costs less than this for each unit of distance. */
  readonly leastRate: number;

  constructor(atlas: Atlas, areaCosts: Record<string, number> | undefined) {
    const { prices } = atlas.network;
    let factors: Float64Array | undefined;
    let leastFactor = 1;
    for (const name in areaCosts) {
      const area = prices.areaInUse(name);
      if (area === undefined) continue;
      factors ??= new Float64Array(prices.areaNames.length).fill(1);
      factors[area] = areaCosts[name];
      leastFactor = Math.min(leastFactor, areaCosts[name]);
    }
    this.atlas = atlas;
    this.network = atlas.network;
    this.factors = factors;
    this.leastRate = prices.leastRate * leastFactor;
  }

  /** Infinity if the arc cannot be taken. */
  costOf(arc: number): number {
    const factor = this.factors?.[this.network.areaByEdge[arc >> 1]] ?? 1;
    return factor === Infinity ? Infinity : factor * this.network.fans.costOf(arc);
  }

  /** The cost of going straight from one node to another. */
  costBetween(tail: number, head: number): number {
    let cost = Infinity;
    for (const arc of this.network.fans.arcsBetween(tail, head)) cost = Math.min(cost, this.costOf(arc));
    return cost;
  }

  /** How far along an arc's line a point lies: 0 level with its tail, and 1 with its head. */
  shareOf(arc: number, { x, y }: Point): number {
    const tail = this.network.pointOf(this.network.tailOf(arc));
    const head = this.network.pointOf(this.network.heads[arc]);
    const dx = head.x - tail.x;
    const dy = head.y - tail.y;
    const lengthSquared = dx * dx + dy * dy;
    return lengthSquared > 0 ? ((x - tail.x) * dx + (y - tail.y) * dy) / lengthSquared : 0;
  }

  pointOn(arc: number, share: number): Point {
    const { network } = this;
    return between(network.pointOf(network.tailOf(arc)), network.pointOf(network.heads[arc]), share);
  }

  spotAt(node: number): Spot {
    return { node, arc: NONE, share: 0, point: this.network.pointOf(node) };
  }

  spotOn(arc: number, share: number, point: Point = this.pointOn(arc, share)): Spot {
    return { node: this.network.tailOf(arc), arc, share, point };
  }

  /** The cost from a spot's own node to the spot. */
  costTo({ arc, share }: Spot): number {
    return arc === NONE ? 0 : share * this.costOf(arc);
  }

  /** The first node that a unit at a spot comes to. */
  nodeAfter({ node, arc }: Spot): number {
    return arc === NONE ? node : this.network.heads[arc];
  }

  /** The cost from a spot to that node. */
  costAfter({ arc, share }: Spot): number {
    return arc === NONE ? 0 : (1 - share) * this.costOf(arc);
  }

  /** The cost from one spot to another further along the same arc, or else Infinity. */
  costAlong(from: Spot, to: Spot): number {
    const isAhead = from.arc !== NONE && from.arc === to.arc && from.share <= to.share;
    return isAhead ? (to.share - from.share) * this.costOf(from.arc) : Infinity;
  }
}

/** A place on the graph: a node itself, or a share of the way along an arc that leaves it and can be taken. */
export interface Spot {
  readonly node: number;
  readonly arc: number;
  readonly share: number;
  readonly point: Point;
}
