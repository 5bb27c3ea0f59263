import { checkCount, checkObject } from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import type { Point } from '../core/point.js';
import { NO_OPTIONS } from '../core/space.js';
import type { Course } from '../motion/course.js';
import type { Mover } from '../core/mover.js';
import type { Unit } from '../motion/unit.js';
import { hasMethod } from './checks.js';

/** The settings of a `Trail`. */
export interface TrailOptions {
  /** How many places to keep. One more, and the oldest is dropped. Default 2,000. */
  capacity?: number;
}

/** Where a unit was, and which point of which course it was heading for. */
export interface Footprint extends Point {
  readonly leapCount: number;
  readonly course: Course | undefined;
  readonly next: number;
}

/** Remembers where a mover has walked and what it planned, for `drawMover`. Movers keep no history themselves. */
export class Trail {
  /** @internal */
  readonly unit: Unit;
  readonly #capacity: number;
  /** A ring, once it is full. */
  #footprints: Footprint[] = [];
  #count = 0;

  /** It starts where the mover stands. */
  constructor(mover: Mover, options: TrailOptions = NO_OPTIONS) {
    this.unit = unitOf(mover);
    checkObject('options', options);
    const { capacity = 2000 } = options;
    checkCount('capacity', capacity);
    this.#capacity = capacity;
    this.record();
  }

  /** Call after each step. A mover that stands still adds nothing. */
  record(): void {
    const { position, leapCount, navigator } = this.unit;
    const { course, next } = navigator.progress;
    const last = this.#footprints.at((this.#count - 1) % this.#capacity);
    if (last?.x === position.x && last.y === position.y && last.course === course) return;
    const footprint = { x: position.x, y: position.y, leapCount, course, next };
    this.#footprints[this.#count++ % this.#capacity] = footprint;
  }

  /** Starts again from where the mover stands. */
  clear(): void {
    this.#footprints = [];
    this.#count = 0;
    this.record();
  }

  /**
   * Oldest first.
   * @internal
   */
  footprints(): Footprint[] {
    const oldest = this.#count % this.#capacity;
    return [...this.#footprints.slice(oldest), ...this.#footprints.slice(0, oldest)];
  }
}

export function unitOf(mover: Mover): Unit {
  if (!isUnit(mover)) throw invalidArgument('mover', mover, 'a Follower, or a unit of a Crowd');
  return mover;
}

function isUnit(mover: Mover): mover is Unit {
  return hasMethod(mover, 'wayLeft');
}
