import { PolkuError } from '../../core/errors.js';
import { COMPASS, type Surface } from '../../core/surface.js';

export const BLOCKED = 1;
export const OPAQUE = 2;
/** A link starts or ends here. It is no part of the surface, so it outlives every rewrite of the cell. */
export const LINKED = 4;
/** These bits hold 0 for an ordinary cell, or else one more than the heading's index in `COMPASS`. */
export const ONE_WAY = 0b111000;
export const ONE_WAY_SHIFT = 3;

const MAX_AREAS = 0xffff;

/** A surface in the form that cells store. Area 0 is no area. */
export interface Ground {
  readonly traits: number;
  readonly factor: number;
  readonly area: number;
}

/** The surface of every cell as searches see it, with the running totals that let them skip work. */
export class Cells {
  readonly width: number;
  readonly height: number;
  readonly traits: Uint8Array;
  /**
   * Factors and areas take no room until a cell needs one. Until then each array has a single entry and
   * its mask is 0, so `factors[cell & factorMask]` reads either form without a branch.
   */
  factors = Float64Array.of(1);
  factorMask = 0;
  areas = new Uint16Array(1);
  areaMask = 0;
  readonly areaByName = new Map<string, number>();
  readonly walkableByArea: number[];
  oneWayCount = 0;
  readonly #nameByArea: (string | undefined)[] = [undefined];
  #walkableCount: number;
  /** Never above the true lowest factor of a walkable cell, and equal to it while the count is not 0. */
  #lowestFactor = 1;
  #lowestFactorCount: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.traits = new Uint8Array(width * height);
    this.walkableByArea = [width * height];
    this.#walkableCount = this.#lowestFactorCount = width * height;
  }

  get lowestFactor(): number {
    if (this.#lowestFactorCount === 0 && this.#walkableCount > 0) this.#findLowestFactor();
    return this.#lowestFactor;
  }

  /** Whether every walkable cell has the same cost factor. */
  get isUniform(): boolean {
    return this.lowestFactor > 0 && this.#lowestFactorCount === this.#walkableCount;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  encode({ walkable = true, opaque = !walkable, costFactor = 1, area, oneWay }: Surface): Ground {
    const heading = oneWay ? COMPASS.indexOf(oneWay) + 1 : 0;
    return {
      traits: (walkable ? 0 : BLOCKED) | (opaque ? OPAQUE : 0) | (heading << ONE_WAY_SHIFT),
      factor: costFactor,
      area: area === undefined ? 0 : (this.areaByName.get(area) ?? this.#addArea(area)),
    };
  }

  decode({ traits, factor, area }: Ground): Surface {
    const surface: Surface = {
      walkable: !(traits & BLOCKED),
      opaque: !!(traits & OPAQUE),
      costFactor: factor,
    };
    if (area) surface.area = this.#nameByArea[area];
    if (traits & ONE_WAY) surface.oneWay = COMPASS[(traits >> ONE_WAY_SHIFT) - 1];
    return surface;
  }

  read(cell: number): Ground {
    return {
      traits: this.traits[cell] & ~LINKED,
      factor: this.factors[cell & this.factorMask],
      area: this.areas[cell & this.areaMask],
    };
  }

  write(cell: number, { traits, factor, area }: Ground): void {
    if (factor !== 1 && !this.factorMask) {
      this.factors = new Float64Array(this.traits.length).fill(1);
      this.factorMask = -1;
    }
    if (area && !this.areaMask) {
      this.areas = new Uint16Array(this.traits.length);
      this.areaMask = -1;
    }
    this.#tally(cell, -1);
    this.traits[cell] = traits | (this.traits[cell] & LINKED);
    this.factors[cell & this.factorMask] = factor;
    this.areas[cell & this.areaMask] = area;
    this.#tally(cell, 1);
  }

  #addArea(name: string): number {
    const area = this.#nameByArea.length;
    if (area > MAX_AREAS)
      throw new PolkuError('too-large', `A grid can have at most ${MAX_AREAS} area names.`);
    this.#nameByArea.push(name);
    this.walkableByArea.push(0);
    this.areaByName.set(name, area);
    return area;
  }

  #tally(cell: number, change: number): void {
    if (this.traits[cell] & BLOCKED) return;
    if (this.traits[cell] & ONE_WAY) this.oneWayCount += change;
    this.#walkableCount += change;
    this.walkableByArea[this.areas[cell & this.areaMask]] += change;
    this.#tallyFactor(cell, change);
  }

  #tallyFactor(cell: number, change: number): void {
    const factor = this.factors[cell & this.factorMask];
    if (factor < this.#lowestFactor) {
      this.#lowestFactor = factor;
      this.#lowestFactorCount = 0;
    }
    if (factor === this.#lowestFactor) this.#lowestFactorCount += change;
  }

  #findLowestFactor(): void {
    this.#lowestFactor = Infinity;
    for (let cell = 0; cell < this.traits.length; cell++) {
      if (!(this.traits[cell] & BLOCKED)) this.#tallyFactor(cell, 1);
    }
  }
}
