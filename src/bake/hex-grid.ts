import { PolkuError } from '../core/errors.js';
import { HexGrid } from '../hex/hex-grid.js';
import { cellOutline, type Geometry } from '../level/cells.js';
import type { Level } from '../level/level.js';
import { Canvas } from './level/canvas.js';
import { PLAIN } from './level/palette.js';
import { forEachLook, placedPiece, type Sheet } from './level/sheets.js';
import { checkBaking, surveyLevel, warnOfMisfits } from './level/survey.js';
import type { BakeRules } from './rules/rules.js';

/**
 * A hex grid with the cells and the world units of a hexagonal level. A cell takes the surface of whatever
 * overlaps it. The walls are ground, and the level is not kept.
 */
export function bakeHexGrid(level: Level, rules: BakeRules = {}): HexGrid {
  checkBaking(level, rules);
  const { width, height, cellWidth, cellHeight, origin, layout } = level;
  if (layout.kind !== 'hexagonal') {
    throw new PolkuError(
      'invalid-map',
      `The level is ${layout.kind}, not hexagonal. Use bakeGrid or bakeNavMesh for it.`,
    );
  }
  const grid = new HexGrid({
    width,
    height,
    origin,
    orientation: layout.axis === 'y' ? 'pointy' : 'flat',
    stagger: layout.index,
    hexagon: { width: cellWidth, height: cellHeight, side: layout.side },
  });
  const survey = surveyLevel(level, rules);
  warnOfMisfits(
    survey,
    rules,
    (geometry) => hasSameCells(geometry, level),
    'Clear its offset, or bake a navmesh.',
  );
  const canvas = new Canvas(grid.board, survey.palette);
  for (const coat of survey.coats) {
    if ('shape' in coat) canvas.paint(coat);
    else paintSheet(canvas, coat, hasSameCells(coat.geometry, level));
  }
  canvas.finish();
  return grid;
}

function hasSameCells(one: Geometry, other: Geometry): boolean {
  const isSameSize = one.cellWidth === other.cellWidth && one.cellHeight === other.cellHeight;
  return isSameSize && one.origin.x === other.origin.x && one.origin.y === other.origin.y;
}

function paintSheet(canvas: Canvas, sheet: Sheet, isOnGrid: boolean): void {
  const { geometry } = sheet;
  forEachLook(sheet, ({ surface, pieces }, x, y) => {
    if (isOnGrid) canvas.fill(y, x, x, surface);
    else if (surface !== PLAIN)
      canvas.paint({ shape: { kind: 'polygon', points: cellOutline(geometry, x, y) }, surface });
    for (const piece of pieces) canvas.paint(placedPiece(piece, geometry, x, y));
  });
}
