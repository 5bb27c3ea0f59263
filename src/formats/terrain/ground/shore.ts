import { emptyField, valueAt, type Field } from '../../../core/field.js';
import { clamp } from '../../../core/maths.js';
import type { Terrain } from '../../../level/terrain/terrain.js';

const [FEWEST_SAMPLES, MOST_SAMPLES] = [257, 2049];

/** A field that is looked up in metres. */
export class Sheet {
  readonly field: Field;
  /** Steps from sample to sample in a metre. */
  readonly density: number;
  /** The column and row of its first sample, if it holds only a part of the map. */
  readonly left: number;
  readonly top: number;

  constructor(field: Field, size: number, part?: { density: number; left: number; top: number }) {
    this.field = field;
    this.density = part?.density ?? (field.width - 1) / size;
    this.left = part?.left ?? 0;
    this.top = part?.top ?? 0;
  }

  at(x: number, y: number): number {
    return valueAt(this.field, x * this.density - this.left, y * this.density - this.top);
  }
}

/** 1 for each sample of a square lattice that is on land. It is all of the heights that the shore depends on. */
export function landOf({ heights }: Terrain): Uint8Array {
  const steps = heights.width - 1;
  const side = Math.floor(steps / Math.ceil(steps / (MOST_SAMPLES - 1))) + 1;
  const stride = steps / (side - 1);
  const isLand = new Uint8Array(side * side);
  for (let y = 0; y < side; y++)
    for (let x = 0, row = Math.round(y * stride) * heights.width; x < side; x++)
      isLand[y * side + x] = Number(heights.values[row + Math.round(x * stride)] > 0);
  return isLand;
}

/** The distance to the waterline in metres, which is above 0 on land and below it on water. */
export function shoreOf(terrain: Terrain, isLand: Uint8Array): Sheet {
  const { size } = terrain.recipe;
  let field = signedDistances(terrain, isLand);
  const spacing = size / (field.width - 1);
  while (field.width < FEWEST_SAMPLES) field = subdivided(field);
  for (let at = 0; at < field.values.length; at++) field.values[at] *= spacing;
  return new Sheet(field, size);
}

/** In samples. The heights tell land from water, and the mask tells where between two samples they meet. */
function signedDistances({ mask }: Terrain, isLand: Uint8Array): Field {
  const side = Math.sqrt(isLand.length);
  const maskStride = (mask.width - 1) / (side - 1);
  const maskAt = (x: number, y: number): number => valueAt(mask, x * maskStride, y * maskStride);
  const gapTo = (x: number, y: number, otherX: number, otherY: number): number => {
    const isOutside = otherX < 0 || otherY < 0 || otherX === side || otherY === side;
    const own = isLand[y * side + x];
    if (isOutside || own === isLand[otherY * side + otherX]) return Infinity;
    const crossing = maskAt(x, y) / (maskAt(x, y) - maskAt(otherX, otherY));
    // Where polishing has moved the shore, the mask no longer knows it.
    return Math.abs(crossing - 0.5) < 1 ? clamp(crossing, 0.01, 0.99) : 0.5;
  };
  const field = emptyField(side, side);
  const distances = field.values.fill(2 * side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const across = Math.min(gapTo(x, y, x - 1, y), gapTo(x, y, x + 1, y));
      const down = Math.min(gapTo(x, y, x, y - 1), gapTo(x, y, x, y + 1));
      if (Math.min(across, down) < 1)
        distances[y * side + x] = 1 / Math.sqrt(1 / (across * across) + 1 / (down * down));
    }
  }
  for (const stepY of [1, -1]) for (const stepX of [1, -1]) sweep(field, stepX, stepY);
  for (let at = 0; at < distances.length; at++) if (!isLand[at]) distances[at] = -distances[at];
  return softened(field);
}

/** Carries distances across the field from one corner, as a straight front would (Zhao's fast sweeping). */
function sweep({ width: side, values }: Field, stepX: number, stepY: number): void {
  for (let row = 0, y = stepY > 0 ? 0 : side - 1; row < side; row++, y += stepY) {
    for (let column = 0, x = stepX > 0 ? 0 : side - 1; column < side; column++, x += stepX) {
      const at = y * side + x;
      if (values[at] < 1) continue;
      const beside = column > 0 ? values[at - stepX] : 4 * side;
      const behind = row > 0 ? values[at - stepY * side] : 4 * side;
      const gap = Math.abs(beside - behind);
      const reached =
        gap >= 1 ? Math.min(beside, behind) + 1 : (beside + behind + Math.sqrt(2 - gap * gap)) / 2;
      if (reached < values[at]) values[at] = reached;
    }
  }
}

/** Evens out the steps of the lattice. No sample changes sides, so the narrowest channel stays open. */
function softened({ width: side, values }: Field): Field {
  const result = emptyField(side, side);
  for (let y = 0; y < side; y++) {
    const [up, down] = y > 0 && y < side - 1 ? [-side, side] : [0, 0];
    for (let x = 0, at = y * side; x < side; x++, at++) {
      const step = x > 0 && x < side - 1 ? 1 : 0;
      const sides = values[at - step] + values[at + step] + values[at + up] + values[at + down];
      const corners =
        values[at + up - step] + values[at + up + step] + values[at + down - step] + values[at + down + step];
      const mean = (4 * values[at] + 2 * sides + corners) / 16;
      result.values[at] = mean / values[at] > 0.3 ? mean : 0.3 * values[at];
    }
  }
  return result;
}

/** Twice as fine, with its corners rounded. */
function subdivided(coarse: Field): Field {
  const side = 2 * coarse.width - 1;
  const fine = emptyField(side, side);
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++) fine.values[y * side + x] = valueAt(coarse, x / 2, y / 2);
  return softened(fine);
}
