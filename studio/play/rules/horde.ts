import type { GuardSettings, Point, Random, World, WorldGuard } from 'polku';
import type { Arena } from './arena.js';
import { distance } from './geometry.js';

export interface ZombieData {
  /** What the player knows it by. */
  number: number;
  wounds: number;
  /** Where it was a step ago. */
  before: Point;
  /** When it last heard a shot, and was last hit. */
  heardTime: number;
  hitTime: number;
}

export type Zombie = WorldGuard<ZombieData, never>;
export type Mood = 'wandering' | 'investigating' | 'chasing' | 'searching';

/** Lengths are in paces, and the angle in degrees. */
export interface Senses {
  sightRange: number;
  viewAngle: number;
  speed: number;
}

export const MOST_ZOMBIES = 2000;
export const LONG_AGO = -1e9;
/** A horde is spread over the ground nearest the player: this many spots for each, but no fewer than so many. */
const SPOTS_FOR_EACH = 10;
const LEAST_SPREAD = 2400;
/** How many there are until the player chooses: one for this many spots, up to a limit. */
const USUAL = { spots: 40, most: 60 };
const MOST_ARRIVALS_AT_ONCE = 100;
/** In paces from the player. Each rule is tried on every spot before the next, which asks for less. */
const ARRIVAL_RULES = [
  { hidden: 7, inSight: 22 },
  { hidden: 2, inSight: 12 },
  { hidden: 2, inSight: 6 },
  { hidden: 2, inSight: 2 },
];

export function usualCount({ spots }: Arena): number {
  return Math.min(USUAL.most, Math.ceil(spots.length / USUAL.spots));
}

export function moodOf(zombie: Zombie): Mood {
  const { state } = zombie;
  if (state === 'normal') return zombie.activity === 'investigate' ? 'investigating' : 'wandering';
  return state === 'alert' ? 'chasing' : 'searching';
}

/** Keeps the world's zombies at the number and with the senses that are asked for. */
export class Horde {
  /** How many there was room for, if that is fewer than were asked for. */
  roomFor?: number;
  readonly #arena: Arena;
  readonly #world: World<ZombieData>;
  readonly #player: Point;
  readonly #random: Random;
  #settings: Partial<GuardSettings> = {};
  #places: Iterator<Point, undefined> = [].values();
  #awaited = 0;
  #lastNumber = 0;

  /** `player` is a live view. */
  constructor(arena: Arena, world: World<ZombieData>, player: Point, random: Random) {
    this.#arena = arena;
    this.#world = world;
    this.#player = player;
    this.#random = random;
  }

  get isComplete(): boolean {
    return this.#awaited === 0;
  }

  setSenses({ sightRange, viewAngle, speed }: Senses): void {
    const { pace } = this.#arena;
    this.#settings = {
      sightRange: sightRange * pace,
      nearRange: Math.min(sightRange, 1.5) * pace,
      viewAngle: (viewAngle / 180) * Math.PI,
      speed: speed * pace,
    };
    for (const zombie of this.#world.guards.values()) zombie.configure(this.#settings);
  }

  /** The newest leave at once. Newcomers arrive in `admit`. */
  setCount(count: number): void {
    const world = this.#world;
    for (const zombie of [...world.guards.values()].slice(count)) world.removeGuard(zombie);
    this.#awaited = count - world.guards.size;
    this.#places = this.#freePlaces(Math.max(LEAST_SPREAD, SPOTS_FOR_EACH * count));
    this.roomFor = undefined;
  }

  /** Lets in a few of those that are awaited, so that no frame takes long. */
  admit(): void {
    const { pace, radius } = this.#arena;
    for (let left = Math.min(this.#awaited, MOST_ARRIVALS_AT_ONCE); left > 0; left--) {
      const position = this.#places.next().value;
      if (!position) {
        this.roomFor = this.#world.guards.size;
        this.#awaited = 0;
        return;
      }
      this.#awaited--;
      this.#world.addGuard({
        position,
        radius,
        heading: this.#random.between(-Math.PI, Math.PI),
        preset: 'zombie',
        // With ordinary ears, the ring that is drawn round a shot is as far as it can be heard.
        hearing: 1,
        walkPace: 0.5,
        wanderRadius: 4 * pace,
        reach: 0.3 * pace,
        ...this.#settings,
        data: {
          number: ++this.#lastNumber,
          wounds: 0,
          before: position,
          heardTime: LONG_AGO,
          hitTime: LONG_AGO,
        },
      });
    }
  }

  *#freePlaces(spread: number): Generator<Point, undefined> {
    const arena = this.#arena;
    const player = this.#player;
    const byNearness = arena.spots.toSorted((one, other) => distance(one, player) - distance(other, player));
    const spots = this.#random.shuffle(byNearness.slice(0, spread));
    const taken = new Set([...this.#world.guards.values()].map(({ position }) => arena.squareAt(position)));
    for (const { hidden, inSight } of ARRIVAL_RULES) {
      for (const spot of spots) {
        const paces = distance(spot, player) / arena.pace;
        if (paces < hidden || taken.has(arena.squareAt(spot)) || !arena.hasRoomAt(spot)) continue;
        if (paces < inSight && arena.space.hasLineOfSight(player, spot)) continue;
        taken.add(arena.squareAt(spot));
        yield spot;
      }
    }
  }
}
