import { blendFactors, type Surface } from '../surface.js';
import { ONE_WAY, type Cells, type Ground } from './cells.js';
import type { Span } from './spans.js';

export interface Obstacle {
  readonly id: number;
  readonly ground: Ground;
  spans: readonly Span[];
}

/** The ground under a cell's obstacles, which are listed oldest first. Alike cells share one. */
interface Cover {
  readonly ground: Ground;
  readonly obstacles: readonly Obstacle[];
}

/** Lays obstacles over the cells, and remembers the ground under them. */
export class Obstacles {
  readonly byId = new Map<number, Obstacle>();
  readonly #cells: Cells;
  readonly coversByRow: ((Cover | undefined)[] | undefined)[] = [];

  constructor(cells: Cells) {
    this.#cells = cells;
  }

  /**
   * For one edit. A new area takes the lowest number that nothing has any more, so names do not pile up, and a
   * restored grid numbers them as the original does.
   */
  encode(surface: Surface): Ground {
    const cells = this.#cells;
    const { area } = surface;
    if (area !== undefined && !cells.areaNamed(area) && cells.usesByArea.includes(0, 1)) {
      const uses = cells.usesByArea.slice();
      for (const { ground } of this.byId.values()) uses[ground.area]++;
      const unused = uses.indexOf(0, 1);
      if (unused > 0) cells.nameArea(unused, area);
    }
    return cells.encode(surface);
  }

  /** Lifts the obstacle off its old cells and lays it on these. */
  place(obstacle: Obstacle, spans: readonly Span[]): void {
    const without = (others: readonly Obstacle[]): Obstacle[] => others.filter((other) => other !== obstacle);
    this.#restack(obstacle.spans, without);
    this.#restack(spans, (others) => [...without(others), obstacle].sort((a, b) => a.id - b.id));
    obstacle.spans = spans;
  }

  setGround(x: number, y: number, ground: Ground): void {
    const row = this.coversByRow[y];
    const cover = row?.[x] && { ground, obstacles: row[x].obstacles };
    if (cover) this.#setCover(row, x, cover);
    this.#cells.write(y * this.#cells.width + x, cover ? blend(cover) : ground);
  }

  #setCover(row: (Cover | undefined)[], x: number, cover: Cover | undefined): void {
    const { usesByArea } = this.#cells;
    usesByArea[row[x]?.ground.area ?? 0]--;
    usesByArea[cover?.ground.area ?? 0]++;
    row[x] = cover;
  }

  #restack(spans: readonly Span[], change: (obstacles: readonly Obstacle[]) => readonly Obstacle[]): void {
    const cells = this.#cells;
    let last: { before: Cover | undefined; after: Cover; seen: Ground } | undefined;
    for (const { y, left, right } of spans) {
      const row = (this.coversByRow[y] ??= new Array<Cover | undefined>(cells.width));
      for (let x = left; x <= right; x++) {
        const cell = y * cells.width + x;
        const before = row[x];
        const ground = before?.ground ?? cells.read(cell);
        if (!last || last.before !== before || !isSameGround(last.after.ground, ground)) {
          const after = { ground, obstacles: change(before?.obstacles ?? []) };
          last = { before, after, seen: blend(after) };
        }
        this.#setCover(row, x, last.after.obstacles.length > 0 ? last.after : undefined);
        cells.write(cell, last.seen);
      }
    }
  }
}

function isSameGround(a: Ground, b: Ground): boolean {
  return a.traits === b.traits && a.factor === b.factor && a.area === b.area;
}

/** Any wall blocks, and the newest area and heading win. */
function blend({ ground, obstacles }: Cover): Ground {
  let { traits, factor, area } = ground;
  for (const { ground: above } of obstacles) {
    traits = (above.traits & ONE_WAY ? traits & ~ONE_WAY : traits) | above.traits;
    factor = blendFactors(factor, above.factor);
    area = above.area || area;
  }
  return { traits, factor, area };
}
