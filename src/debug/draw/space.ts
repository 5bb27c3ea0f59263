import { checkFlag, checkObject, checkText } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { NO_OPTIONS, type NavSpace } from '../../core/space.js';
import { isGrid, isNavMesh, isWaypointGraph } from '../checks.js';
import { withoutEmpty, type Drawing } from '../drawing.js';
import { drawGrid } from './grid.js';
import { drawNavMesh } from './navmesh.js';
import { drawWaypoints } from './waypoints.js';

/** The settings of `drawSpace`. */
export interface DrawSpaceOptions {
  /** Leaves out plain floor, and the backdrop of a navmesh, so that a game's art shows through. Default false. */
  overlay?: boolean;
  /** A CSS colour for each named area. The others get one from their names. */
  areaColors?: Record<string, string>;
}

/** A grid, navmesh or waypoint graph as it is now. Draw it again when its `revision` changes. */
export function drawSpace(space: NavSpace, options: DrawSpaceOptions = NO_OPTIONS): Drawing {
  checkObject('options', options);
  const { overlay, areaColors = {} } = options;
  checkFlag('overlay', overlay);
  checkObject('areaColors', areaColors);
  for (const [area, color] of Object.entries(areaColors)) checkText(`areaColors.${area}`, color);
  const layers = withoutEmpty(layersOf(space, areaColors));
  return overlay ? layers.filter(({ name }) => name !== 'floor' && name !== 'backdrop') : layers;
}

function layersOf(space: unknown, areaColors: Record<string, string>): Drawing {
  if (isGrid(space)) return drawGrid(space, areaColors);
  if (isNavMesh(space)) return drawNavMesh(space, areaColors);
  if (isWaypointGraph(space)) return drawWaypoints(space, areaColors);
  throw invalidArgument('space', space, 'a Grid, a HexGrid, a NavMesh or a WaypointGraph');
}
