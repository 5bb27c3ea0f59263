import type { Mover } from '../core/mover.js';
import { distance } from '../core/plain-point.js';
import type { Point } from '../core/point.js';
import type { NavSpace } from '../core/space.js';
import type { Tape } from '../core/tape.js';
import { Crowd } from '../motion/crowd/crowd.js';
import { Follower } from '../motion/follower.js';
import type { MoverOptions } from '../motion/mover.js';

/** The movers of a world's guards: units of one crowd, but for those with no radius, who need to avoid nobody. */
export class Movers<Owner> {
  readonly #space: NavSpace;
  readonly #crowd: Crowd;
  readonly #followers = new Set<Follower>();
  readonly #ownerByMover = new Map<Mover, Owner>();

  constructor(space: NavSpace) {
    this.#space = space;
    this.#crowd = new Crowd(space);
  }

  add(options: MoverOptions, makeOwner: (mover: Mover) => Owner): Owner {
    const mover = options.radius === 0 ? new Follower(this.#space, options) : this.#crowd.add(options);
    if (mover instanceof Follower) this.#followers.add(mover);
    const owner = makeOwner(mover);
    this.#ownerByMover.set(mover, owner);
    return owner;
  }

  remove(mover: Mover): void {
    this.#ownerByMover.delete(mover);
    if (mover instanceof Follower) this.#followers.delete(mover);
    else this.#crowd.remove(mover);
  }

  ownersNear(point: Point, range: number): Owner[] {
    const near = this.#crowd.unitsNear(point, range);
    for (const follower of this.#followers)
      if (distance(follower.position, point) <= range) near.push(follower);
    return near.map((mover) => this.#ownerByMover.get(mover) as Owner);
  }

  step(dt: number): void {
    this.#crowd.step(dt);
    for (const follower of this.#followers) follower.step(dt);
  }

  persist(tape: Tape, mostEver: number): void {
    for (const follower of this.#followers) follower.persist(tape);
    this.#crowd.persist(tape, mostEver);
  }
}
