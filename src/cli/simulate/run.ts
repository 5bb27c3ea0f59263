import { copyPoint, distance } from '../../core/point.js';
import { drawGuards, type Drawing } from '../../debug/index.js';
import { GUARD_PRESETS, PolkuError, World, type Point, type Shape, type WorldGuard } from '../../index.js';
import { cellLength } from '../map/cells.js';
import type { OpenedMap } from '../map/open.js';
import { countText } from '../wording.js';
import type { Cast } from './cast.js';
import { Player, type Deed } from './player.js';
import { LIMITS } from './script.js';

/** A guard's state, but for one that is calm and has gone to look into something. */
export type Mood = 'normal' | 'investigate' | 'alert' | 'evasion';

/** Guards, targets and doors are each numbered from 1. Positions are in world units. */
export type Happening = { time: number; position: Point } & (
  | { type: Deed; target: number }
  | { type: 'state' | 'activity'; guard: number; from: string; to: string; lastKnown?: Point }
  | {
      type: 'attack';
      guard: number;
      kind: 'melee' | 'ranged';
      target?: number;
      targetGuard?: number;
      aim: Point;
    }
  | { type: 'hear'; guard: number; isCall: boolean; source: Point }
  | { type: 'call'; guard: number }
  | { type: 'phase'; guard: number; phase: number }
  | { type: 'close' | 'open'; door: number }
  | { type: 'noise' }
);

/** A stretch that was walked in one mood, with no leap in it. */
export interface Stretch {
  mood?: Mood;
  points: Point[];
}

/** What came of a script. */
export interface Run {
  duration: number;
  events: Happening[];
  guards: {
    guard: WorldGuard<Record<string, unknown>, never>;
    trail: Stretch[];
    steps: Record<Mood, number>;
  }[];
  targets: { trail: Stretch[] }[];
  doors: Shape[];
  /** Each guard, at the moment that it was first alerted. */
  sightings: Drawing[];
}

const STEPS_A_SECOND = 60;
const STEP = 1 / STEPS_A_SECOND;
/** With no duration given: the most seconds that guards have to settle, once the script has nothing left. */
const AFTERMATH = 30;
/** In units: the gap between the points of a trail. */
const TRAIL_GAP = 0.25;

export function runCast(cast: Cast, map: OpenedMap): Run {
  const { seed, unit, radius, muffling } = cast;
  const walls = map.walls();
  const world = new World({ space: map.space, sight: walls, seed, muffling });
  const events: Happening[] = [];
  const tell = (type: Deed, { target }: Player): number =>
    events.push({ time: world.time, type, target: target.id, position: copyPoint(target.position) });
  const players = cast.targets.map((part) => new Player(world, part, cast, tell));
  const guards = cast.guards.map(({ preset, settings, route, heading, faction }) => ({
    guard: world.addGuard({
      position: route[0],
      route: route.length > 1 ? route : [],
      preset: { ...GUARD_PRESETS[preset], ...settings },
      scale: unit,
      radius,
      heading,
      faction,
    }),
    trail: [],
    steps: { normal: 0, investigate: 0, alert: 0, evasion: 0 },
  }));
  const doors = cast.doors.map(({ from, to }) => doorBetween(from, to, map));
  const run: Run = {
    duration: 0,
    events,
    guards,
    targets: players.map(() => ({ trail: [] })),
    doors,
    sightings: [],
  };
  listen(world, run);
  const cues = cuesOf(cast, run, world, walls, players);

  const lastStep = Math.round((cast.duration ?? LIMITS.seconds) * STEPS_A_SECOND);
  let busyTime = 0;
  for (let step = 0; ; step++) {
    run.duration = step / STEPS_A_SECOND;
    for (const { guard, trail } of run.guards) extend(trail, guard.position, unit, moodOf(guard));
    players.forEach(({ target }, index) => extend(run.targets[index].trail, target.position, unit));
    if (cues.length > 0 || players.some(({ isBusy }) => isBusy)) busyTime = run.duration;
    const isSettled =
      players.length > 0 &&
      players.every(({ hasLeft }) => hasLeft) &&
      guards.every(({ guard }) => isAtEase(guard));
    const isOver = busyTime < run.duration && (isSettled || run.duration >= busyTime + AFTERMATH);
    if (step === lastStep || (cast.duration === undefined && isOver)) return run;

    while (cues.length > 0 && cues[0].time <= run.duration) cues.shift()?.act();
    for (const player of players) if (!player.hasLeft) player.step(STEP);
    world.step(STEP);
    if (events.length > LIMITS.events) {
      const problem = `The run passes the limit of ${countText(LIMITS.events)} events after ${Math.floor(run.duration)} seconds`;
      throw new PolkuError('too-large', `${problem}. Shorten it with --duration.`);
    }
    for (const { guard, steps } of guards) steps[moodOf(guard)]++;
  }
}

