import { Follower, Random, type Path, type PathCache, type Waypoint } from 'polku';

/** In radians a second. */
export const TURN_RATE = 3;

export interface TownspersonOptions {
  /** Where to go. The first is where to start. */
  places: readonly Waypoint[];
  /** One cache can serve everyone in a town. */
  routes: PathCache;
  seed: number | string;
  onSetOut?: (goal: Waypoint, route: Path) => void;
}

/** Lingers at a place, walks to another, and so on for ever. */
export class Townsperson {
  /** Draw a sprite at its `position`, turned to its `heading`. */
  readonly walker: Follower;
  readonly #options: TownspersonOptions;
  readonly #random: Random;
  #goal: Waypoint;
  #secondsToLinger = 0;

  constructor(options: TownspersonOptions) {
    this.#options = options;
    this.#random = new Random(options.seed);
    this.#goal = options.places[0];
    this.walker = new Follower(options.routes.space, {
      position: this.#goal,
      speed: 1.5,
      acceleration: 1,
      turnRate: TURN_RATE,
    });
  }

  /** Call every frame, with the seconds since the last. */
  step(dt: number): void {
    this.walker.step(dt);
    if (this.walker.status === 'moving') return;
    this.#secondsToLinger -= dt;
    if (this.#secondsToLinger <= 0) this.#setOut();
  }

  #setOut(): void {
    const { places, routes, onSetOut } = this.#options;
    this.#goal = this.#random.pick(places.filter((place) => place !== this.#goal));
    this.#secondsToLinger = this.#random.between(1, 4);
    // A follower stops exactly on its goal, so the same trip is the same query, which the cache knows.
    const route = routes.findPath(this.walker.position, this.#goal);
    this.walker.follow(route);
    onSetOut?.(this.#goal, route);
  }
}
