import { checkCellPathOptions } from '../core/cells/options.js';
import type { Codec } from '../core/codec.js';
import { copyPoint } from '../core/point.js';
import { codecOf } from '../search/cells/codec.js';
import type { GridKind } from '../search/cells/kind.js';
import { mirrorOf } from '../search/cells/mirror.js';
import { HexGrid } from './hex-grid.js';
import { checkHexOptions } from './search/cell-traveller.js';
import type { HexGridOptions } from './settings.js';

const HEXAGONS: GridKind<HexGrid, HexGridOptions> = {
  kind: 'hex',
  name: 'hex grid',
  Space: HexGrid,
  fields: ['width', 'height', 'orientation', 'stagger', 'hexagon', 'origin'],
  layoutOf: ({ width, height, orientation, stagger, hexagon, origin }) => ({
    width,
    height,
    orientation,
    stagger,
    hexagon: { ...hexagon },
    origin: copyPoint(origin),
  }),
  checkCellOptions(options) {
    checkCellPathOptions(options);
    checkHexOptions(options);
  },
};

export const hexCodec: Codec<HexGrid> = codecOf(HEXAGONS);

export const HEX_MIRROR = mirrorOf(HEXAGONS);
