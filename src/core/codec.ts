import type { ChangeLog } from './change-log.js';
import type { NavSpace } from './space.js';

/** Saves and loads one kind of space. Pass it on, but do not implement it. */
export interface Codec<Space extends NavSpace = NavSpace> {
  /** The name that a saved space goes by. */
  readonly kind: string;
  /** @internal */
  serves(space: NavSpace): boolean;
  /**
   * All that decides the space's answers, now and after any further edits, as data that `packValue` takes.
   * Obstacles and links keep their ids. Nothing in it depends on which queries have been asked.
   * @internal
   */
  write(space: Space): unknown;
  /** @internal */
  read(data: unknown): Space;
  /**
   * The space's own log, which a snapshot keeps for the movers that have yet to catch up with it.
   * @internal
   */
  logOf(space: Space): ChangeLog;
}
