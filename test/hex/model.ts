import { HexGrid, Random, type Cell, type Point, type Surface } from 'polku';
import { dijkstra } from '../support/dijkstra.js';
import { at, distance, isInPolygon, pairsOf, pointToSegment, side } from '../support/geometry.js';
import { listOf, times } from '../support/property.js';

/** Across, from tip to tip, and the side: regular, Tiled's usual, wide, tall, bricks, and very nearly diamonds. */
const SHAPES = [
  [1, 2 / Math.sqrt(3), 1 / Math.sqrt(3)],
  [0.1, 0.2 / Math.sqrt(3), 0.1 / Math.sqrt(3)],
  [14, 12, 6],
  [32, 32, 16],
  [64, 32, 14],
  [20, 50, 9],
  [16, 12, 12],
  [30, 20, 1],
];
const CUBE_STEPS = [at(1, 0), at(0, 1), at(-1, 1), at(-1, 0), at(0, -1), at(1, -1)];
const HEADINGS = { east: at(1, 0), south: at(0, 1), west: at(-1, 0), north: at(0, -1) };

/** A random hex grid, and the same map worked out plainly: polygons, and cube coordinates. */
export class Model {
  readonly random: Random;
  readonly grid: HexGrid;
  readonly cells: Cell[];
  readonly links = new Map<number, { from: Cell; to: Cell; cost: number; oneWay: boolean }>();
  readonly obstacles: number[] = [];
  readonly isFlat: boolean;
  readonly isRegular: boolean;
  readonly features: { walls: number; costs: boolean; oneWay: boolean; links: boolean };

  constructor(
    seed: number,
    { most = 12, ...features } = {} as Partial<Model['features']> & { most?: number },
  ) {
    const random = (this.random = new Random(seed));
    const shape = random.integer(0, SHAPES.length - 1);
    const [across, length, side] = SHAPES[shape];
    const [width, height] = [random.integer(1, most), random.integer(1, most)];
    this.isFlat = random.chance(0.5);
    this.isRegular = shape < 2;
    const hexagon = this.isFlat
      ? { width: length, height: across, side }
      : { width: across, height: length, side };
    this.grid = new HexGrid({
      width,
      height,
      orientation: this.isFlat ? 'flat' : 'pointy',
      stagger: random.pick(['odd', 'even']),
      origin: random.pick([at(0, 0), at(-37.3, 11)]),
      ...(this.isRegular ? { cellSize: across } : { hexagon }),
    });
    this.features = {
      walls: random.pick([0, 0.1, 0.2, 0.4]),
      costs: random.chance(0.5),
      oneWay: random.chance(0.25),
      links: random.chance(0.3),
      ...features,
    };
    this.cells = listOf(width * height, (index) => at(index % width, Math.floor(index / width)));
    for (const cell of this.cells) this.grid.setCell(cell, this.anySurface());
    if (this.features.links) times(3, () => this.link());
  }

  /** For `randomShape`. */
  get width() {
    return this.grid.width;
  }
  get height() {
    return this.grid.height;
  }
  get cellSize() {
    return this.grid.cellSize;
  }
  toWorld({ x, y }: Point): Point {
    return at(this.grid.origin.x + x * this.cellSize, this.grid.origin.y + y * this.cellSize);
  }

  anyCell(): Cell {
    return this.random.pick(this.cells);
  }

  /** Inside a cell, or on one of the exact places where rounding could tell. */
  anyPoint(mayBeOnEdge = false): Point {
    const { random } = this;
    const cell = this.anyCell();
    const [centre, corners] = [this.centreOf(cell), this.cornersOf(cell)];
    const [a, b] = pairsOf([...corners, corners[0]])[random.integer(0, 5)];
    const out = random.pick([0, random.next(), random.next(), ...(mayBeOnEdge ? [1, 1, 1] : [])]);
    const share = random.pick([0, 0.5, random.next()]);
    const mix = (axis) => centre[axis] + out * (a[axis] + share * (b[axis] - a[axis]) - centre[axis]);
    return at(mix('x'), mix('y'));
  }

