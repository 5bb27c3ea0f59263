import {
  Grid,
  type Cell,
  type GridOptions,
  type LinkOptions,
  type Point,
  type Shape,
  type Surface,
} from 'polku';
import { show } from './assertions.js';
import { at } from './geometry.js';
import { listOf } from './property.js';

export const HEADINGS = { east: at(1, 0), south: at(0, 1), west: at(-1, 0), north: at(0, -1) };
export const DIAGONALS = ['never', 'no-corner-cutting', 'corner-cutting', 'always'] as const;
export const WALL: Surface = { walkable: false };

const ARROWS = { east: '>', south: 'v', west: '<', north: '^' };
const FLOOR = withDefaults({});
const OFF_MAP = withDefaults(WALL);

function withDefaults({ walkable = true, opaque = !walkable, costFactor = 1, area, oneWay }: Surface) {
  return { walkable, opaque, costFactor, area, oneWay };
}

function asObstacle(surface: Surface) {
  const hasOtherJob = Boolean(surface.costFactor || surface.area || surface.oneWay || surface.opaque);
  return withDefaults({ ...surface, walkable: surface.walkable ?? hasOtherJob });
}

/** What a stack of surfaces, the ground first and the newest last, looks like from above. */
function blend(layers: (typeof FLOOR)[]): typeof FLOOR {
  const factors = layers.map((layer) => layer.costFactor).filter((factor) => factor !== 1);
  return {
    walkable: layers.every((layer) => layer.walkable),
    opaque: layers.some((layer) => layer.opaque),
    costFactor: factors.length > 0 ? Math.max(...factors) : 1,
    area: layers.filter((layer) => layer.area).at(-1)?.area,
    oneWay: layers.filter((layer) => layer.oneWay).at(-1)?.oneWay,
  };
}

/** A map as plain data for the oracles to read, beside the real `grid`. Each edit is made to both. */
export class Model {
  readonly grid: Grid;
  readonly width: number;
  readonly height: number;
  readonly cellSize: number;
  readonly origin: Point;
  readonly diagonals: (typeof DIAGONALS)[number];
  /** In reading order, so that `cells[indexOf(cell)]` is the cell. */
  readonly cells: Cell[];
  readonly links = new Map<number, { from: Cell; to: Cell; cost: number; oneWay: boolean }>();
  readonly obstacles = new Map<number, { surface: typeof FLOOR; covered: Set<number> }>();
  readonly #ground: (typeof FLOOR)[];
  readonly #seen: (typeof FLOOR)[];

  constructor(options: GridOptions) {
    this.grid = new Grid(options);
    this.width = options.width;
    this.height = options.height;
    this.cellSize = options.cellSize ?? 1;
    this.origin = options.origin ?? at(0, 0);
    this.diagonals = options.diagonals ?? 'no-corner-cutting';
    this.cells = listOf(this.width * this.height, (index) =>
      at(index % this.width, Math.floor(index / this.width)),
    );
    this.#ground = this.cells.map(() => FLOOR);
    this.#seen = [...this.#ground];
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  indexOf({ x, y }: Cell): number {
    return this.contains(x, y) ? y * this.width + x : -1;
  }

  surfaceAt(x: number, y: number) {
    return this.contains(x, y) ? this.#seen[y * this.width + x] : OFF_MAP;
  }

  /** The cost factor that a query pays on a cell, which is Infinity for whatever is a wall to it. */
  factorAt(x: number, y: number, areaCosts?: Record<string, number>): number {
    const { walkable, costFactor, area } = this.surfaceAt(x, y);
    return walkable ? costFactor * (area === undefined ? 1 : (areaCosts?.[area] ?? 1)) : Infinity;
  }

  allowsEntry(x: number, y: number, dx: number, dy: number): boolean {
    const { oneWay } = this.surfaceAt(x, y);
    return !oneWay || (HEADINGS[oneWay].x === dx && HEADINGS[oneWay].y === dy);
  }

  toWorld({ x, y }: Point): Point {
    return at(this.origin.x + x * this.cellSize, this.origin.y + y * this.cellSize);
  }

  /** A world point in cells. What rounding has moved off a cell's edge or middle is put back on it. */
  toCells({ x, y }: Point): Point {
    const tidy = (value: number) => {
      const half = Math.round(2 * value) / 2 + 0;
      return Math.abs(value - half) < 1e-10 ? half : value;
    };
    return at(tidy((x - this.origin.x) / this.cellSize), tidy((y - this.origin.y) / this.cellSize));
  }

  centreOf({ x, y }: Cell): Point {
    return this.toWorld(at(x + 0.5, y + 0.5));
  }

  setCell(cell: Cell, surface: Surface): void {
    this.grid.setCell(cell, surface);
    this.#ground[this.indexOf(cell)] = withDefaults(surface);
    this.#refresh([this.indexOf(cell)]);
  }

  addLink(from: Cell, to: Cell, options: LinkOptions = {}): number {
    const id = this.grid.addCellLink(from, to, options);
    this.links.set(id, { from, to, cost: options.cost ?? 0, oneWay: options.oneWay ?? false });
    return id;
  }

  removeLink(id: number): void {
    this.grid.removeLink(id);
    this.links.delete(id);
  }

  addObstacle({ shape, cells }: { shape: Shape; cells: Cell[] }, surface?: Surface): number {
    const id = this.grid.addObstacle(shape, surface);
    this.obstacles.set(id, { surface: asObstacle(surface ?? {}), covered: new Set() });
    this.#cover(id, cells);
    return id;
  }

  moveObstacle(id: number, { shape, cells }: { shape: Shape; cells: Cell[] }): void {
    this.grid.moveObstacle(id, shape);
    this.#cover(id, cells);
  }

  removeObstacle(id: number): void {
    this.grid.removeObstacle(id);
    this.#cover(id, []);
    this.obstacles.delete(id);
  }

  /** For failure messages. `+` is dear ground, `-` cheap, and a letter is the first of an area's name. */
  toString(): string {
    const symbolAt = (x: number, y: number) => {
      const { walkable, oneWay, area, costFactor } = this.surfaceAt(x, y);
      if (!walkable) return '#';
      return oneWay ? ARROWS[oneWay] : (area?.[0] ?? '-.+'[Math.sign(costFactor - 1) + 1]);
    };
    const rows = listOf(this.height, (y) => listOf(this.width, (x) => symbolAt(x, y)).join(''));
    const { diagonals, cellSize, origin, links } = this;
    return [show({ diagonals, cellSize, origin, links }), ...rows].join('\n');
  }

  #cover(id: number, cells: Cell[]): void {
    const obstacle = this.obstacles.get(id);
    const before = obstacle.covered;
    obstacle.covered = new Set(cells.map((cell) => this.indexOf(cell)));
    this.#refresh([...before, ...obstacle.covered]);
  }

  #refresh(indexes: number[]): void {
    for (const index of indexes) {
      const above = [...this.obstacles.values()].filter(({ covered }) => covered.has(index));
      const ground = this.#ground[index];
      this.#seen[index] = above.length > 0 ? blend([ground, ...above.map(({ surface }) => surface)]) : ground;
    }
  }
}
