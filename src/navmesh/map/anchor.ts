import { between, distance, type Point } from '../../core/point.js';
import { THIN } from '../build/rings.js';
import { next } from '../geometry/half-edges.js';
import { headingOf, nearestOn } from '../geometry/plane.js';
import type { Floor } from './floor.js';
import type { Mesh } from './mesh.js';

/** In tolerances: a point this far inside a wall counts as on its face. It covers all of a thin wall. */
export const SKIN = 2 * THIN;

/** A point, and the open triangles that hold it exactly. There is at least one. */
export interface Anchor extends Point {
  readonly triangles: readonly number[];
}

/** Ties a point to open ground. One that rounding has left just inside a wall is moved just outside. */
export function anchorAt(floor: Floor, point: Point): Anchor | undefined {
  const home = floor.mesh.locate(point);
  return home < 0 ? undefined : (anchorIn(floor, home, point) ?? waysOut(floor, home, point).at(0));
}

/** As `anchorAt`, for one that is done with before the next call, and so need leave no garbage. */
export function fleetingAnchorAt(floor: Floor, point: Point): Anchor | undefined {
  const { mesh, spareAnchor } = floor;
  const home = mesh.locate(point);
  if (home < 0 || !mesh.isInside || !floor.isOpen(home)) return anchorAt(floor, point);
  spareAnchor.x = point.x;
  spareAnchor.y = point.y;
  spareAnchor.triangles[0] = home;
  return spareAnchor;
}

/** As `anchorAt`, but a point on a thin wall has one on each side. */
export function anchorsAt(floor: Floor, point: Point): Anchor[] {
  const home = floor.mesh.locate(point);
  const exact = home < 0 ? undefined : anchorIn(floor, home, point);
  return exact ? [exact] : home < 0 ? [] : waysOut(floor, home, point);
}

/** The open points just off each face that a point is barely behind, nearest first. */
function waysOut(floor: Floor, home: number, point: Point): Anchor[] {
  const { mesh } = floor;
  const skin = SKIN * mesh.tolerance;
  const faces = mesh
    .spread(home, (edge) => mesh.gapTo(edge, point) <= skin)
    .filter((triangle) => floor.isOpen(triangle))
    .flatMap((triangle) => [4 * triangle, 4 * triangle + 1, 4 * triangle + 2])
    .filter((edge) => floor.beyond(edge) === Infinity && mesh.gapTo(edge, point) <= skin)
    .sort((a, b) => mesh.gapTo(a, point) - mesh.gapTo(b, point) || compareEdges(mesh, a, b));
  const anchors: Anchor[] = [];
  for (const face of faces) {
    // One that is on a face belongs to that side alone.
    if (mesh.gapTo(face, point) > mesh.gapTo(faces[0], point) + THIN * mesh.tolerance) break;
    const anchor = stepsOff(mesh, face, point)
      .map((moved) => anchorIn(floor, mesh.locate(moved), moved))
      .find((found) => found);
    if (anchor && anchors.every((other) => distance(other, anchor) > mesh.tolerance)) anchors.push(anchor);
  }
  return anchors;
}

/** A point moved a distance towards the middle of a triangle. */
export function drawnInto(mesh: Mesh, triangle: number, point: Point, step: number): Point {
  const edge = 4 * triangle;
  const middle = between(
    between(mesh.startOf(edge), mesh.startOf(edge + 1), 0.5),
    mesh.startOf(edge + 2),
    1 / 3,
  );
  return between(point, middle, Math.min(step / distance(point, middle), 1));
}

/** The point must be the last that was located. */
function anchorIn(floor: Floor, home: number, point: Point): Anchor | undefined {
  const { mesh } = floor;
  const { x, y } = point;
  if (mesh.isInside) return floor.isOpen(home) ? { x, y, triangles: [home] } : undefined;
  return anchorOnEdge(floor, home, point);
}

function anchorOnEdge(floor: Floor, home: number, point: Point): Anchor | undefined {
  const { mesh } = floor;
  const { x, y } = point;
  const triangles = mesh
    .spread(home, (edge) => mesh.sideOf(edge, point) === 0)
    .filter((triangle) => floor.isOpen(triangle))
    .sort((a, b) => compareEdges(mesh, 4 * a, 4 * b));
  return triangles.length > 0 ? { x, y, triangles } : undefined;
}

/** An order by place. Numbers depend on past edits, and the triangle that is found first on past queries. */
function compareEdges({ xs, ys }: Mesh, a: number, b: number): number {
  return xs[a] - xs[b] || ys[a] - ys[b] || xs[next(a)] - xs[next(b)] || ys[next(a)] - ys[next(b)];
}

/** The nearest point of an edge may be rounded into the wall too, so these follow it. */
function stepsOff(mesh: Mesh, edge: number, point: Point): Point[] {
  const [a, b] = [mesh.startOf(edge), mesh.endOf(edge)];
  const foot = nearestOn(a, b, point);
  const { x, y } = headingOf(a, b);
  const step = mesh.tolerance / 8;
  return [foot, { x: foot.x - y * step, y: foot.y + x * step }, drawnInto(mesh, edge >> 2, foot, 8 * step)];
}
