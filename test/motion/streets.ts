import { WaypointGraph, type Point, type Random } from 'polku';
import { expect } from 'vitest';
import { at, distance, pointToSegment } from '../support/geometry.js';

/** In `edges`, 'a-b' is a two-way edge and 'a>b' a one-way one. */
export function streets(places: Record<string, [number, number]>, edges: string): WaypointGraph {
  const graph = new WaypointGraph();
  for (const [id, [x, y]] of Object.entries(places)) graph.addWaypoint(id, at(x, y));
  for (const [from, kind, to] of edges.split(' ')) graph.connect(from, to, { oneWay: kind === '>' });
  return graph;
}

/** A square with sides of 10: a and b along the top, then c and d along the bottom. */
export function square(edges = 'a-b b-c c-d d-a'): WaypointGraph {
  return streets({ a: [0, 0], b: [10, 0], c: [10, 10], d: [0, 10] }, edges);
}

/** Crooked blocks, with some bridges across them. All waypoints can reach each other, since rows are two-way. */
export function randomTown(random: Random, side = 4): WaypointGraph {
  const graph = new WaypointGraph();
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const id = `${x},${y}`;
      graph.addWaypoint(id, at(10 * x + random.between(-2, 2), 10 * y + random.between(-2, 2)));
      if (x > 0) graph.connect(`${x - 1},${y}`, id);
      if (y > 0) graph.connect(`${x},${y - 1}`, id, { oneWay: x > 0 && random.chance(0.5) });
      if (x === 0 || y === 0 || random.chance(0.7)) continue;
      graph.connect(id, `${x - 1},${y - 1}`, { oneWay: true });
      graph.connect(`${x - 1},${y}`, `${x},${y - 1}`, { cost: random.between(5, 40) });
    }
  }
  return graph;
}

export function placeOf(graph: WaypointGraph, id: string): Point {
  const { x, y } = graph.getWaypoint(id) as Point;
  return at(x, y);
}

/** A direction in which an edge may be walked, when it is open. */
interface Way {
  tail: Point;
  head: Point;
}

export function waysOf(graph: WaypointGraph): Way[] {
  return graph.edges().flatMap(({ from, to, oneWay }) => {
    const [tail, head] = [placeOf(graph, from), placeOf(graph, to)];
    return [{ tail, head }, ...(oneWay ? [] : [{ tail: head, head: tail }])];
  });
}

export function offsetFrom(ways: Way[], point: Point): number {
  return Math.min(...ways.map(({ tail, head }) => pointToSegment(point, tail, head)));
}

/** By brute force: whether one short step runs along an edge, or along two that meet, and never against one. */
export function expectLawfulStep(ways: Way[], before: Point, after: Point, stride: number): void {
  const [starts, ends] = [before, after].map((point) =>
    ways.filter(({ tail, head }) => pointToSegment(point, tail, head) < 1e-4),
  );
  const lengths = starts.flatMap((start) =>
    ends.map((end) => {
      if (start === end) return distance(before, end.head) - distance(after, end.head);
      return distance(start.head, end.tail) === 0
        ? distance(before, start.head) + distance(end.tail, after)
        : NaN;
    }),
  );
  const isLawful = lengths.some((length) => length > -1e-4 && length < stride + 1e-4);
  expect(isLawful, `the step ${JSON.stringify([before, after])}`).toBe(true);
}
