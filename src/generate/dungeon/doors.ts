import { cellOf, FLOOR, WALL, type Plan } from '../plan/plan.js';
import { walkFrom } from '../plan/walks.js';
import { markedCells, roomMask } from './places.js';

/** The price of a way round a door that could be shut only by walling up a room, or the way to one. */
const UNCUTTABLE = 1e7;
/** How far from its even place a door may move to spare one loop, as a share of the distance between doors. */
const LOOP_WORTH = 0.15;
const MOST_LOOPS_WEIGHED = 3;
/** Beside `FLOOR` and `WALL`: a cell of a room that hangs from no step yet. */
const LOOSE_ROOM = 2;

/** A step of the route where a door could stand. */
interface Doorway {
  step: number;
  /** The ways round it that would have to be walled up. */
  bypasses: number;
}

/** Two neighbouring cells, which hang from an earlier step of the route and from a later one. */
interface Seam {
  early: number;
  late: number;
}

/**
 * Marks doors along the way from the start to the exit, with a room between each two, and walls up every way round
 * them. If there are too few doorways it gives false, and has changed nothing.
 */
export function markDoors(plan: Plan, count: number): boolean {
  const survey = new Survey(plan);
  const doorways = survey.doorways();
  if (doorways.length < count) return false;
  const steps = spreadOver(doorways, count, survey.route.length);
  survey.sealAt(steps);
  steps.forEach((step, index) =>
    plan.marks.push({ type: 'door', ...cellOf(plan, survey.route[step]), properties: { lock: index + 1 } }),
  );
  return true;
}

function spreadOver(doorways: Doorway[], count: number, length: number): number[] {
  const spacing = length / (count + 1);
  const steps: number[] = [];
  for (let door = 1, first = 0; door <= count; door++) {
    const price = ({ step, bypasses }: Doorway): number =>
      Math.abs(step / spacing - door) + LOOP_WORTH * Math.min(bypasses, MOST_LOOPS_WEIGHED);
    let best = first;
    for (let next = first + 1; next < doorways.length - (count - door); next++) {
      if (price(doorways[next]) < price(doorways[best])) best = next;
      if (doorways[next].step > (door + 1) * spacing) break;
    }
    steps.push(doorways[best].step);
    first = best + 1;
  }
  return steps;
}

/**
 * A shortest route, with every floor cell hung from one of its steps. Two neighbouring cells that hang from steps on
 * either side of a door are a way round it, even if they touch only by a corner.
 */
