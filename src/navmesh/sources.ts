import { checkEach, checkList, checkObject, checkPoint } from '../core/checks.js';
import { invalidArgument, PolkuError } from '../core/errors.js';
import type { Point } from '../core/point.js';
import { checkShape, type Shape } from '../core/shape.js';
import { checkSurface, surfaceOfObstacle, type Surface } from '../core/surface.js';
import { Builder, frameOf } from './build/builder.js';
import { outlineOfAll } from './build/outline.js';
import { FLOOR, groundOf, WALL, type Ground, type Patch, type Ring } from './build/patch.js';
import { ringsOfFloor, ringsOfObstacle } from './build/rings.js';
import { Chart } from './chart.js';
import { boundsOf, extentOf, orient } from './geometry/plane.js';

const MOST_VERTICES = 1_000_000;
/** For the floor's size: outright, and as a share of its distance from the origin. */
const SMALLEST = 1e-12;
const SMALLEST_SHARE = 1e-8;

/** What a navmesh is made of. Shapes may overlap, touch, or reach past one another. */
export interface NavMeshShapes {
  /** Their union is the ground. All else is wall. */
  walkable: readonly Shape[];
  /** Walls that never move. Use `addObstacle` for those that do, and for costs and areas. */
  obstacles?: readonly Shape[];
}

/** Part of a floor. It covers all that its rings wind round. */
export interface Layer {
  readonly rings: readonly Ring[];
  readonly ground: Ground;
}

export function chartOfShapes(shapes: NavMeshShapes): Chart {
  checkObject('shapes', shapes);
  const { walkable, obstacles = [] } = shapes;
  checkEach('walkable', walkable, checkShape);
  checkEach('obstacles', obstacles, checkShape);
  const floors = walkable.map((shape, index) => ({
    rings: ringsOfFloor(`walkable[${index}]`, shape),
    ground: FLOOR,
  }));
  return chartOf('walkable', floors, obstacles);
}

export function chartOfPolygons(polygons: readonly (readonly Point[])[]): Chart {
  checkList('polygons', polygons);
  const convex: Ring[] = [];
  const others: Layer[] = [];
  for (const [index, points] of polygons.entries()) {
    const name = `polygons[${index}]`;
    checkEach(name, points, checkPoint);
    if (points.length < 3) throw invalidArgument(name, points, 'a list of at least 3 points');
    const turns = turnsOf(points);
    const inOrder = turns.has(-1) ? [...points].reverse() : [...points];
    const rings = ringsOfFloor(name, { kind: 'polygon', points: inOrder });
    // Only rings that wind one way can share an outline. Any other could cancel out its neighbour.
    if (turns.has(1) && turns.has(-1)) others.push({ rings, ground: FLOOR });
    else convex.push(...rings);
  }
  checkSize('polygons', [...convex, ...others.flatMap(({ rings }) => rings)]);
  return chartOf('polygons', [{ rings: outlineOfAll(convex), ground: FLOOR }, ...others]);
}

/** Which ways the triangles between the first point and each side wind. */
function turnsOf(points: readonly Point[]): Set<number> {
  const [{ x, y }] = points;
  return new Set(
    points.slice(1).map((to, at) => Math.sign(orient(x, y, points[at].x, points[at].y, to.x, to.y))),
  );
}

/** Later floors lie over earlier ones. */
export function chartOf(name: string, floors: readonly Layer[], walls: readonly Shape[] = []): Chart {
  let id = -floors.length - walls.length;
  const patches: Patch[] = floors.map(({ rings, ground }) => ({ id: id++, rings, ground, isFloor: true }));
  if (patches.every(({ rings }) => rings.length === 0))
    throw new PolkuError('invalid-map', `${name} has no area, so there is no ground to walk on.`);
  checkSize(
    name,
    patches.flatMap(({ rings }) => rings),
  );
  const frame = frameOf(patches);
  walls.forEach((shape, index) => {
    const rings = ringsOfObstacle(`obstacles[${index}]`, shape, frame.tolerance);
    patches.push({ id: id++, rings, ground: WALL, isFloor: false });
  });
  checkVertexCount(
    name,
    patches.flatMap(({ rings }) => rings).reduce((sum, ring) => sum + ring.length / 2, 0),
  );
  return new Chart(new Builder(patches, frame));
}

function checkSize(name: string, rings: readonly Ring[]): void {
  const bounds = boundsOf(rings);
  const size = extentOf(bounds);
  const least = Math.max(SMALLEST, SMALLEST_SHARE * Math.max(Math.abs(bounds.left), Math.abs(bounds.top)));
  if (rings.length === 0 || size >= least) return;
  const remedy = 'Scale it up, or move it nearer to the origin.';
  throw new PolkuError(
    'invalid-map',
    `${name} is only ${size} across, which rounding would spoil. ${remedy}`,
  );
}

export function checkVertexCount(name: string, count: number): void {
  if (count <= MOST_VERTICES) return;
  const fault = `makes outlines of more than ${MOST_VERTICES} vertices`;
  throw new PolkuError('too-large', `${name} ${fault}. Simplify it, or split it into several navmeshes.`);
}

export function groundOfObstacle(surface: Surface): Ground {
  checkSurface('surface', surface);
  if (surface.oneWay !== undefined)
    throw invalidArgument(
      'surface.oneWay',
      surface.oneWay,
      'left out on a navmesh, where a one-way link does that job',
    );
  return groundOf(surfaceOfObstacle(surface));
}