  anySurface(): Surface {
    const { random, features } = this;
    if (random.chance(features.walls)) return { walkable: false, opaque: random.chance(0.9) };
    return {
      opaque: random.chance(features.walls / 8),
      costFactor: features.costs ? random.pick([1, 1, 1, 0.5, 3]) : 1,
      area: features.costs && random.chance(0.15) ? 'mud' : undefined,
      oneWay:
        features.oneWay && random.chance(0.15) ? random.pick(Object.keys(HEADINGS) as never[]) : undefined,
    };
  }

  anyAreaCosts(): Record<string, number> {
    return this.random.pick([undefined, { mud: 4 }, { mud: 0.25 }, { mud: Infinity }]);
  }

  link(): void {
    const { random } = this;
    const link = {
      from: this.anyCell(),
      to: this.anyCell(),
      cost: random.pick([0, 1, 6]),
      oneWay: random.chance(0.3),
    };
    this.links.set(this.grid.addCellLink(link.from, link.to, link), link);
  }

  edit(): void {
    const { random, grid, obstacles } = this;
    const disc = () =>
      ({ kind: 'circle', ...this.anyPoint(), radius: random.next() * this.cellSize }) as const;
    const kind = random.pick(['set', 'set', 'add', 'move', 'remove', 'link', 'unlink']);
    if (kind === 'add') obstacles.push(grid.addObstacle(disc(), random.chance(0.6) ? {} : this.anySurface()));
    else if (kind === 'move' && obstacles.length > 0) grid.moveObstacle(random.pick(obstacles), disc());
    else if (kind === 'remove' && obstacles.length > 0) grid.removeObstacle(obstacles.shift());
    else if (kind === 'link' && this.features.links) this.link();
    else if (kind === 'unlink' && this.links.size > 0) {
      const id = random.pick([...this.links.keys()]);
      grid.removeLink(id);
      this.links.delete(id);
    } else grid.setCell(this.anyCell(), this.anySurface());
  }

