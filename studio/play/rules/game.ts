import { Random, slide, World, type Point, type Target } from 'polku';
import type { Arena } from './arena.js';
import { fly, type Bullet } from './bullets.js';
import { Doors, isShut } from './doors.js';
import { ahead, bearing, distance, leastBy } from './geometry.js';
import { Horde, LONG_AGO, usualCount, type Senses, type Zombie, type ZombieData } from './horde.js';
import { Log, type Tone } from './log.js';

export interface Settings extends Senses {
  /** Without it, as many as suit the level. */
  count?: number;
  /** The paces that a shot carries. */
  loudness: number;
  isInvulnerable: boolean;
}

/** What the player's hands are doing. Headings are in the world. */
export interface Input {
  walk?: { heading: number; share: number };
  aim?: number;
  /** Whether the aim is rough, as with arrow keys, and should settle on a zombie near it. */
  isAimHelped?: boolean;
  isFiring?: boolean;
}

/** Something left to be seen for a while. */
export interface Mark {
  kind: 'ring' | 'spark' | 'blood' | 'corpse' | 'medkit';
  position: Point;
  heading: number;
  time: number;
}

export const STEP = 1 / 60;
export const FULL_HEALTH = 100;
export const WOUNDS_TO_KILL = 3;
export const USUAL_SETTINGS: Settings = {
  sightRange: 9,
  viewAngle: 140,
  speed: 3.6,
  loudness: 18,
  isInvulnerable: false,
};
/** In seconds. */
export const MARK_LIFE = { ring: 0.7, spark: 0.18, blood: 6, corpse: 40, medkit: 30 };

// Lengths are in paces, and times in seconds.
const WALK_SPEED = 5.5;
const SPEED_IN_A_CRUSH = 0.55;
const BULLET = { speed: 42, range: 30, interval: 0.15, scatter: 0.025, shove: 0.18 };
const BITE = { harm: 10, respite: 0.4 };
const MEDKIT = { chance: 0.18, health: 25 };
/** A little over half the angle between two of the arrow keys' directions. */
const AIM_HELP = { angle: 0.45, range: 14 };
const RING_INTERVAL = 0.4;
/** A zombie that has heard a shot this lately is not said to hear the next. */
const SAME_VOLLEY = 3;
const MOST_MARKS = 400;

/** One round, from the start to death or victory. */
export class Game {
  readonly arena: Arena;
  readonly world: World<ZombieData>;
  readonly player: Target;
  readonly doors: Doors;
  readonly horde: Horde;
  readonly log = new Log();
  settings: Settings;
  outcome?: 'dead' | 'won';
  endTime = 0;
  health = FULL_HEALTH;
  kills = 0;
  heading = 0;
  /** Where the player was a step ago, and how many paces it has gone in all. */
  before: Point;
  walked = 0;
  shotTime = LONG_AGO;
  biteTime = LONG_AGO;
  bullets: Bullet[] = [];
  marks: Mark[] = [];
  /** What the latest `world.step` took. */
  stepMilliseconds = 0;
  readonly #random: Random;
  #ringTime = LONG_AGO;

