import type { Bounds } from '../../core/change-log.js';
import { cos, sin } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import type { LevelObject } from '../objects.js';

/** A turned box grown by a radius. A circle is one with no length or width, and a point has nothing at all. */
export class Footprint {
  readonly x: number;
  readonly y: number;
  readonly halfLength: number;
  readonly halfWidth: number;
  readonly radius: number;
  /** The unit vector along its length. */
  readonly alongX: number;
  readonly alongY: number;
  /** No part of it is further than this from its centre. */
  readonly reach: number;

  constructor(centre: Point, radius: number, length = 0, width = 0, rotation = 0) {
    this.x = centre.x;
    this.y = centre.y;
    this.radius = radius;
    this.halfLength = length / 2;
    this.halfWidth = width / 2;
    this.alongX = length > 0 ? cos(rotation) : 1;
    this.alongY = length > 0 ? sin(rotation) : 0;
    this.reach = radius + Math.sqrt(length * length + width * width) / 2;
  }

  /** A terrain's objects are circles, boxes or points. */
  static of({ shape, x, y }: LevelObject): Footprint {
    if (shape?.kind === 'circle') return new Footprint(shape, shape.radius);
    if (shape?.kind !== 'box') return new Footprint({ x, y }, 0);
    const centre = { x: shape.x + shape.width / 2, y: shape.y + shape.height / 2 };
    return new Footprint(centre, 0, shape.width, shape.height, shape.rotation);
  }

  get bounds(): Bounds {
    const { x, y, reach } = this;
    return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
  }

  /** The point that is so far ahead of its centre, and so far to its right. */
  pointAt(ahead: number, right: number): Point {
    const { x, y, alongX, alongY } = this;
    return { x: x + ahead * alongX - right * alongY, y: y + ahead * alongY + right * alongX };
  }

  /** 0 or less inside it. */
  distanceTo(x: number, y: number): number {
    const dx = x - this.x;
    const dy = y - this.y;
    const ahead = Math.max(Math.abs(dx * this.alongX + dy * this.alongY) - this.halfLength, 0);
    const aside = Math.max(Math.abs(dy * this.alongX - dx * this.alongY) - this.halfWidth, 0);
    return Math.sqrt(ahead * ahead + aside * aside) - this.radius;
  }

  /** Below 0 if they overlap. Between the corners of two boxes it is less than the true gap. */
  gapTo(other: Footprint): number {
    if (other.halfLength === 0) return this.distanceTo(other.x, other.y) - other.radius;
    if (this.halfLength === 0) return other.gapTo(this);
    return Math.max(this.#gapAlongOwnAxes(other), other.#gapAlongOwnAxes(this));
  }

  /** How far it reaches from its centre along a unit vector. */
  extentAlong(x: number, y: number): number {
    const { alongX, alongY } = this;
    const ofLength = this.halfLength * Math.abs(x * alongX + y * alongY);
    return this.radius + ofLength + this.halfWidth * Math.abs(y * alongX - x * alongY);
  }

  #gapAlongOwnAxes(other: Footprint): number {
    const gapAlong = (x: number, y: number): number =>
      Math.abs((other.x - this.x) * x + (other.y - this.y) * y) -
      this.extentAlong(x, y) -
      other.extentAlong(x, y);
    return Math.max(gapAlong(this.alongX, this.alongY), gapAlong(-this.alongY, this.alongX));
  }
}
