import { checkEach, checkFinite, checkObject, checkPoint } from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import { copyPoint, type Point } from '../core/point.js';
import { checkWholeBetween } from '../core/settings.js';
import type { Path, PathOptions } from '../core/space.js';
import { Course } from './course.js';

/** A copy of a caller's own route as a course, or undefined if it has no points. */
export function courseFrom(route: readonly Point[] | Path): Course | undefined {
  checkObject('route', route);
  const { points, links = [], status } = (Array.isArray(route) ? { points: route } : route) as Partial<Path>;
  if (!points) throw invalidArgument('route', route, 'a list of points, or the result of findPath');
  checkEach('route', points, checkPoint);
  checkEach('route.links', links, checkObject);
  links.forEach(({ index, id }, at) => {
    checkWholeBetween(
      `route.links[${at}].index`,
      index,
      at > 0 ? links[at - 1].index + 1 : 0,
      points.length - 2,
    );
    checkFinite(`route.links[${at}].id`, id);
  });
  return points.length > 0
    ? new Course({ points: points.map(copyPoint), links }, status === 'partial')
    : undefined;
}

export function areSameOptions(a: PathOptions, b: PathOptions): boolean {
  return (
    a.radius === b.radius &&
    a.snap === b.snap &&
    a.partial === b.partial &&
    a.stopWithin === b.stopWithin &&
    a.smooth === b.smooth &&
    a.algorithm === b.algorithm &&
    a.heuristicWeight === b.heuristicWeight &&
    a.maxCost === b.maxCost &&
    includes(a.areaCosts, b.areaCosts) &&
    includes(b.areaCosts, a.areaCosts)
  );
}

function includes(all: PathOptions['areaCosts'], some: PathOptions['areaCosts']): boolean {
  for (const area in some) if (all?.[area] !== some[area]) return false;
  return true;
}
