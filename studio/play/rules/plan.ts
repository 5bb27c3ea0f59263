import { levelCellToWorld, screenToWorld, type Level, type LevelObject, type Point } from 'polku';
import { middleOf, outlinesOf } from './geometry.js';

/** All that the game needs of a level, apart from its baked space. It is small, and plain data. */
export interface Plan {
  /** The world units in one pace, by which all the game's lengths go. On most levels it is a cell. */
  pace: number;
  origin: Point;
  /** Where the level says to start, if it does. */
  start?: Point;
  /** Places spread over the level, the middle first. */
  samples: Point[];
  doors: { position: Point; outlines?: Point[][]; lock?: string }[];
  keys: { position: Point; lock: string }[];
  /** Whether the game should put up doors of its own, if the level has none. */
  wantsGates?: boolean;
}

/** The way from one hexagon into the next is only as wide as a side. */
const PACES_IN_A_HEXAGON = 1.55;
const SAMPLES_A_SIDE = 7;
const LEAST_DOOR_THICKNESS = 0.25;

export function planOf(level: Level): Plan {
  const cell = Math.min(level.cellWidth, level.cellHeight);
  const pace = level.layout.kind === 'hexagonal' ? cell / PACES_IN_A_HEXAGON : cell;
  const called = (word: RegExp): LevelObject[] =>
    level.objects.filter(({ type, name }) => word.test(type.trim() || name.trim()));
  const placed = ({ x, y, shape }: LevelObject): { position: Point; outlines?: Point[][] } => {
    const outlines = shape && outlinesOf(shape, LEAST_DOOR_THICKNESS * pace);
    return { position: outlines ? middleOf(outlines.flat()) : { x, y }, outlines };
  };
  const start = called(/^start$/i).at(0) ?? called(/^player[ _-]?(start|spawn)?$/i).at(0);
  return {
    pace,
    origin: level.origin,
    start: start && placed(start).position,
    samples: samplesOf(level),
    doors: called(/^door$/i).map((door) => ({ ...placed(door), lock: lockOf(door) })),
    keys: called(/^key$/i).flatMap((key) => {
      const lock = lockOf(key);
      return lock === undefined ? [] : [{ position: placed(key).position, lock }];
    }),
  };
}

/** The heading in the world that looks like this direction on the screen. */
export function headingOnScreen(level: Level, direction: Point): number {
  const [from, to] = [screenToWorld(level, { x: 0, y: 0 }), screenToWorld(level, direction)];
  return Math.atan2(to.y - from.y, to.x - from.x);
}

function lockOf({ properties: { lock } }: LevelObject): string | undefined {
  return typeof lock === 'number' || typeof lock === 'string' ? String(lock) : undefined;
}

function samplesOf(level: Level): Point[] {
  const shares = Array.from({ length: SAMPLES_A_SIDE }, (_, index) => (index + 0.5) / SAMPLES_A_SIDE);
  return shares
    .flatMap((x) => shares.map((y) => ({ x, y })))
    .sort((one, other) => Math.hypot(one.x - 0.5, one.y - 0.5) - Math.hypot(other.x - 0.5, other.y - 0.5))
    .map(({ x, y }) =>
      levelCellToWorld(level, { x: Math.floor(x * level.width), y: Math.floor(y * level.height) }),
    );
}
