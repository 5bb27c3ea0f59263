import { onEdge, TOUCH } from '../../core/cells/units.js';
import type { Point } from '../../core/point.js';
import type { Polyline } from '../../search/cells/polyline.js';
import type { CellFrame } from '../../search/cells/contracts.js';
import type { HexSettings } from '../settings.js';
import { Tiling } from './tiling.js';

/** In cells. Hexagons with no upright side would be diamonds, and a step through their corners could not be walked. */
const LEAST_SIDE = 1e-6;

/** A hair under √3 / 2, with so few bits that its multiples are exact. So n steps never measure more than n. */
export const REGULAR_PITCH = 952_205_001_410 / 0x100_0000_0000;

/** Where a hex grid lies in the world: the way between world units and its `Tiling`. */
export class HexFrame implements CellFrame {
  readonly settings: HexSettings;
  /** The longest distance between the centres of two neighbours. */
  readonly cellSize: number;
  readonly origin: Readonly<Point>;
  readonly tiling: Tiling;
  /** The same cells as regular hexagons. Cell queries measure in it, so that every step is 1 long. */
  readonly regular: Tiling;
  /** A hexagon's size in world units, along its row and from tip to tip. */
  readonly #across: number;
  readonly #length: number;
  /** In cells: how far `LEAST_SIDE` has moved the centres. */
  readonly #lift: number;

  constructor(settings: HexSettings) {
    const { width, height, side } = settings.hexagon;
    const [across, length] = settings.orientation === 'flat' ? [height, width] : [width, height];
    const pitch = length / 2 + side / 2;
    const slant = Math.sqrt(0.25 + (pitch / across) * (pitch / across));
    const cellSize = slant > 1 + TOUCH ? across * slant : across;
    const shoulder = Math.max(side / cellSize, LEAST_SIDE) / 2;
    this.settings = settings;
    this.cellSize = cellSize;
    this.origin = settings.origin;
    this.tiling = new Tiling(settings, across / cellSize / 2, pitch / cellSize, shoulder);
    this.regular = new Tiling(settings, 0.5, REGULAR_PITCH, REGULAR_PITCH / 3);
    this.#across = across;
    this.#length = length;
    this.#lift = shoulder - side / cellSize / 2;
  }

  /** A point's x in the tiling. This and `row` undo rounding at the places where nodes may be. */
  column({ x, y }: Point): number {
    const { origin, tiling } = this;
    const place = (tiling.isFlat ? y - origin.y : x - origin.x) / this.cellSize;
    const quarters = onEdge((2 * place) / tiling.half);
    return Number.isInteger(quarters) ? tiling.centreX(quarters / 2) : place;
  }

  row({ x, y }: Point): number {
    const { origin, tiling } = this;
    const place = (tiling.isFlat ? x - origin.x : y - origin.y) / this.cellSize - this.#lift;
    const sixths = onEdge((6 * (place - tiling.tip)) / tiling.pitch);
    return Number.isInteger(sixths) ? tiling.centreY(sixths / 6) : place;
  }

  toPlace(point: Point): Point {
    return { x: this.column(point), y: this.row(point) };
  }

  /** The centre of a cell comes out exactly as `centreOf` gives it. */
  toWorld(x: number, y: number): Point {
    const { tiling } = this;
    const a = Math.round(x / tiling.half);
    const b = Math.round((y - tiling.tip) / tiling.pitch);
    const isCentre = x === tiling.centreX(a) && y === tiling.centreY(b);
    return isCentre
      ? this.centreOf(a, b)
      : this.#fromOrigin(x * this.cellSize, (y + this.#lift) * this.cellSize);
  }

  pointOf({ xs, ys }: Polyline, index: number): Point {
    return this.toWorld(xs[index], ys[index]);
  }

  centreOf(a: number, b: number): Point {
    const length = this.#length;
    return this.#fromOrigin((a / 2) * this.#across, (b * (length + this.settings.hexagon.side) + length) / 2);
  }

  cornerOf(a: number, b: number, corner: number): Point {
    const { side } = this.settings.hexagon;
    const length = this.#length;
    const down = Math.sign(this.tiling.cornerY[corner]) * (corner % 3 === 2 ? length : side);
    const across = a + Math.sign(this.tiling.cornerX[corner]);
    return this.#fromOrigin((across / 2) * this.#across, (b * (length + side) + length + down) / 2);
  }

  #fromOrigin(across: number, down: number): Point {
    const { x, y } = this.origin;
    return this.tiling.isFlat ? { x: x + down, y: y + across } : { x: x + across, y: y + down };
  }
}
