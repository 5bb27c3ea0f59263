import { bearing } from '../../ai/vision.js';
import { between, distance } from '../../core/point.js';
import { terrainHeightAt, type Terrain } from '../../generate/index.js';
import type { Grid, GuardPresetName, Point } from '../../index.js';
import type { Cast } from '../simulate/cast.js';

/** In metres. Guards' ranges are made for rooms, and are stretched so that the chase shows on a whole lake. */
const UNIT = 3;
const RADIUS = 0.4;
/** A little faster than a sentry, so that it gets away. */
const PLAYER_SPEED = 4;
/** Each stands some share along the player's way, and some metres to its right. */
const AMBUSH: { preset: GuardPresetName; along: number; aside: number }[] = [
  { preset: 'zombie', along: 0.25, aside: 16 },
  { preset: 'sentry', along: 0.45, aside: -32 },
  { preset: 'archer', along: 0.62, aside: 26 },
  { preset: 'sentry', along: 0.75, aside: -20 },
];

/** A run from the camp to the dock or shelter with the most ice before it, past guards that lie in wait. */
export function chaseAcross(terrain: Terrain, grid: Grid): Cast {
  const { objects } = terrain.level;
  const [start] = objects.filter(({ type }) => type === 'start');
  const iceBefore = (place: Point): number => iceBetween(start, place, terrain);
  const goal = objects
    .filter(({ type }) => type === 'dock' || type === 'shelter')
    .reduce((best, place) => (iceBefore(place) >= iceBefore(best) ? place : best), start);
  const stopAt = (point: Point): Point & { wait: number } => {
    const { x, y } = grid.nearest(point, { radius: RADIUS }) ?? point;
    return { x, y, wait: 0 };
  };
  const course = bearing(start, goal);
  const guards = AMBUSH.map(({ preset, along, aside }) => {
    const onWay = between(start, goal, along);
    const post = stopAt({ x: onWay.x - aside * Math.sin(course), y: onWay.y + aside * Math.cos(course) });
    return { preset, route: [post], heading: bearing(post, between(start, goal, along - 0.05)) };
  });
  const player = { route: [start, goal].map(stopAt), via: [], shots: [], speed: PLAYER_SPEED };
  const { seed } = terrain.recipe;
  return { seed, unit: UNIT, radius: RADIUS, targets: [player], guards, doors: [], noises: [] };
}

/** In metres, along a straight line. */
function iceBetween(from: Point, to: Point, terrain: Terrain): number {
  const length = distance(from, to);
  let ice = 0;
  for (let walked = 0; walked < length; walked++)
    if (terrainHeightAt(terrain, between(from, to, walked / length)) === 0) ice++;
  return ice;
}
