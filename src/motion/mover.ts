import {
  checkCallback,
  checkFinite,
  checkFlag,
  checkLimit,
  checkNonNegative,
  checkObject,
  checkPoint,
} from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import { atan2, turnedTowards, withinHalfTurn } from '../core/maths.js';
import type { Tape } from '../core/tape.js';
import { AMOUNT, SIZE } from '../core/tape-checks.js';
import type { Guide, Planner } from '../core/planner.js';
import type { Point } from '../core/point.js';
import type { NavSpace } from '../core/space.js';

/** The settings of a unit. */
export interface MoverOptions {
  /** Where its centre starts, in world units. The point is copied. */
  position: Point;
  /** In units a second. Default 1. */
  speed?: number;
  /** Its paths keep this far from walls. Default 0; in a crowd it is 0.5, and must be above 0. */
  radius?: number;
  /** Where it faces at first, in radians clockwise from east. Default 0. */
  heading?: number;
  /** In radians a second. By default `heading` turns at once. It never holds the unit back. */
  turnRate?: number;
  /** In units a second squared, for speeding up and for braking at the goal. By default there is no limit. */
  acceleration?: number;
  /** Slows to a stop over this last part of the way. Default 0. */
  slowingDistance?: number;
  /** Arrives this far short of the goal, measured along the way. Default 0. */
  stopDistance?: number;
  /** The least seconds between plans for a goal that has moved only a little. Default 0.25. */
  repathInterval?: number;
  /** Skips the points of a planned path that it need not pass through. Default true. */
  lookAhead?: boolean;
  /** Called from `step`, once for each arrival. */
  onArrive?: () => void;
  /** Called from `step`, once the unit has gone as near as it can to a goal that is out of reach. */
  onBlocked?: () => void;
}

/** Every setting of a unit but those that change, checked and with its default. */
export type Traits = Readonly<Required<Omit<MoverOptions, 'position' | 'speed' | 'heading'>>>;

const ignore = (): void => undefined;

export function traitsOf(options: MoverOptions, defaultRadius: number): Traits {
  checkObject('options', options);
  const { position, speed = 1, heading = 0, radius = defaultRadius, lookAhead = true } = options;
  const { turnRate = Infinity, acceleration = Infinity, slowingDistance = 0, stopDistance = 0 } = options;
  const { repathInterval = 0.25, onArrive = ignore, onBlocked = ignore } = options;
  checkPoint('position', position);
  checkNonNegative('speed', speed);
  checkFinite('heading', heading);
  checkNonNegative('radius', radius);
  checkLimit('turnRate', turnRate);
  if (!(typeof acceleration === 'number' && acceleration > 0)) {
    throw invalidArgument('acceleration', acceleration, 'a number above 0');
  }
  checkNonNegative('slowingDistance', slowingDistance);
  checkNonNegative('stopDistance', stopDistance);
  checkNonNegative('repathInterval', repathInterval);
  checkFlag('lookAhead', lookAhead);
  checkCallback('onArrive', onArrive);
  checkCallback('onBlocked', onBlocked);
  return {
    radius,
    turnRate,
    acceleration,
    slowingDistance,
    stopDistance,
    repathInterval,
    lookAhead,
    onArrive,
    onBlocked,
  };
}

/** For a planner or a field, which must serve the very space that the unit is in. */
export function checkServes(name: string, helper: Planner | Guide, space: NavSpace): void {
  checkObject(name, helper);
  if (helper.space !== space) throw invalidArgument(name, helper, 'one made for the same space as the unit');
}

/** How fast a unit goes and where it faces. Fractions stay in fields, so that a step allocates nothing. */
export class Gait {
  topSpeed: number;
  /** The speed that the unit means to go at now. */
  pace = 0;
  heading: number;
  /** The length of the step being taken, and the way left to go before it. */
  dt = 0;
  remaining = 0;
  readonly #traits: Traits;

  constructor({ speed = 1, heading = 0 }: MoverOptions, traits: Traits) {
    this.topSpeed = speed;
    this.heading = withinHalfTurn(heading);
    this.#traits = traits;
  }

  /** Braking goes by the root of the way left, so that it ends at the goal instead of creeping up on it. */
  setPace(): void {
    const { acceleration, slowingDistance } = this.#traits;
    const { topSpeed, dt, remaining } = this;
    let pace = topSpeed;
    if (remaining < slowingDistance) pace *= Math.sqrt(remaining / slowingDistance);
    if (acceleration < Infinity) {
      // The speed from which whole steps of braking, this one included, cover the way left.
      const half = (acceleration * dt) / 2;
      const braking = Math.sqrt(half * half + 2 * acceleration * remaining) - half;
      pace = Math.min(pace, this.pace + 2 * half, Math.max(braking, half));
    }
    this.pace = pace;
  }

  turnTowards({ x, y }: Point): void {
    if (x === 0 && y === 0) return;
    const { turnRate } = this.#traits;
    const most = turnRate < Infinity ? turnRate * this.dt : Infinity;
    this.heading = turnedTowards(this.heading, atan2(y, x), most);
  }

  persist(tape: Tape): void {
    tape.fields(this, {
      topSpeed: checkNonNegative,
      pace: checkNonNegative,
      heading: AMOUNT,
      dt: SIZE,
      remaining: SIZE,
    });
  }
}
