import type { Point } from '../../core/point.js';
import type { Tape } from '../../core/tape.js';
import { AMOUNT, COUNT, FLAG, optional, PLACE, REVISION, SIZE } from '../../core/tape-checks.js';
import type { Walls } from '../../core/walls.js';
import { touches } from '../course.js';
import type { Navigator } from '../navigator.js';

/** In radii. */
const SLACK = 3;

/** The wall faces round one unit. They are gathered again only when it has moved on, or the map has changed. */
export class Surroundings {
  readonly faces = [0.5];
  faceEnd = 0;
  /** How far from the unit the faces must be known. */
  range = 0;
  /** How much further than that they are known. */
  slack = 0;
  /** Where the unit is headed, if its very centre is inside a wall. */
  escape: Point | undefined;
  /** The walls have changed, or the unit has been moved, so it may be in one. */
  isStale = true;
  readonly #centre: Point = { x: 0, y: 0 };
  private knownRange = 0;
  #revision = -1;
  #walls: Walls | undefined;

  /** Whether it has gathered the faces anew. */
  update({ space, progress, plotter }: Navigator): boolean {
    const { walls, position, radius } = progress;
    if (!walls) return false;
    const centre = this.#centre;
    if (this.#revision !== space.revision) {
      this.isStale ||= touches(space.changesSince(this.#revision), centre, centre, this.knownRange);
      this.#revision = space.revision;
    }
    this.slack =
      this.knownRange -
      this.range -
      Math.max(Math.abs(position.x - centre.x), Math.abs(position.y - centre.y)) * Math.SQRT2;
    if (this.isStale || this.escape || this.#walls !== walls) {
      this.#walls = walls;
      this.escape = progress.canRun(position, 0) ? undefined : plotter.footing();
    } else if (this.slack >= 0) {
      return false;
    }
    this.isStale = false;
    centre.x = position.x;
    centre.y = position.y;
    this.slack = SLACK * radius;
    this.knownRange = this.range + this.slack;
    this.faceEnd = this.escape ? 0 : walls.gather(position, this.knownRange, this.faces);
    return true;
  }

  persist(tape: Tape, walls: Walls | undefined): void {
    tape.fields(this, { faceEnd: COUNT, range: SIZE, slack: AMOUNT, escape: optional(PLACE), isStale: FLAG });
    tape.numbers(this.faces, this.faceEnd);
    tape.point(this.#centre);
    this.knownRange = tape.number(this.knownRange, SIZE);
    this.#revision = tape.number(this.#revision, REVISION);
    this.#walls = tape.value(this.#walls === walls, FLAG) ? walls : undefined;
  }
}
