import { Follower, type Target, type World } from '../../index.js';
import type { Cast } from './cast.js';

/** What a scripted target does. */
export type Deed = 'start' | 'wait' | 'hide' | 'blocked' | 'shot' | 'leave';

/** In units, and units a second. At this speed a sentry catches it, and a zombie does not. */
export const PLAYER = { speed: 3, footsteps: 3, shotRange: 25 };
/** The seconds between footsteps. */
const STRIDE_TIME = 0.5;

/** A target that walks its route, and then leaves the map. One with nowhere to go stays. */
export class Player {
  readonly target: Target;
  readonly #world: World;
  readonly #part: Cast['targets'][number];
  readonly #unit: number;
  readonly #tell: (deed: Deed, player: Player) => void;
  readonly #body: Follower;
  #stop = 0;
  /** When it will walk on. Undefined while it walks. */
  #waitTime: number | undefined;
  #strideTime = 0;

  constructor(
    world: World,
    part: Cast['targets'][number],
    { unit, radius }: Cast,
    tell: (deed: Deed, player: Player) => void,
  ) {
    const { route, speed = PLAYER.speed, faction } = part;
    const body = { position: route[0], radius };
    this.target = world.addTarget({ ...body, faction });
    this.#world = world;
    this.#part = part;
    this.#unit = unit;
    this.#tell = tell;
    this.#body = new Follower(world.space, { ...body, speed: speed * unit });
    tell('start', this);
    this.#arrive();
  }

  get hasLeft(): boolean {
    return !this.#world.targets.has(this.target.id);
  }

  /** Whether it has anything left to do. */
  get isBusy(): boolean {
    return !this.hasLeft && this.#waitTime !== Infinity;
  }

  shoot(range = PLAYER.shotRange): void {
    this.#tell('shot', this);
    this.#makeNoise(range);
  }

  step(dt: number): void {
    const { route, footsteps = PLAYER.footsteps } = this.#part;
    const { time } = this.#world;
    if (this.#waitTime !== undefined) {
      if (time < this.#waitTime) return;
      this.#waitTime = undefined;
      this.target.isHidden = false;
      if (++this.#stop === route.length) {
        this.#tell('leave', this);
        this.#world.removeTarget(this.target);
        return;
      }
      this.#body.moveTo(route[this.#stop]);
    }
    this.#body.step(dt);
    this.target.setPosition(this.#body.position);
    if (footsteps > 0 && time >= this.#strideTime) {
      this.#strideTime = time + STRIDE_TIME;
      this.#makeNoise(footsteps);
    }
    if (this.#body.status === 'blocked') this.#tell('blocked', this);
    if (this.#body.status === 'blocked' || this.#body.status === 'arrived') this.#arrive();
  }

  #arrive(): void {
    const { route, speed } = this.#part;
    const { wait, hidden = false } = route[this.#stop];
    const stays =
      speed === 0 || route.every(({ x, y, wait }) => x === route[0].x && y === route[0].y && wait === 0);
    this.#waitTime = stays ? Infinity : this.#world.time + wait;
    this.target.isHidden = hidden;
    if (stays || wait > 0) this.#tell(hidden ? 'hide' : 'wait', this);
  }

  #makeNoise(range: number): void {
    this.#world.makeNoise(this.target.position, range * this.#unit, { source: this.target });
  }
}
