import type { PathAlgorithm } from '../../core/space.js';
import { survey, WOBBLE } from '../roadmap/corners.js';
import { ARRIVE, COST, END_X, END_Y, GUESS, LEAVE, LEG, TARGET } from '../roadmap/caster.js';
import type { Pivot } from '../roadmap/pivot.js';
import type { Roadmap } from '../roadmap/roadmap.js';
import type { Estimate } from './aim.js';
import { BEATEN, NO_LABEL, OPEN, type Labels } from './labels.js';

export interface Tactics {
  readonly algorithm: PathAlgorithm;
  readonly heuristicWeight: number;
  /** What the roadmap's costs are multiplied by, and the least that a unit of length can then cost. */
  readonly unit: number;
  readonly rate: number;
  /** A search drops all that must cost more. */
  readonly limit: number;
  /** It looks no further than the limit allows, and so counts as cut. Not for use with links. */
  readonly isLocal?: boolean;
  /** For sound. */
  readonly skipsLinks?: boolean;
}

/** The paths that a search has found so far. It grows only by legs that keep them taut. */
export class Tree {
  readonly roadmap: Roadmap;
  readonly labels: Labels;
  estimate!: Estimate;
  /** Whether the limit has made it drop anything. */
  wasCut: boolean;
  /** The pivots that are not in the roadmap: the start, and then ends. Each has the id `~index`. */
  readonly #ends: Pivot[] = [];
  /** The label that is being added. */
  private cost = 0;
  private arrival = 0;
  private departure = 0;
  private remaining = 0;
  private readonly radius: number;
  private readonly unit: number;
  private readonly limit: number;
  /** A label's priority is the sum of these times its cost, its estimate and its number. */
  private readonly costWeight: number;
  private readonly estimateWeight: number;
  private readonly orderWeight: number;

  constructor(
    roadmap: Roadmap,
    labels: Labels,
    start: Pivot,
    { algorithm, heuristicWeight, unit, limit, isLocal = false }: Tactics,
  ) {
    this.roadmap = roadmap;
    this.labels = labels;
    this.radius = roadmap.ruler.radius;
    this.unit = unit;
    this.limit = limit;
    this.wasCut = isLocal;
    const isAStar = algorithm === 'auto' || algorithm === 'astar';
    this.costWeight = Number(isAStar || algorithm === 'dijkstra');
    this.estimateWeight = isAStar ? heuristicWeight : Number(algorithm === 'greedy');
    this.orderWeight = Number(algorithm === 'bfs');
    this.#add(~(this.#ends.push(start) - 1), NO_LABEL);
  }

  pivotOf(label: number): Pivot {
    const id = this.labels.ids[label];
    return id < 0 ? this.#ends[~id] : (this.roadmap.pivots.byId[id] as Pivot);
  }

  /** Whether a path that has come to a pivot can go on round it, and leave at an angle. */
  canLeave(label: number, leave: number): boolean {
    const angle = this.labels.arrivals[label];
    return leave >= angle - WOBBLE && (this.radius === 0 || this.pivotOf(label).joins(angle, leave));
  }

  /** Adds the legs of a fan to a label. */
  follow(label: number, legs: Float64Array, first: number, end: number): void {
    if (this.radius === 0 && !this.roadmap.isWeighted) this.#followPlainly(label, legs, first, end);
    else this.#followWithCare(label, legs, first, end);
  }

