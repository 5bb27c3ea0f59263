import { distance } from '../../core/point.js';
import { outlineOf } from '../../core/shape.js';
import { colorOfState } from '../../debug/draw/guards.js';
import { arrowAlong, pins } from '../../debug/draw/marks.js';
import type { Drawing } from '../../debug/index.js';
import { COLORS } from '../../debug/palette.js';
import type { Cell, Point } from '../../index.js';
import { cellAt } from '../../level/cells.js';
import { groundOf, type Look, type Sketch, type Stroke } from '../draw/picture.js';
import { badges, type KeyEntry, type Scene } from '../draw/scene.js';
import { cellsAlong } from '../map/cells.js';
import type { OpenedMap } from '../map/open.js';
import type { Cast } from './cast.js';
import type { Mood, Run, Stretch } from './run.js';

/** The calmest first, so that the others are drawn over it. */
const LOOK_BY_MOOD: Record<Mood, Look & { label: string }> = {
  normal: { glyph: '·', colour: '32', label: 'normal' },
  investigate: { glyph: 'o', colour: '35', label: 'investigating' },
  evasion: { glyph: '?', colour: '33', label: 'evasion' },
  alert: { glyph: '!', colour: '1;31', label: 'alert' },
};
const MOODS = Object.keys(LOOK_BY_MOOD) as Mood[];
const DOOR_COLOR = '#92400e';
/** In units: the gap between the arrows on a target's trail. */
const ARROW_GAP = 6;
/** With more guards than this, their cones would hide all else. */
const MOST_CONES = 6;

/** For the terminal. */
export function sketchOf(cast: Cast, run: Run, map: OpenedMap): Sketch {
  const along = (lines: Point[][]): Cell[] => lines.flatMap((points) => cellsAlong(points, map.cells));
  const under = (points: Point[]): Cell[] => points.map((point) => cellAt(map.cells, point));
  const { attacks, noises, starts, goals } = landmarksOf(cast, run);
  const posts = cast.guards.map(({ route: [post] }, index): Stroke => {
    const label = index === 0 ? "guard's post" : undefined;
    return { glyph: index < 9 ? String(index + 1) : '@', colour: '1', cells: under([post]), label };
  });
  const trails = MOODS.map((mood) => ({
    ...LOOK_BY_MOOD[mood],
    cells: along(linesIn(mood, run)),
    isBeside: true,
  }));
  const walked = run.targets.flatMap(({ trail }) => trail.map(({ points }) => points));
  return {
    ground: groundOf(map),
    strokes: [
      { glyph: '*', colour: '1;34', label: 'player', cells: along(walked) },
      ...trails,
      { glyph: 'D', colour: '36', label: 'door', cells: along(cast.doors.map(({ from, to }) => [from, to])) },
      { glyph: 'N', colour: '1;35', label: 'noise', cells: under(noises) },
      { glyph: 'x', colour: '1;31', label: 'attack', cells: under(attacks.map(([, aim]) => aim)) },
      ...posts.reverse(),
      { glyph: 'G', colour: '1;34', label: 'goal', cells: under(goals) },
      { glyph: 'S', colour: '1;34', label: 'start', cells: under(starts) },
    ],
  };
}