/** How long a guard spent in each of its three states. */
export function secondsOf({ steps }: Run['guards'][number]): Record<'normal' | 'alert' | 'evasion', number> {
  const [normal, alert, evasion] = [steps.normal + steps.investigate, steps.alert, steps.evasion].map(
    (count) => count / STEPS_A_SECOND,
  );
  return { normal, alert, evasion };
}

function moodOf({ state, activity }: { state: string; activity: string }): Mood {
  return (activity === 'investigate' ? activity : state) as Mood;
}

function isAtEase({ activity }: { activity: string }): boolean {
  return ['stand', 'wander', 'patrol'].includes(activity);
}

/** The block of cells between two corners, or a bar from one to the other where cells make no blocks. */
function doorBetween(from: Point, to: Point, { cells }: OpenedMap): Shape {
  if (cells.layout.kind === 'hexagonal' || cells.layout.kind === 'staggered')
    return { kind: 'line', points: [from, to], radius: 0.4 * cellLength(cells) };
  const { cellWidth, cellHeight } = cells;
  return {
    kind: 'box',
    x: Math.min(from.x, to.x) - cellWidth / 2,
    y: Math.min(from.y, to.y) - cellHeight / 2,
    width: Math.abs(from.x - to.x) + cellWidth,
    height: Math.abs(from.y - to.y) + cellHeight,
  };
}

function listen(world: World, { events, targets, sightings }: Run): void {
  const about = ({ time, guard }: { time: number; guard: { id: number; position: Point } }) => ({
    time,
    guard: guard.id - targets.length,
    position: copyPoint(guard.position),
  });
  const alerted = new Set<number>();
  world.on('state', (event) => {
    const { type, from, to, guard } = event;
    const lastKnown = to !== 'normal' && guard.focus ? copyPoint(guard.focus.position) : undefined;
    events.push({ ...about(event), type, from, to, lastKnown });
    if (to !== 'alert' || alerted.has(guard.id)) return;
    alerted.add(guard.id);
    sightings.push(drawGuards([guard], { labels: false }));
  });
  world.on('activity', (event) =>
    events.push({ ...about(event), type: 'activity', from: event.from, to: event.to }),
  );
  world.on('hear', (event) =>
    events.push({ ...about(event), type: 'hear', isCall: event.isCall, source: event.position }),
  );
  world.on('call', (event) => events.push({ ...about(event), type: 'call' }));
  world.on('phase', (event) => events.push({ ...about(event), type: 'phase', phase: event.phase }));
  world.on('attack', (event) => {
    const { kind, targetId, position: aim } = event;
    const victim =
      targetId <= targets.length ? { target: targetId } : { targetGuard: targetId - targets.length };
    events.push({ ...about(event), type: 'attack', kind, ...victim, aim });
  });
}

/** All that the script does at a set time, in order. */
function cuesOf(
  cast: Cast,
  { events, guards, doors }: Run,
  world: World,
  walls: ReturnType<OpenedMap['walls']>,
  players: readonly Player[],
): { time: number; act(): void }[] {
  const swings = cast.doors.flatMap(({ from: position, closes, opens }, index) => {
    let obstacle: number | undefined;
    const swing = (type: 'close' | 'open'): void => {
      if ((type === 'close') === (obstacle !== undefined)) return;
      if (obstacle !== undefined) walls.removeObstacle(obstacle);
      obstacle = type === 'close' ? walls.addObstacle(doors[index]) : undefined;
      events.push({ time: world.time, type, door: index + 1, position });
    };
    return [
      ...closes.map((time) => ({ time, act: () => swing('close') })),
      ...opens.map((time) => ({ time, act: () => swing('open') })),
    ];
  });
  const noises = cast.noises.map(({ time, at: position, range }) => ({
    time,
    act() {
      events.push({ time: world.time, type: 'noise', position });
      world.makeNoise(position, range * cast.unit);
    },
  }));
  const shots = players.flatMap((player, index) =>
    cast.targets[index].shots.map(({ time, range }) => ({
      time,
      act() {
        if (!player.hasLeft) player.shoot(range);
      },
    })),
  );
  const wounds = guards.flatMap(({ guard }, index) =>
    (cast.guards[index].health ?? []).map(({ time, value }) => ({ time, act: () => (guard.health = value) })),
  );
  return [...swings, ...noises, ...shots, ...wounds].sort((one, other) => one.time - other.time);
}

/** The last point of a stretch follows the walker, and is left behind once it is far enough from the one before. */
function extend(trail: Stretch[], position: Point, unit: number, mood?: Mood): void {
  const point = copyPoint(position);
  const stretch = trail.at(-1);
  const points = stretch?.points ?? [];
  // Only a link takes a walker this far in one step.
  if (!stretch || distance(points[points.length - 1], point) > 2 * unit) {
    trail.push({ mood, points: [point, point] });
    return;
  }
  if (distance(points[points.length - 2], points[points.length - 1]) < TRAIL_GAP * unit) points.pop();
  points.push(point);
  if (stretch.mood !== mood) trail.push({ mood, points: [point, point] });
}
