import { invalidArgument, PolkuError } from '../core/errors.js';
import type { Level } from '../level/level.js';

/** As many as a grid can have. */
const MOST_CELLS = 8192 * 8192;
const LONGEST_SIDE = 65_536;
export const MOST_WEIGHT = 1e9;

export interface Seeded {
  /** The same seed and settings give the same result. A number and its text are the same seed. */
  seed: number | string;
}

export interface MapSettings extends Seeded {
  /** In cells, at most 65,536. Each generator has its own default. */
  width?: number;
  /** In cells, at most 65,536. Each generator has its own default. */
  height?: number;
}

/** A map on its way to being finished. */
export interface LevelStage<Name extends string = string> {
  /** The step that has just been done. Each generator has its own. */
  name: Name;
  /** Yours to keep. */
  level: Level;
}

export function checkMapSize(width: number, height: number, shortestSide = 1, mostCells = MOST_CELLS): void {
  for (const [name, side] of Object.entries({ width, height })) {
    if (!Number.isInteger(side) || side < shortestSide)
      throw invalidArgument(name, side, `a whole number, ${shortestSide} or more`);
  }
  if (width * height <= mostCells && Math.max(width, height) <= LONGEST_SIDE) return;
  const limit = `${mostCells} cells in all, and ${LONGEST_SIDE} a side`;
  throw new PolkuError('too-large', `A map of ${width} × ${height} is too large: the limit is ${limit}.`);
}

/** For settings that are each valid, but that no result can meet, or none that was found within bounded work. */
export function unsatisfiable(message: string): PolkuError {
  return new PolkuError('unsatisfiable', message);
}
