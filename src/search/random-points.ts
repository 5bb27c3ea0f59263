import { checkNonNegative, checkObject, checkPoint, checkPositive } from '../core/checks.js';
import { invalidArgument, PolkuError } from '../core/errors.js';
import { distance, type Point } from '../core/point.js';
import { Random } from '../core/random.js';
import { checkPathOptions, checkSpace, type NavSpace, type PathOptions } from '../core/space.js';

/** The settings of `randomPoints`. */
export interface RandomPointsOptions extends Pick<PathOptions, 'radius' | 'areaCosts'> {
  /** How many to give, up to a million. */
  count: number;
  /** The same seed and map give the same points. */
  seed: number | string;
  /** None is nearer than this to the centre, in a straight line. Default 0. */
  minDistance?: number;
  /** None is further than this from the centre, in a straight line. It may reach past the edge of the map. */
  maxDistance: number;
}

const MOST_POINTS = 1e6;
/** Ground that is a thousandth of the ring is still found, all but certainly. */
const MOST_MISSES_IN_A_ROW = 30_000;
/** In radii: how near to the centre a unit must get. It allows for a centre in the corner of a room. */
const NEAR_ENOUGH = 2;
const SIDES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/**
 * Places from which a unit can get to `center`, spread at random over the ground round it, such as to spawn
 * enemies on. Throws 'unsatisfiable' if there is next to no such ground.
 */
export function randomPoints(space: NavSpace, center: Point, options: RandomPointsOptions): Point[] {
  checkSpace(space);
  checkPoint('center', center);
  checkObject('options', options);
  const { count, seed, minDistance = 0, maxDistance, radius, areaCosts } = options;
  if (!(Number.isInteger(count) && count >= 0 && count <= MOST_POINTS))
    throw invalidArgument('count', count, `a whole number from 0 to ${MOST_POINTS}`);
  checkNonNegative('minDistance', minDistance);
  checkPositive('maxDistance', maxDistance);
  if (maxDistance <= minDistance) throw invalidArgument('maxDistance', maxDistance, 'more than minDistance');
  const unit = { radius, areaCosts };
  checkPathOptions(unit);
  const random = new Random(seed).fork('points');

  const isInRing = (point: Point): boolean => {
    const away = distance(point, center);
    return away >= minDistance && away <= maxDistance;
  };
  const goal = standingPlace(space, center, unit);
  const reach = reachOfGround(space, center, maxDistance, unit);
  const near = (middle: number): number => middle + reach * random.between(-1, 1);
  const points: Point[] = [];
  for (let misses = 0; points.length < count; misses++) {
    if (misses > MOST_MISSES_IN_A_ROW) {
      throw new PolkuError(
        'unsatisfiable',
        `Found no ground ${minDistance} to ${maxDistance} from (${center.x}, ${center.y}) that leads there. ` +
          'Check that the center is open ground, and that the distances fit the map.',
      );
    }
    const tried = { x: near(center.x), y: near(center.y) };
    if (!isInRing(tried) || !space.isReachable(tried, goal, unit)) continue;
    // A waypoint graph is reached from anywhere, so the point has yet to be put on it.
    const point = space.nearest(tried, unit);
    if (!point || !isInRing(point)) continue;
    points.push(point);
    misses = 0;
  }
  return points;
}

/** The centre is often a player, who may stand closer to a wall than the unit can. */
function standingPlace(space: NavSpace, center: Point, unit: PathOptions): Point {
  if (space.isReachable(center, center, unit)) return center;
  const beside = space.nearest(center, unit);
  if (!beside || distance(beside, center) > NEAR_ENOUGH * (unit.radius ?? 0)) return center;
  return space.isReachable(beside, center, { areaCosts: unit.areaCosts }) ? beside : center;
}

/**
 * A distance from the centre that holds all the ground within `reach`, so that few tries fall off a small map.
 * No ground is nearer to a point of the rim than the nearest, and four such empty discs leave only the middle.
 */
function reachOfGround(space: NavSpace, center: Point, reach: number, unit: PathOptions): number {
  const gaps = SIDES.map((side) => {
    const ground = space.nearest({ x: center.x + side.x * reach, y: center.y + side.y * reach }, unit);
    return ground
      ? distance(side, { x: (ground.x - center.x) / reach, y: (ground.y - center.y) / reach })
      : 0;
  });
  const gap = Math.min(...gaps);
  // Discs smaller than this do not cover the rim.
  if (!(gap > 0.8 && gap <= 1)) return reach;
  const middle = (1 - Math.sqrt(2 * gap * gap - 1)) * Math.SQRT1_2;
  // The thousandth is a margin for rounding.
  return reachOfGround(space, center, reach * (middle + 1e-3), unit);
}
