import type { Cell } from 'polku';
import type { Span } from '../backup.js';
import { parityOf, type Lattice } from '../lattice.js';

/**
 * Offers `take` the first cell, and once each the cells that share a side with one that it took. Gives the span of
 * those taken.
 */
export function flood(lattice: Lattice, first: Cell, take: (x: number, y: number) => boolean): Span {
  const { width, height } = lattice.level;
  // Steps along the row come last, and so are followed first, which keeps to memory that is in the cache.
  const stepsByParity = [0, 1, 2, 3].map((parity) => {
    const sides = lattice.sides(parity & 1, parity >> 1).toSorted((a, b) => Math.abs(b.y) - Math.abs(a.y));
    return Int32Array.from(sides.flatMap(({ x, y }) => [x, y]));
  });
  const isSeen = new Uint8Array(width * height);
  const waiting = new Int32Array(width * height);
  const span = { left: width, top: height, right: 0, bottom: 0 };
  waiting[0] = first.y * width + first.x;
  isSeen[waiting[0]] = 1;
  for (let count = 1; count > 0;) {
    const index = waiting[--count];
    const y = (index / width) | 0;
    const x = index - y * width;
    if (!take(x, y)) continue;
    span.left = Math.min(span.left, x);
    span.top = Math.min(span.top, y);
    span.right = Math.max(span.right, x);
    span.bottom = Math.max(span.bottom, y);
    const steps = stepsByParity[parityOf(x, y)];
    for (let step = 0; step < steps.length; step += 2) {
      const nextX = x + steps[step];
      const nextY = y + steps[step + 1];
      const next = nextY * width + nextX;
      if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height || isSeen[next]) continue;
      isSeen[next] = 1;
      waiting[count++] = next;
    }
  }
  return span;
}
