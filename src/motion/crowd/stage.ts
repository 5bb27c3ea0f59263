import type { Planner } from '../../core/planner.js';
import type { Point } from '../../core/point.js';
import { Random } from '../../core/random.js';
import type { NavSpace } from '../../core/space.js';
import type { Tape } from '../../core/tape.js';
import { SIZE } from '../../core/tape-checks.js';
import type { Walls } from '../../core/walls.js';
import type { Traits } from '../mover.js';
import { Bodies } from './bodies.js';
import { Parties } from './parties.js';

/** What a crowd and its units share. */
export class Stage {
  readonly space: NavSpace;
  readonly planner: Planner | undefined;
  bodies = new Bodies(16);
  /** By goal, and by where their courses end. */
  readonly parties = new Parties();
  readonly gatherings = new Parties();
  /** Draws the ranks. */
  readonly random = new Random(0);
  /** The seconds that have been stepped, and the length of the step being taken. */
  clock = 0;
  dt = 0;
  #sparePoints: Point[] = [];
  #latestTraits: Traits | undefined;
  #latest: { radius: number; walls: Walls | undefined } | undefined;

  constructor(space: NavSpace, planner: Planner | undefined) {
    this.space = space;
    this.planner = planner;
  }

  /** Alike units that are added in a row share their walls, which then stay in the processor's cache. */
  wallsFor(radius: number): Walls | undefined {
    if (this.#latest?.radius !== radius) this.#latest = { radius, walls: this.space.wallsFor({ radius }) };
    return this.#latest.walls;
  }

  /** Alike units that are added in a row also share their traits. */
  share(traits: Traits): Traits {
    const latest = this.#latestTraits;
    const keys = Object.keys(traits) as (keyof Traits)[];
    return (this.#latestTraits =
      latest && keys.every((key) => latest[key] === traits[key]) ? latest : traits);
  }

  persist(tape: Tape, mostEver: number): void {
    tape.fields(this, { clock: SIZE, dt: SIZE });
    this.bodies = this.bodies.persisted(tape, mostEver);
    this.parties.persist(tape);
    this.gatherings.persist(tape);
    this.random.persist(tape);
  }

  /** Points that are made in a batch stay together in memory, which makes writing them all back much faster. */
  newPoint(): Point {
    if (this.#sparePoints.length === 0)
      this.#sparePoints = Array.from({ length: this.bodies.capacity }, () => ({ x: 0, y: 0 }));
    return this.#sparePoints.pop() as Point;
  }
}
