import { blendFactors, type Surface } from '../../core/surface.js';

/** The number of plain floor, which changes nothing that it is laid over. */
export const PLAIN = 0;

/** Gives each different surface a number. */
export class Palette {
  readonly surfaces: Surface[] = [];
  readonly #numberByKey = new Map<string, number>();
  /** By the surface above, and then the one below. */
  readonly #blends: (number | undefined)[][] = [];
  readonly #freeNumbers: number[] = [];

  constructor() {
    this.numberOf({});
  }

  get size(): number {
    return this.#numberByKey.size;
  }

  numberOf({ walkable = true, opaque = !walkable, costFactor = 1, area, oneWay }: Surface): number {
    const surface = { walkable, opaque, costFactor, area, oneWay };
    const key = JSON.stringify(surface);
    let number = this.#numberByKey.get(key);
    if (number === undefined) {
      number = this.#freeNumbers.pop() ?? this.surfaces.length;
      this.surfaces[number] = surface;
      this.#numberByKey.set(key, number);
    }
    return number;
  }

  /** Frees the numbers of all other surfaces but plain floor, for new ones to take. */
  keepOnly(numbers: ReadonlySet<number>): void {
    this.#blends.length = 0;
    for (const [key, number] of this.#numberByKey) {
      if (number === PLAIN || numbers.has(number)) continue;
      this.#numberByKey.delete(key);
      this.#freeNumbers.push(number);
    }
  }

  /** As obstacles do: any wall blocks, and the upper area and heading win. */
  blend(below: number, above: number): number {
    if (below === PLAIN) return above;
    return ((this.#blends[above] ??= [])[below] ??= this.#mix(this.surfaces[below], this.surfaces[above]));
  }

  #mix(below: Surface, above: Surface): number {
    return this.numberOf({
      walkable: below.walkable && above.walkable,
      opaque: below.opaque || above.opaque,
      costFactor: blendFactors(below.costFactor ?? 1, above.costFactor ?? 1),
      area: above.area ?? below.area,
      oneWay: above.oneWay ?? below.oneWay,
    });
  }
}
