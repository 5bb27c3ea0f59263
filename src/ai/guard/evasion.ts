import { cos, sin } from '../../core/maths.js';
import { distance } from '../../core/plain-point.js';
import { copyPoint, type Point } from '../../core/point.js';
import {
  canStrollTo,
  halt,
  hasGotThere,
  isResting,
  rest,
  setOut,
  spotNear,
  varied,
  type AnyGuard,
} from './errands.js';
import type { BuiltInState } from './states.js';

const SPOT_COUNT = 12;
/** The seconds that it looks round at each spot, and how fast, in radians a second. */
const PEEK_TIME = 0.4;
const PEEK_RATE = 4;
/** As a share of the search radius: a new lead this near to the last is not worth a new plan. */
const SAME_LEAD = 0.25;
/** In search radii: how far out it will go to get round to a spot. */
const LEASH = 1.5;

export const evasion: BuiltInState = {
  initial: 'pursue',
  enter(guard) {
    guard.agenda.lead = copyPoint(guard.focus?.position ?? guard.position);
  },
  // One that has found its target again runs on.
  exit(guard) {
    if (!guard.focus?.isVisible) halt(guard);
  },
  pause: halt,
  on: { see: { popTo: 'alert' }, hear: 'pursue', done: { popTo: 'normal' }, calm: { popTo: 'normal' } },
};

export const pursue: BuiltInState = {
  parent: 'evasion',
  enter: (guard) => setOut(guard, guard.agenda.lead, 1),
  update(guard, machine) {
    if (hasGotThere(guard, 1)) machine.send('arrive');
  },
  on: { hear: (guard) => takeUpLead(guard, 1), arrive: 'search' },
};

export const search: BuiltInState = {
  parent: 'evasion',
  enter(guard) {
    guard.agenda.searchShare = varied(guard, 1);
    guard.agenda.spots = [];
    guard.agenda.owesCall = true;
    rest(guard, PEEK_TIME);
  },
  update(guard, machine, dt) {
    // It hurries more than on a stroll, and less than in a chase.
    const pace = (1 + guard.settings.walkPace) / 2;
    if (machine.timeIn('search') >= guard.agenda.searchShare * guard.settings.searchTime) {
      guard.giveUp();
      machine.send('done');
    } else if (guard.agenda.goal) {
      if (hasGotThere(guard, pace)) rest(guard, PEEK_TIME);
    } else if (isResting(guard) || !guard.hasJustLooked || !trySpot(guard, pace)) {
      lookRound(guard, dt);
    }
  },
};

export function lookRound(guard: AnyGuard, dt: number): void {
  guard.face(guard.heading + Math.min(PEEK_RATE * dt, 1) * (guard.agenda.sweepPhase < 0.5 ? 1 : -1));
}

/** For a guard that is already on its way to look into something. */
export function takeUpLead(guard: AnyGuard, pace: number): void {
  const { goal, lead } = guard.agenda;
  if (!goal || distance(goal, lead) > SAME_LEAD * guard.settings.searchRadius) setOut(guard, lead, pace);
}

/** Sets out for the best spot left, if it can get there. One try a look keeps the work of a step small. */
function trySpot(guard: AnyGuard, pace: number): boolean {
  const { agenda } = guard;
  if (agenda.spots.length === 0) agenda.spots = spotsRound(guard, agenda.lead);
  const spot = agenda.spots.pop();
  if (!spot || !canStrollTo(guard, spot, agenda.lead, LEASH * guard.settings.searchRadius)) return false;
  setOut(guard, spot, pace);
  return true;
}

/** Best last: those that cannot be seen from where the guard stands, and then those the way the target was going. */
function spotsRound(guard: AnyGuard, centre: Point): Point[] {
  const { random, position, sight } = guard;
  const { searchRadius } = guard.settings;
  const { x, y } = guard.focus?.velocity ?? { x: 0, y: 0 };
  const speed = Math.sqrt(x * x + y * y) || 1;
  const first = random.next();
  const spots: { spot: Point; worth: number }[] = [];
  for (let index = 0; index < SPOT_COUNT; index++) {
    const angle = (2 * Math.PI * (first + index)) / SPOT_COUNT;
    const spot = spotNear(guard, centre, angle, searchRadius * random.between(0.4, 1));
    if (!spot || distance(centre, spot) > searchRadius) continue;
    // Chance counts for as much as the hunch, so that a pack fans out.
    const hunch = (x * cos(angle) + y * sin(angle)) / speed + 2 * random.next();
    spots.push({ spot, worth: hunch + (sight.hasLineOfSight(position, spot) ? 0 : 4) });
  }
  return spots.sort((a, b) => a.worth - b.worth).map(({ spot }) => spot);
}
