import { sin } from '../../core/maths.js';
import { distance } from '../../core/plain-point.js';
import {
  canStrollTo,
  halt,
  hasGotThere,
  hasStopped,
  isResting,
  isUnderway,
  pressOn,
  rest,
  setOut,
  spotNear,
  squeezeOn,
  type AnyGuard,
} from './errands.js';
import { lookRound, takeUpLead } from './evasion.js';
import type { BuiltInState } from './states.js';

/** The seconds that a gaze takes to swing there and back. */
const SWEEP_TIME = 6;
/** In radii: a guard that is pushed further than this from its post walks back. */
const SHOVE = 4;

type Routine = 'stand' | 'wander' | 'patrol';

export const normal: BuiltInState = {
  initial: 'return',
  pause: halt,
  exit: halt,
  enter: (guard) => guard.giveUp(),
  resume(guard, machine) {
    guard.giveUp();
    machine.send('back');
  },
  on: { see: { push: 'alert' }, hear: 'investigate', back: 'return' },
};

export const goBack: BuiltInState = {
  parent: 'normal',
  enter(guard, machine) {
    // A patrol has no post but its next stop.
    const isBack = routineOf(guard) === 'patrol' || distance(guard.position, guard.post) <= guard.radius;
    if (isBack) machine.send(routineOf(guard));
    else setOut(guard, guard.post, guard.settings.walkPace);
  },
  update(guard, machine) {
    if (hasStopped(guard, guard.settings.walkPace) || guard.settings.speed === 0)
      machine.send(routineOf(guard));
    else squeezeOn(guard);
  },
  on: { stand: 'stand', wander: 'wander', patrol: 'patrol' },
};

export const stand: BuiltInState = {
  parent: 'normal',
  enter: (guard) => setOut(guard, guard.post, guard.settings.walkPace),
  update(guard, machine) {
    if (routineOf(guard) !== 'stand') machine.send('back');
    else if (guard.hasJustLooked) keepPost(guard);
    if (guard.mover.status === 'moving') guard.face();
    else sweep(guard, guard.agenda.postHeading, Infinity);
  },
};

export const wander: BuiltInState = {
  parent: 'normal',
  enter: (guard) => rest(guard, guard.settings.restTime * guard.random.next()),
  update(guard, machine) {
    const { walkPace, restTime, wanderRadius } = guard.settings;
    if (routineOf(guard) !== 'wander') {
      machine.send('back');
    } else if (guard.agenda.goal) {
      if (hasGotThere(guard, walkPace)) rest(guard, restTime);
    } else if (!isResting(guard) && guard.hasJustLooked) {
      const { post, random } = guard;
      const spot = spotNear(
        guard,
        post,
        2 * Math.PI * random.next(),
        wanderRadius * Math.sqrt(random.next()),
      );
      if (spot && canStrollTo(guard, spot, post, wanderRadius)) setOut(guard, spot, walkPace);
    } else {
      guard.doze();
    }
  },
};

export const patrol: BuiltInState = {
  parent: 'normal',
  enter: (guard) => rest(guard, 0),
  update(guard, machine) {
    const { agenda } = guard;
    const { route, walkPace, restTime } = guard.settings;
    if (routineOf(guard) !== 'patrol') {
      machine.send('back');
      return;
    }
    if (agenda.stop < 0) {
      agenda.stop = 0;
      agenda.stride = 1;
      rest(guard, 0);
    }
    if (agenda.goal && !hasStopped(guard, walkPace)) {
      squeezeOn(guard);
    } else if (agenda.goal) {
      // Without a pause, a guard with no stop to walk to would plan on every frame.
      const isHeld = guard.mover.status !== 'arrived' || route.length === 1;
      rest(guard, Math.max(route[agenda.stop].wait ?? 0, isHeld ? restTime : 0));
      agenda.restHeading = guard.heading;
      advance(guard);
    }
    if (isResting(guard)) sweep(guard, agenda.restHeading, agenda.restUntil);
    else if (!agenda.goal) setOut(guard, route[agenda.stop], walkPace);
  },
};

export const investigate: BuiltInState = {
  parent: 'normal',
  enter: (guard) => setOut(guard, guard.agenda.lead, hurryOf(guard)),
  update(guard, machine, dt) {
    if (guard.agenda.goal) {
      if (hasGotThere(guard, hurryOf(guard))) rest(guard, guard.settings.restTime);
    } else if (isResting(guard)) {
      lookRound(guard, dt);
    } else {
      machine.send('done');
    }
  },
  on: { hear: (guard) => takeUpLead(guard, hurryOf(guard)), done: 'normal' },
};

function routineOf({ settings }: AnyGuard): Routine {
  return settings.route.length > 0 ? 'patrol' : settings.wanderRadius > 0 ? 'wander' : 'stand';
}

function keepPost(guard: AnyGuard): void {
  const { mover, post, settings } = guard;
  const gap = distance(guard.position, post);
  if (gap === 0) return;
  const isContent = mover.status === 'arrived' && (gap <= SHOVE * guard.radius || mover.isAmongFellows);
  if (isContent || isUnderway(guard)) guard.moveTo(post, settings.walkPace);
  else pressOn(guard, post, settings.walkPace);
  if (isUnderway(guard)) squeezeOn(guard);
}

function hurryOf({ agenda, settings }: AnyGuard): number {
  return agenda.isUrgent ? 1 : settings.walkPace;
}

function advance({ agenda, settings: { route, routeOrder } }: AnyGuard): void {
  const isAtEnd = agenda.stop + agenda.stride < 0 || agenda.stop + agenda.stride >= route.length;
  if (routeOrder === 'loop') agenda.stride = 1;
  else if (isAtEnd) agenda.stride = -agenda.stride;
  agenda.stop = (agenda.stop + agenda.stride + route.length) % route.length;
}

/** Guards that start together still swing apart, as each has a phase of its own. */
function sweep(guard: AnyGuard, middle: number, until: number): void {
  const { sweepAngle } = guard.settings;
  const turns = guard.time / SWEEP_TIME + guard.agenda.sweepPhase;
  guard.face(middle + (sweepAngle / 2) * sin(2 * Math.PI * turns));
  if (sweepAngle === 0) guard.doze(until);
}