/** For a PNG. */
export function sceneOf(cast: Cast, run: Run): Scene {
  const { attacks, noises, starts, goals, searches } = landmarksOf(cast, run);
  const walked = run.targets.flatMap(({ trail }) => trail);
  const sightings = run.sightings.slice(0, MOST_CONES).flat();
  const cones = sightings.flatMap((layer) =>
    layer.name === 'view' && layer.kind === 'polygons' ? layer.items : [],
  );
  const doors = run.doors.map((door) => [...outlineOf(door).points]);
  const lettered = (text: string, points: Point[]): Drawing =>
    badges(
      COLORS.path,
      points.map(({ x, y }) => ({ x, y, text })),
    );
  const posts = cast.guards.map(({ route: [{ x, y }] }, index) => ({ x, y, text: String(index + 1) }));
  const arrows = walked.flatMap((stretch) => arrowsOn(stretch, ARROW_GAP * cast.unit));
  const drawing: Drawing = [
    ...drawCones(cones),
    ...drawDoors(doors),
    ...drawWalks(walked.map(({ points }) => points)),
    { name: 'player', kind: 'arrows', color: COLORS.path, size: 8, items: arrows },
    ...MOODS.flatMap((mood) => drawTrails(colorOfState(mood), linesIn(mood, run))),
    ...drawAttacks(attacks),
    ...drawSearches(searches),
    ...drawNoises(noises),
    ...sightings.filter(({ name }) => name.startsWith('state:') || name === 'heading'),
    ...badges(COLORS.ink, posts),
    ...lettered('G', goals),
    ...lettered('S', starts),
  ];

  const entry = (shown: readonly unknown[], label: string, draw: KeyEntry['draw']): KeyEntry[] =>
    shown.length > 0 ? [{ label, draw }] : [];
  const key = [
    ...entry(walked, 'player', (line) => drawWalks([line])),
    ...entry(posts, 'guard post', ([, middle]) => badges(COLORS.ink, [{ ...middle, text: '1' }])),
    ...(['normal', 'investigate', 'alert', 'evasion'] as const).flatMap((mood) =>
      entry(linesIn(mood, run), LOOK_BY_MOOD[mood].label, (line) => drawTrails(colorOfState(mood), [line])),
    ),
    ...entry(cones, 'first sighting', ([left, , { x, y }]) => [
      ...drawCones([[left, { x, y: y - 12 }, { x, y: y + 12 }]]),
      { name: 'key', kind: 'circles', color: colorOfState('alert'), size: 8, items: [{ x: left.x + 4, y }] },
      {
        name: 'key',
        kind: 'arrows',
        color: COLORS.paper,
        size: 5.5,
        items: [{ x: left.x + 4, y, heading: 0 }],
      },
    ]),
    ...entry(attacks, 'attack', ([left, , right]) => drawAttacks([[left, right]])),
    ...entry(searches, 'search starts', ([, middle]) => drawSearches([middle])),
    ...entry(noises, 'noise', ([, middle]) => drawNoises([middle])),
    ...entry(doors, 'door', ([left, , right]) =>
      drawDoors([
        [left, right, right, left].map(({ x, y }, corner) => ({ x, y: y + (corner < 2 ? -7 : 7) })),
      ]),
    ),
  ];
  const focus = [...walked, ...run.guards.flatMap(({ trail }) => trail)].flatMap(({ points }) => points);
  return { drawing, key, focus: focus.length > 0 ? focus : undefined };
}

function landmarksOf(
  { targets }: Cast,
  { events }: Run,
): Record<'noises' | 'starts' | 'goals' | 'searches', Point[]> & { attacks: Point[][] } {
  return {
    attacks: events.flatMap((event) => (event.type === 'attack' ? [[event.position, event.aim]] : [])),
    noises: events.filter(({ type }) => type === 'noise' || type === 'shot').map(({ position }) => position),
    searches: events
      .filter((event) => event.type === 'activity' && event.to === 'search')
      .map(({ position }) => position),
    starts: targets.map(({ route }) => route[0]),
    goals: targets.flatMap(({ route }) => route.slice(1).slice(-1)),
  };
}

function linesIn(wanted: Mood, { guards }: Run): Point[][] {
  return guards.flatMap(({ trail }) =>
    trail.filter(({ mood }) => mood === wanted).map(({ points }) => points),
  );
}

function arrowsOn({ points }: Stretch, gap: number): ReturnType<typeof arrowAlong>[] {
  let walked = gap / 2;
  return points.slice(1).flatMap((point, index) => {
    walked += distance(points[index], point);
    if (walked < gap) return [];
    walked = 0;
    return [arrowAlong([points[index], point])];
  });
}

function drawTrails(color: string, items: Point[][]): Drawing {
  return [{ name: 'trail', kind: 'lines', color, width: 3.5, items }];
}

/** Wide and pale, so that the trail of a guard on its heels shows within it. */
function drawWalks(items: Point[][]): Drawing {
  return [{ name: 'player', kind: 'lines', color: COLORS.path, opacity: 0.38, width: 11, items }];
}

function drawCones(items: Point[][]): Drawing {
  return [{ name: 'view', kind: 'polygons', color: colorOfState('alert'), opacity: 0.11, items }];
}

/** The outline shows a door that is only a line. */
function drawDoors(items: Point[][]): Drawing {
  return [
    { name: 'door', kind: 'polygons', color: '#e7c9a0', items },
    {
      name: 'door',
      kind: 'lines',
      color: DOOR_COLOR,
      width: 3,
      items: items.map((points) => [...points, points[0]]),
    },
  ];
}

function drawAttacks(items: Point[][]): Drawing {
  const aims = items.map(([, aim]) => aim);
  return [
    { name: 'attack', kind: 'lines', color: COLORS.ink, width: 1.25, dashed: true, items },
    ...pins('attack', COLORS.ink, aims, 3.5),
  ];
}

function drawSearches(points: Point[]): Drawing {
  return [
    ...pins('search', colorOfState('evasion'), points, 7),
    { name: 'search', kind: 'circles', color: COLORS.paper, size: 3, items: points },
  ];
}

function drawNoises(items: Point[]): Drawing {
  const color = colorOfState('investigate');
  return [14, 9, 4].map((size) => ({
    name: 'noise',
    kind: 'circles',
    color,
    size,
    opacity: 1.8 / size + 0.15,
    items,
  }));
}
