import { PolkuError } from '../errors.js';
import type { Hop as WorldHop } from '../link.js';
import type { Point } from '../point.js';
import { COMPASS, type Surface } from '../surface.js';

export const BLOCKED = 1;
export const OPAQUE = 2;
/** These bits hold 0 for an ordinary cell, or else one more than the heading's index in `COMPASS`. */
export const ONE_WAY = 0b11100;
export const ONE_WAY_SHIFT = 2;

const MAX_AREAS = 0xffff;

/** A surface in the form that cells store. Area 0 is no area. */
export interface Ground {
  readonly traits: number;
  readonly factor: number;
  readonly area: number;
}

/** One direction of a link. The way back along a one-way link is kept too, at an infinite cost. */
export interface Hop {
  readonly id: number;
  readonly fromX: number;
  readonly fromY: number;
  readonly toX: number;
  readonly toY: number;
  readonly cost: number;
}

/** The directions of a link that can be taken, from the middle of one cell to that of the other. */
export function hopsInWorld(
  frame: { toWorld(x: number, y: number): Point },
  hops: readonly Hop[],
): WorldHop[] {
  return hops
    .filter(({ cost }) => cost < Infinity)
    .map(({ id, fromX, fromY, toX, toY, cost }) => ({
      id,
      from: frame.toWorld(fromX + 0.5, fromY + 0.5),
      to: frame.toWorld(toX + 0.5, toY + 0.5),
      cost,
    }));
}

/** The surface of every cell as searches see it, the links between cells, and totals that let them skip work. */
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
  #areas = new Uint16Array(1);
  areaMask = 0;
  readonly nameByArea = [''];
  readonly #areaByName = new Map<string, number>();
  /** How many cells have each area, on top or under obstacles. The count for area 0 means nothing. */
  readonly usesByArea = [0];
  readonly hopsByCell = new Map<number, readonly Hop[]>();
  /** One-way cells and one-way links. */
  oneWayCount = 0;
  /** In these, 0 stands for one that an edit has put out of date. */
  #lowestFactor = 1;
  readonly #lowestByRow: Float64Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.traits = new Uint8Array(width * height);
    this.#lowestByRow = new Float64Array(height);
  }

  /** Of any walkable cell, or 1 if there is none. Only the rows edited since the last call are read again. */
  get lowestFactor(): number {
    if (this.#lowestFactor === 0) this.#findLowestFactor();
    return this.#lowestFactor;
  }

  /** A copy, in the order of the numbers. */
  get areaByName(): Map<string, number> {
    return new Map(this.nameByArea.slice(1).map((name, index) => [name, index + 1]));
  }

  /** 0 if no area has this name. */
  areaNamed(name: string): number {
    return this.#areaByName.get(name) ?? 0;
  }

  /** Names the next number, or renames one that is no longer in use. */
  nameArea(area: number, name: string): number {
    if (area > MAX_AREAS)
      throw new PolkuError('too-large', `A grid can have at most ${MAX_AREAS} area names.`);
    // While a copy of a grid catches up, the old name may already have moved to another number.
    if (this.areaNamed(this.nameByArea[area]) === area) this.#areaByName.delete(this.nameByArea[area]);
    this.#areaByName.set((this.nameByArea[area] = name), area);
    this.usesByArea[area] ??= 0;
    return area;
  }

  /** Whether two cells may cost a query different amounts. */
  differ(cell: number, other: number): boolean {
    const { factors, factorMask } = this;
    return (
      factors[cell & factorMask] !== factors[other & factorMask] || this.areaAt(cell) !== this.areaAt(other)
    );
  }

  areaAt(cell: number): number {
    return this.#areas[cell & this.areaMask];
  }

  hopsFrom(x: number, y: number): readonly Hop[] | undefined {
    return this.hopsByCell.get(y * this.width + x);
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  encode({ walkable = true, opaque = !walkable, costFactor = 1, area, oneWay }: Surface): Ground {
    const heading = oneWay ? COMPASS.indexOf(oneWay) + 1 : 0;
    return {
      traits: (walkable ? 0 : BLOCKED) | (opaque ? OPAQUE : 0) | (heading << ONE_WAY_SHIFT),
      factor: costFactor,
      area: area === undefined ? 0 : this.areaNamed(area) || this.nameArea(this.nameByArea.length, area),
    };
  }

  decode({ traits, factor, area }: Ground): Surface {
    const surface: Surface = {
      walkable: !(traits & BLOCKED),
      opaque: !!(traits & OPAQUE),
      costFactor: factor,
    };
    if (area) surface.area = this.nameByArea[area];
    if (traits & ONE_WAY) surface.oneWay = COMPASS[(traits >> ONE_WAY_SHIFT) - 1];
    return surface;
  }

  read(cell: number): Ground {
    return {
      traits: this.traits[cell],
      factor: this.factors[cell & this.factorMask],
      area: this.areaAt(cell),
    };
  }

  write(cell: number, { traits, factor, area }: Ground): void {
    if (factor !== 1 && !this.factorMask) {
      this.factors = new Float64Array(this.traits.length).fill(1);
      this.factorMask = -1;
    }
    if (area && !this.areaMask) {
      this.#areas = new Uint16Array(this.traits.length);
      this.areaMask = -1;
    }
    if (this.factorMask) this.#lowestFactor = this.#lowestByRow[(cell / this.width) | 0] = 0;
    if (this.traits[cell] & ONE_WAY) this.oneWayCount--;
    if (traits & ONE_WAY) this.oneWayCount++;
    this.usesByArea[this.areaAt(cell)]--;
    this.usesByArea[area]++;
    this.traits[cell] = traits;
    this.factors[cell & this.factorMask] = factor;
    this.#areas[cell & this.areaMask] = area;
  }

  #findLowestFactor(): void {
    const { width, traits, factors } = this;
    const byRow = this.#lowestByRow;
    let lowest = Infinity;
    for (let y = 0; y < byRow.length; y++) {
      if (byRow[y] === 0) {
        byRow[y] = Infinity;
        for (let cell = y * width; cell < (y + 1) * width; cell++) {
          if (factors[cell] < byRow[y] && !(traits[cell] & BLOCKED)) byRow[y] = factors[cell];
        }
      }
      lowest = Math.min(lowest, byRow[y]);
    }
    this.#lowestFactor = lowest < Infinity ? lowest : 1;
  }
}

/** All that is off the map is opaque. */
export function isOpaque(cells: Cells, x: number, y: number): boolean {
  return !cells.contains(x, y) || (cells.traits[y * cells.width + x] & OPAQUE) > 0;
}
