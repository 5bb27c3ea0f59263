import type { Level, LevelObject } from 'polku';

/** Reads a level's cells and objects, and knows nothing of how they were made. */
export class Reading {
  readonly width: number;
  readonly values: ArrayLike<number>;
  readonly rooms: LevelObject[];
  /** By cell, the index of its room, or -1. */
  readonly roomAt: Int32Array;
  overlaps = 0;

  constructor(readonly level: Level) {
    this.width = level.width;
    this.values = level.layers[0].values;
    this.rooms = this.all('room');
    this.roomAt = new Int32Array(this.values.length).fill(-1);
    this.rooms.forEach((room, index) => {
      for (const cell of this.cellsOf(room)) {
        if (this.roomAt[cell] >= 0) this.overlaps++;
        this.roomAt[cell] = index;
      }
    });
  }

  all(type: string): LevelObject[] {
    return this.level.objects.filter((object) => object.type === type);
  }

  cellOf({ x, y }: LevelObject): number {
    return Math.floor(y) * this.width + Math.floor(x);
  }

  cellsOf({ x, y, width, height }: LevelObject): number[] {
    const cells = [];
    for (let row = y; row < y + height; row++)
      for (let column = x; column < x + width; column++) cells.push(row * this.width + column);
    return cells;
  }

  isOpen(cell: number): boolean {
    return this.values[cell] !== 1;
  }

  openCount(): number {
    let count = 0;
    for (let cell = 0; cell < this.values.length; cell++) if (this.isOpen(cell)) count++;
    return count;
  }

  around(cell: number): number[] {
    const { width } = this;
    const cells = [];
    if (cell % width > 0) cells.push(cell - 1);
    if (cell % width < width - 1) cells.push(cell + 1);
    if (cell >= width) cells.push(cell - width);
    if (cell + width < this.values.length) cells.push(cell + width);
    return cells;
  }

  /** The eight cells round one that is not on the border. */
  ringOf(cell: number): number[] {
    const [above, below] = [cell - this.width, cell + this.width];
    return [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1];
  }

  /** The steps to each cell, or -1. An 8-way step may squeeze between two walls. */
  flood(from: number, shut: number[] = [], ways: 4 | 8 = 4): Int32Array {
    const steps = new Int32Array(this.values.length).fill(-1);
    const queue = [from];
    steps[from] = 0;
    for (const cell of queue) {
      for (const next of ways === 4 ? this.around(cell) : this.ringOf(cell)) {
        if (steps[next] >= 0 || !this.isOpen(next) || shut.includes(next)) continue;
        steps[next] = steps[cell] + 1;
        queue.push(next);
      }
    }
    return steps;
  }

  /** For each corridor, which is a joined piece of floor outside the rooms, the room at each of its mouths. */
  corridors(): number[][] {
    const seen = new Set<number>();
    const corridors = [];
    for (let first = 0; first < this.values.length; first++) {
      if (!this.isOpen(first) || this.roomAt[first] >= 0 || seen.has(first)) continue;
      const [queue, mouths] = [[first], []];
      seen.add(first);
      for (const cell of queue) {
        for (const next of this.around(cell)) {
          if (!this.isOpen(next) || seen.has(next)) continue;
          if (this.roomAt[next] >= 0) mouths.push(this.roomAt[next]);
          else seen.add(queue[queue.push(next) - 1]);
        }
      }
      corridors.push(mouths);
    }
    return corridors;
  }
}

/** The promises of every dungeon that this one breaks. */
export function faultsOf(level: Level, locks: number): string[] {
  const map = new Reading(level);
  const { width, height } = level;
  const faults = new Set<string>();
  const require = (holds: boolean, promise: string) => holds || faults.add(promise);
  const [starts, exits, doors, keys] = ['start', 'exit', 'door', 'key'].map((type) => map.all(type));
  if (starts.length !== 1 || exits.length !== 1) return ['one start and one exit'];
  if (doors.length !== locks || keys.length !== locks) return ['a door and a key for each lock'];

  const marks = level.objects.filter(({ type }) => type !== 'room').map((mark) => map.cellOf(mark));
  require(new Set(marks).size === marks.length, 'no two marks share a cell');
  require(marks.every((cell) => map.isOpen(cell)), 'marks are on floor');
  require(map.rooms.length > 0 && map.overlaps === 0, 'rooms do not overlap');
  const [start, exit] = [map.cellOf(starts[0]), map.cellOf(exits[0])];
  const fromStart = map.flood(start);
  for (let cell = 0; cell < width * height; cell++) {
    if (!map.isOpen(cell)) continue;
    const around = map.around(cell);
    const room = map.roomAt[cell];
    require(fromStart[cell] >= 0, 'all floor is joined');
    require(around.length === 4, 'the border is wall');
    require(room < 0 ||
      around.every((next) => map.roomAt[next] < 0 || map.roomAt[next] === room), 'rooms are apart');
  }
  if (level.properties.method !== 'templates')
    require(map.rooms.every((room) =>
      map.cellsOf(room).every((cell) => map.isOpen(cell)),
    ), 'rooms are floor');

  const fromExit = locks > 0 ? map.flood(exit) : fromStart;
  const cellOfLock = (objects: LevelObject[], lock: number) =>
    map.cellOf(objects.find(({ properties }) => properties.lock === lock));
  const doorCells = doors.map((_, index) => cellOfLock(doors, index + 1));
  doorCells.forEach((door, index) => {
    const key = cellOfLock(keys, index + 1);
    const isFramed = (aside: number) => !map.isOpen(door - aside) && !map.isOpen(door + aside);
    require(isFramed(1) !== isFramed(width), 'a door has wall on both sides');
    require(map.flood(start, [door], 8)[exit] < 0, 'no door can be walked round, even diagonally');
    require(map.flood(start, doorCells.slice(index))[key] >= 0, 'a key needs only earlier keys');
    require(fromStart[key] + fromExit[key] > fromStart[exit], 'keys lie off the main route');
  });
  return [...faults];
}
