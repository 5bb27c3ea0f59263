import type { Mirror } from '../core/mirror.js';
import { GRID_MIRROR } from '../grid/mirror/mirror.js';

/** Every kind of space that a worker can hold. */
export const MIRRORS: readonly Mirror[] = [GRID_MIRROR];
