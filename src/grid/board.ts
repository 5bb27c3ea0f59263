import { ChangeLog } from '../core/change-log.js';
import { TOUCH } from './geometry/capsule.js';
import type { Frame } from './geometry/frame.js';
import { Sketchpad } from './geometry/sketchpad.js';
import { Footprint, footprintKey } from './lattice/footprint.js';
import { Lattice } from './lattice/lattice.js';
import { moveRules, type Diagonals } from './lattice/moves.js';
import { Walls } from './lattice/walls.js';
import { Cells } from './map/cells.js';
import { Links } from './map/links.js';
import { Obstacles } from './map/obstacles.js';
import { FrontierPool } from './search/pool.js';
import { Route } from './search/route.js';

/** How many kinds of unit keep their lattice. One more, and the least recently used is dropped. */
const MOST_LATTICES = 12;

/** The inside of a grid: its map, what is derived from the map, and scratch space for queries. */
export class Board {
  readonly frame: Frame;
  readonly diagonals: Diagonals;
  readonly cells: Cells;
  readonly links: Links;
  readonly obstacles: Obstacles;
  readonly changes: ChangeLog;
  readonly frontiers: FrontierPool;
  readonly route = new Route();
  readonly sketchpad = new Sketchpad();
  /** The x and y of each node that the running search has closed for its `blockedCells`. */
  readonly closedNodes: number[] = [];
  /** Most recently used first. */
  readonly #lattices: { lattice: Lattice; forbiddenKey: string | undefined }[] = [];

  constructor(frame: Frame, diagonals: Diagonals) {
    this.frame = frame;
    this.diagonals = diagonals;
    this.cells = new Cells(frame.width, frame.height);
    this.links = new Links(this.cells);
    this.obstacles = new Obstacles(this.cells);
    // A longer log for a larger map keeps the rebuild after an overflow cheap for each edit.
    this.changes = new ChangeLog(256 + ((frame.width * frame.height) >> 8));
    this.frontiers = new FrontierPool(this.cells);
  }

  /** The up-to-date lattice for a unit: a square of `size` cells, or a disc of `radius` cells. */
  latticeFor(size: number, radius: number, areaCosts: Record<string, number> | undefined): Lattice {
    // All units too large for the map are alike, which bounds the work for any size.
    const narrowSide = Math.min(this.frame.width, this.frame.height);
    size = Math.min(size, narrowSide + 1);
    radius = Math.min(radius, narrowSide / 2 + 1);
    const key = footprintKey(size, radius);
    const rules = moveRules(this.#diagonalsFor(key, radius > TOUCH));
    const forbidden = areaCosts && this.#forbiddenAreas(areaCosts);
    const forbiddenKey = forbidden?.join();

    const cached = this.#lattices;
    let index = 0;
    for (; index < cached.length; index++) {
      const { lattice } = cached[index];
      if (
        lattice.footprint.key === key &&
        lattice.rules === rules &&
        cached[index].forbiddenKey === forbiddenKey
      )
        break;
    }
    const entry = cached.at(index) ?? {
      lattice: new Lattice(
        new Walls(this.cells, forbidden),
        new Footprint(size, radius),
        rules,
        this.links,
        this.changes,
      ),
      forbiddenKey,
    };
    for (index = Math.min(index, MOST_LATTICES - 1); index > 0; index--) cached[index] = cached[index - 1];
    cached[0] = entry;
    entry.lattice.sync();
    return entry.lattice;
  }

  /** No disc can cut a corner. A wide one has that built into where it stands, and needs no further rule. */
  #diagonalsFor(key: number, isDisc: boolean): Diagonals {
    if (this.diagonals === 'never' || !isDisc) return this.diagonals;
    return key < 0 ? 'always' : 'no-corner-cutting';
  }

  #forbiddenAreas(areaCosts: Record<string, number>): number[] | undefined {
    let areas: number[] | undefined;
    for (const name in areaCosts) {
      const area = this.cells.areaByName.get(name);
      if (area && areaCosts[name] === Infinity) areas = areas ? areas.concat(area) : [area];
    }
    return areas && areas.length > 1 ? areas.sort((a, b) => a - b) : areas;
  }
}
