import { between, distance, type Point } from '../../core/point.js';
import { previous } from '../geometry/half-edges.js';
import { extentOf, headingOf, lengthOf } from '../geometry/plane.js';
import { anchorAt } from '../map/anchor.js';
import type { Floor } from '../map/floor.js';
import type { Mesh } from '../map/mesh.js';
import { Pivot } from './pivot.js';

/** In tolerances: how far a post stands on the cheaper side, so that a path along a border is plainly there. */
export const SET_BACK = 64;
/** However small an obstacle is, its border has this many posts in the length of its longer side. */
const FEWEST_ACROSS = 4;

/** The greatest distance between posts on a border. A mesh with more tiles has finer detail. */
export function spacingOf({ tiling }: Mesh): number {
  return extentOf(tiling.bounds) / Math.max(48, 6 * Math.sqrt(tiling.count));
}

export function spacingAt(mesh: Mesh, edge: number): number {
  const { size: own = Infinity } = mesh.grounds[edge >> 2];
  const { size: other = Infinity } = mesh.grounds[mesh.twins[edge] >> 2];
  return Math.min(spacingOf(mesh), own / FEWEST_ACROSS, other / FEWEST_ACROSS);
}

/** The posts that belong to an open half-edge: one at its start, and others along it, if it borders dearer ground. */
export function postsOf(floor: Floor, edge: number): Pivot[] {
  const { mesh } = floor;
  const factor = floor.factors[edge >> 2];
  if (floor.beyond(edge) === factor) return [];
  const sector = floor.sectorFrom(edge, (other) => other !== factor);
  const before = previous(sector[sector.length - 1]);
  const isDearer = (side: number): boolean => floor.beyond(side) > factor && floor.beyond(side) < Infinity;
  if (!isDearer(edge) && !isDearer(before)) return [];
  const [from, to] = [mesh.startOf(edge), mesh.endOf(edge)];
  const [a, b] = [headingOf(mesh.startOf(before), from), headingOf(from, to)];
  const turn = Math.sign(a.x * b.y - a.y * b.x);
  const inward = { x: turn * (b.x - a.x) - a.y - b.y, y: turn * (b.y - a.y) + a.x + b.x };
  const posts = [postAt(floor, from, inward, isDearer(edge) ? b : a)];
  const count = isDearer(edge) ? Math.ceil(distance(from, to) / spacingAt(mesh, edge)) : 0;
  for (let step = 1; step < count; step++)
    posts.push(postAt(floor, between(from, to, step / count), { x: -b.y, y: b.x }, b));
  return posts.filter((post) => post !== undefined);
}

/** The triangles from which a post can be seen: those on both sides of its border. */
export function trianglesBeside(floor: Floor, post: Pivot): readonly number[] {
  const { mesh } = floor;
  if (!post.border) return post.triangles;
  const reach = 2 * SET_BACK * mesh.tolerance;
  return mesh.spread(
    post.triangles[0],
    (edge) => floor.beyond(edge) < Infinity && mesh.gapTo(edge, post) < reach,
  );
}

function postAt(floor: Floor, { x, y }: Point, inward: Point, border: Point): Pivot | undefined {
  const step = (SET_BACK * floor.mesh.tolerance) / lengthOf(inward.x, inward.y);
  const anchor = anchorAt(floor, { x: x + step * inward.x, y: y + step * inward.y });
  if (!anchor) return undefined;
  const post = new Pivot(anchor, anchor.triangles);
  post.border = border;
  return post;
}
