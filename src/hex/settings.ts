import { checkGridSize } from '../core/cells/size.js';
import type { LegendOptions } from '../core/cells/tiles.js';
import { checkChoice, checkNonNegative, checkObject, checkPoint, checkPositive } from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import { copyPoint, type Point } from '../core/point.js';

/** The size of one hexagon in world units, as Tiled's tile width, tile height and side length give it. */
export interface Hexagon {
  /** Of the box round it, and above 0. */
  width: number;
  /** Of the box round it. Neither it nor the width may be over 100 times the other. */
  height: number;
  /** The length of the two sides that are upright if it is pointy, or level if it is flat. */
  side: number;
}

/** How hexagons lie in the world. */
export interface HexGridLayout {
  /** Pointy hexagons lie in rows, and flat ones in columns: Tiled's stagger axes y and x. Default 'pointy'. */
  orientation?: 'pointy' | 'flat';
  /** Which rows are half a cell further right, or which columns half a cell further down. Default 'odd'. */
  stagger?: 'odd' | 'even';
  /** For regular hexagons, the distance between the centres of two neighbours. Default 1. */
  cellSize?: number;
  /** For any others, in place of `cellSize`. */
  hexagon?: Hexagon;
  /** The top left corner of the box round the whole grid. Default (0, 0). */
  origin?: Point;
}

/** The size, in cells, and the layout of a new hex grid. */
export interface HexGridOptions extends HexGridLayout {
  /** In cells, from 1 to 65,536. A grid has at most 8192 × 8192 cells in all. */
  width: number;
  /** In cells, from 1 to 65,536. A grid has at most 8192 × 8192 cells in all. */
  height: number;
}

/** Options for a hex grid that is read from text or from a matrix. */
export interface HexGridLegendOptions extends HexGridLayout, LegendOptions {}

/** All that decides where cells lie, checked and with its defaults. */
export type HexSettings = Readonly<Required<Omit<HexGridOptions, 'cellSize'>>>;

/** A hexagon may be at most this many times as long one way as the other. */
const MOST_SQUASH = 100;

export function settingsOf(options: HexGridOptions): HexSettings {
  checkObject('options', options);
  const { width, height, orientation = 'pointy', stagger = 'odd', origin = { x: 0, y: 0 } } = options;
  checkGridSize(width, height);
  checkChoice('orientation', orientation, ['pointy', 'flat']);
  checkChoice('stagger', stagger, ['odd', 'even']);
  checkPoint('origin', origin);
  const { diagonals } = options as { diagonals?: unknown };
  if (diagonals !== undefined) throw invalidArgument('diagonals', diagonals, 'left out: hexagons have none');
  const hexagon = Object.freeze(hexagonOf(options, orientation === 'flat'));
  return { width, height, orientation, stagger, hexagon, origin: Object.freeze(copyPoint(origin)) };
}

function hexagonOf({ cellSize, hexagon }: HexGridLayout, isFlat: boolean): Hexagon {
  if (hexagon === undefined) {
    const across = cellSize === undefined ? 1 : cellSize;
    checkPositive('cellSize', across);
    const side = across / Math.sqrt(3);
    return isFlat ? { width: 2 * side, height: across, side } : { width: across, height: 2 * side, side };
  }
  if (cellSize !== undefined) throw invalidArgument('cellSize', cellSize, 'left out when hexagon is given');
  checkObject('hexagon', hexagon);
  const { width, height, side } = hexagon;
  checkPositive('hexagon.width', width);
  checkPositive('hexagon.height', height);
  checkNonNegative('hexagon.side', side);
  if (side > (isFlat ? width : height))
    throw invalidArgument(
      'hexagon.side',
      side,
      `at most its ${isFlat ? `width, ${width}` : `height, ${height}`}`,
    );
  if (Math.max(width / height, height / width) > MOST_SQUASH)
    throw invalidArgument('hexagon.height', height, `within ${MOST_SQUASH} times its width, ${width}`);
  return { width, height, side };
}
