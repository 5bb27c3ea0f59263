import type { Cell } from '../../core/point.js';
import type { Random } from '../../core/random.js';
import { cellOf, FLOOR, paint, solidPlan, WALL, type Plan } from '../plan/plan.js';
import type { Box } from '../../core/box.js';
import { ahead, HEADINGS, isRock, type Site } from './digging.js';

/** How much likelier a turn and a room become with each stride that has none. */
const RESTLESSNESS = 0.12;
const AMBITION = 0.15;
const SECTOR_IN_ROOMS = 2;

/**
 * A digger that wanders without looking, and makes rooms on a whim. Left alone it would mostly retrace its steps,
 * so the map is divided into sectors, and it stays in each until that has its share of floor.
 */
export function planOfBlindDigger(random: Random, site: Site): Plan {
  const digger = new BlindDigger(random, site);
  const side = Math.max(SECTOR_IN_ROOMS * site.roomSize.max, 12);
  const [columns, rows] = [site.width, site.height].map((length) => edgesOf(length, side));
  const across = columns.length - 1;
  const stops: Cell[] = [];
  for (let sector = 0; sector < across * (rows.length - 1); sector++) {
    const { x: column, y: row } = cellOf({ width: across }, sector);
    const [x, y] = [columns[column], rows[row]];
    const area = { x, y, width: columns[column + 1] - x, height: rows[row + 1] - y };
    const comesFromLeft = row === 0 || (column > 0 && random.chance(0.5));
    stops.push(digger.work(area, sector === 0 ? undefined : stops[sector - (comesFromLeft ? 1 : across)]));
  }
  return digger.plan;
}

/** Where the sectors begin, which is on odd cells, and where the last one ends. */
function edgesOf(length: number, side: number): number[] {
  const count = Math.max(Math.round(length / side), 1);
  const edges = Array.from({ length: count }, (_, index) => Math.floor((index * (length - 2)) / count) | 1);
  return [...edges, length - 1];
}

/** It strides two cells at a time between odd ones, which keeps walls between its corridors. */
class BlindDigger {
  readonly plan: Plan;
  /** Only the rooms, which are all that it remembers. */
  readonly #chambers: Plan;
  readonly #random: Random;
  readonly #site: Site;
  #dug = 0;
  #owed = 0;

  constructor(random: Random, site: Site) {
    this.plan = solidPlan(site.width, site.height);
    this.#chambers = solidPlan(site.width, site.height);
    this.#random = random;
    this.#site = site;
  }

  /** Walks to a sector and digs its share. Gives the cell where it stopped. */
  work(sector: Box, from: Cell | undefined): Cell {
    const random = this.#random;
    const anyOdd = (first: number, length: number): number =>
      first + 2 * random.integer(0, (length - 1) >> 1);
    const entry = { x: anyOdd(sector.x, sector.width), y: anyOdd(sector.y, sector.height) };
    let at = from ?? entry;
    if (!from) this.#makeRoom(at);
    const area = sector.width * sector.height;
    // What one sector digs too much, the next digs less.
    this.#owed = Math.min(this.#owed, this.#dug) + area * this.#site.fill;
    let heading = random.pick(HEADINGS);
    let hasArrived = false;
    for (let strides = 0, straight = 0, roomless = 0; !hasArrived || strides < area; strides++) {
      hasArrived ||= at.x === entry.x && at.y === entry.y;
      if (hasArrived && this.#dug >= this.#owed) break;
      if (!hasArrived) heading = headingTo(at, entry, heading);
      else if (random.chance(RESTLESSNESS * ++straight)) [heading, straight] = [random.pick(HEADINGS), 0];
      const next = ahead(at, heading, 2);
      if (hasArrived && !covers(sector, next)) {
        heading = random.pick(HEADINGS);
        continue;
      }
      this.#open(at.x + heading.x, at.y + heading.y);
      this.#open(next.x, next.y);
      at = next;
      if (this.#dug < this.#owed && random.chance(AMBITION * ++roomless) && this.#makeRoom(at)) roomless = 0;
    }
    return at;
  }

  #makeRoom(at: Cell): boolean {
    const [x, width] = this.#spanOver(at.x, this.plan.width);
    const [y, height] = this.#spanOver(at.y, this.plan.height);
    const room = { x, y, width, height };
    if (!isRock(this.#chambers, room, 1)) return false;
    paint(this.#chambers, room, FLOOR);
    this.plan.rooms.push(room);
    for (let row = y; row < y + height; row++)
      for (let column = x; column < x + width; column++) this.#open(column, row);
    return true;
  }

  /** It begins and ends on odd cells where the sizes allow, so that no corridor runs along a room's edge. */
  #spanOver(cell: number, mapSide: number): number[] {
    const { min, max } = this.#site.roomSize;
    const longest = Math.min(max, mapSide - 2);
    let side = this.#random.integer(min, longest);
    if (side % 2 === 0) side += side < longest ? 1 : side > min ? -1 : 0;
    const first = cell - 2 * this.#random.integer(0, (side - 1) >> 1);
    const last = mapSide - 1 - side;
    const lastOdd = (last - 1) | 1;
    return [Math.max(Math.min(first, lastOdd + side > cell ? lastOdd : last), 1), side];
  }

  #open(x: number, y: number): void {
    const { width, cells } = this.plan;
    if (cells[y * width + x] === WALL) this.#dug++;
    cells[y * width + x] = FLOOR;
  }
}

function covers(area: Box, { x, y }: Cell): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/** It keeps its heading for as long as that brings it nearer. */
function headingTo(from: Cell, to: Cell, heading: Cell): Cell {
  const gain = ({ x, y }: Cell): number => x * (to.x - from.x) + y * (to.y - from.y);
  return gain(heading) > 0
    ? heading
    : HEADINGS.reduce((best, next) => (gain(next) > gain(best) ? next : best));
}
