import type { Point } from '../../core/point.js';
import type { Grid } from '../../grid/grid.js';
import { BLOCKED, hopsInWorld, ONE_WAY, ONE_WAY_SHIFT, OPAQUE } from '../../core/cells/cells.js';
import type { Box, Drawing, Layer } from '../drawing.js';
import { COLORS } from '../palette.js';
import { mergeCells } from './cells.js';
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

export function drawGrid(grid: Grid, areaColors: Record<string, string>): Drawing {
  const { width, height, cellSize, origin } = grid;
  const { cells, frame, hopsByLink } = grid.board;
  const { traits, factors, factorMask } = cells;
  const onFloor = (isInUse: number, keyOf: (cell: number) => number): [number, Box[]][] =>
    isInUse ? [...mergeCells(grid, (cell) => (traits[cell] & BLOCKED ? 0 : keyOf(cell)))] : [];
  const boxesByTraits = mergeCells(grid, (cell) => traits[cell] & (BLOCKED | OPAQUE));
  const shades = onFloor(factorMask, (cell) => ground.shadeOf(factors[cell]));
  const nameByArea = new Map([...cells.areaByName].map(([name, area]) => [area, name]));
  const areas = onFloor(cells.areaMask, (cell) => cells.areaAt(cell)).map(
    ([area, items]) => [nameByArea.get(area) as string, { kind: 'boxes', items }] as const,
  );
  return [
    fill(ground.FLOOR, [{ ...origin, width: width * cellSize, height: height * cellSize }]),
    ...shades.map(([shade, boxes]) => fill(ground.paintOfShade(shade), boxes)),
    ...ground.drawAreas(new Map(areas), areaColors),
    fill(ground.COVER, boxesByTraits.get(OPAQUE)),
    drawRuling(grid),
    fill(ground.GLASS, boxesByTraits.get(BLOCKED)),
    fill(ground.WALL, boxesByTraits.get(BLOCKED | OPAQUE)),
    { name: 'one-way', kind: 'polygons', color: COLORS.wall, opacity: 0.7, items: chevronsOf(grid) },
    ...drawLinks(hopsInWorld(frame, [...hopsByLink.values()].flat())),
    ground.drawAreaNames(areas.map(([text, { items }]) => ({ ...middleOfLargest(items), text }))),
  ];
}

function fill(paint: ground.Paint, items: Box[] = []): Layer {
  return { ...paint, kind: 'boxes', items };
}

function drawRuling({ width, height, cellSize, board: { frame } }: Grid): Layer {
  const items: Point[][] = [];
  for (let x = 0; x <= width; x++) items.push([frame.toWorld(x, 0), frame.toWorld(x, height)]);
  for (let y = 0; y <= height; y++) items.push([frame.toWorld(0, y), frame.toWorld(width, y)]);
  const minScale = LEAST_RULED_CELL / cellSize;
  return { name: 'mesh', kind: 'lines', color: COLORS.wall, opacity: 0.12, width: 1, minScale, items };
}

function chevronsOf({ width, board: { cells, frame } }: Grid): Point[][] {
  const chevrons: Point[][] = [];
  if (cells.oneWayCount === 0) return chevrons;
  cells.traits.forEach((traits, cell) => {
    if (traits & BLOCKED || !(traits & ONE_WAY)) return;
    const quarterTurns = ((traits & ONE_WAY) >> ONE_WAY_SHIFT) - 1;
    const cosine = [1, 0, -1, 0][quarterTurns];
    const sine = [0, 1, 0, -1][quarterTurns];
    const column = (cell % width) + 0.5;
    const row = Math.floor(cell / width) + 0.5;
    chevrons.push(
      CHEVRON.map(({ x, y }) => frame.toWorld(column + x * cosine - y * sine, row + x * sine + y * cosine)),
    );
  });
  return chevrons;
}

function middleOfLargest(boxes: readonly Box[]): Point {
  const { x, y, width, height } = ground.largestOf(boxes, (box) => box.width * box.height);
  return { x: x + width / 2, y: y + height / 2 };
}