  indexOf({ x, y }: Cell): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : -1;
  }

  shiftOf(line: number): number {
    return Math.abs(line % 2) === (this.grid.stagger === 'odd' ? 1 : 0) ? 1 : 0;
  }

  /** Swaps the axes of a flat grid. */
  turned({ x, y }: Point): Point {
    return this.isFlat ? at(y, x) : at(x, y);
  }

  cubeOf(cell: Cell): Point {
    const { x, y } = this.turned(cell);
    return at(x - (y - this.shiftOf(y) + this.shiftOf(0)) / 2, y);
  }

  stepsBetween(from: Cell, to: Cell): number {
    const [a, b] = [this.cubeOf(from), this.cubeOf(to)];
    return (Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs(a.x + a.y - b.x - b.y)) / 2;
  }

  /** On the map or not. */
  around(cell: Cell): Cell[] {
    const cube = this.cubeOf(cell);
    return CUBE_STEPS.map((step) => {
      const y = cube.y + step.y;
      return this.turned(at(cube.x + step.x + (y - this.shiftOf(y) + this.shiftOf(0)) / 2, y));
    });
  }

  centreOf(cell: Cell): Point {
    const { hexagon, origin } = this.grid;
    const [{ x, y }, size] = [cell, at(hexagon.width, hexagon.height)].map((each) => this.turned(each));
    const place = this.turned(
      at((x + 0.5 + this.shiftOf(y) / 2) * size.x, (y * (size.y + hexagon.side) + size.y) / 2),
    );
    return at(origin.x + place.x, origin.y + place.y);
  }

  /** Clockwise. */
  cornersOf(cell: Cell): Point[] {
    const { width, height, side } = this.grid.hexagon;
    const half = this.isFlat
      ? [at(-width, 0), at(-side, -height), at(side, -height)]
      : [at(-width, -side), at(0, -height), at(width, -side)];
    const centre = this.centreOf(cell);
    return [0.5, -0.5].flatMap((sign) =>
      half.map(({ x, y }) => at(centre.x + sign * x, centre.y + sign * y)),
    );
  }

  /** The cells of the map, and a ring of those that are off it. */
  withBorder(): Cell[] {
    const width = this.width + 2;
    return listOf(width * (this.height + 2), (index) =>
      at((index % width) - 1, Math.floor(index / width) - 1),
    );
  }

  /** Infinity for a wall. */
  factorOf(cell: Cell, areaCosts?: Record<string, number>): number {
    const { walkable, costFactor, area } = this.grid.getCell(cell);
    return walkable ? costFactor * (areaCosts?.[area] ?? 1) : Infinity;
  }

  /** A one-way cell is entered by the steps that come nearest to its heading. */
  mayEnter(from: Cell, to: Cell): boolean {
    const heading = HEADINGS[this.grid.getCell(to).oneWay];
    const aim = (cell: Cell) => {
      const [a, b] = [this.centreOf(cell), this.centreOf(to)];
      return ((b.x - a.x) * heading.x + (b.y - a.y) * heading.y) / distance(a, b);
    };
    return !heading || aim(from) > Math.max(...this.around(to).map(aim)) - 1e-9;
  }

  /** The cheapest cost to every cell. By default a step costs the factor of the cell that it enters. */
  costsFrom(
    start: Cell,
    { areaCosts, blocked = [] as Cell[], price = undefined, linkPrice = (cost) => cost } = {} as never,
  ): number[] {
    const factors = this.cells.map((cell) => this.factorOf(cell, areaCosts));
    for (const cell of blocked) factors[this.indexOf(cell)] = Infinity;
    const isOpen = (cell: Cell) => factors[this.indexOf(cell)] < Infinity;
    return dijkstra(factors.length, isOpen(start) ? this.indexOf(start) : -1, (node, visit) => {
      const from = this.cells[node];
      for (const to of this.around(from).filter((cell) => isOpen(cell) && this.mayEnter(from, cell)))
        visit(this.indexOf(to), price ? price(from, to) : factors[this.indexOf(to)]);
      for (const link of this.links.values()) {
        for (const [a, b] of [[link.from, link.to], ...(link.oneWay ? [] : [[link.to, link.from]])])
          if (this.indexOf(a) === node && isOpen(b)) visit(this.indexOf(b), linkPrice(link.cost));
      }
    });
  }

  /** The shares of a segment between which it is in a cell that is grown by a margin, if it ever is. */
  clip(from: Point, to: Point, cell: Cell, margin = 0): [number, number] | undefined {
    const corners = this.cornersOf(cell);
    let [start, end] = [0, 1];
    for (const [a, b] of pairsOf([...corners, corners[0]])) {
      const inward = Math.sign(side(a, b, this.centreOf(cell))) / distance(a, b);
      const [first, last] = [from, to].map((point) => side(a, b, point) * inward + margin * this.cellSize);
      if (first < 0 && last < 0) return undefined;
      if (first < 0) start = Math.max(start, first / (first - last));
      if (last < 0) end = Math.min(end, first / (first - last));
    }
    return start <= end ? [start, end] : undefined;
  }

  gapTo(from: Point, to: Point, cell: Cell): number {
    const corners = this.cornersOf(cell);
    if (isInPolygon(from, corners) || this.clip(from, to, cell)) return 0;
    const gaps = pairsOf([...corners, corners[0]]).flatMap(([a, b]) => [
      pointToSegment(a, from, to),
      pointToSegment(from, a, b),
      pointToSegment(to, a, b),
    ]);
    return Math.min(...gaps);
  }

  /** Whether a disc can go straight from one point to another, touching walls or not. */
  fits(from: Point, to: Point, radius: number, areaCosts?: Record<string, number>): boolean {
    return this.withBorder().every(
      (cell) =>
        pointToSegment(this.centreOf(cell), from, to) > radius + this.cellSize ||
        this.factorOf(cell, areaCosts) < Infinity ||
        (!this.clip(from, to, cell, -1e-7) && this.gapTo(from, to, cell) >= radius - 1e-7 * this.cellSize),
    );
  }
}
