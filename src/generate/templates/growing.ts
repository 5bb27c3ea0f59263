import { checkLimit, checkPoint } from '../../core/checks.js';
import type { Cell, Point } from '../../core/point.js';
import { Random } from '../../core/random.js';
import { checkKeys } from '../../core/settings.js';
import type { Level } from '../../level/level.js';
import { cellOf, FLOOR, levelOfPlan, solidPlan, type Mark, type Room } from '../plan/plan.js';
import { checkMapSize, type MapSettings } from '../settings.js';
import { Builder, type BuiltRoom } from './builder.js';
import { TEMPLATE_KEYS, type TemplateSettings } from './settings.js';

export interface GrowingDungeonSettings extends MapSettings, TemplateSettings {}

/** A room that has come to stand. All is in cells, and the box is that round its floor. */
export interface GrownRoom extends Room {
  /** Every cell to open, its doorways included. */
  floor: Cell[];
  doorways: Cell[];
  /** What its slots became. */
  objects: Mark[];
}

/**
 * A dungeon of templates that appears room by room, ahead of the player. What stands never changes, every
 * doorway leads somewhere, and the seed fixes the whole map, whichever way the player goes.
 */
export class GrowingDungeon {
  /** A floor cell of the first room, with no object on it if there is such a cell. */
  readonly start: Cell;
  readonly #builder: Builder;
  readonly #standing = new Set<BuiltRoom>();
  /** The room behind each open door, by the door's cell. */
  readonly #behind = new Map<number, BuiltRoom>();

  /** The first room stands at once. The map is 128 × 128 by default. */
  constructor(settings: GrowingDungeonSettings) {
    checkKeys('settings', settings, ['seed', 'width', 'height', ...TEMPLATE_KEYS]);
    const { seed, width = 128, height = 128 } = settings;
    checkMapSize(width, height, 3);
    const random = new Random(seed);
    this.#builder = new Builder(random, { ...settings, width, height });
    const [first] = this.#builder.rooms;
    this.#raise(first);
    const floor = this.#floorOf(first);
    const free = floor.filter(({ x, y }) => !first.marks.some((mark) => mark.x === x && mark.y === y));
    this.start = random.fork('start').pick(free.length > 0 ? free : floor);
  }

  /** The rooms that stand, the oldest first. */
  rooms(): GrownRoom[] {
    return Array.from(this.#standing, (room) => this.#describe(room));
  }

  /** The doorways that have no room behind them yet. The dungeon is whole when there is none. */
  openDoors(): Cell[] {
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
    plan.marks.push({ type: 'start', ...this.start });
    for (const room of this.#standing) {
      for (const { x, y } of this.#floorOf(room)) plan.cells[y * width + x] = FLOOR;
      for (const { cell } of room.doorways) plan.cells[cell] = FLOOR;
      plan.marks.push(...room.marks);
      plan.rooms.push(room.box);
    }
    return levelOfPlan(plan);
  }

  #raise(room: BuiltRoom): void {
    this.#builder.settle(room);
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
