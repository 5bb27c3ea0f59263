import { checkLimit, checkPoint } from '../../core/checks.js';
import type { Cell, Point } from '../../core/point.js';
import { Random } from '../../core/random.js';
import { checkKeys, checkWholeBetween } from '../../core/settings.js';
import type { Level } from '../../level/level.js';
import { cellOf, FLOOR, levelOfPlan, solidPlan, type Mark, type Room } from '../plan/plan.js';
import { checkMapSize, unsatisfiable, type MapSettings } from '../settings.js';
import { Builder, type BuiltRoom } from './builder.js';
import { TEMPLATE_KEYS, type TemplateSettings } from './settings.js';
import { withoutThreats } from './threats.js';

/** The settings of a `GrowingDungeon`. The map is 128 × 128 by default. */
export interface GrowingDungeonSettings extends MapSettings, TemplateSettings {
  /** The fewest doorways between the start and the exit, if the dungeon reaches that far. Default 10. */
  exitDistance?: number;
}

const OWN_TYPES = ['start', 'exit', 'room'];
const FARTHEST_EXIT = 1e6;

/** A room that has come to stand. All is in cells, and the box is that round its floor. */
export interface GrownRoom extends Room {
  /** Every cell to open, its doorways included. */
  floor: Cell[];
  /** The gaps in its walls. Each is shared with another room, which may not stand yet. */
  doorways: Cell[];
  /** What its slots became, and the 'start' or the 'exit' if it has one. */
  objects: Mark[];
}

/**
 * A dungeon of templates that appears room by room, ahead of the player. What stands never changes, every
 * doorway leads somewhere, and the seed fixes the whole map, whichever way the player goes.
 */
export class GrowingDungeon {
  /** A floor cell of the first room. */
  readonly start: Cell;
  /** It is known at once, and is among the objects of its room when that stands. */
  readonly exit: Cell;
  readonly #builder: Builder;
  readonly #standing = new Set<BuiltRoom>();
  /** The room behind each open door, by the door's cell. */
  readonly #behind = new Map<number, BuiltRoom>();

  /** The first room stands at once. The map is 128 × 128 by default. */
  constructor(settings: GrowingDungeonSettings) {
    checkKeys('settings', settings, ['seed', 'width', 'height', 'exitDistance', ...TEMPLATE_KEYS]);
    const { seed, width = 128, height = 128, exitDistance = 10 } = settings;
    checkMapSize(width, height, 3);
    checkWholeBetween('exitDistance', exitDistance, 1, FARTHEST_EXIT);
    const random = new Random(seed);
    this.#builder = new Builder(random, { ...settings, width, height }, OWN_TYPES);
    const [first] = this.#builder.rooms;
    const ends = random.fork('ends');
    this.start = this.#mark(ends, first, 'start');
    this.#raise(first);
    this.exit = this.#mark(ends, this.#roomAt(exitDistance), 'exit');
  }

  /** The rooms that stand, the oldest first. */
  rooms(): GrownRoom[] {
    return Array.from(this.#standing, (room) => this.#describe(room));
  }

  /** The doorways that have no room behind them yet. The dungeon is whole when there is none. */
  openDoorways(): Cell[] {
    return Array.from(this.#behind.keys(), (cell) => cellOf(this.#builder.plan, cell));
  }

  /** Grows until no open door is within a straight distance of a point, in cells, and returns the new rooms. */
  growNear(point: Point, distance = 6): GrownRoom[] {
    checkPoint('point', point);
    checkLimit('distance', distance);
    const grown: GrownRoom[] = [];
    // The loop also meets the doors that it adds.
    for (const [cell, room] of this.#behind) {
      const { x, y } = cellOf(this.#builder.plan, cell);
      const [across, down] = [x + 0.5 - point.x, y + 0.5 - point.y];
      if (across * across + down * down > distance * distance) continue;
      this.#raise(room);
      grown.push(this.#describe(room));
    }
    return grown;
  }

  /** What stands now, with solid wall everywhere else. */
  toLevel(): Level {
    const { width, height } = this.#builder.plan;
    const plan = solidPlan(width, height);
    for (const room of this.#standing) {
      for (const { x, y } of this.#floorOf(room)) plan.cells[y * width + x] = FLOOR;
      for (const { cell } of room.doorways) plan.cells[cell] = FLOOR;
      plan.marks.push(...room.marks);
      plan.rooms.push(room.box);
    }
    return levelOfPlan(plan);
  }

  /** A room so many doorways from the first, or else the farthest. */
  #roomAt(distance: number): BuiltRoom {
    let [farthest] = this.#builder.rooms;
    const distances = new Map([[farthest, 0]]);
    for (const [room, doorways] of distances) {
      farthest = room;
      if (doorways === distance) break;
      this.#builder.settle(room);
      for (const { to } of room.doorways) if (!distances.has(to)) distances.set(to, doorways + 1);
    }
    return farthest;
  }

  /** Puts an end on a free cell of a room, or else in place of what a slot became. */
  #mark(random: Random, room: BuiltRoom, type: string): Cell {
    const floorWithout = (marks: Mark[]): Cell[] =>
      this.#floorOf(room).filter(({ x, y }) => !marks.some((mark) => mark.x === x && mark.y === y));
    const free = floorWithout(room.marks);
    const cells = free.length > 0 ? free : floorWithout(room.marks.filter((mark) => mark.type === 'start'));
    if (cells.length === 0)
      throw unsatisfiable(
        'The dungeon has only one cell of floor, so no place for an exit. Allow more or larger rooms.',
      );
    const { x, y } = random.pick(cells);
    room.marks = [{ type, x, y }, ...room.marks.filter((mark) => mark.x !== x || mark.y !== y)];
    return { x, y };
  }

  #raise(room: BuiltRoom): void {
    this.#builder.settle(room);
    room.marks = withoutThreats(room.marks, this.#builder.plan, this.start);
    this.#standing.add(room);
    for (const { cell, to } of room.doorways) {
      if (this.#standing.has(to)) this.#behind.delete(cell);
      else this.#behind.set(cell, to);
    }
  }

  #describe(room: BuiltRoom): GrownRoom {
    const doorways = (): Cell[] => room.doorways.map(({ cell }) => cellOf(this.#builder.plan, cell));
    return {
      ...structuredClone({ ...room.box, objects: room.marks }),
      floor: [...this.#floorOf(room), ...doorways()],
      doorways: doorways(),
    };
  }

  #floorOf({ box }: BuiltRoom): Cell[] {
    const { width, cells } = this.#builder.plan;
    const floor: Cell[] = [];
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x; x < box.x + box.width; x++)
        if (cells[y * width + x] === FLOOR) floor.push({ x, y });
    }
    return floor;
  }
}
