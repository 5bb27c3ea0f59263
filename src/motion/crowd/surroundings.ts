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
  /** Where they were gathered. A point would be one more object to fetch. */
  private centreX = 0;
  private centreY = 0;
  private knownRange = 0;
  #revision = -1;
  #walls: Walls | undefined;

  /** Whether it has gathered the faces anew. */
  update({ space, progress, plotter }: Navigator): boolean {
    const { walls, position, radius } = progress;
    if (!walls) return false;
    if (this.#revision !== space.revision) {
      const centre = { x: this.centreX, y: this.centreY };
      this.isStale ||= touches(space.changesSince(this.#revision), centre, centre, this.knownRange);
      this.#revision = space.revision;
    }
    const dx = position.x - this.centreX;
    const dy = position.y - this.centreY;
    this.slack = this.knownRange - this.range - Math.sqrt(dx * dx + dy * dy);
    if (this.isStale || this.escape || this.#walls !== walls) {
      this.#walls = walls;
      this.escape = progress.canRun(position, 0) ? undefined : plotter.footing();
    } else if (this.slack >= 0) {
      return false;
    }
    this.isStale = false;
    this.centreX = position.x;
    this.centreY = position.y;
    this.slack = SLACK * radius;
    this.knownRange = this.range + this.slack;
    this.faceEnd = this.escape ? 0 : walls.gather(position, this.knownRange, this.faces);
    return true;
  }

  persist(tape: Tape, walls: Walls | undefined): void {
    tape.fields(this, { faceEnd: COUNT, range: SIZE, slack: AMOUNT, escape: optional(PLACE), isStale: FLAG });
    tape.numbers(this.faces, this.faceEnd);
    this.centreX = tape.number(this.centreX);
    this.centreY = tape.number(this.centreY);
    this.knownRange = tape.number(this.knownRange, SIZE);
    this.#revision = tape.number(this.#revision, REVISION);
    this.#walls = tape.value(this.#walls === walls, FLAG) ? walls : undefined;
  }
}
