import type { Point } from '../../core/point.js';

/** Angles run clockwise from east up to this. They keep the order of true angles, and need no trigonometry. */
export const TURN = 4;
/** Every wedge is widened by this angle, so that rounding loses nothing on its edges. */
export const FRINGE = 1e-7;

export type Wedge = [low: number, high: number];

export function angleOf(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const share = dy / (Math.abs(dx) + Math.abs(dy));
  return dx < 0 ? 2 - share : dy < 0 ? TURN + share : share;
}

/** Clockwise from one angle to another, in two parts if it passes east. */
export function spanOf(from: number, to: number): Wedge[] {
  const low = from < 0 ? from + TURN : from;
  const high = to > TURN ? to - TURN : to;
  return low <= high
    ? [[low, high]]
    : [
        [0, high],
        [low, TURN],
      ];
}

export function widthOf(wedges: readonly Wedge[]): number {
  return wedges.reduce((width, [low, high]) => width + high - low, 0);
}

export function holds(wedges: readonly Wedge[], angle: number): boolean {
  return wedges.some(([low, high]) => angle >= low - FRINGE / 2 && angle <= high + FRINGE / 2);
}

export function overlapOf(wedges: readonly Wedge[], others: readonly Wedge[]): Wedge[] {
  const overlap: Wedge[] = [];
  for (const [low, high] of wedges) {
    for (const [start, end] of others)
      if (low < end && start < high) overlap.push([Math.max(low, start), Math.min(high, end)]);
  }
  return overlap;
}

export function merged(wedges: Wedge[]): Wedge[] {
  const apart: Wedge[] = [];
  for (const [low, high] of wedges.sort((a, b) => a[0] - b[0])) {
    const last = apart.at(-1);
    if (last && low <= last[1]) last[1] = Math.max(last[1], high);
    else apart.push([low, high]);
  }
  return apart;
}
