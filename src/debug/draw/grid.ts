import { between, type Point } from '../../core/point.js';
import type { CellGrid } from '../../search/cells/cell-grid.js';
import { BLOCKED, hopsInWorld, ONE_WAY, ONE_WAY_SHIFT, OPAQUE } from '../../core/cells/cells.js';
import { isHexGrid } from '../checks.js';
import type { Drawing, DrawingLayer } from '../drawing.js';
import { COLORS } from '../palette.js';
import { fillCells, NO_FILL } from './cells.js';
import { rulingOfHexagons } from './hexagons.js';
import { drawLinks } from './marks.js';
import * as ground from './ground.js';

/** In pixels: cells smaller than this have no lines between them. */
const LEAST_RULED_CELL = 8;
/** In cells from the middle of one that leads east. */
const CHEVRON = [
  { x: 0.28, y: 0 },
  { x: -0.22, y: 0.28 },
  { x: -0.08, y: 0 },
  { x: -0.22, y: -0.28 },
];

export function drawGrid(grid: CellGrid, areaColors: Record<string, string>): Drawing {
  const { cells, hopsByLink } = grid.board;
  const { traits, factors, factorMask } = cells;
  const onFloor = (isInUse: number, keyOf: (cell: number) => number): [number, ground.Fill][] =>
    isInUse ? [...fillCells(grid, (cell) => (traits[cell] & BLOCKED ? 0 : keyOf(cell)))] : [];
  const fillByTraits = fillCells(grid, (cell) => traits[cell] & (BLOCKED | OPAQUE));
  const shades = onFloor(factorMask, (cell) => ground.shadeOf(factors[cell]));
  const areas = onFloor(cells.areaMask, (cell) => cells.areaAt(cell)).map(
    ([area, covered]) => [cells.nameByArea[area], covered] as const,
  );
  const toWorld = (x: number, y: number): Point => grid.cellCenter({ x: Math.floor(x), y: Math.floor(y) });
  return [
    fill(ground.FLOOR, fillCells(grid, () => 1).get(1)),
    ...shades.map(([shade, covered]) => fill(ground.paintOfShade(shade), covered)),
    ...ground.drawAreas(new Map(areas), areaColors),
    fill(ground.COVER, fillByTraits.get(OPAQUE)),
    drawRuling(grid),
    fill(ground.GLASS, fillByTraits.get(BLOCKED)),
    fill(ground.WALL, fillByTraits.get(BLOCKED | OPAQUE)),
    { name: 'one-way', kind: 'polygons', color: COLORS.wall, opacity: 0.7, items: chevronsOf(grid) },
    ...drawLinks(hopsInWorld({ toWorld }, [...hopsByLink.values()].flat())),
    ground.drawAreaNames(areas.map(([text, covered]) => ({ ...middleOfLargest(covered), text }))),
  ];
}

function fill(paint: ground.Paint, covered = NO_FILL): DrawingLayer {
  return { ...paint, ...covered };
}

function drawRuling(grid: CellGrid): DrawingLayer {
  const items = isHexGrid(grid) ? rulingOfHexagons(grid) : rulingOfSquares(grid);
  const minScale = LEAST_RULED_CELL / grid.cellSize;
  return { name: 'mesh', kind: 'lines', color: COLORS.wall, opacity: 0.12, width: 1, minScale, items };
}

function rulingOfSquares({ width, height, board: { frame } }: CellGrid): Point[][] {
  const lines: Point[][] = [];
  for (let x = 0; x <= width; x++) lines.push([frame.toWorld(x, 0), frame.toWorld(x, height)]);
  for (let y = 0; y <= height; y++) lines.push([frame.toWorld(0, y), frame.toWorld(width, y)]);
  return lines;
}

function chevronsOf(grid: CellGrid): Point[][] {
  const { cells } = grid.board;
  const size = isHexGrid(grid) ? Math.min(grid.hexagon.width, grid.hexagon.height) : grid.cellSize;
  const chevrons: Point[][] = [];
  if (cells.oneWayCount === 0) return chevrons;
  cells.traits.forEach((traits, cell) => {
    if (traits & BLOCKED || !(traits & ONE_WAY)) return;
    const quarterTurns = ((traits & ONE_WAY) >> ONE_WAY_SHIFT) - 1;
    const cosine = size * [1, 0, -1, 0][quarterTurns];
    const sine = size * [0, 1, 0, -1][quarterTurns];
    const middle = grid.cellCenter({ x: cell % grid.width, y: Math.floor(cell / grid.width) });
    chevrons.push(
      CHEVRON.map(({ x, y }) => ({
        x: middle.x + x * cosine - y * sine,
        y: middle.y + x * sine + y * cosine,
      })),
    );
  });
  return chevrons;
}

function middleOfLargest(covered: ground.Fill): Point {
  if (covered.kind === 'polygons') {
    // A run of hexagons is the same when it is turned half round.
    const outline = ground.largestOf(covered.items, (points) => points.length);
    return between(outline[0], outline[outline.length / 2], 0.5);
  }
  const { x, y, width, height } = ground.largestOf(covered.items, (box) => box.width * box.height);
  return { x: x + width / 2, y: y + height / 2 };
}
