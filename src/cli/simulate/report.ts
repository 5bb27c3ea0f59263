import type { OpenedMap } from '../map/open.js';
import { placeOf, placeText } from '../map/places.js';
import { costText, counted } from '../wording.js';
import type { Cast } from './cast.js';
import type { Deed } from './player.js';
import { secondsOf, type Happening, type Run } from './run.js';

const DEEDS: Record<Deed, string> = {
  start: 'starts',
  wait: 'waits',
  hide: 'hides',
  blocked: 'can get no nearer to its next stop',
  shot: 'fires a shot',
  leave: 'leaves the map',
};

/** One line an event. Unless `isFull`, it leaves out activities, and attacks and sounds that bring nothing new. */
export function timelineOf(cast: Cast, run: Run, map: OpenedMap, isFull: boolean): string[] {
  const events = isFull ? run.events : highlightsOf(run.events);
  const rows = events.map((event) => [
    `${event.time.toFixed(2)} s`,
    actorOf(event, cast),
    placeText(event.position, map),
    storyOf(event, cast, map),
  ]);
  return table([['Time', 'Who', 'Where', 'What'], ...rows]);
}

/** The seconds that each guard spent in each state, and how it all ended. */
export function summaryOf(cast: Cast, { guards, events, duration }: Run): string[] {
  const attacksBy = (guard: number): number =>
    events.filter((event) => event.type === 'attack' && event.guard === guard).length;
  const rows = guards.map(({ guard }, index) => [
    guardName(index + 1, cast),
    ...Object.values(secondsOf(guards[index])).map((time) => `${time.toFixed(1)} s`),
    String(attacksBy(index + 1)),
    `${guard.state} (${guard.activity})`,
  ]);
  const changes = counted(events.filter(({ type }) => type === 'state').length, 'change');
  return [
    ...(rows.length > 0
      ? table([['Guard', 'Normal', 'Alert', 'Evasion', 'Attacks', 'At the end'], ...rows])
      : []),
    `${duration.toFixed(1)} s with seed ${cast.seed}: ${changes} of state.`,
  ];
}

/** Fractions are rounded to thousandths, but for those of a seed. */
export function jsonOf(cast: Cast, run: Run, map: OpenedMap): unknown {
  const report = {
    duration: run.duration,
    guards: run.guards.map(({ guard: { state, activity, position }, trail }, index) => ({
      guard: index + 1,
      preset: cast.guards[index].preset,
      post: placeOf(cast.guards[index].route[0], map),
      state,
      activity,
      position,
      seconds: secondsOf(run.guards[index]),
      trail: trail.map(({ mood, points }) => ({ state: mood === 'investigate' ? 'normal' : mood, points })),
    })),
    targets: run.targets.map(({ trail }, index) => ({
      target: index + 1,
      route: cast.targets[index].route.map((stop) => placeOf(stop, map)),
      trail,
    })),
    events: run.events.map((event) => ({ ...event, place: placeOf(event.position, map) })),
  };
  const text = JSON.stringify(report, (_, value: unknown) =>
    typeof value === 'number' ? Number(costText(value)) : value,
  );
  return { seed: cast.seed, ...(JSON.parse(text) as object) };
}

function highlightsOf(events: readonly Happening[]): Happening[] {
  const [busy, fighting] = [new Set<number>(), new Set<number>()];
  const isFirstIn = (guards: Set<number>, guard: number): boolean => guards.size < guards.add(guard).size;
  return events.filter((event) => {
    if (event.type === 'hear') return isFirstIn(busy, event.guard);
    if (event.type === 'attack') return isFirstIn(fighting, event.guard);
    if (event.type === 'state') {
      fighting.delete(event.guard);
      if (event.to === 'normal') busy.delete(event.guard);
      else busy.add(event.guard);
    }
    if (event.type !== 'activity') return true;
    if (event.from === 'investigate' && !['chase', 'melee', 'ranged'].includes(event.to))
      busy.delete(event.guard);
    return false;
  });
}

function actorOf(event: Happening, cast: Cast): string {
  if ('guard' in event) return guardName(event.guard, cast);
  if ('target' in event) return targetName(event.target, cast);
  return 'door' in event ? `door ${event.door}` : 'noise';
}

function guardName(guard: number, { guards }: Cast): string {
  return `${guards[guard - 1].preset} ${guard}`;
}

function targetName(target: number, { targets }: Cast): string {
  return targets.length > 1 ? `player ${target}` : 'player';
}

function storyOf(event: Happening, cast: Cast, map: OpenedMap): string {
  switch (event.type) {
    case 'state': {
      const { from, to, lastKnown } = event;
      const cause =
        lastKnown && `: ${to === 'alert' ? 'sees' : 'lost'} its target at ${placeText(lastKnown, map)}`;
      return `${from} → ${to}${cause ?? (from === 'evasion' ? ': gives up' : '')}`;
    }
    case 'activity':
      return `(${event.from} → ${event.to})`;
    case 'attack': {
      const { kind, target = 0, targetGuard } = event;
      const victim = targetGuard === undefined ? targetName(target, cast) : guardName(targetGuard, cast);
      return `${kind === 'melee' ? 'strikes' : 'shoots at'} ${victim}`;
    }
    case 'hear':
      return `hears ${event.isCall ? 'a call about' : 'a noise at'} ${placeText(event.source, map)}`;
    case 'call':
      return 'calls the others';
    case 'phase':
      return `enters phase ${event.phase}`;
    case 'close':
    case 'open':
      return `${event.type}s`;
    case 'noise':
      return 'sounds';
    default:
      return DEEDS[event.type];
  }
}

/** A column whose first value is a figure is set to the right. */
function table(rows: readonly string[][]): string[] {
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const pad = (text: string, column: number): string =>
    /^[\d.]+( s)?$/.test(rows.at(1)?.[column] ?? '')
      ? text.padStart(widths[column])
      : text.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
