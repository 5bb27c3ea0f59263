import { checkCount } from '../../core/checks.js';
import type { Random } from '../../core/random.js';
import { checkBetween } from '../../core/settings.js';
import { cellOf, FLOOR, solidPlan, type Mark, type Plan, type Room } from '../plan/plan.js';
import { unsatisfiable } from '../settings.js';
import { BUILT_IN_SLOTS, roomTemplates } from './built-in.js';
import { furnish } from './furnish.js';
import type { TemplateSettings } from './settings.js';
import { entriesOf, Site, type Entry } from './site.js';
import { checkTypes, readSlots } from './slots.js';
import { readTemplates, type Pose, type Template } from './template.js';

const CRAMPED_AREA = 400;

export interface BuiltRoom {
  box: Room;
  marks: Mark[];
  doorways: { cell: number; to: BuiltRoom }[];
  /** How many of its doors may yet become doorways. */
  undecided: number;
}

/** A template, its entries for each heading, and how many more rooms it may make. */
interface Stock {
  template: Template;
  entries: Entry[][];
  left: number;
}

interface WaitingDoor {
  cell: number;
  side: number;
  room: BuiltRoom;
}

/** Builds outwards from one room. Doors are decided in an order that the seed fixes, however far it is asked to go. */
export class Builder {
  readonly plan: Plan;
  readonly rooms: BuiltRoom[] = [];
  readonly #layout: Random;
  readonly #contents: Random;
  readonly #looping: Random;
  readonly #loops: number;
  readonly #maxRooms: number;
  readonly #stocks: Stock[];
  readonly #site: Site;
  readonly #waiting: WaitingDoor[] = [];
  /** The room of each waiting door, by `4 * cell + side`. */
  readonly #roomByDoor = new Map<number, BuiltRoom>();

