import type { Algorithm } from '../../core/space.js';
import { anchorAt, type Anchor } from '../map/anchor.js';
import { survey, WOBBLE } from '../roadmap/corners.js';
import { ARRIVE, COST, END_X, END_Y, GUESS, LEAVE, LEG, TARGET } from '../roadmap/fan.js';
import { Pivot } from '../roadmap/pivot.js';
import type { Roadmap } from '../roadmap/roadmap.js';
import { Estimate, type Aim } from './aim.js';
import { BEATEN, CLOSED, NO_LABEL, type Labels } from './labels.js';

export const PAUSED = -2;
export const EXHAUSTED = -3;

/** Two costs that are closer than this share differ by rounding alone. */
export const ROUNDING = 1 + 1e-12;

export interface Tactics {
  readonly algorithm: Algorithm;
  readonly heuristicWeight: number;
  /** What the roadmap's costs are multiplied by, and the least that a unit of length can then cost. */
  readonly unit: number;
  readonly rate: number;
  /** It drops all that must cost more. */
  readonly limit: number;
}

/** A leg from a pivot to an end. */
interface Finish {
  readonly from: Pivot;
  readonly end: Pivot;
  readonly leave: number;
  cost: number;
  /** One more than the next from the same pivot. */
  readonly next: number;
}

/** A best-first search of a roadmap. It follows only legs that keep the path taut. */
export class Frontier {
  readonly roadmap: Roadmap;
  readonly labels: Labels;
  readonly tactics: Tactics;
  estimate!: Estimate;
  expanded = 0;
  /** Whether the limit has made it drop anything. */
  wasCut = false;
  #aim!: Aim;
  /** The centre of an aim that is a disc. */
  #hub: Pivot | undefined;
  #finishes: Finish[] = [];
  /** The label that is being added. */
  private cost = 0;
  private arrival = 0;
  private departure = 0;
  private remaining = 0;
  private readonly radius: number;
  private readonly weight: number;

  constructor(roadmap: Roadmap, labels: Labels, start: Anchor, tactics: Tactics) {
    this.roadmap = roadmap;
    this.labels = labels;
    this.tactics = tactics;
    this.radius = roadmap.ruler.radius;
    this.weight = tactics.algorithm === 'dijkstra' ? 0 : tactics.heuristicWeight;
    const first = labels.add(new Pivot(start, start.triangles), NO_LABEL);
    labels.costs[first] = labels.arrivals[first] = labels.departures[first] = 0;
    labels.heap.priority = 0;
    labels.heap.push(first);
  }

  /** Call it before the first step. Once the search is exhausted, another aim takes no further search. */
  aimAt(aim: Aim): void {
    const { labels, roadmap } = this;
    this.forgetFinishes();
    this.#aim = aim;
    this.#hub = aim.isDisc ? new Pivot(aim.centre, []) : undefined;
    this.estimate = new Estimate(aim, this.tactics.rate, roadmap.ruler.floor.mesh.hops);
    if (labels.states[0] !== CLOSED) return;
    this.#findFinishes();
    this.#runStraight();
    for (const { from } of this.#finishes)
      for (let label = labels.firsts[from.id] - 1; label !== NO_LABEL; label = labels.siblings[label])
        this.#finishFrom(label);
  }

  /** Gives the label that has come to an end, or else PAUSED or EXHAUSTED. */
  advance(budget: number): number {
    const { labels } = this;
    const { heap } = labels;
    for (const stopAt = this.expanded + budget; heap.size > 0;) {
      const label = heap.items[0];
      const isEnd = label > 0 && labels.pivots[label].id < 0;
      if (!isEnd && labels.states[label] !== BEATEN && this.expanded + 1 > stopAt) return PAUSED;
      heap.pop();
      if (labels.states[label] === BEATEN) continue;
      labels.states[label] = CLOSED;
      if (isEnd) return label;
      this.expanded++;
      if (label === 0) this.#setOut();
      else this.#expand(label);
    }
    return EXHAUSTED;
  }

  forgetFinishes(): void {
    for (const { from } of this.#finishes) this.labels.finishes[from.id] = 0;
    this.#finishes = [];
  }

  #setOut(): void {
    const { caster } = this.roadmap;
    const [start] = this.labels.pivots;
    const least = this.#runStraight();
    if (least <= this.estimate.at(start.x, start.y) * ROUNDING && least <= this.tactics.limit) return;
    this.#findFinishes();
    caster.cast(start, false);
    this.#follow(0, caster.legs, caster.size);
  }

  /** Offers the straight runs from the start to the ends, and gives the least cost among them. */
  #runStraight(): number {
    const [start] = this.labels.pivots;
    let least = this.#hub ? this.#enterDisc(0, this.#hub) : Infinity;
    for (const spot of this.#aim.spots) {
      const cost = this.roadmap.price(start, spot) * this.tactics.unit;
      if (cost < Infinity) this.#addEnd(0, new Pivot(spot, spot.triangles), 0, cost);
      least = Math.min(least, cost);
    }
    return least;
  }

