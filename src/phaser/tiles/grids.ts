import { squareSideOf } from '../../bake/grid.js';
import { onEdge } from '../../core/cells/units.js';
import { PolkuError } from '../../core/errors.js';
import { checkWholeBetween } from '../../core/settings.js';
import { NO_OPTIONS } from '../../core/space.js';
import { Grid } from '../../grid/grid.js';
import type { Diagonals } from '../../grid/lattice/moves.js';
import { HexGrid } from '../../hex/hex-grid.js';
import type { CellGrid } from '../../search/cells/cell-grid.js';
import type { PhaserTile } from '../engine.js';
import { CellPainter } from './cell-painter.js';
import type { Lattice } from './lattice.js';
import { checkOptions, type TilemapOptions, type Tiles } from './options.js';
import { surveyTiles, type Survey } from './survey.js';
import { readTiles, watchTiles } from './watcher.js';

/** The settings of `gridFromTilemap`. */
export interface TilemapGridOptions<Tile = PhaserTile> extends TilemapOptions<Tile> {
  /** As for a new `Grid`. */
  diagonals?: Diagonals;
  /** Cuts each cell into this many along a side, to follow collision shapes more closely. Default 1. */
  subdivisions?: number;
}

/** A diamond is this many cells along its shorter axis, so that a passage one tile wide stays open. */
const CELLS_IN_DIAMOND = 4;

/** A grid of any tilemap but a hexagonal one, in the scene's world coordinates. It follows edits to the tiles. */
export function gridFromTilemap<Tile extends PhaserTile>(
  tiles: Tiles<Tile>,
  options: TilemapGridOptions<Tile> = NO_OPTIONS,
): Grid {
  checkOptions(options, ['diagonals', 'subdivisions']);
  const { diagonals, subdivisions = 1 } = options;
  checkWholeBetween('subdivisions', subdivisions, 1, 64);
  const survey = surveyTiles(tiles, options);
  const lattices = survey.sheets.map(({ lattice }) => lattice);
  if (lattices.some(({ kind }) => kind === 'hexagonal')) {
    const remedy = 'Use hexGridFromTilemap or navMeshFromTilemap for it.';
    throw new PolkuError('invalid-map', `The tilemap is hexagonal. ${remedy}`);
  }
  const cellSize = Math.min(...lattices.map(cellSizeOf)) / subdivisions;
  const corners = lattices.flatMap((lattice) => lattice.toWorld(lattice.floor().flat()));
  const [[x, width], [y, height]] = (['x', 'y'] as const).map((axis) => {
    const least = corners.reduce((low, corner) => Math.min(low, corner[axis]), Infinity);
    const most = corners.reduce((high, corner) => Math.max(high, corner[axis]), -Infinity);
    return [least, Math.floor(onEdge((most - least) / cellSize))];
  });
  return keptInStep(new Grid({ width, height, cellSize, origin: { x, y }, diagonals }), survey);
}

/** A hex grid with the cells of a hexagonal tilemap's first layer. It follows edits to the tiles. */
export function hexGridFromTilemap<Tile extends PhaserTile>(
  tiles: Tiles<Tile>,
  options: TilemapOptions<Tile> = NO_OPTIONS,
): HexGrid {
  checkOptions(options);
  const survey = surveyTiles(tiles, options);
  const { lattice } = survey.sheets[0];
  const { kind, width, height, tileWidth, tileHeight, side, isFlat, isEven, placement } = lattice;
  if (kind !== 'hexagonal') {
    const remedy = 'Use gridFromTilemap or navMeshFromTilemap for it.';
    throw new PolkuError('invalid-map', `The tilemap is ${kind}, not hexagonal. ${remedy}`);
  }
  const { scaleX, scaleY } = placement;
  const back = isEven ? -0.5 : 0;
  const grid = new HexGrid({
    width,
    height,
    origin: lattice.toWorld([isFlat ? { x: 0, y: back * tileHeight } : { x: back * tileWidth, y: 0 }])[0],
    orientation: isFlat ? 'flat' : 'pointy',
    stagger: isEven ? 'even' : 'odd',
    hexagon: {
      width: tileWidth * scaleX,
      height: tileHeight * scaleY,
      side: side * (isFlat ? scaleX : scaleY),
    },
  });
  return keptInStep(grid, survey);
}

function cellSizeOf({ kind, tileWidth, tileHeight, placement }: Lattice): number {
  const [cellWidth, cellHeight] = [tileWidth * placement.scaleX, tileHeight * placement.scaleY];
  if (kind === 'orthogonal') return squareSideOf({ cellWidth, cellHeight });
  return Math.min(cellWidth, cellHeight) / CELLS_IN_DIAMOND;
}

function keptInStep<Kind extends CellGrid>(grid: Kind, survey: Survey): Kind {
  const painter = new CellPainter(grid, survey);
  readTiles(survey, painter);
  painter.flush();
  watchTiles(grid, survey, painter);
  return grid;
}
