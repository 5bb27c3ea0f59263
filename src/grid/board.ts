import type { Span } from '../core/cells/spans.js';
import { TOUCH } from '../core/cells/units.js';
import type { Shape } from '../core/shape.js';
import { Board } from '../search/cells/board.js';
import type { Frame } from './geometry/frame.js';
import { rasterize } from './geometry/raster.js';
import { Sketchpad } from './geometry/sketchpad.js';
import { CellWalls } from './lattice/cell-walls.js';
import { Footprint, shadows } from './lattice/footprint.js';
import { Lattice } from './lattice/lattice.js';
import { ALWAYS, NEVER, NO_CUTTING } from './lattice/moves.js';
import { FrontierPool } from './search/pool.js';
import { Route } from './search/route.js';
import type { Shadowcaster } from './sight/shadows.js';

/** How many kinds of unit keep their lattice. One more, and the least recently used is dropped. */
const MOST_LATTICES = 12;

/** The inside of a `Grid`. */
export class SquareBoard extends Board {
  readonly frame: Frame;
  readonly frontiers: FrontierPool;
  readonly route = new Route();
  readonly sketchpad = new Sketchpad();
  /** Made by `visibleCells`, so that a game without it does not bundle it. */
  shadowcaster: Shadowcaster | undefined = undefined;
  readonly rule: number;
  /** Most recently used first. */
  readonly #lattices: { kind: number; forbidden: string; lattice: Lattice }[] = [];

  constructor(frame: Frame, rule: number) {
    super(frame.width, frame.height);
    this.frame = frame;
    this.rule = rule;
    this.frontiers = new FrontierPool(this.cells);
  }

  rasterize(shape: Shape): Span[] {
    return rasterize(shape, this.frame);
  }

  /** The up-to-date lattice for a unit: a square of `size` cells, or a disc of `radius` cells. */
  latticeFor(size: number, radius: number, areaCosts: Record<string, number> | undefined): Lattice {
    // All units too large for the map are alike, which bounds the work for any size.
    const tooLarge = Math.min(this.frame.width, this.frame.height) + 1;
    size = Math.min(size, tooLarge);
    const shadowByGap =
      radius > 0.5 + TOUCH ? shadows(Math.min(radius, tooLarge), this.rule !== NEVER) : undefined;
    // No disc can cut a corner. A wide one has that built into where it stands, and needs no further rule.
    const rule = this.rule === NEVER || radius === 0 ? this.rule : shadowByGap ? ALWAYS : NO_CUTTING;
    // A shadow only ever grows with the radius, so two discs with shadows of equal area fit in the same places.
    const kind = 4 * (shadowByGap?.reduce((area, shadow) => area - shadow - 1, 0) ?? size) + rule;
    let areas: number[] | undefined;
    for (const name in areaCosts) {
      const area = this.cells.areaByName.get(name);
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
      lattice: new Lattice(
        new CellWalls(this.cells, areas && new Set(areas)),
        new Footprint(size, shadowByGap),
        rule,
      ),
    };
    for (index = Math.min(index, MOST_LATTICES - 1); index > 0; index--) cached[index] = cached[index - 1];
    cached[0] = entry;
    entry.lattice.sync(this.changes);
    return entry.lattice;
  }
}
