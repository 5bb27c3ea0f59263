import { distance } from '../../core/plain-point.js';
import { copyPoint } from '../../core/point.js';
import type { Machine } from '../machine/state.js';
import type { Recollection } from '../memory.js';
import { bearing } from '../vision.js';
import { halt, pressOn, spotNear, varied, type AnyGuard } from './errands.js';
import type { BuiltInState } from './states.js';

type Tactic = 'chase' | 'melee' | 'ranged';

/** A target must move by this share of its distance before a guard on its way changes course. */
const DRIFT = 0.2;
/** In radians from straight back: the ways that a guard tries to back away, in turn. */
const RETREATS = [0, 0.8, -0.8, 1.5, -1.5];

export const alert: BuiltInState = {
  initial: 'chase',
  enter(guard) {
    guard.agenda.owesCall = true;
  },
  update(guard) {
    const focus = guard.hasJustLooked ? guard.focus : undefined;
    if (!focus?.isVisible) return;
    guard.face(focus.position);
    if (guard.agenda.owesCall && guard.settings.callRange > 0) {
      guard.agenda.owesCall = false;
      guard.emit({ type: 'call', targetId: focus.id, position: copyPoint(focus.position) });
    }
  },
  // It keeps running, so that a glimpse lost behind a pillar does not make it stumble.
  pause(guard) {
    if (guard.focus?.isVisible !== false) halt(guard);
  },
  resume: (guard, machine) => machine.send(tacticOf(guard)),
  exit: halt,
  on: { lose: { push: 'evasion' }, calm: { popTo: 'normal' } },
};

export const chase: BuiltInState = {
  parent: 'alert',
  enter: giveChase,
  resume: giveChase,
  update(guard, machine) {
    // It has come up to where the target was, but the target may have moved since.
    if (!guard.hasJustLooked && guard.agenda.isClosing && tacticOf(guard) !== 'chase') guard.look();
    if (guard.hasJustLooked && keepsTo('chase', guard, machine)) runAtFocus(guard);
    if (!guard.agenda.isClosing) guard.doze();
  },
  on: { melee: 'melee', ranged: 'ranged' },
};

export const melee: BuiltInState = {
  parent: 'alert',
  // By the next step a running target would be out of reach again.
  enter(guard, machine) {
    standFirm(guard);
    fight('melee', guard, machine);
  },
  resume: standFirm,
  pause: standAtEase,
  exit: standAtEase,
  update(guard, machine) {
    if (fight('melee', guard, machine)) standFirm(guard);
  },
  on: { chase: 'chase', ranged: 'ranged' },
};

export const ranged: BuiltInState = {
  parent: 'alert',
  enter(guard, machine) {
    guard.mover.stop();
    fight('ranged', guard, machine);
  },
  update(guard, machine) {
    const focus = fight('ranged', guard, machine);
    if (!focus) return;
    if (gapTo(guard, focus) < guard.settings.keepAway) backAway(guard, focus);
    else guard.mover.stop();
  },
  on: { chase: 'chase', melee: 'melee' },
};

function gapTo({ position, radius }: AnyGuard, focus: Recollection): number {
  return distance(position, focus.position) - radius - focus.radius;
}

function tacticOf(guard: AnyGuard): Tactic {
  const { focus } = guard;
  if (!focus?.isVisible) return 'chase';
  const { reach, shotRange } = guard.settings;
  const gap = gapTo(guard, focus);
  return reach > 0 && gap <= reach ? 'melee' : shotRange > 0 && gap <= shotRange ? 'ranged' : 'chase';
}

function keepsTo(tactic: Tactic, guard: AnyGuard, machine: Machine): boolean {
  const wanted = tacticOf(guard);
  if (wanted !== tactic) machine.send(wanted);
  return wanted === tactic;
}

function giveChase(guard: AnyGuard): void {
  guard.agenda.goal = undefined;
  runAtFocus(guard);
}

function runAtFocus(guard: AnyGuard): void {
  const { focus, agenda, settings } = guard;
  if (!focus?.isVisible || tacticOf(guard) !== 'chase') return;
  const gap = gapTo(guard, focus);
  agenda.isClosing =
    gap - settings.speed * settings.senseInterval <= Math.max(settings.reach, settings.shotRange);
  const isOnItsWay =
    agenda.goal && guard.mover.status === 'moving' && distance(agenda.goal, focus.position) < DRIFT * gap;
  if (isOnItsWay) return;
  agenda.goal = copyPoint(focus.position);
  pressOn(guard, focus.position, 1);
}

/** Attacks if it is ready, and never without a fresh look. Returns the target if it has just seen it in range. */
function fight(kind: 'melee' | 'ranged', guard: AnyGuard, machine: Machine): Recollection | undefined {
  const { agenda, time } = guard;
  const isReady = time >= agenda.attackTime;
  if (isReady && !guard.hasJustLooked) guard.look();
  const focus = guard.hasJustLooked && keepsTo(kind, guard, machine) ? guard.focus : undefined;
  if (focus && isReady) {
    agenda.attackTime = time + varied(guard, guard.settings.cooldown);
    guard.emit({ type: 'attack', kind, targetId: focus.id, position: copyPoint(focus.position) });
  }
  guard.doze(agenda.attackTime);
  return focus;
}

/** A unit with no speed is not pushed about, so the rest of a pack goes round it instead of onto the target. */
function standFirm({ mover, settings }: AnyGuard): void {
  if (mover.status !== 'idle') mover.stop();
  const speed = mover.isTangled ? settings.speed : 0;
  if (mover.speed !== speed) mover.speed = speed;
}

function standAtEase({ mover, settings }: AnyGuard): void {
  mover.speed = settings.speed;
}

function backAway(guard: AnyGuard, { position: threat }: Recollection): void {
  const { position, sight, settings } = guard;
  for (const turn of RETREATS) {
    const spot = spotNear(guard, position, bearing(threat, position) + turn, settings.keepAway / 2);
    if (!spot || distance(spot, threat) <= distance(position, threat)) continue;
    if (!sight.hasLineOfSight(spot, threat) || !sight.hasLineOfSight(position, spot)) continue;
    guard.moveTo(spot);
    return;
  }
}
