import type { Codec } from '../core/codec.js';
import { codecOf } from '../search/cells/codec.js';
import type { Grid } from './grid.js';
import { SQUARES } from './kind.js';

export const gridCodec: Codec<Grid> = codecOf(SQUARES);
