import { listen, type ArcadeWorld, type PhaserScene } from '../engine.js';
import { bodyOf } from './sprite.js';
import type { Tether } from './tether.js';

/** A follower, a crowd or a world. */
export interface Stepper {
  step(dt: number): void;
}

export interface Member {
  readonly tether: Tether;
  /** A guard with no world, which thinks before its mover's step. */
  readonly mind: Stepper | undefined;
}

/** In seconds: a longer frame, as after a hidden tab, counts as this long. */
const LONGEST_FRAME = 0.25;
/** In seconds: a longer step is cut up, so that guards do not miss what happens within it. */
const LONGEST_STEP = 0.05;

/**
 * The sprites of one follower, crowd or world, which it steps. If any has an Arcade body, it keeps the time of
 * physics, step for step, and otherwise that of the scene's clock.
 */
export class Troupe {
  readonly scene: PhaserScene;
  readonly members = new Set<Member>();
  readonly #stepper: Stepper;
  /** A lone follower rests while its sprite is inactive. A crowd or a world goes on. */
  readonly #isLone: boolean;
  readonly #stopFrames: () => void;
  #stopPhysics: (() => void) | undefined;
  #physics: ArcadeWorld | undefined;

  constructor(scene: PhaserScene, stepper: Stepper, isLone: boolean) {
    this.scene = scene;
    this.#stepper = stepper;
    this.#isLone = isLone;
    this.#stopFrames = listen(scene.sys.events, {
      preupdate: (_time: number, delta: number) => this.#startFrame(delta / 1000),
    });
  }

  disband(): void {
    this.#stopFrames();
    this.#keepTimeOf(undefined);
  }

  #startFrame(seconds: number): void {
    let physics: ArcadeWorld | undefined;
    for (const { tether } of this.members) if ((physics = bodyOf(tether.sprite)?.world)) break;
    this.#keepTimeOf(physics?.fixedStep ? physics : undefined);
    if (!physics) {
      const { paused, timeScale } = this.scene.time;
      if (!paused) this.#step(Math.min(seconds, LONGEST_FRAME) * timeScale);
    } else if (!physics.fixedStep && !physics.isPaused) {
      // Such physics is about to take one step, as long as the frame.
      for (const { tether } of this.members) bodyOf(tether.sprite)?.updateFromGameObject();
      this.#step(seconds);
    }
  }

  #keepTimeOf(physics: ArcadeWorld | undefined): void {
    if (physics === this.#physics) return;
    this.#stopPhysics?.();
    this.#physics = physics;
    this.#stopPhysics = physics && listen(physics, { worldstep: (dt: number) => this.#step(dt) });
  }

  /** Any callback may add or remove members. */
  #step(dt: number): void {
    const { members } = this;
    if (!(dt > 0)) return;
    for (const { tether } of members) tether.read();
    const count = Math.ceil(dt / LONGEST_STEP);
    for (let part = 0; part < count; part++) {
      let isDue = false;
      for (const { tether, mind } of members) {
        if (tether.sprite.active) mind?.step(dt / count);
        isDue ||= tether.sprite.active || !this.#isLone;
      }
      if (isDue) this.#stepper.step(dt / count);
    }
    for (const { tether } of members) tether.write(dt);
  }
}
