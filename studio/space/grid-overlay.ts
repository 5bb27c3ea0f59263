import type { Grid, HexGrid, Point, Surface } from 'polku';
import { arrowsOf, bordersOf, fillCells, LEAST_SHAPED_CELL, pixelsOf, ruleCells } from '../picture/cells.js';
import { colourOf } from '../picture/colours.js';
import { hexagonOutline, Lattice, rectangleOutline } from '../picture/lattice.js';
import { transformPoint } from '../viewport/projection.js';
import { hatch, overlayColourOf, SEE_THROUGH_WALL, strokeWalls, type OverlayEasel } from './overlay-look.js';

/** In CSS pixels. */
const LEAST_RULED_CELL = 14;
const OPAQUE = colourOf('#000000');

export function gridOverlay(
  grid: Grid | HexGrid,
  projection: DOMMatrixReadOnly,
): (easel: OverlayEasel) => void {
  const { a, b, c, d } = projection;
  const stepOnSheet = ({ x, y }: Point): Point => ({ x: a * x + c * y, y: b * x + d * y });
  const size = 'hexagon' in grid ? Math.min(grid.hexagon.width, grid.hexagon.height) : grid.cellSize;
  const outline =
    'hexagon' in grid
      ? hexagonOutline(
          grid.hexagon.width,
          grid.hexagon.height,
          grid.hexagon.side,
          grid.orientation === 'pointy',
        )
      : rectangleOutline(size, size);
  const lattice = new Lattice(
    grid,
    (cell) => transformPoint(projection, grid.cellCenter(cell)),
    outline.map(stepOnSheet),
  );
  const { kinds, surfaces } = surfacesOf(grid);
  const colours = surfaces.map(overlayColourOf);
  const isWall = (cell: number): boolean => surfaces[kinds[cell]].walkable === false;
  const hatching = colours.map((colour) => (colour === SEE_THROUGH_WALL ? OPAQUE : 0));
  const hasArrows = surfaces.some(({ oneWay }) => oneWay);

  return (easel) => {
    const { context, patch, pixelRatio } = easel;
    const pixels = pixelsOf(easel, lattice) / pixelRatio;
    fillCells(easel, lattice, (cell) => colours[kinds[cell]]);
    if (hatching.includes(OPAQUE))
      hatch(easel, (blank) => fillCells(blank, lattice, (cell) => hatching[kinds[cell]]));
    if (pixels >= LEAST_RULED_CELL) ruleCells(easel, lattice, '#5a9bd555', (cell) => !isWall(cell));
    strokeWalls(easel, lattice.cellSize, () => [bordersOf(easel, lattice, isWall)]);
    if (!hasArrows || pixels < LEAST_SHAPED_CELL) return;
    const toSheet = ({ x, y }: Point): Point => stepOnSheet({ x: x * size, y: y * size });
    const arrows = arrowsOf(easel, lattice, toSheet, (cell) => surfaces[kinds[cell]].oneWay);
    context.strokeStyle = '#10141ccc';
    context.lineWidth = (2 * pixelRatio) / patch.scale;
    context.stroke(arrows);
    context.fillStyle = '#ffffff';
    context.fill(arrows);
  };
}

/** The different surfaces of a grid, and which of them each cell has. */
function surfacesOf(grid: Grid | HexGrid): { kinds: Uint32Array; surfaces: Surface[] } {
  const kinds = new Uint32Array(grid.width * grid.height);
  const surfaces: Surface[] = [];
  const kindByKey = new Map<string, number>();
  for (let y = 0, cell = 0, kind = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++, cell++) {
      const surface = grid.getCell({ x, y });
      if (cell === 0 || !isSame(surface, surfaces[kind])) {
        const key = `${surface.walkable} ${surface.opaque} ${surface.costFactor} ${surface.oneWay} ${surface.area}`;
        kind = kindByKey.get(key) ?? surfaces.push(surface) - 1;
        kindByKey.set(key, kind);
      }
      kinds[cell] = kind;
    }
  }
  return { kinds, surfaces };
}

function isSame(one: Surface, other: Surface): boolean {
  return (
    one.walkable === other.walkable &&
    one.opaque === other.opaque &&
    one.costFactor === other.costFactor &&
    one.area === other.area &&
    one.oneWay === other.oneWay
  );
}
