import type { Mirror } from '../core/mirror.js';
import { GRID_MIRROR } from '../grid/mirror/mirror.js';
import { HEX_MIRROR } from '../hex/kind.js';
import { NAVMESH_MIRROR } from '../navmesh/mirror.js';
import { WAYPOINT_MIRROR } from '../waypoints/mirror.js';

/** Every kind of space that a worker can hold. */
export const MIRRORS: readonly Mirror[] = [GRID_MIRROR, HEX_MIRROR, NAVMESH_MIRROR, WAYPOINT_MIRROR];
