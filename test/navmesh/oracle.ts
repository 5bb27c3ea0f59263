import type { Point } from 'polku';
import { dijkstra } from '../support/dijkstra.js';
import { at, distance } from '../support/geometry.js';
import { listOf } from '../support/property.js';
import { segmentToSegment, type Scene } from './scene.js';

/** A point keeps this far from walls here, which is what shuts the gaps of no width. */
export const HAIR = 1e-6;
/** The mesh draws curves up to this much larger. */
const SWELL = 1.005;

export interface Link {
  from: Point;
  to: Point;
  cost: number;
}

/** A visibility graph over a ring of points round every vertex. Each of its paths is one that the disc can walk. */
export class VisibilityGraph {
  readonly nodes: Point[];
  readonly #scene: Scene;
  readonly #radius: number;
  readonly #sights = new Map<Point, Map<Point, boolean>>();

  constructor(scene: Scene, radius: number) {
    this.#scene = scene;
    this.#radius = Math.max(radius, HAIR);
    const sides = radius > 0 ? 16 : 6;
    const rings = new Map<string, Point[]>();
    for (const { a, b, thickness } of scene.edges) {
      const reach = (1.0001 * (this.#radius + SWELL * thickness)) / Math.cos(Math.PI / sides);
      for (const { x, y } of [a, b]) {
        const angles = listOf(sides, (index) => ((2 * index + 1) * Math.PI) / sides);
        // Rings for a point are wide enough that no direction along a wall is lost between two of theirs.
        const scale = radius > 0 ? reach : 20 * reach;
        rings.set(
          `${x} ${y} ${thickness}`,
          angles.map((angle) => at(x + scale * Math.cos(angle), y + scale * Math.sin(angle))),
        );
      }
    }
    this.nodes = [...rings.values()].flat().filter((node) => !scene.isInWall(node) && this.sees(node, node));
  }

  sees(from: Point, to: Point): boolean {
    const radius = this.#radius;
    const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
    const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
    return this.#scene.edges.every(({ a, b, thickness }) => {
      const room = radius + SWELL * thickness;
      const isApart =
        Math.min(a.x, b.x) > right + room ||
        Math.max(a.x, b.x) < left - room ||
        Math.min(a.y, b.y) > bottom + room ||
        Math.max(a.y, b.y) < top - room;
      return isApart || segmentToSegment(from, to, a, b) >= room;
    });
  }

  /** The cost to each goal. All the points must be on open ground. */
  costs(from: Point, goals: Point[], links: Link[] = []): number[] {
    const points = [from, ...goals, ...links.flatMap((link) => [link.from, link.to]), ...this.nodes];
    const best = points.map(() => Infinity);
    best[0] = 0;
    const costs = dijkstra(points.length, 0, (node, visit) => {
      const offer = (other: number, cost: number, isOpen: () => boolean) => {
        if (best[node] + cost >= best[other] || !isOpen()) return;
        best[other] = best[node] + cost;
        visit(other, cost);
      };
      points.forEach((point, other) =>
        offer(other, distance(points[node], point), () => this.#seesKnown(points[node], point)),
      );
      for (const link of links)
        if (link.from === points[node]) offer(points.indexOf(link.to), link.cost, () => true);
    });
    return costs.slice(1, 1 + goals.length);
  }

  #seesKnown(from: Point, to: Point): boolean {
    if (!this.#sights.has(from)) this.#sights.set(from, new Map());
    const known = this.#sights.get(from);
    if (!known.has(to)) known.set(to, this.sees(from, to));
    return known.get(to);
  }
}
