import { checkFinite, checkObject, checkPositive } from '../../core/checks.js';
import { Random } from '../../core/random.js';
import { checkKeys } from '../../core/settings.js';
import type { Box } from '../../core/box.js';
import type { Seeded } from '../settings.js';
import { carve, gapsIn, Part, partsUnder, roomiest } from './parts.js';

/** The map that a `SpaceAllocator` shares out. Its top left corner is (0, 0). */
export interface SpaceAllocatorSettings extends Seeded {
  /** In any units, and above 0. It need not be whole. */
  width: number;
  /** In the same units as `width`, and above 0. */
  height: number;
}

/** So many sizes may each go on with their search for gaps from where it stopped. */
const MOST_SEARCHES = 256;

/**
 * Hands out rectangles that never overlap. Each comes from the largest free part of the map, which it cuts up,
 * so they are evenly spread however many are asked for.
 */
export class SpaceAllocator {
  readonly #root: Part;
  readonly #random: Random;
  readonly #gapsBySize = new Map<string, Iterator<Box, undefined>>();
  /** Sizes that had no place, so no larger one has either. */
  #refused: [width: number, height: number][] = [];

  constructor(settings: SpaceAllocatorSettings) {
    checkKeys('settings', settings, ['seed', 'width', 'height']);
    checkPositive('width', settings.width);
    checkPositive('height', settings.height);
    this.#random = new Random(settings.seed);
    this.#root = new Part(undefined, 0, 0, settings.width, settings.height, true);
  }

  /** Takes a free rectangle, or gives undefined if there is none. While all sizes are whole, so are places. */
  allocate(width: number, height: number = width): Box | undefined {
    checkPositive('width', width);
    checkPositive('height', height);
    const part = roomiest(this.#root, width, height);
    if (!part) return this.#takeGap(width, height);
    const x = this.#placeBetween(part.left, part.right, width);
    const area = { x, y: this.#placeBetween(part.top, part.bottom, height), width, height };
    carve(part, area, false);
    return area;
  }

  /** Takes an area that is in use already, such as a lake. It may overlap others, or the edge. */
  reserve(area: Box): void {
    this.#mark(area, false);
  }

  /** Frees an area, whatever took it. */
  release(area: Box): void {
    this.#mark(area, true);
    this.#gapsBySize.clear();
    this.#refused = [];
  }

  #takeGap(width: number, height: number): Box | undefined {
    if (this.#root.area === 0 || this.#refused.some(([across, down]) => across <= width && down <= height))
      return undefined;
    const size = `${width} ${height}`;
    const gaps = this.#gapsBySize.get(size) ?? gapsIn(this.#root, width, height);
    if (this.#gapsBySize.size > MOST_SEARCHES) this.#gapsBySize.clear();
    this.#gapsBySize.set(size, gaps);
    const gap = gaps.next().value;
    if (gap) this.#mark(gap, false);
    else this.#refused.push([width, height]);
    return gap;
  }

  /** Likeliest near the middle, and such that as many more of this size still fit on either side. */
  #placeBetween(from: number, to: number, size: number): number {
    const room = to - from;
    const slots = Math.floor(room / size);
    const spare = Math.max(room - slots * size, 0);
    const slot = Math.floor((slots * (this.#random.next() + this.#random.next())) / 2);
    const isWhole = Number.isInteger(room) && Number.isInteger(size);
    const share = this.#random.next();
    const place = from + (slot * size + (isWhole ? Math.floor(share * (spare + 1)) : share * spare));
    // Rounding can carry the far edge a hair too far.
    return place + size <= to ? place : from;
  }

  #mark(area: Box, isFree: boolean): void {
    checkObject('area', area);
    const { x, y, width, height } = area;
    checkFinite('area.x', x);
    checkFinite('area.y', y);
    checkPositive('area.width', width);
    checkPositive('area.height', height);
    for (const part of partsUnder(this.#root, area, !isFree)) carve(part, area, isFree);
  }
}
