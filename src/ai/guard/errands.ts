import { cos, sin } from '../../core/maths.js';
import { copyPoint, distance, type Point } from '../../core/point.js';
import type { PathOptions } from '../../core/space.js';
import type { Guard } from './guard.js';

/** Any guard, as the built-in states see it. */
export type AnyGuard = Guard<unknown, string>;

/** In seconds: how often a guard checks that it is getting anywhere, or tries again where it could not. */
const PATIENCE = 2;
/** It is stuck if it has made less than this share of the way that its speed allows. */
const HEADWAY = 0.1;
/** In leashes. It bounds the search for a walk, and still allows for winding ways and dear ground. */
const DEAREST_WALK = 20;

/** A wait of about this length, and never shorter. */
export function varied({ settings, random }: AnyGuard, seconds: number): number {
  return seconds * (1 + settings.variation * random.next());
}

export function setOut(guard: AnyGuard, goal: Point, pace: number): void {
  const { agenda } = guard;
  agenda.goal = copyPoint(goal);
  agenda.checkpoint = copyPoint(guard.position);
  agenda.checkTime = guard.time + PATIENCE;
  guard.moveTo(goal, pace);
  guard.face();
}

/** Whether it has got as near to its goal as it will: it has arrived, is blocked, or is stuck in a crowd. */
export function hasGotThere(guard: AnyGuard, pace: number): boolean {
  const { agenda, mover } = guard;
  // A state that was pushed over this one may have stopped it.
  if (mover.status === 'idle' && agenda.goal) guard.moveTo(agenda.goal, pace);
  if (!isUnderway(guard)) return true;
  if (guard.time < agenda.checkTime) return false;
  const { position } = guard;
  const isStuck = distance(position, agenda.checkpoint) <= HEADWAY * mover.speed * PATIENCE;
  agenda.checkpoint = copyPoint(position);
  agenda.checkTime = guard.time + PATIENCE;
  return isStuck;
}

/** For a goal that it never gives up. Whatever held it up may be another guard, whose leaving is no edit. */
export function pressOn(guard: AnyGuard, goal: Point, pace: number, slack: number): void {
  const { agenda } = guard;
  if (isUnderway(guard) || distance(guard.position, goal) <= slack) {
    agenda.checkTime = guard.time + PATIENCE;
  } else if (guard.time >= agenda.checkTime) {
    agenda.checkTime = guard.time + PATIENCE;
    guard.mover.stop();
  }
  guard.moveTo(goal, pace);
}

export function rest(guard: AnyGuard, seconds: number): void {
  guard.agenda.goal = undefined;
  guard.agenda.restUntil = guard.time + varied(guard, seconds);
  if (isUnderway(guard)) guard.mover.stop();
}

export function isResting({ agenda, time }: AnyGuard): boolean {
  return !agenda.goal && time < agenda.restUntil;
}

export function halt(guard: AnyGuard): void {
  guard.mover.stop();
  guard.face();
}

/** The place to stand that is nearest to a point at some angle and distance from a centre, if any is near. */
export function spotNear(guard: AnyGuard, centre: Point, angle: number, length: number): Point | undefined {
  const point = { x: centre.x + length * cos(angle), y: centre.y + length * sin(angle) };
  return guard.space.nearest(point, { ...optionsOf(guard), snap: length / 2 });
}

/** Whether it can walk to a spot without going further from a centre than a leash, or than it is already. */
export function canStrollTo(guard: AnyGuard, spot: Point, centre: Point, leash: number): boolean {
  const options = optionsOf(guard);
  const start = guard.space.nearest(guard.position, options) ?? guard.position;
  const most = Math.max(leash, distance(centre, start));
  const { status, points } = guard.space.findPath(start, spot, { ...options, maxCost: DEAREST_WALK * most });
  return status === 'found' && points.every((point) => distance(centre, point) <= most);
}

function isUnderway({ mover: { status } }: AnyGuard): boolean {
  return status === 'moving' || status === 'planning';
}

function optionsOf({ radius, settings }: AnyGuard): PathOptions {
  return { radius, areaCosts: settings.areaCosts };
}
