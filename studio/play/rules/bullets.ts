import { slide, type Point } from 'polku';
import type { Arena } from './arena.js';
import { ahead, distance, leastBy, nearestOnSegment } from './geometry.js';

export interface Bullet {
  position: Point;
  /** Where it was a step ago. */
  before: Point;
  heading: number;
  flown: number;
}

/** In paces. */
const BULLET_RADIUS = 0.01;
/** In body radii. A graze counts. */
const HIT_RADIUS = 1.25;

/** Moves a bullet, and gives what has stopped it. The whole stretch is tested, so it tunnels at no speed. */
export function fly<Body extends { position: Point }>(
  arena: Arena,
  bullet: Bullet,
  length: number,
  bodies: Iterable<Body>,
): Body | 'wall' | undefined {
  const from = bullet.position;
  const goal = ahead(from, bullet.heading, length);
  const wall = wallBetween(arena, from, goal);
  const to = wall ?? goal;
  const reach = HIT_RADIUS * arena.radius;
  const victim = leastBy(bodies, ({ position }) => {
    if (distance(from, position) > length + reach) return Infinity;
    const nearest = nearestOnSegment(position, from, to);
    const isHit = distance(nearest, position) <= reach && !wallBetween(arena, from, position);
    return isHit ? distance(from, nearest) : Infinity;
  });
  bullet.before = from;
  bullet.position = victim ? nearestOnSegment(victim.position, from, to) : to;
  bullet.flown += length;
  return victim ?? (wall && 'wall');
}

/** A wall stops both eyes and feet. Water stops only feet, and smoke only eyes. */
function wallBetween({ space, pace }: Arena, from: Point, to: Point): Point | undefined {
  const hit = space.raycast(from, to);
  if (!hit) return undefined;
  const radius = BULLET_RADIUS * pace;
  return distance(slide(space, from, to, radius), to) < radius / 1000 ? undefined : hit.point;
}
