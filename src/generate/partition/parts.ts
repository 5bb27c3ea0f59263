import type { Box } from '../../core/box.js';

/** A node of the partition: free, taken, or cut in two. */
export class Part {
  halves: [Part, Part] | undefined = undefined;
  /** The most that any free part within it has of each. All are 0 if it is taken. */
  area = 0;
  width = 0;
  height = 0;
  /** Without it, a flat sliver and an upright one would together seem to hold anything. */
  shorterSide = 0;

  constructor(
    readonly parent: Part | undefined,
    readonly left: number,
    readonly top: number,
    readonly right: number,
    readonly bottom: number,
    isFree: boolean,
  ) {
    this.become(isFree);
  }

  become(isFree: boolean): void {
    this.halves = undefined;
    this.width = isFree ? this.right - this.left : 0;
    this.height = isFree ? this.bottom - this.top : 0;
    this.area = this.width * this.height;
    this.shorterSide = Math.min(this.width, this.height);
  }

  /** Returns the first half or the second, or itself if the line misses it. */
  cut(axis: 'x' | 'y', at: number, wanted: 0 | 1): Part {
    const { left, top, right, bottom } = this;
    if (axis === 'x' ? at <= left || at >= right : at <= top || at >= bottom) return this;
    const isFree = this.area > 0;
    this.halves =
      axis === 'x'
        ? [new Part(this, left, top, at, bottom, isFree), new Part(this, at, top, right, bottom, isFree)]
        : [new Part(this, left, top, right, at, isFree), new Part(this, left, at, right, bottom, isFree)];
    return this.halves[wanted];
  }
}

/** The first cuts go across the longer side, which keeps the parts that are left squarish. */
export function carve(whole: Part, { x, y, width, height }: Box, isFree: boolean): void {
  const across = (part: Part): Part => part.cut('x', x, 1).cut('x', x + width, 0);
  const down = (part: Part): Part => part.cut('y', y, 1).cut('y', y + height, 0);
  const piece =
    whole.right - whole.left > whole.bottom - whole.top ? down(across(whole)) : across(down(whole));
  piece.become(isFree);
  for (let part = piece.parent; part?.halves; part = part.parent) {
    const [first, second] = part.halves;
    if (!first.halves && !second.halves && first.area > 0 === second.area > 0) {
      part.become(first.area > 0);
    } else {
      part.area = Math.max(first.area, second.area);
      part.width = Math.max(first.width, second.width);
      part.height = Math.max(first.height, second.height);
      part.shorterSide = Math.max(first.shorterSide, second.shorterSide);
    }
  }
}

/** The uncut parts, either free or taken, that overlap an area: all of them, or so many. */
export function partsUnder(root: Part, area: Box, isFree: boolean, most = Infinity): Part[] {
  const { x, y, width, height } = area;
  const found: Part[] = [];
  const pending = [root];
  for (let part = pending.pop(); part && found.length < most; part = pending.pop()) {
    if (part.left >= x + width || part.right <= x || part.top >= y + height || part.bottom <= y) continue;
    if (part.halves) pending.push(...part.halves);
    else if (part.area > 0 === isFree) found.push(part);
  }
  return found;
}

/** The largest free part that holds a rectangle. */
export function roomiest(root: Part, width: number, height: number): Part | undefined {
  let best: Part | undefined;
  let bestArea = 0;
  const shorterSide = Math.min(width, height);
  const pending = [root];
  for (let part = pending.pop(); part; part = pending.pop()) {
    if (part.area <= bestArea || part.shorterSide < shorterSide) continue;
    if (part.width < width || part.height < height) continue;
    if (part.halves) {
      const [first, second] = part.halves;
      if (first.area < second.area) pending.push(first, second);
      else pending.push(second, first);
    } else if (part.left + width <= part.right && part.top + height <= part.bottom) {
      best = part;
      bestArea = part.area;
    }
  }
  return best;
}

/**
 * Finds a place for a rectangle across several free parts, for as long as there is one. Whatever blocks a corner
 * rules out every place up to its own far corner, which leaves those to its right and those below it.
 * A place that has been ruled out is never tried again, so freeing any ground spoils the search.
 */
export function* gapsIn(root: Part, width: number, height: number): Generator<Box, undefined> {
  // Each holds the places from a corner, rightwards and down to a limit.
  const pending = [{ left: root.left, top: root.top, limit: Infinity }];
  for (let places = pending.pop(); places; places = pending.pop()) {
    const { left, top, limit } = places;
    if (top >= limit || left + width > root.right || top + height > root.bottom) continue;
    const area = { x: left, y: top, width, height };
    const blocker = partsUnder(root, area, false, 1).at(0);
    if (blocker) {
      const { right, bottom } = blocker;
      pending.push({ left, top: bottom, limit }, { left: right, top, limit: Math.min(limit, bottom) });
    } else {
      pending.push(places);
      yield area;
    }
  }
}
