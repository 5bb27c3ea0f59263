import type { CellPath, CellPathOptions } from '../core/cells/options.js';
import type { Span } from '../core/cells/spans.js';
import type { Cell, Point } from '../core/point.js';
import type { Shape } from '../core/shape.js';
import { Board } from '../search/cells/board.js';
import type { CellWalls } from '../search/cells/cell-walls.js';
import type { Traveller } from '../search/cells/queries/traveller.js';
import { HexFrame } from './geometry/frame.js';
import { gatherFaces } from './geometry/ground.js';
import { hexLine } from './geometry/line.js';
import { rasterize } from './geometry/raster.js';
import { HexRuler } from './geometry/ruler.js';
import { HexLattice } from './lattice/lattice.js';
import { Pattern, patternFor } from './lattice/pattern.js';
import { checkHexOptions, HexTraveller } from './search/cell-traveller.js';
import { HexFrontier } from './search/frontier.js';
import type { HexSettings } from './settings.js';
import { HexShadowcaster } from './sight/shadows.js';

/** How many radii keep their pattern. One more, and the oldest is dropped. */
const MOST_PATTERNS = 64;

/** The inside of a `HexGrid`. */
export class HexBoard extends Board<HexRuler> {
  readonly frame: HexFrame;
  #cellPattern: Pattern | undefined;
  readonly #patternByRadius = new Map<number, Pattern>();

  constructor(settings: HexSettings) {
    super(settings.width, settings.height, new HexRuler(), () => new HexFrontier(this.cells));
    this.frame = new HexFrame(settings);
    this.shadowcaster = new HexShadowcaster(this.frame.tiling, this.cells);
  }

  rasterize(shape: Shape): Span[] {
    return rasterize(shape, this.frame);
  }

  latticeFor(_size: number, radius: number, areaCosts: Record<string, number> | undefined): HexLattice {
    const { tiling } = this.frame;
    const patterns = this.#patternByRadius;
    // All discs too large for the map are alike, which bounds the work for any size.
    radius = Math.min(radius, Math.min(tiling.width, tiling.height) / 2 + 1);
    let pattern = patterns.get(radius);
    if (!pattern) {
      const [oldest] = patterns.keys();
      if (patterns.size === MOST_PATTERNS) patterns.delete(oldest);
      patterns.set(radius, (pattern = patternFor(tiling, radius)));
    }
    return this.#latticeOf(pattern, areaCosts);
  }

  cellLattice(areaCosts: Record<string, number> | undefined): HexLattice {
    return this.#latticeOf((this.#cellPattern ??= new Pattern(this.frame.regular)), areaCosts);
  }

  travellerFor(options: CellPathOptions): Traveller<CellPath> {
    checkHexOptions(options);
    return new HexTraveller(this, options);
  }

  override cellLine(from: Cell, to: Cell): Cell[] {
    return hexLine(this.frame.tiling, from, to);
  }

  gather(walls: CellWalls, centre: Point, range: number, faces: number[]): number {
    return gatherFaces(this.frame, walls, centre, range, faces);
  }

  #latticeOf(pattern: Pattern, areaCosts: Record<string, number> | undefined): HexLattice {
    return this.cached(pattern.kind, areaCosts, (walls) => new HexLattice(walls, pattern));
  }
}
