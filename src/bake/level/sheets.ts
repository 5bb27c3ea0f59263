import { checkGridSize } from '../../core/cells/size.js';
import { distance } from '../../core/point.js';
import { outlineOf, type Shape } from '../../core/shape.js';
import { mapShape, shifting } from '../../level/affine.js';
import { cellCentre, cellOutline, worldBounds, type Geometry } from '../../level/cells.js';
import type { TileLayer, ValueLayer } from '../../level/layers.js';
import { PLAIN } from './palette.js';

/** As a share of a cell. It covers the rounding of a flip or a projection. */
const ROUNDING = 1e-9;
/** A cell's key is its tile's number times this, plus its flips. */
export const FLIP_COUNT = 16;

/** A shape, and the number of its surface in a palette. */
export interface Piece {
  readonly shape: Shape;
  readonly surface: number;
}

/** What a tile or a value bakes to: a surface for its whole cell, and pieces measured from the cell's centre. */
export interface Look {
  readonly surface: number;
  readonly pieces: readonly Piece[];
}

/** A layer of cells, as baked. They are hexagons, or rectangles in plain rows: never staggered squares. */
export interface Sheet {
  readonly name: string;
  readonly geometry: Geometry;
  /** The first does nothing. */
  readonly looks: readonly Look[];
  /** An index into `looks` for each cell. */
  readonly cells: Uint8Array | Uint32Array;
}

const BLANK: Look = { surface: PLAIN, pieces: [] };

/** Asks `lookOf` once for each different key: a value, or a tile with its flips. A layer that does nothing has no sheet. */
export function sheetOf(
  layer: TileLayer | ValueLayer,
  geometry: Geometry,
  lookOf: (key: number) => Look,
): Sheet | undefined {
  const numbers = layer.kind === 'tiles' ? layer.tiles : layer.values;
  const flips = layer.kind === 'tiles' ? layer.flips : undefined;
  const scale = layer.kind === 'tiles' ? FLIP_COUNT : 1;
  const looks = [BLANK];
  const indexByKey = new Map<number, number>();
  let cells: Sheet['cells'] | undefined;
  let lastKey = NaN;
  let index = 0;
  for (let cell = 0; cell < numbers.length; cell++) {
    const key = numbers[cell] * scale + (flips ? flips[cell] % FLIP_COUNT : 0);
    if (key !== lastKey) {
      lastKey = key;
      index = indexByKey.get(key) ?? -1;
      if (index < 0) {
        const look = lookOf(key);
        index = look.surface === PLAIN && look.pieces.length === 0 ? 0 : looks.push(look) - 1;
        indexByKey.set(key, index);
        if (index === 1) cells = new Uint8Array(numbers.length);
        if (index === 256 && cells) cells = new Uint32Array(cells);
      }
    }
    if (cells) cells[cell] = index;
  }
  return cells && unstaggered({ name: layer.name, geometry, looks, cells }, 0);
}

/** A sheet with one surface on all of a level's cells, and another on the rest of the box round them. */
export function sheetOfOutline(level: Geometry, inside: number, outside: number): Sheet {
  checkGridSize(level.width, level.height);
  const looks = [BLANK, { surface: inside, pieces: [] }, { surface: outside, pieces: [] }];
  const cells = new Uint8Array(level.width * level.height).fill(1);
  return unstaggered({ name: '', geometry: level, looks, cells }, 2);
}

/** The same squares in plain rows. `filler` is for those that the staggered rows do not reach. */
function unstaggered(sheet: Sheet, filler: number): Sheet {
  const { geometry } = sheet;
  if (geometry.layout.kind !== 'staggered') return sheet;
  const { cellWidth, cellHeight } = geometry;
  const { left, top, right, bottom } = worldBounds(geometry);
  const [width, height] = [Math.round((right - left) / cellWidth), Math.round((bottom - top) / cellHeight)];
  checkGridSize(width, height);
  const cells = new (sheet.cells instanceof Uint8Array ? Uint8Array : Uint32Array)(width * height).fill(
    filler,
  );
  const placeOf = (x: number, y: number): number => {
    const centre = cellCentre(geometry, x, y);
    return Math.floor((centre.y - top) / cellHeight) * width + Math.floor((centre.x - left) / cellWidth);
  };
  // A stagger repeats after two cells, so every other cell of a row lies one more stride on.
  const stride = placeOf(2, 0) - placeOf(0, 0);
  for (let y = 0; y < geometry.height; y++) {
    for (let first = 0; first < 2; first++) {
      for (let x = first, place = placeOf(x, y); x < geometry.width; x += 2, place += stride)
        cells[place] = sheet.cells[y * geometry.width + x];
    }
  }
  const origin = { x: left, y: top };
  return {
    ...sheet,
    geometry: { width, height, cellWidth, cellHeight, origin, layout: { kind: 'orthogonal' } },
    cells,
  };
}

/** Whether a shape is exactly cell (0, 0), as the collision shape of a plain wall tile is. */
export function fillsFirstCell(shape: Shape, geometry: Geometry): boolean {
  const { points, filled } = outlineOf(shape);
  const corners = cellOutline(geometry, 0, 0);
  const count = corners.length;
  if (!filled || points.length !== count) return false;
  const places = points.map((point) =>
    corners.findIndex((corner) => distance(point, corner) <= ROUNDING * geometry.cellWidth),
  );
  return [1, count - 1].some((step) =>
    places.every((place, index) => place >= 0 && place === (places[0] + index * step) % count),
  );
}

/** Visits the cells that do something, in reading order. */
export function forEachLook(sheet: Sheet, visit: (look: Look, x: number, y: number) => void): void {
  const { geometry, looks, cells } = sheet;
  for (let y = 0, cell = 0; y < geometry.height; y++) {
    for (let x = 0; x < geometry.width; x++, cell++) if (cells[cell] !== 0) visit(looks[cells[cell]], x, y);
  }
}

/** As `forEachLook`, but like cells in a row that have no pieces come as one run, from `x` up to `end`. */
export function forEachRun(
  sheet: Sheet,
  visit: (look: Look, x: number, y: number, end: number) => void,
): void {
  const {
    geometry: { width, height },
    looks,
    cells,
  } = sheet;
  for (let y = 0, row = 0; y < height; y++, row += width) {
    for (let x = 0, end = 1; x < width; x = end++) {
      const index = cells[row + x];
      if (looks[index].pieces.length === 0) while (end < width && cells[row + end] === index) end++;
      if (index !== 0) visit(looks[index], x, y, end);
    }
  }
}

/** Where a piece of a look lies when the look is in cell (x, y). */
export function placedPiece({ shape, surface }: Piece, geometry: Geometry, x: number, y: number): Piece {
  const centre = cellCentre(geometry, x, y);
  return { shape: mapShape(shifting(centre.x, centre.y), shape), surface };
}
