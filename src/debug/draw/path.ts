import { checkEach, checkNonNegative, checkObject, checkPoint, checkText } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { copyPoint, type Point } from '../../core/point.js';
import { NO_OPTIONS, type Path } from '../../core/space.js';
import type { CellGrid } from '../../search/cells/cell-grid.js';
import type { CellPath } from '../../core/cells/options.js';
import { checkGrid } from '../checks.js';
import { withoutEmpty, type Drawing } from '../drawing.js';
import { COLOR_BY_STATUS, COLORS } from '../palette.js';
import { arrowAlong, pins, splitAtLeaps } from './marks.js';

/** The settings of `drawPath`. */
export interface DrawPathOptions {
  /** A CSS colour for the line, to tell several paths apart. */
  color?: string;
  /** Shows a disc this big at each point. Default 0. */
  radius?: number;
  /** The grid that a path of cells is in. Such a path needs it. */
  grid?: CellGrid;
}

/** A path or a list of points, with its start and end marked. An unreachable path gives an empty drawing. */
export function drawPath(
  path: Path | CellPath | readonly Point[],
  options: DrawPathOptions = NO_OPTIONS,
): Drawing {
  checkObject('path', path);
  checkObject('options', options);
  const { color = COLORS.path, radius = 0, grid } = options;
  checkText('color', color);
  checkNonNegative('radius', radius);
  const points = pointsOf(path, grid);
  const { links = [], status } = path as Partial<Path>;
  checkEach('path.links', links, checkObject);
  const linked = new Set(links.map(({ index }) => index));
  const { walks, leaps } = splitAtLeaps(points, (index) => linked.has(index));
  const discs = radius > 0 ? points.map(({ x, y }) => ({ x, y, radius })) : [];
  const turns = 'cells' in path ? [] : points.slice(1, -1).map(copyPoint);
  const isShort = status === 'partial';
  return withoutEmpty([
    { name: 'clearance', kind: 'circles', color, opacity: 0.18, size: 0, items: discs },
    { name: 'path', kind: 'lines', color, width: 2.5, items: walks },
    { name: 'path-link', kind: 'lines', color, width: 2.5, dashed: true, items: leaps },
    { name: 'path-link', kind: 'arrows', color, size: 8, items: leaps.map(arrowAlong) },
    { name: 'path-point', kind: 'circles', color, size: 3, items: turns },
    ...pins('start', COLORS.start, points.slice(0, 1), 5.5),
    ...pins(
      isShort ? 'partial-end' : 'goal',
      isShort ? COLOR_BY_STATUS.planning : COLORS.goal,
      points.slice(-1),
      5.5,
    ),
  ]);
}

function pointsOf(path: Path | CellPath | readonly Point[], grid: CellGrid | undefined): readonly Point[] {
  if ('cells' in path) {
    checkGrid(grid);
    checkEach('path.cells', path.cells, checkPoint);
    return path.cells.map((cell) => grid.cellCenter(cell));
  }
  const points = 'points' in path ? path.points : path;
  if (!Array.isArray(points))
    throw invalidArgument('path', path, 'a list of points, or the result of findPath');
  checkEach('path', points, checkPoint);
  return points as readonly Point[];
}