  /** For a point on even ground, every leg is open, turns are free, and a place has one label. */
  #followPlainly(parent: number, legs: Float64Array, first: number, end: number): void {
    const { labels, unit, estimate, limit, costWeight, estimateWeight, orderWeight } = this;
    const { firsts, heap } = labels;
    const least = labels.arrivals[parent] - WOBBLE;
    const soFar = labels.costs[parent];
    for (let at = first; at < end && legs[at + LEAVE] >= least; at += LEG) {
      const id = legs[at + TARGET] | 0;
      const cost = soFar + legs[at + COST] * unit;
      const rival = firsts[id >> 1] - 1;
      if (rival !== NO_LABEL && labels.costs[rival] <= cost) continue;
      const remaining = estimate.at(legs[at + END_X], legs[at + END_Y]);
      if (cost + remaining > limit) {
        this.wasCut = true;
        continue;
      }
      if (rival !== NO_LABEL && labels.states[rival] === OPEN) labels.states[rival] = BEATEN;
      const label = labels.add(id, parent);
      labels.costs[label] = cost;
      labels.arrivals[label] = legs[at + ARRIVE];
      firsts[id >> 1] = label + 1;
      heap.priority = costWeight * cost + estimateWeight * remaining + orderWeight * label;
      heap.push(label);
    }
  }

  #followWithCare(label: number, legs: Float64Array, first: number, end: number): void {
    const { labels, unit, radius } = this;
    const angle = labels.arrivals[label];
    const soFar = labels.costs[label];
    const rate = this.#rateAt(labels.ids[label]);
    const { isWeighted } = this.roadmap;
    for (let at = first; at < end && legs[at + LEAVE] >= angle - WOBBLE; at += LEG) {
      const leave = legs[at + LEAVE];
      const id = legs[at + TARGET] | 0;
      const before = soFar + rate * Math.max(leave - angle, 0);
      this.cost = before + legs[at + GUESS] * unit;
      this.arrival = legs[at + ARRIVE];
      if (legs[at + COST] === Infinity || this.#isBeaten(id)) continue;
      this.remaining = this.estimate.at(legs[at + END_X], legs[at + END_Y]);
      // An unweighted leg costs no less than its guess, so one that is too long need not be measured. Until one has
      // proved open it must be, or `wasCut` would depend on which legs past searches have found shut.
      if (this.wasCut && !isWeighted && this.cost + this.remaining > this.limit) continue;
      if (radius > 0 && !this.pivotOf(label).joins(angle, leave)) continue;
      if (legs[at + COST] < 0) this.#measure(label, legs, at);
      if (legs[at + COST] !== legs[at + GUESS]) {
        this.cost = before + legs[at + COST] * unit;
        if (this.cost === Infinity || this.#isBeaten(id)) continue;
      }
      this.departure = leave;
      this.#add(id, label);
    }
  }

  /** Adds a link to a label. */
  hop(label: number, landing: Pivot, cost: number): void {
    this.cost = this.labels.costs[label] + cost;
    this.arrival = this.departure = 0;
    this.remaining = this.estimate.at(landing.x, landing.y);
    if (!this.#isBeaten(landing.id)) this.#add(landing.id, label);
  }

  /** Adds a last leg to a label. Its cost is in the roadmap's terms. */
  finish(label: number, end: Pivot, leave: number, cost: number): void {
    const { costs, arrivals, ids } = this.labels;
    this.cost =
      costs[label] + this.#rateAt(ids[label]) * Math.max(leave - arrivals[label], 0) + cost * this.unit;
    this.arrival = this.remaining = 0;
    this.departure = leave;
    this.#add(~(this.#ends.push(end) - 1), label);
  }

  #measure(label: number, legs: Float64Array, at: number): void {
    const { roadmap } = this;
    const from = this.pivotOf(label).pointAt(legs[at + LEAVE], this.radius);
    const cost = roadmap.price(from, { x: legs[at + END_X], y: legs[at + END_Y] });
    const target = roadmap.pivots.byId[legs[at + TARGET]] as Pivot;
    legs[at + COST] = roadmap.isWeighted || cost === Infinity ? cost : legs[at + GUESS];
    if (cost < Infinity && !target.stops) survey(roadmap.ruler, target);
  }

  /** What it costs to go a radian round a pivot. */
  #rateAt(id: number): number {
    const { isWeighted, pivots } = this.roadmap;
    return this.radius * (isWeighted && id >= 0 ? (pivots.byId[id] as Pivot).factor : this.unit);
  }

  /** Whether a place has a label as good as the one that is being added. */
  #isBeaten(id: number): boolean {
    const { firsts, siblings, costs } = this.labels;
    for (let other = firsts[id >> 1] - 1; other !== NO_LABEL; other = siblings[other])
      if (costs[other] <= this.cost && (this.radius === 0 || this.#coversArc(other, id))) return true;
    return false;
  }

  /** Whether the cheaper of a label and the one being added could go round to the other, and be no dearer. */
  #coversArc(other: number, id: number): boolean {
    const angle = this.labels.angleOf(other, id);
    // A path that starts on the circle comes to it at no cost on either hand, and needs both.
    const margin = this.labels.ids[other] === id ? 0 : this.roadmap.ruler.floor.mesh.tolerance * this.unit;
    const gain = Math.abs(this.labels.costs[other] - this.cost) - margin;
    const pivot = this.roadmap.pivots.byId[id] as Pivot;
    return this.#rateAt(id) * Math.abs(angle - this.arrival) <= gain && pivot.joins(angle, this.arrival);
  }

  #add(id: number, parent: number): void {
    const { labels, cost, remaining } = this;
    if (cost + remaining > this.limit) {
      this.wasCut = true;
      return;
    }
    const label = labels.add(id, parent);
    labels.costs[label] = cost;
    labels.arrivals[label] = this.arrival;
    labels.departures[label] = this.departure;
    if (id >= 0) {
      if (labels.firsts[id >> 1] > 0) this.#replaceBeaten(label, id);
      labels.firsts[id >> 1] = label + 1;
    }
    labels.heap.priority =
      this.costWeight * cost + this.estimateWeight * remaining + this.orderWeight * label;
    labels.heap.push(label);
  }

  #replaceBeaten(label: number, id: number): void {
    const { firsts, siblings, costs, states } = this.labels;
    let last = label;
    for (let other = firsts[id >> 1] - 1; other !== NO_LABEL; other = siblings[other]) {
      const isBeaten = this.cost <= costs[other] && (this.radius === 0 || this.#coversArc(other, id));
      if (!isBeaten) last = siblings[last] = other;
      else if (states[other] === OPEN) states[other] = BEATEN;
    }
    siblings[last] = NO_LABEL;
  }
}
