import type { Bounds } from '../../core/change-log.js';
import { clamp } from '../../core/maths.js';
import { orient } from '../geometry/plane.js';
import type { Patch, Ring } from './patch.js';
import { Vertices } from './vertices.js';

/** One pass finds the crossings, and the next any that rounding them has made. A third is rare. */
const MOST_PASSES = 8;

/** The part of one ring of a patch that lies in a tile. */
export interface Piece {
  readonly patch: Patch;
  readonly ring: Ring;
}

/** A straight part of the outline of a patch, or of the tile itself. */
export interface Side {
  readonly from: number;
  readonly to: number;
  readonly patch: Patch | undefined;
}

/** The outlines in one tile, split so that sides meet only at their ends. */
export interface Arrangement {
  readonly vertices: Vertices;
  readonly sides: readonly Side[];
}

interface Span extends Side, Bounds {
  /** The vertices at which it must be split. */
  splits: number[] | undefined;
  /** Two sides that have both been through a pass unchanged do not meet. */
  isNew: boolean;
}

export function arrange(bounds: Bounds, pieces: readonly Piece[], tolerance: number): Arrangement {
  // Rounding may go on making new crossings in a tight knot. A wider weld closes the knot, so this ends.
  for (let weld = tolerance / 2; ; weld *= 1.5) {
    const vertices = new Vertices(bounds, weld);
    const { left, top, right, bottom } = bounds;
    let spans: Span[] = [];
    addRing(spans, vertices, [left, top, right, top, right, bottom, left, bottom], undefined);
    for (const { patch, ring } of pieces) addRing(spans, vertices, ring, patch);
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      if (!findSplits(spans, vertices)) return { vertices, sides: spans };
      spans = applySplits(spans, vertices);
    }
  }
}

function addRing(spans: Span[], vertices: Vertices, ring: Ring, patch: Patch | undefined): void {
  let from = vertices.weld(ring[ring.length - 2], ring[ring.length - 1]);
  for (let at = 0; at < ring.length; at += 2) {
    const to = vertices.weld(ring[at], ring[at + 1]);
    if (from !== to) spans.push(spanOf(vertices, from, to, patch));
    from = to;
  }
}

function spanOf({ xs, ys, tolerance }: Vertices, from: number, to: number, patch: Patch | undefined): Span {
  return {
    from,
    to,
    patch,
    left: Math.min(xs[from], xs[to]) - tolerance,
    top: Math.min(ys[from], ys[to]) - tolerance,
    right: Math.max(xs[from], xs[to]) + tolerance,
    bottom: Math.max(ys[from], ys[to]) + tolerance,
    splits: undefined,
    isNew: true,
  };
}

function findSplits(spans: Span[], vertices: Vertices): boolean {
  spans.sort((a, b) => a.left - b.left);
  for (let first = 0; first < spans.length; first++) {
    const a = spans[first];
    const { top, right, bottom, isNew } = a;
    for (let second = first + 1; second < spans.length; second++) {
      const b = spans[second];
      if (b.left > right) break;
      if (b.top <= bottom && b.bottom >= top && (isNew || b.isNew)) meet(a, b, vertices);
    }
  }
  return spans.some((span) => span.splits);
}

function meet(a: Span, b: Span, vertices: Vertices): void {
  const touches =
    touch(a, b.from, vertices) +
    touch(a, b.to, vertices) +
    touch(b, a.from, vertices) +
    touch(b, a.to, vertices);
  if (touches > 0) return;
  const { xs, ys } = vertices;
  const before = sideOf(b, a.from, vertices);
  const after = sideOf(b, a.to, vertices);
  if (Math.sign(before) * Math.sign(after) >= 0) return;
  if (Math.sign(sideOf(a, b.from, vertices)) * Math.sign(sideOf(a, b.to, vertices)) >= 0) return;
  const share = before / (before - after);
  // Keeping it within b's bounds puts it exactly on a side that is level or upright.
  const within = (values: number[]): number => {
    const value = values[a.from] + share * (values[a.to] - values[a.from]);
    const [first, last] = [values[b.from], values[b.to]];
    return clamp(value, Math.min(first, last), Math.max(first, last));
  };
  const crossing = vertices.weld(within(xs), within(ys));
  for (const span of [a, b])
    if (crossing !== span.from && crossing !== span.to) (span.splits ??= []).push(crossing);
}

function sideOf({ from, to }: Span, vertex: number, { xs, ys }: Vertices): number {
  return orient(xs[from], ys[from], xs[to], ys[to], xs[vertex], ys[vertex]);
}

/** 1 if the vertex is an end of the side, or lies on it and so splits it. */
function touch(span: Span, vertex: number, { xs, ys, tolerance }: Vertices): number {
  const { from, to } = span;
  if (vertex === from || vertex === to) return 1;
  const dx = xs[to] - xs[from];
  const dy = ys[to] - ys[from];
  const x = xs[vertex] - xs[from];
  const y = ys[vertex] - ys[from];
  const across = dx * y - dy * x;
  const square = dx * dx + dy * dy;
  // The margin is under the weld's, so that it cannot draw a tile's own side to a vertex that is off it.
  if (across * across > (square * tolerance * tolerance) / 4) return 0;
  const along = dx * x + dy * y;
  if (along <= 0 || along >= square) return 0;
  (span.splits ??= []).push(vertex);
  return 1;
}

function applySplits(spans: readonly Span[], vertices: Vertices): Span[] {
  const { xs, ys } = vertices;
  const parts: Span[] = [];
  for (const span of spans) {
    const { from, to, splits, patch } = span;
    span.isNew = false;
    if (!splits) {
      parts.push(span);
      continue;
    }
    const along = (vertex: number): number =>
      (xs[vertex] - xs[from]) * (xs[to] - xs[from]) + (ys[vertex] - ys[from]) * (ys[to] - ys[from]);
    splits.sort((a, b) => along(a) - along(b) || a - b).push(to);
    let last = from;
    for (const vertex of splits) {
      if (vertex !== last) parts.push(spanOf(vertices, last, vertex, patch));
      last = vertex;
    }
  }
  return parts;
}
