import { mirrorOf } from '../../search/cells/mirror.js';
import { SQUARES } from '../kind.js';

export const GRID_MIRROR = mirrorOf(SQUARES);
