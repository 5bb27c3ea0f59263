import { checkCellPathOptions } from '../core/cells/options.js';
import { copyPoint } from '../core/point.js';
import type { GridKind } from '../search/cells/kind.js';
import { Grid } from './grid.js';
import type { GridOptions } from './settings.js';

export const SQUARES: GridKind<Grid, GridOptions> = {
  kind: 'grid',
  name: 'grid',
  Space: Grid,
  fields: ['width', 'height', 'cellSize', 'origin', 'diagonals'],
  layoutOf: ({ width, height, cellSize, origin, diagonals }) => ({
    width,
    height,
    cellSize,
    origin: copyPoint(origin),
    diagonals,
  }),
  checkCellOptions: checkCellPathOptions,
};
