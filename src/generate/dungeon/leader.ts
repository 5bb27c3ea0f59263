import { clamp } from '../../core/maths.js';
import type { Cell } from '../../core/point.js';
import type { Random } from '../../core/random.js';
import { cellOf, solidPlan, type Plan } from '../plan/plan.js';
import {
  ahead,
  boxBetween,
  digCorridor,
  digRoom,
  HEADINGS,
  meanOf,
  roomOver,
  spacingOf,
  type Site,
} from './digging.js';
import { LookAheadDigger, PACKING } from './look-ahead.js';

const HALL_CHANCE = 0.25;

interface Band {
  from: number;
  size: number;
  line: number;
}

/** A leader winds a passage through the whole map, and sends out diggers that make rooms along both its sides. */
export function planOfLeader(random: Random, site: Site): Plan {
  const plan = solidPlan(site.width, site.height);
  const passage = digPassage(plan, random, site);
  const digger = new LookAheadDigger(plan, random, site);
  for (const [from, to] of passage) {
    const heading = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
    const length = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    for (let step = 0; step < length; step += 2) {
      const cell = ahead(from, heading, step);
      digger.digFrom(boxBetween(cell, cell));
    }
  }
  // The diggers go on into whatever rock is left behind their rooms.
  for (const room of plan.rooms.slice()) digger.exploreFrom(room);
  return plan;
}

/**
 * The leader keeps to lines with space for two rooms between them, and walks back when it is hemmed in. It makes
 * a hall wherever the passage ends, and at some other stops. Gives the straight stretches.
 */
function digPassage(plan: Plan, random: Random, site: Site): Cell[][] {
  const { roomSize } = site;
  const pitch = Math.max(2 * meanOf(roomSize) + 3 * spacingOf(site, PACKING) + 1, roomSize.max + 4);
  const [columns, rows] = [plan.width, plan.height].map((length) =>
    bandsOf(random, length, pitch, roomSize.min),
  );
  const isCramped = Math.min(plan.width, plan.height) < 2 * roomSize.min + 5;
  const lattice = { width: columns.length };
  const placeOf = (stop: number): Cell => {
    const { x, y } = cellOf(lattice, stop);
    return { x: columns[x].line, y: rows[y].line };
  };
  const stretchCounts = new Uint8Array(columns.length * rows.length);
  const stretches: Cell[][] = [];
  const trail = [random.integer(0, stretchCounts.length - 1)];
  while (trail.length > 0) {
    const stop = trail[trail.length - 1];
    const ways = HEADINGS.map((heading) => ahead(cellOf(lattice, stop), heading, 1))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x < columns.length && y < rows.length)
      .map(({ x, y }) => y * columns.length + x)
      .filter((next) => stretchCounts[next] === 0);
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const next = random.pick(ways);
    stretchCounts[stop]++;
    stretchCounts[next]++;
    stretches.push([placeOf(stop), placeOf(next)]);
    trail.push(next);
  }
  for (const stretch of stretches) digCorridor(plan, stretch);
  stretchCounts.forEach((count, stop) => {
    if (count > 1 && !isCramped && !random.chance(HALL_CHANCE)) return;
    const { x, y } = cellOf(lattice, stop);
    const plot = { x: columns[x].from, y: rows[y].from, width: columns[x].size, height: rows[y].size };
    digRoom(plan, roomOver(random, placeOf(stop), roomSize, plot));
  });
  return stretches;
}

/** Equal bands with a wall between them, each with a line near its middle. */
function bandsOf(random: Random, length: number, pitch: number, narrowest: number): Band[] {
  const count = clamp(Math.round(length / pitch), 1, Math.floor((length - 1) / (narrowest + 1)));
  return Array.from({ length: count }, (_, band) => {
    const from = 1 + Math.floor((band * (length - 1)) / count);
    const size = Math.floor(((band + 1) * (length - 1)) / count) - from;
    return { from, size, line: from + Math.floor(size * random.between(0.4, 0.6)) };
  });
}
