import type { Span } from '../core/cells/spans.js';
import { onEdge } from '../core/cells/units.js';
import { PolkuError } from '../core/errors.js';
import { Frame } from '../grid/geometry/frame.js';
import { rasterize } from '../grid/geometry/raster.js';
import { Grid } from '../grid/grid.js';
import { worldBounds, type Geometry } from '../level/cells.js';
import type { Level } from '../level/level.js';
import { Canvas } from './level/canvas.js';
import { PLAIN } from './level/palette.js';
import { forEachRun, placedPiece, sheetOfOutline, type Piece, type Sheet } from './level/sheets.js';
import { checkBaking, surveyLevel, warnOfMisfits } from './level/survey.js';
import type { BakeRules } from './rules/rules.js';

/** An oblong tile is cut into at most this many squares along its shorter side. */
const MOST_CUTS = 4;
/** In cells: how far from its tile a collision shape is followed. No grid is wider. */
const STAMP_REACH = 65_536;

/**
 * A grid of any level but a hexagonal one, in the level's world units. A cell takes the surface of whatever
 * overlaps it. The walls are ground, and the level is not kept.
 */
export function bakeGrid(level: Level, rules: BakeRules = {}): Grid {
  checkBaking(level, rules);
  if (level.layout.kind === 'hexagonal')
    throw new PolkuError('invalid-map', 'The level is hexagonal. Use bakeHexGrid or bakeNavMesh for it.');
  const isStaggered = level.layout.kind === 'staggered';
  const cellSize = squareSideOf(level) / (rules.subdivisions ?? 1);
  const { left, top, right, bottom } = worldBounds(level);
  const grid = new Grid({
    width: Math.floor(onEdge((right - left) / cellSize)),
    height: Math.floor(onEdge((bottom - top) / cellSize)),
    cellSize,
    origin: isStaggered ? { x: left, y: top } : level.origin,
    diagonals: rules.diagonals,
  });
  const { frame } = grid.board;
  const survey = surveyLevel(level, rules);
  warnOfMisfits(
    survey,
    rules,
    (geometry) => linesUp(geometry, frame),
    'Raise subdivisions, or bake a navmesh.',
  );
  const canvas = new Canvas(grid.board, survey.palette);
  for (const coat of survey.coats) {
    if ('shape' in coat) canvas.paint(coat);
    else paintSheet(canvas, coat, frame);
  }
  if (isStaggered)
    paintSheet(canvas, sheetOfOutline(level, PLAIN, survey.palette.numberOf({ walkable: false })), frame);
  canvas.finish();
  return grid;
}

/** The largest square that fits a tile exactly. Failing that, one so small that any passage holds a whole cell. */
export function squareSideOf({ cellWidth, cellHeight }: Pick<Geometry, 'cellWidth' | 'cellHeight'>): number {
  const [shorter, longer] = [Math.min(cellWidth, cellHeight), Math.max(cellWidth, cellHeight)];
  for (let cuts = 1; cuts <= MOST_CUTS; cuts++) if (isWhole((longer * cuts) / shorter)) return shorter / cuts;
  return shorter / 2;
}

function isWhole(value: number): boolean {
  return Number.isInteger(onEdge(value));
}

/** Whether each cell of a layer is a whole number of the grid's. */
function repeats({ cellWidth, cellHeight }: Geometry, { cellSize }: Frame): boolean {
  return isWhole(cellWidth / cellSize) && isWhole(cellHeight / cellSize);
}

function linesUp(geometry: Geometry, frame: Frame): boolean {
  return (
    repeats(geometry, frame) && isWhole(frame.column(geometry.origin)) && isWhole(frame.row(geometry.origin))
  );
}

function paintSheet(canvas: Canvas, sheet: Sheet, frame: Frame): void {
  const { geometry } = sheet;
  const columns = edgesOf(frame.column(geometry.origin), geometry.cellWidth / frame.cellSize, geometry.width);
  const rows = edgesOf(frame.row(geometry.origin), geometry.cellHeight / frame.cellSize, geometry.height);
  const stampOf = repeats(geometry, frame) ? stamper(geometry, frame) : undefined;
  forEachRun(sheet, ({ surface, pieces }, x, y, end) => {
    const left = Math.floor(columns[x]);
    const top = Math.floor(rows[y]);
    const bottom = surface === PLAIN ? 0 : Math.min(Math.ceil(rows[y + 1]), frame.height);
    for (let row = Math.max(top, 0); row < bottom; row++)
      canvas.fill(row, left, Math.ceil(columns[end]) - 1, surface);
    for (const piece of pieces) {
      if (stampOf) canvas.stamp(stampOf(piece), left, top, piece.surface);
      else canvas.paint(placedPiece(piece, geometry, x, y));
    }
  });
}

/** Where the lines between a layer's cells fall, in the grid's cells. */
function edgesOf(start: number, step: number, count: number): Float64Array {
  return Float64Array.from({ length: count + 1 }, (_, index) => onEdge(start + index * step));
}

/** Rasterises each piece once. Its spans are measured from the grid cell that holds its tile's top left corner. */
function stamper(geometry: Geometry, frame: Frame): (piece: Piece) => Span[] {
  const [column, row] = [Math.floor(frame.column(geometry.origin)), Math.floor(frame.row(geometry.origin))];
  const corner = frame.toWorld(column - STAMP_REACH, row - STAMP_REACH);
  const around = new Frame(2 * STAMP_REACH, 2 * STAMP_REACH, frame.cellSize, corner);
  const stampByPiece = new Map<Piece, Span[]>();
  return (piece) => {
    let stamp = stampByPiece.get(piece);
    if (stamp) return stamp;
    stamp = rasterize(placedPiece(piece, geometry, 0, 0).shape, around).map(({ y, left, right }) => ({
      y: y - STAMP_REACH,
      left: left - STAMP_REACH,
      right: right - STAMP_REACH,
    }));
    stampByPiece.set(piece, stamp);
    return stamp;
  };
}