  #findFinishes(): void {
    const { labels } = this;
    const { caster, pivots } = this.roadmap;
    for (const spot of this.#aim.spots) {
      const end = new Pivot(spot, spot.triangles);
      caster.cast(end, true);
      labels.makeRoom(pivots.byId.length);
      const { legs, size } = caster;
      for (let at = 0; at < size; at += LEG) {
        // Walked the other way, a leg passes its corner on the other hand.
        const from = (pivots.byId[legs[at + TARGET]] as Pivot).mate;
        const finish = {
          from,
          end,
          leave: -legs[at + ARRIVE],
          cost: legs[at + COST],
          next: labels.finishes[from.id],
        };
        labels.finishes[from.id] = this.#finishes.push(finish);
      }
    }
  }

  #expand(label: number): void {
    const { labels, roadmap } = this;
    const pivot = labels.pivots[label];
    if (pivot.hop) {
      const landing = roadmap.pivots.landings.get(pivot.hop);
      this.cost = labels.costs[label] + pivot.hop.cost;
      this.arrival = this.departure = 0;
      if (!landing || this.#isBeaten(landing.id)) return;
      this.remaining = this.estimate.at(landing.x, landing.y);
      this.#add(landing, label);
      return;
    }
    if (labels.finishes[pivot.id] > 0) this.#finishFrom(label);
    if (this.#hub) this.#enterDisc(label, this.#hub);
    const fan = roadmap.fanOf(pivot);
    this.#follow(label, fan, fan.length);
  }

  #follow(label: number, legs: Float64Array, size: number): void {
    const { labels, roadmap } = this;
    const { unit } = this.tactics;
    const { byId } = roadmap.pivots;
    const pivot = labels.pivots[label];
    const angle = labels.arrivals[label];
    const soFar = labels.costs[label];
    const rate = this.radius * pivot.factor * unit;
    labels.makeRoom(byId.length);
    for (let at = 0; at < size && legs[at + LEAVE] >= angle - WOBBLE; at += LEG) {
      const leave = legs[at + LEAVE];
      const id = legs[at + TARGET] | 0;
      const before = leave > angle ? soFar + rate * (leave - angle) : soFar;
      this.cost = before + legs[at + GUESS] * unit;
      this.arrival = legs[at + ARRIVE];
      if (this.#isBeaten(id) || (rate > 0 && !pivot.joins(angle, leave))) continue;
      if (legs[at + COST] < 0)
        legs[at + COST] = roadmap.price(pivot.pointAt(leave, this.radius), {
          x: legs[at + END_X],
          y: legs[at + END_Y],
        });
      this.cost = before + legs[at + COST] * unit;
      if (this.cost === Infinity || (roadmap.isWeighted && this.#isBeaten(id))) continue;
      this.departure = leave;
      this.remaining = this.estimate.at(legs[at + END_X], legs[at + END_Y]);
      this.#add(byId[id] as Pivot, label);
    }
  }

  /** Whether a pivot has a label as good as the one that is being added. */
  #isBeaten(id: number): boolean {
    const { labels } = this;
    let other = labels.firsts[id] - 1;
    if (other === NO_LABEL) return false;
    if (this.radius === 0) return labels.costs[other] <= this.cost;
    const pivot = labels.pivots[other];
    const rate = this.radius * pivot.factor * this.tactics.unit;
    for (; other !== NO_LABEL; other = labels.siblings[other]) {
      const arrival = labels.arrivals[other];
      if (
        labels.costs[other] + rate * Math.abs(arrival - this.arrival) <= this.cost &&
        pivot.joins(arrival, this.arrival)
      )
        return true;
    }
    return false;
  }

  #add(pivot: Pivot, parent: number): void {
    const { labels, tactics, cost, remaining } = this;
    if (cost + remaining > tactics.limit) {
      this.wasCut = true;
      return;
    }
    const label = labels.add(pivot, parent);
    labels.costs[label] = cost;
    labels.arrivals[label] = this.arrival;
    labels.departures[label] = this.departure;
    if (!pivot.stops) survey(this.roadmap.ruler, pivot);
    if (pivot.id >= 0) labels.file(label, this.radius * pivot.factor * tactics.unit);
    // Labels are numbered in the order that they are found, which is the order of a breadth-first search.
    const { algorithm } = tactics;
    labels.heap.priority =
      algorithm === 'bfs' ? label : algorithm === 'greedy' ? remaining : cost + this.weight * remaining;
    labels.heap.push(label);
  }

  #finishFrom(label: number): void {
    const { labels } = this;
    const pivot = labels.pivots[label];
    for (let place = labels.finishes[pivot.id]; place > 0; place = this.#finishes[place - 1].next) {
      const finish = this.#finishes[place - 1];
      const { end, leave } = finish;
      if (!this.#canLeave(label, leave)) continue;
      if (finish.cost < 0) finish.cost = this.roadmap.price(pivot.pointAt(leave, this.radius), end);
      if (finish.cost < Infinity) this.#addEnd(label, end, leave, finish.cost * this.tactics.unit);
    }
  }

  /** Heads for the centre of a disc as far as its rim, and gives the cost. The aim's spots are where walls cut that. */
  #enterDisc(label: number, hub: Pivot): number {
    const { roadmap } = this;
    const { tangent } = roadmap.caster;
    const pivot = this.labels.pivots[label];
    if (!tangent.fit(pivot, hub) || !this.#canLeave(label, tangent.leave)) return Infinity;
    const { leave, dx, dy } = tangent;
    const length = Math.max(tangent.length - this.#aim.reach, 0);
    const from = pivot.pointAt(leave, this.radius);
    const to = { x: from.x + length * dx, y: from.y + length * dy };
    const cost = roadmap.price(from, to) * this.tactics.unit;
    const end = cost < Infinity && anchorAt(roadmap.ruler.floor, to);
    if (!end) return Infinity;
    this.#addEnd(label, new Pivot(end, end.triangles), leave, cost);
    return cost;
  }

  #canLeave(label: number, leave: number): boolean {
    const angle = this.labels.arrivals[label];
    return leave >= angle - WOBBLE && this.labels.pivots[label].joins(angle, leave);
  }

  #addEnd(label: number, end: Pivot, leave: number, cost: number): void {
    const { labels } = this;
    const arc = Math.max(leave - labels.arrivals[label], 0) * this.radius * labels.pivots[label].factor;
    this.cost = labels.costs[label] + arc * this.tactics.unit + cost;
    this.arrival = this.remaining = 0;
    this.departure = leave;
    this.#add(end, label);
  }
}
