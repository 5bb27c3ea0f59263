import type { Path, Point } from 'polku';
import { ensure, ensureClose } from '../support/assertions.js';
import { gap, type Model } from './model.js';

const TOUCH = 1e-7;

interface Arc {
  from: string;
  to: string;
  cost: number;
}

const between = (a: Point, b: Point, share: number) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

function footOn(a: Point, b: Point, point: Point): Point {
  const share = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / gap(a, b) ** 2 || 0;
  return between(a, b, Math.min(Math.max(share, 0), 1));
}

/** Answers by brute force. A place between waypoints becomes a vertex of its own, which cuts the arcs under it. */
export class Oracle {
  readonly points: Map<string, Point>;
  arcs: Arc[] = [];

  constructor(model: Model, areaCosts: Record<string, number> = {}) {
    this.points = new Map(model.points);
    for (const { from, to, oneWay, cost, area, isOpen } of model.edges) {
      const factor = areaCosts[area ?? ''] ?? 1;
      if (!isOpen || factor === Infinity) continue;
      const price = factor * (cost ?? gap(model.pointOf(from), model.pointOf(to)));
      this.arcs.push({ from, to, cost: price });
      if (!oneWay) this.arcs.push({ from: to, to: from, cost: price });
    }
  }

  #endsOf({ from, to }: Arc): [Point, Point] {
    return [this.points.get(from) as Point, this.points.get(to) as Point];
  }

  nearest(point: Point): Point {
    const places = [...this.points.values(), ...this.arcs.map((arc) => footOn(...this.#endsOf(arc), point))];
    return places.reduce((best, place) => (gap(place, point) < gap(best, point) ? place : best));
  }

  /** The vertices at a place. Each arc gets one of its own, so that nobody turns where two arcs only cross. */
  cutAt(place: Point): string[] {
    const here = [...this.points].filter(([, point]) => gap(point, place) < TOUCH).map(([id]) => id);
    if (here.length > 0) return here;
    this.arcs = this.arcs.flatMap((arc) => {
      const [a, b] = this.#endsOf(arc);
      if (gap(footOn(a, b, place), place) >= TOUCH) return [arc];
      const id = `cut ${this.points.size}`;
      const share = gap(a, place) / gap(a, b);
      this.points.set(id, place);
      here.push(id);
      return [
        { from: arc.from, to: id, cost: arc.cost * share },
        { from: id, to: arc.to, cost: arc.cost * (1 - share) },
      ];
    });
    return here;
  }

  /** Bellman and Ford's method. */
  costsFrom(starts: string[], costOf = (arc: Arc) => arc.cost): (id: string) => number {
    const costs = new Map(starts.map((id) => [id, 0]));
    const costTo = (id: string) => costs.get(id) ?? Infinity;
    for (let hasChanged = true; hasChanged;) {
      hasChanged = false;
      for (const arc of this.arcs) {
        if (costTo(arc.from) + costOf(arc) >= costTo(arc.to)) continue;
        costs.set(arc.to, costTo(arc.from) + costOf(arc));
        hasChanged = true;
      }
    }
    return costTo;
  }

  costBetween(from: Point, to: Point): number {
    const starts = this.cutAt(from);
    const goals = this.cutAt(to);
    return Math.min(...goals.map(this.costsFrom(starts)));
  }

  /** Places close together along all that can be reached, each with a cost of getting there. */
  samplesFrom(from: Point): (Point & { cost: number })[] {
    const costTo = this.costsFrom(this.cutAt(from));
    const along = (arc: Arc) =>
      Array.from({ length: 41 }, (_, step) => ({
        ...between(...this.#endsOf(arc), step / 40),
        cost: costTo(arc.from) + (arc.cost * step) / 40,
      }));
    const vertices = [...this.points].map(([id, point]) => ({ ...point, cost: costTo(id) }));
    return [...vertices, ...this.arcs.flatMap(along)].filter(({ cost }) => cost < Infinity);
  }

  /** Checks that each leg runs forwards along an open arc, and, unless arcs overlap, that the cost adds up. */
  ensureWalkable({ points, cost }: Path, mayOverlap = false): void {
    let total = 0;
    points.slice(1).forEach((to, index) => {
      const from = points[index];
      const prices = this.arcs.flatMap((arc) => {
        const [a, b] = this.#endsOf(arc);
        const isAlong = [from, to].every((point) => gap(footOn(a, b, point), point) < TOUCH);
        return isAlong && gap(a, from) <= gap(a, to) + TOUCH ? [(arc.cost * gap(from, to)) / gap(a, b)] : [];
      });
      ensure(prices.length > 0, 'each leg runs along an open edge', from, to);
      total += Math.min(...prices);
    });
    if (!mayOverlap) ensureClose(cost, total, 'the cost of the legs', TOUCH);
  }
}
