import { checkPoint, checkPositive } from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import { distance } from '../core/plain-point.js';
import { copyPoint, pulledIn, type Point } from '../core/point.js';
import { checkSpace, type NavSpace } from '../core/space.js';

/** Where a moving disc meets a wall: after what share of its move, and which way the wall pushes it. */
interface Contact {
  share: number;
  normal: Point;
}

/** How many walls may turn one move. A disc in a corner uses them up without moving. */
const MOST_TURNS = 8;
/** In radii: a wall that is met by less than this is only brushed, so a disc fits a gap of its own width. */
const HAIR = 1e-7;
/** In grains. It keeps the squares of lengths from overflowing. */
const LONGEST_MOVE = 1e6;

/**
 * Where a disc ends up if it is pushed straight from one point to another, and slides along the walls that it
 * meets. It never passes through one. A disc that starts in a wall is first put on the nearest open ground.
 */
export function slide(space: NavSpace, from: Point, to: Point, radius: number): Point {
  checkSpace(space);
  checkPoint('from', from);
  checkPoint('to', to);
  checkPositive('radius', radius);
  const walls = space.wallsFor({ radius });
  if (!walls) throw invalidArgument('space', space, 'a grid or a navmesh, which have walls');

  walls.radius = radius * (1 - 10 * HAIR);
  const position = walls.runCost(from, from) < Infinity ? copyPoint(from) : space.nearest(from, { radius });
  if (!position) return copyPoint(from);
  const end = pulledIn(to, from, LONGEST_MOVE * walls.grain);
  const faces: number[] = [];
  faces.length = walls.gather(position, distance(from, end) + radius, faces);

  let push = { x: end.x - from.x, y: end.y - from.y };
  let move = push;
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const contact = firstContact(faces, position, move, radius);
    const share = contact?.share ?? 1;
    position.x += move.x * share;
    position.y += move.y * share;
    if (!contact) break;
    // Each wall turns the push itself. To turn the last slide instead would make the disc shake in a corner.
    push = { x: push.x * (1 - share), y: push.y * (1 - share) };
    const into = dot(push, contact.normal);
    if (into >= 0) move = push;
    else move = { x: push.x - into * contact.normal.x, y: push.y - into * contact.normal.y };
  }
  return position;
}

function firstContact(faces: number[], centre: Point, move: Point, radius: number): Contact | undefined {
  let first: Contact | undefined;
  for (let at = 0; at < faces.length; at += 4) {
    const a = { x: faces[at] - centre.x, y: faces[at + 1] - centre.y };
    const b = { x: faces[at + 2] - centre.x, y: faces[at + 3] - centre.y };
    for (const contact of [meetSide(a, b, move, radius), meetEnd(a, move, radius), meetEnd(b, move, radius)])
      if (contact && contact.share < (first?.share ?? 1)) first = contact;
  }
  return first;
}

/** Here and in `meetEnd`, the disc starts at (0, 0). */
function meetSide(a: Point, b: Point, move: Point, radius: number): Contact | undefined {
  const length = distance(a, b);
  if (length === 0) return undefined;
  const along = { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
  const side = cross(a, along) > 0 ? -1 : 1;
  const normal = { x: side * along.y, y: -side * along.x };
  const gap = -dot(a, normal) - radius;
  const approach = -dot(move, normal);
  if (approach <= HAIR * radius || approach <= gap) return undefined;
  // The shares of the move between which the disc is abreast of the face.
  const ends = [dot(a, along), dot(b, along)].map((place) => place / dot(move, along));
  const share = Math.max(gap / approach, Math.min(...ends), 0);
  return share <= Math.max(...ends) && share * approach - gap < radius ? { share, normal } : undefined;
}

function meetEnd(end: Point, move: Point, radius: number): Contact | undefined {
  const length = Math.sqrt(dot(move, move));
  const ahead = dot(end, move) / length;
  const aside = Math.abs(cross(end, move)) / length;
  if (!(ahead > 0) || aside >= radius * (1 - HAIR)) return undefined;
  const share = Math.max(ahead - Math.sqrt(radius * radius - aside * aside), 0) / length;
  return { share, normal: { x: (move.x * share - end.x) / radius, y: (move.y * share - end.y) / radius } };
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}
