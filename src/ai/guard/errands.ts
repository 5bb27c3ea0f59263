import { cos, sin } from '../../core/maths.js';
import { distance } from '../../core/plain-point.js';
import { copyPoint, type Point } from '../../core/point.js';
import type { PathOptions } from '../../core/space.js';
import type { Guard } from './guard.js';

/** Any guard, as the built-in states see it. */
export type AnyGuard = Guard<unknown, string>;

/** In seconds: how long a guard bears with getting nowhere. */
const PATIENCE = 2;
/** To be getting somewhere, it must make this share of the way that its speed allows. */
const HEADWAY = 0.1;
/** In radii: how far a goal may be from where the guard fits, and still count as within its reach. */
const SNAP = 1.5;
/** In leashes. It bounds the search for a walk, and still allows for winding ways and dear ground. */
const DEAREST_WALK = 20;

/** A wait of about this length, and never shorter. */
export function varied({ settings, random }: AnyGuard, seconds: number): number {
  return seconds * (1 + settings.variation * random.next());
}

export function setOut(guard: AnyGuard, goal: Point, pace: number): void {
  guard.agenda.goal = copyPoint(goal);
  guard.moveTo(guard.agenda.goal, pace);
  guard.face();
  noteProgress(guard);
}

/** Whether it has arrived, or is blocked. */
export function hasStopped(guard: AnyGuard, pace: number): boolean {
  const { goal } = guard.agenda;
  // A state that was pushed over this one may have stopped it.
  if (guard.mover.status === 'idle' && goal) setOut(guard, goal, pace);
  if (!isUnderway(guard)) return true;
  guard.doze();
  return false;
}

/** For an errand that it gives up if others are in its way. */
export function hasGotThere(guard: AnyGuard, pace: number): boolean {
  return hasStopped(guard, pace) || isStuck(guard);
}

/** For a place where it must be. Guards in a narrow passage could otherwise bar each other from theirs for good. */
export function squeezeOn(guard: AnyGuard): void {
  if (!isStuck(guard) || guard.mover.isAmongFellows) return;
  guard.mover.slipThrough?.(PATIENCE);
  noteProgress(guard);
}

/** For a goal that it never gives up. Whatever stopped it may be another guard, whose leaving is no edit. */
export function pressOn(guard: AnyGuard, goal: Point, pace: number): void {
  const { mover, space, radius } = guard;
  if (isUnderway(guard)) {
    // Every errand that watches the way left measures it as it sets out, so a chase need not.
    guard.agenda.progressTime = guard.time;
  } else if (guard.time >= guard.agenda.progressTime + PATIENCE) {
    noteProgress(guard);
    const options = optionsOf(guard, SNAP * radius);
    if (mover.status === 'arrived' || space.isReachable(guard.position, goal, options)) mover.stop();
  }
  guard.moveTo(goal, pace);
}

export function rest(guard: AnyGuard, seconds: number): void {
  guard.agenda.goal = undefined;
  guard.agenda.restUntil = guard.time + varied(guard, seconds);
  if (isUnderway(guard)) guard.mover.stop();
  // It may have just dozed off, on its way.
  guard.doze(guard.time);
}

export function isResting(guard: AnyGuard): boolean {
  return !guard.agenda.goal && guard.time < guard.agenda.restUntil;
}

export function halt(guard: AnyGuard): void {
  guard.mover.stop();
  guard.face();
}

/** The place to stand that is nearest to a point at some angle and distance from a centre, if any is near. */
export function spotNear(guard: AnyGuard, centre: Point, angle: number, length: number): Point | undefined {
  const point = { x: centre.x + length * cos(angle), y: centre.y + length * sin(angle) };
  return guard.space.nearest(point, optionsOf(guard, length / 2));
}

/** Whether it can walk to a spot without going further from a centre than a leash, or than it is already. */
export function canStrollTo(guard: AnyGuard, spot: Point, centre: Point, leash: number): boolean {
  const start = guard.space.nearest(guard.position, optionsOf(guard)) ?? guard.position;
  const most = Math.max(leash, distance(centre, start));
  const { status, points } = guard.space.findPath(
    start,
    spot,
    optionsOf(guard, undefined, DEAREST_WALK * most),
  );
  return status === 'found' && points.every((point) => distance(centre, point) <= most);
}

function isStuck(guard: AnyGuard): boolean {
  if (!guard.hasJustLooked) return false;
  const { agenda, mover } = guard;
  const gain = agenda.leastWayLeft - mover.remainingDistance;
  const stride = mover.speed * PATIENCE;
  // A large loss is a new way round, such as after a door has shut.
  if (gain > HEADWAY * stride || gain < -stride / 2) noteProgress(guard);
  return guard.time >= agenda.progressTime + PATIENCE;
}

function noteProgress({ agenda, mover, time }: AnyGuard): void {
  agenda.leastWayLeft = mover.remainingDistance;
  agenda.progressTime = time;
}

export function isUnderway({ mover: { status } }: AnyGuard): boolean {
  return status === 'moving' || status === 'planning';
}

function optionsOf({ radius, settings }: AnyGuard, snap?: number, maxCost?: number): PathOptions {
  return { radius, areaCosts: settings.areaCosts, snap, maxCost };
}
