import type { Bounds } from '../../../core/change-log.js';
import { checkObject, checkPoint, checkPositive } from '../../../core/checks.js';
import { checkField, valueAt, type Field } from '../../../core/field.js';
import { copyPoint, type Point } from '../../../core/point.js';
import { checkBetween, checkKeys } from '../../../core/settings.js';
import { eased } from '../eased.js';
import { spacingOf, type Terrain } from '../terrain.js';

/** A round brush, whose effect fades to nothing at its rim. */
export interface TerrainBrush {
  /** In metres. One smaller than the gap between samples is widened to that. */
  radius: number;
  /** The share of the radius that has the full effect, from 0 to 1. Default 0.5. */
  hardness?: number;
}

/** In metres: 0 on water, and beyond the edge that of the edge. */
export function terrainHeightAt(terrain: Terrain, point: Point): number {
  checkTerrainArgument(terrain);
  checkPoint('point', point);
  return heightAt(terrain, point.x, point.y);
}

export function heightAt(terrain: Terrain, x: number, y: number): number {
  const spacing = spacingOf(terrain, terrain.heights);
  return valueAt(terrain.heights, x / spacing, y / spacing);
}

/** Enough to catch something else passed in its place, and quick enough for every frame. */
export function checkTerrainArgument(terrain: Terrain): void {
  checkObject('terrain', terrain);
  checkField('terrain.heights', terrain.heights);
  checkObject('terrain.recipe', terrain.recipe);
  checkObject('terrain.level', terrain.level);
}

/** `keys` are those that the tool has besides the brush's. */
export function checkBrush(terrain: Terrain, point: Point, brush: TerrainBrush, keys: string[]): void {
  checkTerrainArgument(terrain);
  checkPoint('point', point);
  checkKeys('brush', brush, ['radius', 'hardness', ...keys]);
  checkPositive('radius', brush.radius);
  if (brush.hardness !== undefined) checkBetween('hardness', brush.hardness, 0, 1);
}

/** The first and last columns and rows of a field that lie within bounds. There may be none. */
export function samplesIn(terrain: Terrain, field: Field, { left, top, right, bottom }: Bounds): Bounds {
  const spacing = spacingOf(terrain, field);
  return {
    left: Math.max(Math.ceil(left / spacing), 0),
    top: Math.max(Math.ceil(top / spacing), 0),
    right: Math.min(Math.floor(right / spacing), field.width - 1),
    bottom: Math.min(Math.floor(bottom / spacing), field.height - 1),
  };
}

export function grown({ left, top, right, bottom }: Bounds, margin: number): Bounds {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** One touch of a brush on one field. */
export class Dab {
  /** All that it can affect, in metres: a changed sample moves the ground as far as its neighbours. */
  readonly reach: Bounds;
  readonly samples: Bounds;
  readonly radius: number;
  readonly spacing: number;
  readonly #centre: Point;
  readonly #hardness: number;
  readonly #width: number;
  readonly #size: number;

  constructor(terrain: Terrain, field: Field, point: Point, { radius, hardness = 0.5 }: TerrainBrush) {
    this.spacing = spacingOf(terrain, field);
    this.radius = Math.max(radius, this.spacing);
    this.#centre = copyPoint(point);
    this.#hardness = hardness;
    this.#width = field.width;
    this.#size = terrain.recipe.size;
    const square = grown({ left: point.x, top: point.y, right: point.x, bottom: point.y }, this.radius);
    this.samples = samplesIn(terrain, field, square);
    this.reach = grown(square, this.spacing);
  }

  get isOffMap(): boolean {
    return this.samples.left > this.samples.right || this.samples.top > this.samples.bottom;
  }

  /** Visits each sample under it. `change` tells whether it changed one, and the result holds those, in metres. */
  apply(change: (index: number, weight: number) => boolean): Bounds | undefined {
    if (this.isOffMap) return undefined;
    const { samples, spacing, radius } = this;
    const { x, y } = this.#centre;
    const hardness = this.#hardness;
    let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
    for (let row = samples.top; row <= samples.bottom; row++) {
      const down = (row * spacing - y) / radius;
      for (let column = samples.left; column <= samples.right; column++) {
        const across = (column * spacing - x) / radius;
        const out = Math.sqrt(across * across + down * down);
        if (out >= 1) continue;
        const inward = out <= hardness ? 1 : (1 - out) / (1 - hardness);
        if (!change(row * this.#width + column, eased(inward))) continue;
        if (column < left) left = column;
        if (column > right) right = column;
        if (row < top) top = row;
        bottom = row;
      }
    }
    if (right < 0) return undefined;
    return {
      left: Math.max((left - 1) * spacing, 0),
      top: Math.max((top - 1) * spacing, 0),
      right: Math.min((right + 1) * spacing, this.#size),
      bottom: Math.min((bottom + 1) * spacing, this.#size),
    };
  }
}

/** Sets a sample, and tells whether that changed it. */
export function setSample(values: Float32Array, index: number, value: number): boolean {
  const before = values[index];
  values[index] = value;
  return values[index] !== before;
}