  /** The caller checks the size, and for unknown keys. No slot may give an object of one of its own types. */
  constructor(
    random: Random,
    settings: TemplateSettings & { width: number; height: number },
    ownTypes: readonly string[],
  ) {
    const { width, height, templates = roomTemplates(), slots = {}, loops = 0.15 } = settings;
    const { maxRooms = Infinity } = settings;
    checkBetween('loops', loops, 0, 1);
    if (maxRooms !== Infinity) checkCount('maxRooms', maxRooms);
    const tables = new Map([...readSlots('slots', BUILT_IN_SLOTS), ...readSlots('slots', slots)]);
    const read = readTemplates(templates, tables);
    for (const { tables } of read) checkTypes(tables, ownTypes);
    this.#stocks = read.map((template) => ({
      template,
      entries: [0, 1, 2, 3].map((heading) => entriesOf(template, heading)),
      left: template.weight > 0 ? template.maxCount : 0,
    }));
    this.#layout = random.fork('layout');
    this.#contents = random.fork('contents');
    this.#looping = random.fork('loops');
    this.#loops = loops;
    this.#maxRooms = maxRooms;
    this.plan = solidPlan(width, height);
    this.#site = new Site(
      width,
      height,
      Math.max(...read.flatMap(({ poses: [pose] }) => [pose.width, pose.height])),
    );
    this.#buildFirst();
  }

  /** Builds on until the room has all its doorways. Nothing in it or its walls changes after that. */
  settle(room: BuiltRoom): void {
    const waiting = this.#waiting;
    while (room.undecided > 0) {
      const index = this.#layout.integer(0, waiting.length - 1);
      const door = waiting[index];
      waiting[index] = waiting[waiting.length - 1];
      waiting.pop();
      this.#decide(door);
    }
  }

  /** Builds all that is left. */
  finish(): Plan {
    // The list grows while it is walked.
    for (const room of this.rooms) this.settle(room);
    return this.plan;
  }

  #buildFirst(): void {
    const { width, height } = this.plan;
    const fits = (pose: Pose): boolean => pose.width <= width && pose.height <= height;
    const areaOf = ({ template: { poses }, left }: Stock): number =>
      left >= 1 && poses.some(fits) ? (poses[0].width - 2) * (poses[0].height - 2) : 0;
    // A small first room could leave a cramped map with no space for a second.
    const least = width * height > CRAMPED_AREA ? 0 : 0.7 * Math.max(...this.#stocks.map(areaOf));
    const stock = this.#choose((stock) => areaOf(stock) > least);
    if (!stock) {
      const remedy = 'Make the map larger, or add a smaller template whose weight and maxCount are above 0';
      throw unsatisfiable(`No room template fits a map of ${width} × ${height}. ${remedy}.`);
    }
    const pose = this.#layout.pick(stock.template.poses.filter(fits));
    this.#build(stock, pose, this.#firstPlace(width - pose.width), this.#firstPlace(height - pose.height));
  }

  /** Near the middle, and a multiple of four, so that a narrow map keeps what spare ground it has in one piece. */
  #firstPlace(spare: number): number {
    return 4 * Math.floor((spare * this.#layout.between(0.3, 0.7)) / 4);
  }

  #decide({ cell, side, room }: WaitingDoor): void {
    room.undecided--;
    this.#roomByDoor.delete(4 * cell + side);
    const facing = this.#roomByDoor.get(4 * cell + ((side + 2) % 4));
    if (facing) {
      const isNew = !room.doorways.some(({ to }) => to === facing);
      if (isNew && this.#looping.chance(this.#loops)) this.#join(room, facing, cell);
      return;
    }
    if (this.rooms.length >= this.#maxRooms || !this.#site.survey(cell, side)) return;
    const fits = (entry: Entry): boolean => this.#site.fits(entry);
    const stock = this.#choose(({ entries }) => entries[side].some(fits));
    if (!stock) return;
    const { pose, door } = this.#layout.pick(stock.entries[side].filter(fits));
    const { x, y } = cellOf(this.plan, cell);
    this.#join(room, this.#build(stock, pose, x - door.x, y - door.y, cell), cell);
  }

  #choose(fits: (stock: Stock) => boolean): Stock | undefined {
    const fitting = this.#stocks.filter((stock) => stock.left >= 1 && fits(stock));
    // A dead end behind the last door would end the whole dungeon.
    const onward =
      this.#waiting.length > 0 ? [] : fitting.filter(({ template }) => template.poses[0].doors.length > 1);
    const choices = onward.length > 0 ? onward : fitting;
    if (choices.length === 0) return undefined;
    return this.#layout.pickWeighted(
      choices,
      choices.map(({ template }) => template.weight),
    );
  }

  #build(stock: Stock, pose: Pose, left: number, top: number, entrance?: number): BuiltRoom {
    const { plan } = this;
    const { width, height } = pose;
    const { name, properties } = stock.template;
    const { cells, marks } = furnish(this.#contents, stock.template, pose);
    for (let y = 1; y < height - 1; y++) {
      for (let x = 1; x < width - 1; x++)
        plan.cells[(top + y) * plan.width + left + x] = cells[y * width + x];
    }
    for (const mark of marks) plan.marks.push(Object.assign(mark, { x: left + mark.x, y: top + mark.y }));
    const box = { x: left + 1, y: top + 1, width: width - 2, height: height - 2, name, properties };
    const room: BuiltRoom = { box, marks, doorways: [], undecided: 0 };
    for (const { x, y, side } of pose.doors) {
      const cell = (top + y) * plan.width + left + x;
      if (cell === entrance) continue;
      room.undecided++;
      this.#waiting.push({ cell, side, room });
      this.#roomByDoor.set(4 * cell + side, room);
    }
    stock.left--;
    this.#site.take({ x: left, y: top, width, height });
    plan.rooms.push(box);
    this.rooms.push(room);
    return room;
  }

  #join(one: BuiltRoom, other: BuiltRoom, cell: number): void {
    this.plan.cells[cell] = FLOOR;
    one.doorways.push({ cell, to: other });
    other.doorways.push({ cell, to: one });
  }
}
