import { HexGrid, type Point } from 'polku';
import type { Arena } from './arena.js';
import { gatewaysOf } from './gateways.js';
import { ahead, between, distance, distanceToEdge, leastBy, middleOf, rectangle } from './geometry.js';

export interface Door {
  position: Point;
  outlines: Point[][];
  /** How far its corners reach from its position. */
  extent: number;
  /** Set until the key is picked up. */
  lock?: string;
  isBuilt: boolean;
  /** Empty while it is open. */
  obstacles: number[];
}

/** In paces, from the player's middle to the door's edge. */
const REACH = 1.75;
/** The leaves that a built door may have on each side of its middle one. */
const MOST_WINGS = 2;
/** Zombies may sink a little into walls, which must not count as standing in a doorway. */
const SUNKEN = 0.97;

export const isShut = (door: Door): boolean => door.obstacles.length > 0;

/** The level's doors and those that the player builds, as obstacles of the space. */
export class Doors {
  readonly all = new Set<Door>();
  /** Those that are still lying about. */
  keys: { position: Point; lock: string }[];
  readonly #arena: Arena;

  constructor(arena: Arena) {
    const { plan, space, start, radius, pace } = arena;
    this.#arena = arena;
    this.keys = plan.keys.flatMap(({ position, lock }) => {
      const place = space.nearest(position, { radius, snap: 2 * pace });
      return place ? [{ position: place, lock }] : [];
    });
    const locks = new Set<string | undefined>(this.keys.map(({ lock }) => lock));
    // One that the rules have baked as a wall could never be opened.
    for (const { position, outlines, lock } of plan.doors.filter((door) =>
      arena.hasRoomAt(door.position, 0),
    )) {
      const door = doorOf(outlines ?? [this.#leafAt(position)], false);
      door.lock = locks.has(lock) ? lock : undefined;
      this.all.add(door);
    }
    for (const squares of plan.wantsGates && this.all.size === 0 ? gatewaysOf(arena) : [])
      this.all.add(
        doorOf(
          squares.map((square) => this.#leafAt(square)),
          false,
        ),
      );
    for (const door of this.all) this.shut(door, [start]);
  }

  near(point: Point): Door | undefined {
    const reach = REACH * this.#arena.pace;
    return leastBy(this.all, ({ position, extent, outlines }) => {
      if (distance(point, position) > extent + reach) return Infinity;
      const gap = Math.min(...outlines.map((outline) => distanceToEdge(point, outline)));
      return gap <= reach ? gap : Infinity;
    });
  }

  open(door: Door): void {
    for (const id of door.obstacles.splice(0)) this.#arena.space.removeObstacle(id);
  }

  /** It stays open, and this gives false, if any of the bodies is in the way. */
  shut(door: Door, bodies: readonly Point[]): boolean {
    const arena = this.#arena;
    // A grid fills every cell that a shape touches, so only the space can tell whom the door would catch.
    const near = bodies.filter((body) => distance(body, door.position) < door.extent + 3 * arena.pace);
    const sizes = near.map((body) => (arena.hasRoomAt(body) ? arena.radius : SUNKEN * arena.radius));
    door.obstacles = door.outlines.map((points) => arena.space.addObstacle({ kind: 'polygon', points }));
    if (near.every((body, index) => arena.hasRoomAt(body, sizes[index]))) return true;
    this.open(door);
    return false;
  }

  /** Puts a shut door across the way ahead, from wall to wall if they are near. Gives false if there is no room. */
  build(from: Point, heading: number, bodies: readonly Point[]): boolean {
    const arena = this.#arena;
    const { space, pace } = arena;
    const facing = space instanceof HexGrid ? heading : Math.round(heading / (Math.PI / 2)) * (Math.PI / 2);
    const middle = middleOf(this.#leafAt(ahead(from, facing, (space instanceof HexGrid ? 2.2 : 1.4) * pace)));
    if (!arena.hasRoomAt(middle, 0) || !space.hasLineOfSight(from, middle)) return false;
    const leaves = [this.#leafAt(middle)];
    for (const side of [-Math.PI / 2, Math.PI / 2]) {
      for (let wing = 1; wing <= MOST_WINGS; wing++) {
        const place = ahead(middle, facing + side, wing * pace);
        if (!arena.hasRoomAt(place, 0)) break;
        const leaf = this.#leafAt(place);
        if (leaves.every(([corner]) => distance(corner, leaf[0]) > pace / 2)) leaves.push(leaf);
      }
    }
    const door = doorOf(leaves, true);
    if (!this.shut(door, bodies)) return false;
    this.all.add(door);
    return true;
  }

  remove(door: Door): void {
    this.open(door);
    this.all.delete(door);
  }

  /** Picks up a key that is underfoot, and gives the lock that it undoes. */
  pickUpKey(point: Point): string | undefined {
    const { pace, space } = this.#arena;
    const key = this.keys.find(
      ({ position }) => distance(position, point) < pace && space.hasLineOfSight(point, position),
    );
    if (!key) return undefined;
    this.keys = this.keys.filter((other) => other !== key);
    for (const door of this.all) if (door.lock === key.lock) door.lock = undefined;
    return key.lock;
  }

  /** The cell at a point. */
  #leafAt(point: Point): Point[] {
    const { space, pace } = this.#arena;
    if (!(space instanceof HexGrid)) return rectangle(this.#arena.middleOfSquare(point), pace, pace);
    const cell = space.cellAt(point);
    // Drawn in a little, so that it touches none of its neighbours.
    return space.cellCorners(cell).map((corner) => between(space.cellCenter(cell), corner, 0.98));
  }
}

function doorOf(outlines: Point[][], isBuilt: boolean): Door {
  const position = middleOf(outlines.flat());
  const extent = outlines.flat().reduce((most, corner) => Math.max(most, distance(corner, position)), 0);
  return { position, outlines, extent, isBuilt, obstacles: [] };
}