class Survey {
  readonly route: Int32Array;
  readonly #plan: Plan;
  readonly #offsets: number[];
  readonly #inRoom: Uint8Array;
  /** 1 for the route, the rooms, and the corridor by which each room hangs. No wall may go there. */
  readonly #isVital: Uint8Array;
  /** By cell, the step that it hangs from. */
  readonly #anchors: Int32Array;
  /** By step, whether a room hangs from it. */
  readonly #hasRoom: Uint8Array;
  readonly #seams: Seam[];

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#offsets = [1, plan.width, -1, -plan.width];
    this.#inRoom = roomMask(plan);
    this.#isVital = this.#inRoom.slice();
    this.route = this.#findRoute();
    this.#anchors = new Int32Array(plan.cells.length).fill(-1);
    this.#hasRoom = new Uint8Array(this.route.length);
    this.#hangCells();
    this.#seams = this.#findSeams();
  }

  /** The best doorway between each room along the route and the next. */
  doorways(): Doorway[] {
    const { route } = this;
    const changes = new Float64Array(route.length);
    for (const { early, late } of this.#seams) {
      const price = this.#canWall(early) || this.#canWall(late) ? 1 : UNCUTTABLE;
      changes[this.#firstPassedFrom(early)] += price;
      changes[this.#anchors[late]] -= price;
    }
    const doorways: Doorway[] = [];
    let best: Doorway | undefined;
    let bestPrice = UNCUTTABLE;
    for (let step = 1, bypasses = changes[0]; step < route.length; step++) {
      bypasses += changes[step];
      if (this.#hasRoom[step]) {
        if (best) doorways.push(best);
        [best, bestPrice] = [undefined, UNCUTTABLE];
      } else if (step < route.length - 1) {
        const price = bypasses + this.#priceOfFrame(step);
        if (price < bestPrice) [best, bestPrice] = [{ step, bypasses }, price];
      }
    }
    return doorways;
  }

  /** Makes each of these steps the only way on, with a wall on both its sides. */
  sealAt(steps: number[]): void {
    const { cells } = this.#plan;
    const zones = new Int32Array(this.route.length);
    for (const step of steps) zones[step + 1] = 1;
    for (let step = 1; step < zones.length; step++) zones[step] += zones[step - 1];
    const walled = steps.flatMap((step) => this.#sidesOf(step)).filter((cell) => cells[cell] === FLOOR);
    for (const cell of walled) cells[cell] = WALL;
    for (const { early, late } of this.#seams) {
      if (cells[early] !== FLOOR || cells[late] !== FLOOR) continue;
      if (zones[this.#firstPassedFrom(early)] === zones[this.#anchors[late]]) continue;
      // Of two cells, the one with fewer neighbours is the less likely to have anything behind it.
      const prefersEarly = !this.#canWall(late) || this.#waysFrom(early).length < this.#waysFrom(late).length;
      const cell = this.#canWall(early) && prefersEarly ? early : late;
      cells[cell] = WALL;
      walled.push(cell);
    }
    if (walled.length > 0) this.#tidyAfter(walled);
  }

  #findRoute(): Int32Array {
    const [[start], [exit]] = ['start', 'exit'].map((type) => markedCells(this.#plan, type));
    const { steps } = walkFrom(this.#plan, exit);
    const route = new Int32Array(steps[start] + 1).fill(start);
    for (let step = 1, side = 0; step < route.length; step++) {
      // It goes straight on where it can, since a door needs a straight stretch.
      const from = route[step - 1];
      while (steps[from + this.#offsets[side]] !== steps[from] - 1) side = (side + 1) % 4;
      route[step] = from + this.#offsets[side];
    }
    return route;
  }

  /** Spreads from all steps at once. A room goes whole to the first that reaches it, so seams lie in corridors. */
  #hangCells(): void {
    const { cells } = this.#plan;
    const [anchors, inRoom, offsets] = [this.#anchors, this.#inRoom, this.#offsets];
    const queue = new Int32Array(cells.length);
    const sideEntered = new Uint8Array(cells.length);
    // One byte a cell stays in the processor's cache, where the anchors would not.
    const states = cells.slice();
    for (let cell = 0; cell < cells.length; cell++) states[cell] += LOOSE_ROOM * inRoom[cell];
    let count = 0;
    const hang = (cell: number, step: number): void => {
      if (states[cell] === LOOSE_ROOM) this.#hasRoom[step] = 1;
      states[cell] = WALL;
      anchors[cell] = step;
      queue[count++] = cell;
    };
    this.route.forEach(hang);
    for (const cell of this.route) this.#isVital[cell] = 1;
    for (let head = 0; head < count; head++) {
      const from = queue[head];
      for (let side = 0; side < 4; side++) {
        const cell = from + offsets[side];
        if (states[cell] === WALL) continue;
        const step = anchors[from];
        hang(cell, step);
        sideEntered[cell] = side;
        if (!inRoom[cell]) continue;
        for (let way = from; !this.#isVital[way]; way -= offsets[sideEntered[way]]) this.#isVital[way] = 1;
        for (let inner = count - 1; inner < count; inner++) {
          for (let way = 0; way < 4; way++) {
            const next = queue[inner] + offsets[way];
            if (states[next] === LOOSE_ROOM) hang(next, step);
          }
        }
      }
    }
  }

  /** The neighbouring floor cells that are a way round some step of the route. */
  #findSeams(): Seam[] {
    const { width, cells } = this.#plan;
    const anchors = this.#anchors;
    const offsets = [1, width, width - 1, width + 1];
    const seams: Seam[] = [];
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== FLOOR) continue;
      for (let side = 0; side < 4; side++) {
        const next = cell + offsets[side];
        // Both are asked at once, since a branch on the first alone could not be predicted.
        if (!(Number(cells[next] === FLOOR) & Number(anchors[next] !== anchors[cell]))) continue;
        const early = anchors[cell] < anchors[next] ? cell : next;
        const late = cell + next - early;
        if (this.#firstPassedFrom(early) < anchors[late]) seams.push({ early, late });
      }
    }
    return seams;
  }

  /** The first step whose door a seam from this cell would lead round. A door blocks its own cell. */
  #firstPassedFrom(cell: number): number {
    const step = this.#anchors[cell];
    return this.route[step] === cell ? step + 1 : step;
  }

  /** Least for a doorway that is there already, and opens into a room. */
  #priceOfFrame(step: number): number {
    const [before, cell, after] = this.route.subarray(step - 1, step + 2);
    const open = this.#sidesOf(step).filter((side) => this.#plan.cells[side] === FLOOR);
    if (after - cell !== cell - before || !open.every((side) => this.#canWall(side))) return UNCUTTABLE;
    return open.length + (this.#inRoom[after] ? 0 : this.#inRoom[before] ? 0.25 : 0.5);
  }

  #sidesOf(step: number): number[] {
    const cell = this.route[step];
    const aside = Math.abs(this.route[step + 1] - cell) === 1 ? this.#plan.width : 1;
    return [cell - aside, cell + aside];
  }

  /** Fills in the corridors that the new walls have cut off, and those that now lead only to them. */
  #tidyAfter(walled: number[]): void {
    const { cells } = this.#plan;
    const { steps } = walkFrom(this.#plan, this.route[0]);
    for (let cell = 0; cell < cells.length; cell++) if (steps[cell] < 0) cells[cell] = WALL;
    const stubs = walled.flatMap((cell) => this.#waysFrom(cell));
    for (let cell = stubs.pop(); cell !== undefined; cell = stubs.pop()) {
      const ways = this.#waysFrom(cell);
      if (ways.length > 1 || cells[cell] === WALL || !this.#canWall(cell)) continue;
      cells[cell] = WALL;
      stubs.push(...ways);
    }
  }

  #waysFrom(cell: number): number[] {
    return this.#offsets.map((offset) => cell + offset).filter((next) => this.#plan.cells[next] === FLOOR);
  }

  #canWall(cell: number): boolean {
    return !this.#isVital[cell];
  }
}
