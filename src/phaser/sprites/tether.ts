import { copyPoint, distance, type Point } from '../../core/point.js';
import type { Walls } from '../../core/walls.js';
import type { Unit } from '../../motion/unit.js';
import type { ArcadeBody, PhaserSprite } from '../engine.js';
import { clearOfCorners } from './corners.js';
import { bodyOf, centreOf, parentRotationOf, placeSprite } from './sprite.js';

/** Carries positions between a sprite and the part of Polku that it stands for. */
export interface Tether {
  readonly sprite: PhaserSprite;
  /** Before a step. */
  read(): void;
  /** After a step of this many seconds. */
  write(dt: number): void;
  /** Whether `write` moves the sprite. */
  setSteering(isOn: boolean): void;
  /** When the two part. */
  release(): void;
}

/** In pixels: a sprite that is further than this from where it was sent has been moved by something else. */
const ASTRAY = 1e-3;

/** For a target, which only goes where its sprite does. */
export function tetherTarget(sprite: PhaserSprite, target: { setPosition(point: Point): void }): Tether {
  const ignore = (): void => undefined;
  const read = (): void => target.setPosition(centreOf(sprite));
  return { sprite, read, write: ignore, setSteering: ignore, release: ignore };
}

/**
 * A unit takes its step first, and a body is then given the velocity that brings it there in the next step of
 * physics. If it ends up anywhere else, physics is right, and the unit goes on from there.
 */
export class UnitTether implements Tether {
  readonly sprite: PhaserSprite;
  readonly #unit: Unit;
  /** What gives the sprite's rotation, if anything does. */
  readonly #rotationOf: (() => number) | undefined;
  #walls: Walls | undefined;
  #isSteering = true;
  /** The body whose drag is switched off meanwhile. Drag swallows the small steps that get a crowd through a door. */
  #undragged: ArcadeBody | undefined;
  /** As of the last step: where the sprite was sent, where the unit was, and how often that had leapt. */
  #aim: Point;
  #position: Point;
  #leapCount: number;

  constructor(sprite: PhaserSprite, unit: Unit, rotationOf: (() => number) | undefined) {
    this.sprite = sprite;
    this.#unit = unit;
    this.#rotationOf = rotationOf;
    this.#aim = this.#position = copyPoint(unit.position);
    this.#leapCount = unit.leapCount;
    placeSprite(sprite, unit.position);
  }

  read(): void {
    const unit = this.#unit;
    const centre = centreOf(this.sprite);
    if (distance(unit.position, this.#position) > 0) placeSprite(this.sprite, unit.position);
    else if (distance(centre, this.#aim) > ASTRAY) unit.setPosition(centre);
    else return;
    this.#aim = this.#position = copyPoint(unit.position);
    this.#leapCount = unit.leapCount;
  }

  write(dt: number): void {
    const { sprite } = this;
    const unit = this.#unit;
    const body = bodyOf(sprite);
    const hasMoved = distance(unit.position, this.#position) > 0;
    const hasLeapt = hasMoved && unit.leapCount !== this.#leapCount;
    this.#position = copyPoint(unit.position);
    this.#leapCount = unit.leapCount;
    if (!this.#isSteering) {
      // The next `read` takes the step back, since the sprite will not be there.
      this.#aim = this.#position;
      return;
    }
    if (hasMoved) this.#aim = body ? this.#aimFor(body) : this.#position;
    if (hasLeapt || (hasMoved && !body)) placeSprite(sprite, this.#aim);
    if (body) {
      if (body.allowDrag) this.#undragged = body;
      body.allowDrag = false;
      const centre = centreOf(sprite);
      body.velocity.x = hasMoved ? (this.#aim.x - centre.x) / dt : 0;
      body.velocity.y = hasMoved ? (this.#aim.y - centre.y) / dt : 0;
    }
    if (this.#rotationOf) sprite.rotation = this.#rotationOf() - parentRotationOf(sprite);
  }

  setSteering(isOn: boolean): void {
    if (this.#isSteering && !isOn) this.release();
    this.#isSteering = isOn;
  }

  release(): void {
    const body = bodyOf(this.sprite);
    if (body) body.velocity.x = body.velocity.y = 0;
    if (this.#undragged) this.#undragged.allowDrag = true;
    this.#undragged = undefined;
  }

  #aimFor({ width, height }: ArcadeBody): Point {
    const { position, radius, navigator } = this.#unit;
    this.#walls ??= navigator.space.wallsFor({ radius: 0 });
    if (!this.#walls) return copyPoint(position);
    return clearOfCorners(this.#walls, position, Math.min(width / 2, radius), Math.min(height / 2, radius));
  }
}
