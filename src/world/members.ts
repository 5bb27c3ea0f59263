import { Guard } from '../ai/guard/guard.js';
import type { Kit } from '../ai/guard/kit.js';
import type { GuardSettings } from '../ai/guard/settings.js';
import type { GuardOptions, GuardTraits } from '../ai/guard/types.js';
import {
  checkFinite,
  checkFlag,
  checkNonNegative,
  checkObject,
  checkPoint,
  checkText,
} from '../core/checks.js';
import { copyData } from '../core/data.js';
import { setPoint } from '../core/plain-point.js';
import { copyPoint, type Point } from '../core/point.js';
import { NO_OPTIONS, type NavSpace } from '../core/space.js';
import type { Tape } from '../core/tape.js';
import { slide } from '../motion/slide.js';
import type { Factions } from './factions.js';
import type { World } from './world.js';

/** The settings of a target. */
export interface TargetOptions {
  /** Where its centre starts, in world units. The point is copied, so move it with `setPosition`. */
  position: Point;
  /** Guards' reach is measured to its edge. Default 0. */
  radius?: number;
  /** Default 'players'. */
  faction?: string;
  /** Default false. */
  isHidden?: boolean;
  /** Default 1. */
  health?: number;
  /** The game's own. The target gets a copy. Default `{}`. */
  data?: Record<string, unknown>;
}

/** The settings of a guard in a `World`. */
export interface WorldGuardOptions<Data = Record<string, unknown>> extends GuardTraits<Data> {
  /** Where it starts, in world units, which is also its first `post`. */
  position: Point;
  /** Default 0.4 times `scale`. Guards keep out of each other's way, except those whose radius is 0. */
  radius?: number;
  /** Default 'guards'. */
  faction?: string;
}

/** In grains: the disc that stands in for a target with no radius. */
const LEAST_RADIUS = 1e-3;

/** Someone whom guards look for, and the game moves. Make one with `world.addTarget`. */
export class Target {
  /** Guards, targets and doors share one series, from 1. No id is used twice in a world. */
  readonly id: number;
  /** A live view: copy it to keep it. */
  readonly position: Readonly<Point>;
  /** In world units. Guards' reach is measured to its edge, but they see only its centre. */
  readonly radius: number;
  /** No guard sees it while this is true, as when it is in a locker. Its noises are still heard. */
  isHidden: boolean;
  /** The game's own, which starts as a copy of the option. Snapshots keep it, if it is plain data. */
  data: Record<string, unknown>;
  readonly #factions: Factions;
  readonly #ground: NavSpace;
  #faction: string;
  #health = 1;

  /** @internal */
  constructor(id: number, factions: Factions, ground: NavSpace, options: TargetOptions) {
    checkObject('options', options);
    const { position, radius = 0, faction = 'players', isHidden = false, health = 1, data = {} } = options;
    checkPoint('position', position);
    checkNonNegative('radius', radius);
    checkText('faction', faction);
    checkFlag('isHidden', isHidden);
    this.id = id;
    this.position = copyPoint(position);
    this.radius = radius;
    this.isHidden = isHidden;
    this.data = copyData(data);
    this.health = health;
    this.#factions = factions;
    this.#ground = ground;
    this.#faction = faction;
  }

  /** The game's to set and to judge, as a guard's is. It is saved. */
  get health(): number {
    return this.#health;
  }

  set health(health: number) {
    checkFinite('health', health);
    this.#health = health;
  }

  /** Guards of every other faction are hostile to it, unless `world.setHostile` says otherwise. */
  get faction(): string {
    return this.#faction;
  }

  set faction(faction: string) {
    checkText('faction', faction);
    this.#faction = faction;
    this.#factions.realign();
  }

  /** Puts it anywhere, even in a wall. The point is copied, so call this whenever it moves. */
  setPosition(point: Point): void {
    checkPoint('point', point);
    setPoint(this.position, point);
  }

  /**
   * Goes up to `distance` in a direction, sliding along the walls that it meets. The direction is as from a
   * stick or keys: one shorter than 1 goes that share of the way, and a longer one no further.
   */
  walk(direction: Point, distance: number): void {
    checkPoint('direction', direction);
    checkNonNegative('distance', distance);
    // Scaled down first, so that its square cannot overflow.
    const longest = Math.max(1, Math.abs(direction.x), Math.abs(direction.y));
    const [x, y] = [direction.x / longest, direction.y / longest];
    const reach = distance / Math.max(1, Math.sqrt(x * x + y * y));
    const to = { x: this.position.x + x * reach, y: this.position.y + y * reach };
    const radius = this.radius || LEAST_RADIUS * (this.#ground.wallsFor(NO_OPTIONS)?.grain ?? 1);
    this.setPosition(slide(this.#ground, this.position, to, radius));
  }
}

/** A `Guard` that belongs to a `World`. Make one with `world.addGuard`. */
export class WorldGuard<Data = Record<string, unknown>, Name extends string = string> extends Guard<
  Data,
  Name
> {
  /** Guards, targets and doors share one series, from 1. No id is used twice in a world. */
  readonly id: number;
  /** The world that it was added to, through which its states can make noises and find others. */
  readonly world: World<Data, Name>;
  #faction: string;

  /** @internal */
  constructor(
    id: number,
    world: World<Data, Name>,
    faction: string,
    options: GuardOptions<Data, Name>,
    kit: Kit,
  ) {
    super(options, kit);
    this.id = id;
    this.world = world;
    this.#faction = faction;
    this.#declareHearing();
  }

  /** It calls to guards of this faction, and hunts all others unless `world.setHostile` says otherwise. */
  get faction(): string {
    return this.#faction;
  }

  set faction(faction: string) {
    checkText('faction', faction);
    this.#faction = faction;
    this.world.factions.realign();
  }

  override configure(settings: Readonly<Partial<GuardSettings>>): void {
    super.configure(settings);
    this.#declareHearing();
  }

  /** @internal */
  override persist(tape: Tape): void {
    super.persist(tape);
    this.#declareHearing();
  }

  #declareHearing(): void {
    this.world.keenestHearing = Math.max(this.world.keenestHearing, this.settings.hearing);
  }
}
