import type { Random } from '../../core/random.js';
import type { Terrain } from '../../level/terrain/terrain.js';
import type { Land } from './land.js';

/** What a stage works with. */
export interface StageTools {
  /** A fork of the seed that is this stage's alone. */
  random: Random;
  /** Adds to the terrain's `warnings`. */
  warn: (message: string) => void;
  /** Tells how much of this stage is done, from 0 to 1. */
  progress: (share: number) => void;
}

/** A built-in stage. They share one survey of the land, which is made when it is first asked for. */
export type Stage = (terrain: Terrain, tools: StageTools, survey: () => Land) => void;

export function seedFrom(random: Random): number {
  return random.integer(0, 0x7fff_ffff);
}
