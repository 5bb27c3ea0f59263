import { invalidArgument } from '../core/errors.js';
import { checkSpace, type NavSpace } from '../core/space.js';
import type { Surface } from '../core/surface.js';
import { CellGrid } from '../search/cells/cell-grid.js';

/** The surface of each obstacle that a grid or a navmesh has now, by id and oldest first. It is a copy. */
export function obstaclesOf(space: NavSpace): Map<number, Surface> {
  checkSpace(space);
  if (space instanceof CellGrid) {
    const { cells, obstacles } = space.board;
    return new Map([...obstacles.byId].map(([id, { ground }]) => [id, cells.decode(ground)]));
  }
  // A navmesh answers for itself, so that no navmesh code is reached from here.
  if ('obstacles' in space) return space.obstacles as Map<number, Surface>;
  throw invalidArgument('space', space, 'a grid or a navmesh, since a waypoint graph has no obstacles');
}
