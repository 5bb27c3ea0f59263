import { clamp } from '../../core/maths.js';
import type { Cell } from '../../core/point.js';
import type { Random } from '../../core/random.js';
import { partition, type Partition } from '../partition/tree.js';
import { FLOOR, middleOf, solidPlan, WALL, type Plan } from '../plan/plan.js';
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
  meanOf,
  roomOver,
  spacingOf,
  tunnelLength,
  type Site,
} from './digging.js';

/** A leaf is up to twice as long as the shortest, and on average this much. */
const MEAN_LEAF = 1.45;
const CORRIDOR_TRIES = 8;
const LONGEST_JOG = 5;

/** A room in each leaf of a partition, and a corridor across each cut. */
export function planOfPartition(random: Random, site: Site): Plan {
  const { roomSize } = site;
  const plan = solidPlan(site.width, site.height);
  const pitch = meanOf(roomSize) + spacingOf(site, 1);
  const min = Math.max(Math.round(pitch / MEAN_LEAF) - 1, roomSize.min);
  const cutting = { leafSize: { min, max: 2 * min + 1 }, gap: 1, variation: 0.6 };
  const furnish = (part: Partition): void => {
    part.children.forEach(furnish);
    if (part.divider) joinHalves(plan, random, part, part.divider);
    else digRoom(plan, roomOver(random, middleOf(part), roomSize, part));
  };
  furnish(partition(random, insideOf(plan), cutting));
  return plan;
}

/** Digs the shortest of a few corridors that touch nothing on the way. Some jog along the divider. */
function joinHalves(plan: Plan, random: Random, { children }: Partition, divider: Box): void {
  const isUpright = children[0].y === children[1].y;
  const [onward, back] = isUpright ? [HEADINGS[0], HEADINGS[2]] : [HEADINGS[1], HEADINGS[3]];
  const [before, after] = children.map((half) => (isUpright ? half.width : half.height));
  let best: Cell[] | undefined;
  let shortest = Infinity;
  for (let tried = 0; tried < CORRIDOR_TRIES; tried++) {
    const one = anyCellIn(random, divider);
    const jog = tried % 2 ? 0 : random.integer(-LONGEST_JOG, LONGEST_JOG);
    const other = {
      x: clamp(one.x + jog, divider.x, divider.x + divider.width - 1),
      y: clamp(one.y + jog, divider.y, divider.y + divider.height - 1),
    };
    if (jog !== 0 && !isRock(plan, boxBetween(one, other), 1)) continue;
    const first = tunnelLength(plan, one, back, before);
    const second = tunnelLength(plan, other, onward, after);
    if (first + second >= shortest) continue;
    shortest = first + second;
    best = [ahead(one, back, first - 1), one, other, ahead(other, onward, second - 1)];
  }
  if (best) digCorridor(plan, best);
  else for (const heading of [onward, back]) digToFloor(plan, middleOf(divider), heading);
}

/** Each room covers the middle of its leaf, so the floor of a half always crosses the lines through its middle. */
function digToFloor({ width, cells }: Plan, from: Cell, heading: Cell): void {
  const forward = heading.y * width + heading.x;
  const aside = heading.x * width + heading.y;
  for (let cell = from.y * width + from.x; ; cell += forward) {
    cells[cell] = FLOOR;
    if ([forward, aside, -aside].some((offset) => cells[cell + offset] !== WALL)) return;
  }
}
