import {
  checkFinite,
  checkFlag,
  checkLimit,
  checkNonNegative,
  checkObject,
  checkPoint,
} from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import { atan2 } from '../core/maths.js';
import type { Guide, Planner } from '../core/planner.js';
import type { Point } from '../core/point.js';
import type { NavSpace, Path, PathOptions } from '../core/space.js';

/** `blocked` means that the unit has gone as near to its goal as it can. */
export type MoverStatus = 'idle' | 'planning' | 'moving' | 'arrived' | 'blocked';

/** A unit that walks to where it is told. Call it, but do not implement it: it may gain members. */
export interface Mover {
  /** A live view: copy it to keep it. */
  readonly position: Readonly<Point>;
  /** In units a second. A live view too. */
  readonly velocity: Readonly<Point>;
  /** The way it faces, in radians from -π to π, clockwise from east. */
  readonly heading: number;
  /** Its top speed, in units a second. */
  speed: number;
  readonly radius: number;
  readonly status: MoverStatus;
  /** Cheap to call every frame for a moving goal. A goal in a wall is snapped, and one out of reach approached. */
  moveTo(goal: Point, options?: PathOptions): void;
  /** Walks a path or a list of points, point by point, with a detour wherever the way to the next is shut. */
  follow(route: readonly Point[] | Path): void;
  /** Walks to the nearest goal of a flow field, which takes no search. */
  followField(field: Guide): void;
  /** Puts it somewhere else. It carries on to its goal from there. */
  setPosition(point: Point): void;
  stop(): void;
}

/** The settings of a unit. */
export interface MoverOptions {
  position: Point;
  /** In units a second. Default 1. */
  speed?: number;
  radius?: number;
  /** Where it faces at first. Default 0. */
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

export function checkCallback(name: string, callback: unknown): void {
  if (typeof callback !== 'function') throw invalidArgument(name, callback, 'a function');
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
    this.heading = heading - 2 * Math.PI * Math.round(heading / (2 * Math.PI));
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
    const wanted = atan2(y, x);
    const turn = wanted - this.heading;
    const shortest = turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
    const { turnRate } = this.#traits;
    const most = turnRate < Infinity ? turnRate * this.dt : Infinity;
    const turned = Math.abs(shortest) > most ? this.heading + Math.sign(shortest) * most : wanted;
    this.heading = Math.abs(turned) > Math.PI ? turned - 2 * Math.PI * Math.sign(turned) : turned;
  }
}
