import type { Cell } from '../../core/point.js';
import type { Random } from '../../core/random.js';
import { solidPlan, type Plan } from '../plan/plan.js';
import type { Box } from '../../core/box.js';
import {
  ahead,
  anyCellIn,
  boxBetween,
  digCorridor,
  digRoom,
  HEADINGS,
  insideOf,
  isRock,
  roomOver,
  spacingOf,
  wallOf,
  type Site,
} from './digging.js';

export const PACKING = 0.7;
/** Times round the four headings. The last is the most modest: a straight, short way to the smallest room. */
const ROUNDS = 4;
const BEND_CHANCE = 0.35;

export function planOfLookAheadDigger(random: Random, site: Site): Plan {
  const plan = solidPlan(site.width, site.height);
  const inside = insideOf(plan);
  digRoom(plan, roomOver(random, anyCellIn(random, inside), site.roomSize, inside));
  new LookAheadDigger(plan, random, site).exploreFrom(plan.rooms[0]);
  return plan;
}

/** A digger that makes a corridor and a room only where it has seen that both touch nothing else. */
export class LookAheadDigger {
  readonly #plan: Plan;
  readonly #random: Random;
  readonly #site: Site;
  readonly #spacing: number;

  constructor(plan: Plan, random: Random, site: Site) {
    this.#plan = plan;
    this.#random = random;
    this.#site = site;
    this.#spacing = spacingOf(site, PACKING);
  }

  /** Goes from room to new room. When it is stuck it walks back, so it ends only when nothing more fits. */
  exploreFrom(first: Box): void {
    const trail = [first];
    while (trail.length > 0) {
      const room = this.digFrom(trail[trail.length - 1]);
      if (room) trail.push(room);
      else trail.pop();
    }
  }

  /** Adds one room, joined to a room or to a cell of corridor. */
  digFrom(source: Box): Box | undefined {
    const firstSide = this.#random.integer(0, 3);
    for (let tried = 0; tried < 4 * ROUNDS; tried++) {
      const boldness = 1 - (tried >> 2) / (ROUNDS - 1);
      const room = this.#try(source, (firstSide + tried) % 4, boldness);
      if (room) return room;
    }
    return undefined;
  }

  #try(source: Box, side: number, boldness: number): Box | undefined {
    const plan = this.#plan;
    const random = this.#random;
    let heading = HEADINGS[side];
    const gap = Math.floor(this.#spacing + random.next());
    const mouth = anyCellIn(random, wallOf(source, heading));
    const corner = ahead(mouth, heading, gap + Math.floor(3 * boldness * random.next()));
    if (!isRock(plan, boxBetween(ahead(mouth, heading, 1), corner), 1)) return undefined;
    let entry = corner;
    if (random.chance(BEND_CHANCE * boldness)) {
      heading = HEADINGS[(side + (random.chance(0.5) ? 1 : 3)) % 4];
      entry = ahead(corner, heading, random.integer(2, 4));
      if (!isRock(plan, boxBetween(corner, entry), 1)) return undefined;
    }
    const { min, max } = this.#site.roomSize;
    const bounds = this.#groundBeyond(entry, heading);
    if (Math.min(bounds.width, bounds.height) < min) return undefined;
    const room = roomOver(random, entry, { min, max: Math.round(min + boldness * (max - min)) }, bounds);
    if (!isRock(plan, room, gap)) return undefined;
    digCorridor(plan, [mouth, corner, entry]);
    digRoom(plan, room);
    return room;
  }

  #groundBeyond({ x, y }: Cell, heading: Cell): Box {
    const { width, height } = this.#plan;
    return boxBetween(
      { x: heading.x > 0 ? x : 1, y: heading.y > 0 ? y : 1 },
      { x: heading.x < 0 ? x : width - 2, y: heading.y < 0 ? y : height - 2 },
    );
  }
}
