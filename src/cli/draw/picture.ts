import type { Cell, Surface } from '../../index.js';
import { groundFinder } from '../map/cells.js';
import type { OpenedMap } from '../map/open.js';

/** A character and its colour, as an SGR code. The basic colours follow the terminal's light or dark theme. */
export interface Look {
  glyph: string;
  colour: string;
}

/** Cells that look alike. */
export interface Stroke extends Look {
  cells: readonly Cell[];
  /** For the key. */
  label?: string;
  /** On a shrunken map, it gives way to walls. */
  isFaint?: boolean;
  /** Where a cell takes two columns it takes the second, so that it hides no other stroke. */
  isBeside?: boolean;
}

/** The cells of a map. */
export interface Ground {
  width: number;
  height: number;
  surfaceAt(cell: Cell): Surface;
  /** Whether a row lies half a cell to the right. */
  isShifted?(row: number): boolean;
}

/** A picture that is made of cells. */
export interface Sketch {
  ground: Ground;
  /** Each covers those before it. */
  strokes: readonly Stroke[];
  /** Whether a map that is too big for a terminal is only shrunk, and never cropped to the strokes. */
  isWhole?: boolean;
}

/** What a cell shows of the ground. The marks of a sketch's strokes follow these. */
export const MARK = { floor: 0, wall: 1, east: 2, south: 3, west: 4, north: 5, firstStroke: 6 } as const;

/** A rectangle of cells. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function groundOf(map: OpenedMap): Ground {
  const { width, height, layout } = map.cells;
  const isShifted = (row: number): boolean =>
    'axis' in layout && layout.axis === 'y' && (row % 2 === 1) === (layout.index === 'odd');
  return { width, height, surfaceAt: groundFinder(map), isShifted };
}

export function wholeMap({ width, height }: Ground): Area {
  return { left: 0, top: 0, width, height };
}

/** The mark of each cell in an area, row by row. */
export function paintMarks({ ground, strokes }: Sketch, area: Area): Uint8Array {
  const { left, top, width, height } = area;
  const marks = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const { walkable, oneWay } = ground.surfaceAt({ x: left + x, y: top + y });
      marks[y * width + x] = walkable === false ? MARK.wall : oneWay ? MARK[oneWay] : MARK.floor;
    }
  }
  strokes.forEach(({ cells, isFaint }, index) => {
    for (const cell of cells) {
      const [x, y] = [cell.x - left, cell.y - top];
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      if (!isFaint || marks[y * width + x] <= MARK.wall) marks[y * width + x] = MARK.firstStroke + index;
    }
  });
  return marks;
}
