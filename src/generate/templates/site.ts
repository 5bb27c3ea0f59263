import type { Box } from '../../core/box.js';
import type { Door, Pose, Template } from './template.js';

/** A way to enter a template, and the room that its floor then needs, as seen from the door. */
export interface Entry {
  pose: Pose;
  door: Door;
  depth: number;
  /** The cells beside the door's own line, towards smaller and towards larger coordinates. */
  before: number;
  after: number;
}

/** The entries of a template for someone who heads east, south, west or north. */
export function entriesOf({ poses }: Template, heading: number): Entry[] {
  const entries: Entry[] = [];
  for (const pose of poses) {
    for (const door of pose.doors) {
      if (door.side !== (heading + 2) % 4) continue;
      const [length, breadth, place] =
        heading % 2 === 0 ? [pose.width, pose.height, door.y] : [pose.height, pose.width, door.x];
      entries.push({ pose, door, depth: length - 2, before: place - 1, after: breadth - 2 - place });
    }
  }
  return entries;
}

/** Knows which ground is taken, and what would fit behind a door. */
export class Site {
  readonly #width: number;
  /** 1 where no new floor may go: rooms with their walls, and the border. */
  readonly #taken: Uint8Array;
  /** For each depth behind the door last surveyed, the free cells to either side all the way there, or -1. */
  readonly #before: Int32Array;
  readonly #after: Int32Array;

  /** `reach` is the longest side of any template. */
  constructor(width: number, height: number, reach: number) {
    this.#width = width;
    this.#taken = new Uint8Array(width * height).fill(1);
    for (let y = 1; y < height - 1; y++) this.#taken.fill(0, y * width + 1, (y + 1) * width - 1);
    this.#before = new Int32Array(reach).fill(reach);
    this.#after = new Int32Array(reach).fill(reach);
  }

  take({ x, y, width, height }: Box): void {
    for (let row = y; row < y + height; row++)
      this.#taken.fill(1, row * this.#width + x, row * this.#width + x + width);
  }

  /** Measures the free ground behind a door, and tells whether there is any. */
  survey(door: number, heading: number): boolean {
    const [taken, before, after] = [this.#taken, this.#before, this.#after];
    const ahead = [1, this.#width, -1, -this.#width][heading];
    const aside = heading % 2 === 0 ? this.#width : 1;
    let depth = 1;
    for (let cell = door + ahead; depth < before.length && taken[cell] === 0; depth++, cell += ahead) {
      before[depth] = this.#freeRun(cell, -aside, before[depth - 1]);
      after[depth] = this.#freeRun(cell, aside, after[depth - 1]);
    }
    before.fill(-1, depth);
    return depth > 1;
  }

  fits({ depth, before, after }: Entry): boolean {
    return before <= this.#before[depth] && after <= this.#after[depth];
  }

  #freeRun(from: number, step: number, most: number): number {
    let run = 0;
    while (run < most && this.#taken[from + (run + 1) * step] === 0) run++;
    return run;
  }
}
