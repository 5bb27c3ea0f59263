import { WaypointGraph, type LevelObject, type NavSpace, type Point, type Box } from 'polku';
import { distance } from '../../edit/geometry.js';
import { boxRound } from '../../viewport/projection.js';
import type { Ends } from './options.js';
import { cellsOf, rounded, type Survey } from './survey.js';

const START_NAMES = ['start', 'playerstart', 'player', 'playerspawn', 'spawn'];
const GOAL_NAMES = ['exit', 'goal', 'finish', 'end'];
const SAMPLES_ACROSS = 12;
/** How many cells a level's mark may be moved to open ground. */
const MOST_NUDGE = 2;
/** A level's start is passed over if its ground holds less than this share of what the largest piece does. */
const LEAST_SHARE = 0.2;

/** Where a level says that a trip starts and ends. */
export function marksOf(objects: readonly LevelObject[]): Partial<Ends> {
  const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const named = objects.map((object) => ({ object, names: [plain(object.type), plain(object.name)] }));
  const find = (wanted: readonly string[]): Point | undefined => {
    for (const name of wanted) {
      const found = named.find(({ names }) => names.includes(name));
      if (found) return middleOf(found.object);
    }
    return undefined;
  };
  return { start: find(START_NAMES), goal: find(GOAL_NAMES) };
}

/** The level's own marks where they are joined, and otherwise two joined places that are far apart. */
export function suggestEnds(space: NavSpace, survey: Survey, marks: Partial<Ends>, cellSize: number): Ends {
  const cells = cellsOf(survey);
  const stand = (point: Point, snap?: number): Point | undefined => {
    if (space instanceof WaypointGraph) return space.nearest(point, { snap });
    // A little room keeps the place from a wall's face, where rounding could bury it.
    const near = space.nearest(point, { snap, radius: cellSize / 8 });
    return near && rounded(cells ? cells.cellCenter(cells.cellAt(near)) : near, cellSize);
  };
  const [start, goal] = [marks.start, marks.goal].map((mark) => mark && stand(mark, MOST_NUDGE * cellSize));
  if (start && goal && distance(start, goal) > 0 && space.isReachable(start, goal)) return { start, goal };

  const places =
    space instanceof WaypointGraph
      ? spread(space.waypoints().map(({ x, y }) => ({ x, y })))
      : samplesOf(survey.bounds).flatMap((sample) => stand(sample) ?? []);
  const largest = largestPiece(space, places);
  const nearStart = start ? places.filter((place) => space.isReachable(start, place)) : [];
  if (start && nearStart.length > LEAST_SHARE * largest.length)
    return { start, goal: furthest(nearStart, start) };
  if (largest.length === 0) return cornersOf(survey.bounds, cellSize);
  const far = furthest(largest, largest[0]);
  const other = furthest(largest, far);
  // One-way ground may lead only away from the piece's first place.
  return space.isReachable(other, far) ? { start: other, goal: far } : { start: largest[0], goal: far };
}

/** The most places that one of them leads to, with that one first. */
function largestPiece(space: NavSpace, places: readonly Point[]): Point[] {
  let largest: Point[] = [];
  for (let left = places; left.length > largest.length;) {
    const [first] = left;
    const piece = new Set(places.filter((place) => space.isReachable(first, place)));
    if (piece.size > largest.length) largest = [...new Set([first, ...piece])];
    left = left.slice(1).filter((place) => !piece.has(place));
  }
  return largest;
}

function samplesOf({ x, y, width, height }: Box): Point[] {
  const shares = Array.from({ length: SAMPLES_ACROSS }, (_, index) => (index + 0.5) / SAMPLES_ACROSS);
  return shares.flatMap((down) => shares.map((across) => ({ x: x + across * width, y: y + down * height })));
}

function spread(places: readonly Point[]): Point[] {
  const stride = Math.ceil(places.length / SAMPLES_ACROSS ** 2);
  return places.filter((_, index) => index % stride === 0);
}

function cornersOf(bounds: Box, cellSize: number): Ends {
  const samples = samplesOf(bounds).map((sample) => rounded(sample, cellSize));
  return { start: samples[0], goal: samples[samples.length - 1] };
}

function furthest(places: readonly Point[], from: Point): Point {
  return places.reduce((best, place) => (distance(place, from) > distance(best, from) ? place : best));
}

function middleOf({ x, y, shape }: LevelObject): Point {
  if (!shape) return { x, y };
  if (shape.kind === 'circle') return { x: shape.x, y: shape.y };
  const box = shape.kind === 'box' ? shape : boxRound(shape.points);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