  constructor(arena: Arena, settings: Settings, seed: number) {
    this.arena = arena;
    this.settings = settings;
    this.before = arena.start;
    this.#random = new Random(seed);
    this.world = new World<ZombieData>({ space: arena.space, scale: arena.pace, seed });
    this.player = this.world.addTarget({ position: arena.start, radius: arena.radius });
    this.doors = new Doors(arena);
    this.horde = new Horde(arena, this.world, this.player.position, this.#random);
    this.horde.setSenses(settings);
    this.horde.setCount(settings.count ?? usualCount(arena));
    this.#listen();
  }

  /** Leaves the arena as it was found. */
  close(): void {
    for (const door of this.doors.all) this.doors.remove(door);
  }

  configure(next: Settings): void {
    const earlier = this.settings;
    this.settings = next;
    if ((['sightRange', 'viewAngle', 'speed'] as const).some((name) => next[name] !== earlier[name]))
      this.horde.setSenses(next);
    if (next.count === earlier.count) return;
    this.horde.setCount(next.count ?? usualCount(this.arena));
    if (this.outcome === 'won') this.outcome = undefined;
  }

  step(input: Input): void {
    const { world } = this;
    this.before = { ...this.player.position };
    for (const { data, position } of world.guards.values()) Object.assign(data.before, position);
    if (this.outcome !== 'dead') {
      this.#walk(input);
      this.#aim(input);
      if (input.isFiring && this.isLoaded) this.#fire();
      this.#pickUp();
    }
    this.bullets = this.bullets.filter((bullet) => this.#fly(bullet));
    this.marks = this.marks
      .filter(({ kind, time }) => world.time - time < MARK_LIFE[kind])
      .slice(-MOST_MARKS);
    const began = performance.now();
    world.step(STEP);
    this.stepMilliseconds = performance.now() - began;
  }

  get isLoaded(): boolean {
    return this.world.time - this.shotTime > BULLET.interval - STEP / 2;
  }

  /** Opens or shuts the door that is in reach. */
  useDoor(): void {
    const door = this.doors.near(this.player.position);
    if (!door || this.outcome === 'dead') return;
    if (!isShut(door)) {
      if (this.doors.shut(door, this.#bodies())) this.#say('You shut a door');
      else this.#say('Someone is in the doorway', 'news');
    } else if (door.lock === undefined) {
      this.doors.open(door);
      this.#say('You opened a door');
    } else this.#say(`The door needs key ${door.lock}`);
  }

  /** Builds a door ahead, or takes away the built one that is in reach. */
  buildDoor(): void {
    if (this.outcome === 'dead') return;
    const { position } = this.player;
    const door = this.doors.near(position);
    if (door?.isBuilt) {
      this.doors.remove(door);
      this.#say('You took a door away');
    } else if (this.doors.build(position, this.heading, this.#bodies())) this.#say('You built a door');
    else this.#say('There is no room for a door there', 'news');
  }

  #listen(): void {
    const { world } = this;
    const tell = ({ data }: Zombie, tone: Tone, words: string): void =>
      this.log.add(world.time, tone, words, data.number);
    world.on('state', ({ guard, from, to }) => {
      if (this.outcome === 'dead') return;
      if (to === 'alert') tell(guard, 'chasing', from === 'evasion' ? 'found you again' : 'saw you');
      else if (to === 'evasion') tell(guard, 'searching', 'lost you');
      else tell(guard, 'wandering', 'gave up');
    });
    world.on('activity', ({ guard, to }) => {
      if (to === 'search' && this.outcome !== 'dead') tell(guard, 'searching', 'began to search');
    });
    world.on('hear', ({ guard, isCall }) => {
      if (guard.state === 'alert') return;
      const isNew = world.time - guard.data.heardTime > SAME_VOLLEY;
      if (!isCall) guard.data.heardTime = world.time;
      if (isNew) tell(guard, 'investigating', isCall ? 'heard a moan' : 'heard your shot');
    });
    world.on('attack', ({ guard }) => {
      if (this.outcome || this.settings.isInvulnerable || world.time - this.biteTime < BITE.respite) return;
      this.biteTime = world.time;
      this.health = Math.max(0, this.health - BITE.harm);
      this.#mark('blood', this.player.position, bearing(guard.position, this.player.position));
      tell(guard, 'chasing', 'bit you');
      if (this.health > 0) return;
      this.player.isHidden = true;
      this.#end('dead');
    });
  }

  #walk({ walk }: Input): void {
    if (!walk) return;
    const { space, pace, radius } = this.arena;
    const from = this.before;
    // Guards do not bump into targets, so wading through them has to cost something else.
    const isCrushed = leastBy(this.world.guards.values(), ({ position }) =>
      distance(position, from) < 2 * radius ? 0 : Infinity,
    );
    const length = WALK_SPEED * pace * STEP * walk.share * (isCrushed ? SPEED_IN_A_CRUSH : 1);
    this.player.setPosition(slide(space, from, ahead(from, walk.heading, length), radius));
    this.walked += distance(from, this.player.position) / pace;
  }

  #aim({ aim = this.heading, isAimHelped }: Input): void {
    this.heading = aim;
    if (!isAimHelped) return;
    const { space, pace } = this.arena;
    const from = this.player.position;
    const quarry = leastBy(this.world.guards.values(), ({ position }) => {
      const gap = distance(from, position);
      if (gap > AIM_HELP.range * pace) return Infinity;
      const isAhead = Math.cos(bearing(from, position) - aim) > Math.cos(AIM_HELP.angle);
      return isAhead && space.hasLineOfSight(from, position) ? gap : Infinity;
    });
    if (quarry) this.heading = bearing(from, quarry.position);
  }

  #fire(): void {
    const { world, player } = this;
    const position = { ...player.position };
    const heading = this.heading + this.#random.between(-BULLET.scatter, BULLET.scatter);
    this.shotTime = world.time;
    this.bullets.push({ position, before: position, heading, flown: 0 });
    if (this.settings.loudness === 0) return;
    world.makeNoise(position, this.settings.loudness * this.arena.pace, { source: player });
    if (world.time - this.#ringTime < RING_INTERVAL) return;
    this.#ringTime = world.time;
    this.#mark('ring', position, heading);
  }

  /** Gives whether it flies on. */
  #fly(bullet: Bullet): boolean {
    const { arena } = this;
    const hit = fly(arena, bullet, BULLET.speed * arena.pace * STEP, this.world.guards.values());
    if (hit === 'wall') this.#mark('spark', bullet.position, bullet.heading);
    else if (hit) this.#wound(hit, bullet.heading);
    return !hit && bullet.flown < BULLET.range * arena.pace;
  }

  #wound(zombie: Zombie, heading: number): void {
    const { world, player } = this;
    const { space, pace, radius } = this.arena;
    const { position, data } = zombie;
    this.#mark('blood', position, heading);
    data.hitTime = world.time;
    if (++data.wounds < WOUNDS_TO_KILL) {
      zombie.mover.setPosition(slide(space, position, ahead(position, heading, BULLET.shove * pace), radius));
      // However quiet or far the shot, this one knows where it came from.
      zombie.hear({ position: player.position, targetId: player.id });
      return;
    }
    this.#mark('corpse', position, heading);
    if (this.#random.chance(MEDKIT.chance)) this.#mark('medkit', position, 0);
    world.removeGuard(zombie);
    this.kills++;
    this.log.add(world.time, 'player', 'fell', data.number);
    if (world.guards.size === 0 && this.horde.isComplete && !this.outcome) this.#end('won');
  }

  #end(outcome: 'dead' | 'won'): void {
    this.outcome = outcome;
    this.endTime = this.world.time;
    this.#say(outcome === 'won' ? 'You won' : 'You died');
  }

  #pickUp(): void {
    const { position } = this.player;
    const lock = this.doors.pickUpKey(position);
    if (lock !== undefined) this.#say(`You picked up key ${lock}`, 'news');
    if (this.health === FULL_HEALTH) return;
    const index = this.marks.findIndex(
      (mark) => mark.kind === 'medkit' && distance(mark.position, position) < 2 * this.arena.radius,
    );
    if (index < 0) return;
    this.marks.splice(index, 1);
    this.health = Math.min(FULL_HEALTH, this.health + MEDKIT.health);
    this.#say('You used a first-aid kit');
  }

  #bodies(): Point[] {
    return [this.player, ...this.world.guards.values()].map(({ position }) => position);
  }

  #mark(kind: Mark['kind'], { x, y }: Point, heading: number): void {
    this.marks.push({ kind, position: { x, y }, heading, time: this.world.time });
  }

  #say(words: string, tone: Tone = 'player'): void {
    this.log.add(this.world.time, tone, words);
  }
}
