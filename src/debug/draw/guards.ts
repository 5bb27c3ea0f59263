import type { Guard } from '../../ai/guard/guard.js';
import { checkEach, checkFlag, checkObject } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { between, copyPoint, distance, type Point } from '../../core/point.js';
import type { RayHit, Sight } from '../../core/sight.js';
import { NO_OPTIONS } from '../../core/space.js';
import { hasMethod } from '../checks.js';
import { withoutEmpty, type Drawing } from '../drawing.js';
import { COLORS } from '../palette.js';
import { unitOf } from '../trail.js';
import { pins } from './marks.js';
import { wayLeftOf } from './movers.js';

/** The settings of `drawGuards`. */
export interface DrawGuardsOptions {
  /** Shows what each guard can see, which takes up to a few hundred rays a guard. Default true. */
  cones?: boolean;
  /** Writes each guard's activity above it. Default true. */
  labels?: boolean;
  /** Also shows the way that each guard has left to go. Default false. */
  paths?: boolean;
}

/** What is drawn of a guard, whatever its data and its own states. */
type Shown = Pick<Guard, 'position' | 'radius' | 'heading' | 'settings' | 'sight' | 'focus' | 'mover'> & {
  readonly state: string;
  readonly activity: string;
};

const COLOR_BY_STATE = new Map(Object.entries({ normal: '#16a34a', alert: '#dc2626', evasion: '#f59e0b' }));
const OTHER_STATE_COLOR = '#9333ea';

/** In radians: the widest gap between two rays. It is halved a few times at the edge of a shadow. */
const RAY_GAP = 0.07;
const EDGE_HALVINGS = 4;
/** Two rays lie across such an edge if their lengths differ by this share. */
const EDGE_SHARE = 0.08;
/** Stands in for a sight range of Infinity. */
const FURTHEST = 1e6;
/** Of a ray, to find its end with a rule of sight that casts none. */
const RAY_HALVINGS = 24;

/** Guards coloured by state, with what they can see, and where each last knew its target to be. */
export function drawGuards(guards: Iterable<Shown>, options: DrawGuardsOptions = NO_OPTIONS): Drawing {
  if (typeof (guards as Partial<Iterable<Shown>> | null | undefined)?.[Symbol.iterator] !== 'function')
    throw invalidArgument('guards', guards, 'a list of guards, or world.guards.values()');
  const all = [...guards];
  checkEach('guards', all, (name, guard) => {
    if (!hasMethod(guard, 'giveUp'))
      throw invalidArgument(name, guard, 'a Guard, as in world.guards.values()');
  });
  checkObject('options', options);
  const { cones = true, labels = true, paths = false } = options;
  checkFlag('cones', cones);
  checkFlag('labels', labels);
  checkFlag('paths', paths);

  const groups = [...new Set(all.map(({ state }) => state))].map((state) => ({
    state,
    color: colorOfState(state),
    members: all.filter((guard) => guard.state === state),
  }));
  const linesTo = (isVisible: boolean): Point[][] =>
    all.flatMap(({ position, focus }) =>
      focus?.isVisible === isVisible ? [[copyPoint(position), copyPoint(focus.position)]] : [],
    );
  const ways = paths ? all.flatMap(({ mover }) => wayLeftOf(unitOf(mover))) : [];
  const leads = linesTo(false);
  const lastKnown = leads.map(([, end]) => end);
  const headings = all.map(({ position: { x, y }, heading }) => ({ x, y, heading }));
  const activities = all.map(({ position: { x, y }, activity }) => ({ x, y, text: activity }));
  return withoutEmpty([
    ...groups.map(({ color, members }) => {
      const items = cones ? members.map(viewOf) : [];
      return { name: 'view', kind: 'polygons' as const, color, opacity: 0.16, items };
    }),
    { name: 'planned', kind: 'lines', color: COLORS.path, opacity: 0.6, width: 1.5, items: ways },
    { name: 'sighting', kind: 'lines', color: colorOfState('alert'), width: 1.5, items: linesTo(true) },
    {
      name: 'last-known',
      kind: 'lines',
      color: colorOfState('evasion'),
      width: 1.5,
      dashed: true,
      items: leads,
    },
    ...pins('last-known', colorOfState('evasion'), lastKnown, 4.5),
    ...groups.map(({ state, color, members }) => {
      const items = members.map(({ position: { x, y }, radius }) => ({ x, y, radius }));
      return { name: `state:${state}`, kind: 'circles' as const, color, size: 8, items };
    }),
    { name: 'heading', kind: 'arrows', color: COLORS.paper, size: 5.5, items: headings },
    {
      name: 'activity',
      kind: 'labels',
      color: COLORS.ink,
      size: 11,
      rise: 18,
      items: labels ? activities : [],
    },
  ]);
}

export function colorOfState(state: string): string {
  return COLOR_BY_STATE.get(state) ?? OTHER_STATE_COLOR;
}

/** The outline of its cone and of its near range behind that, as far as the walls let it see. */
function viewOf({ position, heading, sight, settings }: Shown): Point[] {
  const range = Math.min(settings.sightRange, FURTHEST);
  const near = Math.min(settings.nearRange, range);
  const half = Math.min(settings.viewAngle / 2, Math.PI);
  const cone = arcOf(sight, position, range, heading - half, heading + half);
  if (half === Math.PI) return cone;
  if (near === 0) return [...cone, copyPoint(position)];
  return [...cone, ...arcOf(sight, position, near, heading + half, heading + 2 * Math.PI - half)];
}

function arcOf(sight: Sight, eye: Point, range: number, first: number, last: number): Point[] {
  const cast = (angle: number): Point =>
    endOfRay(sight, eye, { x: eye.x + range * Math.cos(angle), y: eye.y + range * Math.sin(angle) });
  const points = [cast(first)];
  const sweep = (from: number, to: number, end: Point, halvings: number): void => {
    const [before, after] = [distance(eye, points[points.length - 1]), distance(eye, end)];
    if (halvings === 0 || Math.abs(after - before) <= EDGE_SHARE * Math.max(before, after)) {
      points.push(end);
      return;
    }
    const middle = (from + to) / 2;
    sweep(from, middle, cast(middle), halvings - 1);
    sweep(middle, to, end, halvings - 1);
  };
  const count = Math.ceil((last - first) / RAY_GAP);
  const angleAt = (ray: number): number => first + ((last - first) * ray) / count;
  for (let ray = 1; ray <= count; ray++)
    sweep(angleAt(ray - 1), angleAt(ray), cast(angleAt(ray)), EDGE_HALVINGS);
  return points;
}

function endOfRay(
  sight: Sight & { raycast?(from: Point, to: Point): RayHit | undefined },
  eye: Point,
  end: Point,
): Point {
  if (sight.raycast) return sight.raycast(eye, end)?.point ?? end;
  if (sight.hasLineOfSight(eye, end)) return end;
  let seen = 0;
  for (let halving = 0, share = 0.5; halving < RAY_HALVINGS; halving++, share /= 2)
    if (sight.hasLineOfSight(eye, between(eye, end, seen + share))) seen += share;
  return between(eye, end, seen);
}
