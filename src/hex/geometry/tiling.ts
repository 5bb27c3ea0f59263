import { TOUCH } from '../../core/cells/units.js';
import type { Bounds } from '../../core/change-log.js';
import { clamp } from '../../core/maths.js';
import type { Cell, Point } from '../../core/point.js';
import type { HexSettings } from '../settings.js';

/** The steps to a cell's neighbours, clockwise from east. Corner n lies between steps n - 1 and n. */
export const STEP_A = [2, 1, -1, -2, -1, 1];
export const STEP_B = [0, 1, 1, 0, -1, -1];

/** A place on a border belongs to the cell that this would move it into. */
export const NUDGE_X = TOUCH / 8;
export const NUDGE_Y = TOUCH;

/** How many steps cover an offset in doubled coordinates. */
export function stepsOver(a: number, b: number): number {
  return Math.max(Math.abs(b), (Math.abs(a) + Math.abs(b)) / 2);
}

/**
 * The hexagons as the inside of a grid sees them: always pointy, since flat ones have their axes swapped, and
 * with the longest step 1. A cell goes by doubled coordinates: b is its row, and a is how many half cells across
 * its centre is. So every cell has the same steps to its neighbours, whatever the stagger.
 */
export class Tiling {
  /** Half a hexagon's width, height and upright side. */
  readonly half: number;
  readonly tip: number;
  readonly shoulder: number;
  /** From one row to the next. */
  readonly pitch: number;
  /** Of the box round all the cells. */
  readonly width: number;
  readonly height: number;
  /** From a centre to the furthest corner. */
  readonly radius: number;
  readonly columns: number;
  readonly rows: number;
  readonly isFlat: boolean;
  /** From a cell's centre. */
  readonly cornerX: readonly number[];
  readonly cornerY: readonly number[];
  /** Of the side that each step crosses, and how far that is from the centre. */
  readonly normalX: readonly number[];
  readonly normalY: readonly number[];
  readonly depths: readonly number[];
  /** The results of `locate`. */
  a = 0;
  b = 0;
  readonly #firstShift: number;

  constructor(settings: HexSettings, half: number, pitch: number, shoulder: number) {
    const tip = pitch - shoulder;
    this.isFlat = settings.orientation === 'flat';
    this.columns = this.isFlat ? settings.height : settings.width;
    this.rows = this.isFlat ? settings.width : settings.height;
    this.#firstShift = Number(settings.stagger === 'even');
    this.half = half;
    this.tip = tip;
    this.shoulder = shoulder;
    this.pitch = pitch;
    this.width = (2 * this.columns + 1) * half;
    this.height = (this.rows - 1) * pitch + 2 * tip;
    this.radius = Math.max(tip, Math.sqrt(half * half + shoulder * shoulder));
    this.cornerX = [half, half, 0, -half, -half, 0];
    this.cornerY = [-shoulder, shoulder, tip, shoulder, -shoulder, -tip];
    const slant = Math.sqrt(half * half + (tip - shoulder) * (tip - shoulder));
    const [x, y] = [(tip - shoulder) / slant, half / slant];
    this.normalX = [1, x, -x, -1, -x, x];
    this.normalY = [0, y, y, 0, -y, -y];
    this.depths = [half, y * tip, y * tip, half, y * tip, y * tip];
  }

  centreX(a: number): number {
    return a * this.half;
  }

  centreY(b: number): number {
    return b * this.pitch + this.tip;
  }

  /** The a of the first cell in a row. */
  firstIn(b: number): number {
    return 1 + ((b & 1) ^ this.#firstShift);
  }

  aOf(x: number, y: number): number {
    return this.isFlat ? 2 * y + this.firstIn(x) : 2 * x + this.firstIn(y);
  }

  bOf(x: number, y: number): number {
    return this.isFlat ? x : y;
  }

  cellOf(a: number, b: number): Cell {
    const column = (a - this.firstIn(b)) / 2;
    return this.isFlat ? { x: b, y: column } : { x: column, y: b };
  }

  /** A cell's place in the arrays of `Cells`, or -1 if it is off the map. */
  indexOf(a: number, b: number): number {
    const column = (a - 1) >> 1;
    if (column < 0 || b < 0 || column >= this.columns || b >= this.rows) return -1;
    return this.isFlat ? column * this.rows + b : b * this.columns + column;
  }

  /** Whether a place is in the box round the cells, or touches it. */
  contains(x: number, y: number): boolean {
    return x >= -TOUCH && y >= -TOUCH && x <= this.width + TOUCH && y <= this.height + TOUCH;
  }

  /** That box, with a margin. */
  bounds(margin: number): Bounds {
    return { left: -margin, top: -margin, right: this.width + margin, bottom: this.height + margin };
  }

  /** The point nearest to a place of a hexagon round a centre, whose size is a share of a cell's. */
  nearestIn(centreX: number, centreY: number, scale: number, { x, y }: Point): Point {
    const { half, tip, shoulder } = this;
    let across = Math.abs(x - centreX) / scale;
    let down = Math.abs(y - centreY) / scale;
    const isOverSlant = across * this.normalX[1] + down * this.normalY[1] > this.depths[1];
    if (across <= half && !isOverSlant) return { x, y };
    if (down > shoulder) {
      const rise = tip - shoulder;
      const share = clamp((across * half + (tip - down) * rise) / (half * half + rise * rise), 0, 1);
      across = share * half;
      down = tip - share * rise;
    } else {
      across = half;
    }
    return {
      x: centreX + Math.sign(x - centreX) * across * scale,
      y: centreY + Math.sign(y - centreY) * down * scale,
    };
  }

  /** Finds the cell that holds a place. With a `hand` of -1, a border goes to its other side. */
  locate(x: number, y: number, hand = 1): void {
    const { half, pitch } = this;
    const across = (x + hand * NUDGE_X) / half;
    const down = y + hand * NUDGE_Y;
    const b = Math.floor(down / pitch);
    const first = this.firstIn(b);
    const a = first + 2 * Math.floor((across - first + 1) / 2);
    // The corners beside a hexagon's tip belong to the row above.
    const isAbove = down - b * pitch < Math.abs(across - a) * (this.tip - this.shoulder);
    this.a = isAbove ? a + Math.sign(across - a) : a;
    this.b = isAbove ? b - 1 : b;
  }
}
