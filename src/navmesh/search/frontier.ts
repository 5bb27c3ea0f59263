import { distance } from '../../core/point.js';
import { anchorAt, type Anchor } from '../map/anchor.js';
import { ARRIVE, COST, LEG, TARGET } from '../roadmap/caster.js';
import { Pivot } from '../roadmap/pivot.js';
import type { Roadmap } from '../roadmap/roadmap.js';
import { Estimate, type Aim } from './aim.js';
import { BEATEN, CLOSED, NO_LABEL, type Labels } from './labels.js';
import { Tree, type Tactics } from './tree.js';

export const PAUSED = -2;
export const EXHAUSTED = -3;

/** Two costs that are closer than this share differ by rounding alone. */
export const ROUNDING = 1 + 1e-12;

const START = 0;

/** A leg from a pivot to an end. */
interface Finish {
  readonly id: number;
  readonly end: Pivot;
  readonly leave: number;
  readonly cost: number;
  /** One more than the next from the same pivot. */
  readonly next: number;
}

/** A best-first search of a roadmap, from a start to an aim. */
export class Frontier {
  readonly roadmap: Roadmap;
  readonly labels: Labels;
  readonly tactics: Tactics;
  readonly tree: Tree;
  expanded = 0;
  /** Whether it has had to choose between labels of the same priority. */
  hasTied = false;
  #aim!: Aim;
  /** The centre of an aim that is a disc. */
  #hub: Pivot | undefined;
  #finishes: Finish[] = [];

  constructor(roadmap: Roadmap, labels: Labels, start: Anchor, tactics: Tactics) {
    this.roadmap = roadmap;
    this.labels = labels;
    this.tactics = tactics;
    this.tree = new Tree(roadmap, labels, new Pivot(start, start.triangles), tactics);
  }

