import { Cells, type Hop } from '../../core/cells/cells.js';
import { Obstacles } from '../../core/cells/obstacles.js';
import type { CellPath, CellPathOptions } from '../../core/cells/options.js';
import type { Span } from '../../core/cells/spans.js';
import { ChangeLog } from '../../core/change-log.js';
import type { Cell, Point } from '../../core/point.js';
import type { Shape } from '../../core/shape.js';
import { CellWalls } from './cell-walls.js';
import type { CellFrame, CellFrontier, CellIndex, CellRuler } from './contracts.js';
import { FrontierPool } from './pool.js';
import type { Traveller } from './queries/traveller.js';
import { Route } from './route.js';
import { Sketchpad } from './sketchpad.js';

/** How many kinds of unit keep their lattice. One more, and the least recently used is dropped. */
const MOST_LATTICES = 12;

/** The inside of a grid: its map, what is derived from the map, and scratch space for queries. */
export abstract class Board<Ruler extends CellRuler = CellRuler> {
  abstract readonly frame: CellFrame;
  readonly cells: Cells;
  readonly obstacles: Obstacles;
  readonly hopsByLink = new Map<number, readonly Hop[]>();
  /** Of the latest obstacle or link. */
  lastId = 0;
  readonly changes: ChangeLog;
  readonly frontiers: FrontierPool;
  readonly route = new Route();
  readonly sketchpad: Sketchpad<Ruler>;
  /** `visibleCells` makes the one for squares, so that a game without it does not bundle it. */
  shadowcaster?: { cellsSeenFrom(cell: Cell, range: number): Cell[] };
  index?: CellIndex;
  /** Never read. See `keepAlive`. */
  readonly #spentQueries = new Map<unknown, object>();
  /** Most recently used first. */
  readonly #lattices: { kind: number; forbidden: string; lattice: Ruler['lattice'] }[] = [];

  constructor(width: number, height: number, ruler: Ruler, createFrontier: () => CellFrontier) {
    this.cells = new Cells(width, height);
    this.obstacles = new Obstacles(this.cells);
    // A longer log for a larger map keeps the rebuild after an overflow cheap for each edit.
    this.changes = new ChangeLog(256 + ((width * height) >> 8));
    this.frontiers = new FrontierPool(createFrontier);
    this.sketchpad = new Sketchpad(ruler);
  }

  /** The cells that a shape overlaps. */
  abstract rasterize(shape: Shape): Span[];

  /** The up-to-date lattice for a unit: a square of `size` cells, or a disc of `radius` cells. */
  abstract latticeFor(
    size: number,
    radius: number,
    areaCosts: Record<string, number> | undefined,
  ): Ruler['lattice'];

  abstract travellerFor(options: CellPathOptions): Traveller<CellPath>;

  /** Absent among squares, whose lines need no grid. */
  cellLine?(from: Cell, to: Cell): Cell[];

  /** As `gather` of `Walls`. */
  abstract gather(walls: CellWalls, centre: Point, range: number, faces: number[]): number;

  /** V8 discards a class's compiled code whenever a full collection finds no instance, so this holds one of each kind. */
  keepAlive(query: { traveller: object }): void {
    this.#spentQueries.set(query.traveller.constructor, query);
  }

  /** Units of one kind that shun the same areas share a lattice. */
  protected cached(
    kind: number,
    areaCosts: Record<string, number> | undefined,
    create: (walls: CellWalls) => Ruler['lattice'],
  ): Ruler['lattice'] {
    let areas: number[] | undefined;
    for (const name in areaCosts) {
      const area = this.cells.areaNamed(name);
      if (area && areaCosts[name] === Infinity) (areas ??= []).push(area);
    }
    const forbidden = areas?.sort().join() ?? '';

    const cached = this.#lattices;
    let index = 0;
    while (index < cached.length && (cached[index].kind !== kind || cached[index].forbidden !== forbidden))
      index++;
    const entry = cached.at(index) ?? {
      kind,
      forbidden,
      lattice: create(new CellWalls(this.cells, areas && new Set(areas))),
    };
    for (index = Math.min(index, MOST_LATTICES - 1); index > 0; index--) cached[index] = cached[index - 1];
    cached[0] = entry;
    entry.lattice.sync(this.changes);
    return entry.lattice;
  }
}
