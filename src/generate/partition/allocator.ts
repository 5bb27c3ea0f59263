import { checkFinite, checkObject, checkPositive } from '../../core/checks.js';
import { Random } from '../../core/random.js';
import { checkKeys } from '../../core/settings.js';
import type { Rectangle, Seeded } from '../settings.js';

export interface SpaceAllocatorSettings extends Seeded {
  /** In any units. */
  width: number;
  height: number;
}

/** A node of the partition: free, taken, or cut in two. */
class Part {
  halves: [Part, Part] | undefined = undefined;
  /** The most that any free part within it has of each. All are 0 if it is taken. */
  area = 0;
  width = 0;
  height = 0;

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

/**
 * Hands out rectangles that never overlap. Each comes from the largest free part of the map, which it cuts up,
 * so they are evenly spread however many are asked for.
 */
export class SpaceAllocator {
  readonly #root: Part;
  readonly #random: Random;

  constructor(settings: SpaceAllocatorSettings) {
    checkKeys('settings', settings, ['seed', 'width', 'height']);
    checkPositive('width', settings.width);
    checkPositive('height', settings.height);
    this.#random = new Random(settings.seed);
    this.#root = new Part(undefined, 0, 0, settings.width, settings.height, true);
  }

  /** Takes a free rectangle, or gives undefined if no part holds one. While all sizes are whole, so are places. */
  allocate(width: number, height: number = width): Rectangle | undefined {
    checkPositive('width', width);
    checkPositive('height', height);
    const part = this.#roomiest(width, height);
    if (!part) return undefined;
    const x = part.left + this.#offset(part.width, width);
    const area = { x, y: part.top + this.#offset(part.height, height), width, height };
    carve(part, area, false);
    return area;
  }

  /** Takes an area that is in use already, such as a lake. It may overlap others, or the edge. */
  reserve(area: Rectangle): void {
    this.#mark(area, false);
  }

  /** Frees an area, whatever took it. */
  release(area: Rectangle): void {
    this.#mark(area, true);
  }

  #roomiest(width: number, height: number): Part | undefined {
    const pending = [this.#root];
    for (let part = pending.pop(); part; part = pending.pop()) {
      if (part.width < width || part.height < height) continue;
      if (!part.halves) return part;
      const [first, second] = part.halves;
      if (first.area < second.area) pending.push(first, second);
      else pending.push(second, first);
    }
    return undefined;
  }

  /** Likeliest near the middle, and such that as many more of this size still fit on either side. */
  #offset(room: number, size: number): number {
    const slots = Math.floor(room / size);
    const spare = Math.max(room - slots * size, 0);
    const slot = Math.floor((slots * (this.#random.next() + this.#random.next())) / 2);
    const isWhole = Number.isInteger(room) && Number.isInteger(size);
    const share = this.#random.next();
    return slot * size + (isWhole ? Math.floor(share * (spare + 1)) : share * spare);
  }

  #mark(area: Rectangle, isFree: boolean): void {
    checkObject('area', area);
    const { x, y, width, height } = area;
    checkFinite('area.x', x);
    checkFinite('area.y', y);
    checkPositive('area.width', width);
    checkPositive('area.height', height);
    const pending = [this.#root];
    const touched: Part[] = [];
    for (let part = pending.pop(); part; part = pending.pop()) {
      if (part.left >= x + width || part.right <= x || part.top >= y + height || part.bottom <= y) continue;
      if (part.halves) pending.push(...part.halves);
      else if (part.area > 0 !== isFree) touched.push(part);
    }
    for (const part of touched) carve(part, area, isFree);
  }
}

/** The first cuts go across the longer side, which keeps the parts that are left squarish. */
function carve(whole: Part, { x, y, width, height }: Rectangle, isFree: boolean): void {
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
    }
  }
}