  /** Call it before the first step. Once the search is exhausted, another aim takes no further search. */
  aimAt(aim: Aim): void {
    const { labels, roadmap } = this;
    this.forgetFinishes();
    this.#aim = aim;
    this.#hub = aim.isDisc ? new Pivot(aim.centre, []) : undefined;
    this.tree.estimate = new Estimate(aim, this.tactics.rate, roadmap.ruler.floor);
    if (labels.states[START] !== CLOSED) return;
    this.#findFinishes();
    this.#runStraight();
    for (const id of new Set(this.#finishes.map((finish) => finish.id)))
      for (let label = labels.firsts[id >> 1] - 1; label !== NO_LABEL; label = labels.siblings[label])
        if (labels.ids[label] === id) this.#finishFrom(label);
  }

  /** Gives the label that has come to an end, or else PAUSED or EXHAUSTED. */
  advance(budget: number): number {
    const { labels } = this;
    const { heap } = labels;
    for (const stopAt = this.expanded + budget; heap.size > 0;) {
      const label = heap.items[0];
      const isEnd = label !== START && labels.ids[label] < 0;
      if (!isEnd && labels.states[label] !== BEATEN && this.expanded + 1 > stopAt) return PAUSED;
      const priority = heap.priorities[0];
      heap.pop();
      this.hasTied ||= heap.size > 0 && heap.priorities[0] === priority;
      if (labels.states[label] === BEATEN) continue;
      labels.states[label] = CLOSED;
      if (isEnd) return label;
      this.expanded++;
      if (label === START) this.#setOut();
      else this.#expand(label);
    }
    return EXHAUSTED;
  }

  forgetFinishes(): void {
    for (const { id } of this.#finishes) this.labels.finishes[id] = 0;
    this.#finishes = [];
  }

  #setOut(): void {
    const { tree, tactics } = this;
    const { caster, pivots } = this.roadmap;
    const start = tree.pivotOf(START);
    const least = this.#runStraight() * tactics.unit;
    if (least <= tree.estimate.at(start.x, start.y) * ROUNDING && least <= tactics.limit) return;
    this.#findFinishes();
    caster.cast(start, false, this.#horizon(), this.#aim.spots.length === 1 ? this.#aim.spots[0] : undefined);
    this.labels.makeRoom(pivots.byId.length);
    tree.follow(START, caster.legs, 0, caster.size);
  }

  /** No corner that a path within the limit turns round is further than this from its two ends together. */
  #horizon(): number {
    const { isLocal, limit, unit } = this.tactics;
    return isLocal ? limit / unit + 2 * this.roadmap.ruler.radius : Infinity;
  }

  /** No corner that such a path comes to next is further than this from a label's own. */
  #reachFrom(label: number): number {
    const { radius, floor } = this.roadmap.ruler;
    const left = this.#horizon() - this.labels.costs[label] / this.tactics.unit;
    const toEnd = distance(this.tree.pivotOf(label), this.#aim.centre) + this.#aim.reach + radius;
    // Whatever it goes past its end, it must come back.
    return Math.min(left, (left + toEnd) / 2) + floor.mesh.tolerance;
  }

  /** Offers the straight runs from the start to the ends, and gives the least cost among them. */
  #runStraight(): number {
    const start = this.tree.pivotOf(START);
    let least = this.#hub ? this.#enterDisc(START, this.#hub) : Infinity;
    for (const spot of this.#aim.spots) {
      const cost = this.roadmap.price(start, spot);
      if (cost < Infinity) this.tree.finish(START, new Pivot(spot, spot.triangles), 0, cost);
      least = Math.min(least, cost);
    }
    return least;
  }

  #findFinishes(): void {
    const { labels } = this;
    const { caster, pivots } = this.roadmap;
    for (const spot of this.#aim.spots) {
      const end = new Pivot(spot, spot.triangles);
      caster.cast(end, true, this.#horizon(), this.tree.pivotOf(START));
      labels.makeRoom(pivots.byId.length);
      const { legs, size } = caster;
      for (let at = 0; at < size; at += LEG) {
        // Walked the other way, a leg passes its corner on the other hand.
        const { id } = (pivots.byId[legs[at + TARGET]] as Pivot).mate;
        const finish = {
          id,
          end,
          leave: -legs[at + ARRIVE],
          cost: legs[at + COST],
          next: labels.finishes[id],
        };
        labels.finishes[id] = this.#finishes.push(finish);
      }
    }
  }

  #expand(label: number): void {
    const { labels, roadmap, tree } = this;
    const { fans } = roadmap;
    const id = labels.ids[label];
    const reach = this.tactics.isLocal ? this.#reachFrom(label) : Infinity;
    if (!fans.has(id, reach)) {
      const pivot = tree.pivotOf(label);
      if (pivot.hop) {
        const landing = roadmap.pivots.landings.get(pivot.hop);
        if (landing && !this.tactics.skipsLinks) tree.hop(label, landing, pivot.hop.cost);
        return;
      }
      roadmap.castFan(pivot, reach);
    }
    labels.makeRoom(roadmap.pivots.byId.length);
    if (labels.finishes[id] > 0) this.#finishFrom(label);
    if (this.#hub) this.#enterDisc(label, this.#hub);
    tree.follow(label, fans.legs, fans.startOf(id), fans.endOf(id));
  }

  #finishFrom(label: number): void {
    const { labels, roadmap, tree } = this;
    for (let place = labels.finishes[labels.ids[label]]; place > 0; place = this.#finishes[place - 1].next) {
      const { end, leave, cost: known } = this.#finishes[place - 1];
      if (!tree.canLeave(label, leave)) continue;
      const cost =
        known < 0 ? roadmap.price(tree.pivotOf(label).pointAt(leave, roadmap.ruler.radius), end) : known;
      if (cost < Infinity) tree.finish(label, end, leave, cost);
    }
  }

  /** Heads for the centre of a disc as far as its rim, and gives the cost. The aim's spots are where walls cut that. */
  #enterDisc(label: number, hub: Pivot): number {
    const { roadmap, tree } = this;
    const { tangent } = roadmap.caster;
    const pivot = tree.pivotOf(label);
    if (!tangent.fit(pivot, hub) || !tree.canLeave(label, tangent.leave)) return Infinity;
    const { leave, dx, dy } = tangent;
    const length = Math.max(tangent.length - this.#aim.reach, 0);
    const from = pivot.pointAt(leave, roadmap.ruler.radius);
    const to = { x: from.x + length * dx, y: from.y + length * dy };
    const cost = roadmap.price(from, to);
    const end = cost < Infinity && anchorAt(roadmap.ruler.floor, to);
    if (!end) return Infinity;
    tree.finish(label, new Pivot(end, end.triangles), leave, cost);
    return cost;
  }
}
