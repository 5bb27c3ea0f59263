import type { Point, Box } from 'polku';
import { drawGuards } from 'polku/debug';
import { isShut } from './doors.js';
import { MARK_LIFE, STEP, type Game, type Mark } from './game.js';
import { between, distance, isWithin, leastBy } from './geometry.js';
import { moodOf, type Mood, type Zombie } from './horde.js';

export interface Overlays {
  states: boolean;
  cones: boolean;
  paths: boolean;
  lastKnown: boolean;
}

/** Ages are in the game's seconds. */
export interface ZombieSight {
  number: number;
  x: number;
  y: number;
  heading: number;
  mood: Mood;
  isMoving: boolean;
  wounds: number;
  heardAge: number;
  hitAge: number;
}

/** A line as x, y, x, y and so on, which crosses from a worker far sooner than points do. */
export interface Trace {
  mood: Mood;
  places: Float64Array;
}

/** What is in view at one moment. */
export interface Scene {
  time: number;
  pace: number;
  radius: number;
  /** How far a shot carries. */
  earshot: number;
  player: {
    position: Point;
    heading: number;
    walked: number;
    shotAge: number;
    biteAge: number;
    isDead: boolean;
  };
  /** The nearest to the player first. */
  zombies: ZombieSight[];
  /** The nearest zombie, if none is in view. */
  quarry?: Point;
  bullets: { position: Point; heading: number; flown: number }[];
  /** `share` is how much of its life is gone. */
  marks: (Mark & { share: number })[];
  doors: { position: Point; outlines: Point[][]; lock?: string; isShut: boolean; isInReach: boolean }[];
  keys: { position: Point; lock: string }[];
  cones: Trace[];
  paths: Trace[];
  /** From a zombie to where it last knew the player to be. */
  leads: Trace[];
}

/** Of the zombies in view, this many of the nearest get each overlay. A cone takes up to hundreds of rays. */
export const MOST_SHOWN = { cones: 50, paths: 400, leads: 400 };

/** `share` is how far the moment is from the step before to the latest, so that slow motion is smooth. */
export function sceneOf(game: Game, share: number, view: Box, overlays: Overlays): Scene {
  const { world, player, doors, arena, settings } = game;
  const { pace, radius } = arena;
  const time = Math.max(0, world.time - (1 - share) * STEP);
  const gapTo = ({ position }: Zombie): number => distance(position, player.position);
  const all = [...world.guards.values()];
  const within = (paces: number): Zombie[] =>
    all
      .filter(({ position }) => isWithin(position, view, paces * pace))
      .map((zombie) => ({ zombie, gap: gapTo(zombie) }))
      .sort((one, other) => one.gap - other.gap)
      .map(({ zombie }) => zombie);
  // One that is just out of view may look or walk into it.
  const near = within(settings.sightRange);
  const shown = near.filter(({ position }) => isWithin(position, view, 2 * pace));
  const placeOf = ({ data, position }: Zombie): Point => between(data.before, position, share);
  const inReach = doors.near(player.position);
  const isAnyInView = shown.some(({ position }) => isWithin(position, view, 0));
  const quarry = isAnyInView ? undefined : leastBy(all, gapTo);
  return {
    time,
    pace,
    radius,
    earshot: settings.loudness * pace,
    player: {
      position: between(game.before, player.position, share),
      heading: game.heading,
      walked: game.walked,
      shotAge: time - game.shotTime,
      biteAge: time - game.biteTime,
      isDead: game.outcome === 'dead',
    },
    zombies: shown.map((zombie) => ({
      number: zombie.data.number,
      ...placeOf(zombie),
      heading: zombie.heading,
      mood: moodOf(zombie),
      isMoving: zombie.mover.status === 'moving',
      wounds: zombie.data.wounds,
      heardAge: time - zombie.data.heardTime,
      hitAge: time - zombie.data.hitTime,
    })),
    quarry: quarry && placeOf(quarry),
    bullets: game.bullets.map(({ before, position, heading, flown }) => ({
      position: between(before, position, share),
      heading,
      flown: flown - (1 - share) * distance(before, position),
    })),
    marks: game.marks
      .filter(({ kind, position }) => kind === 'ring' || isWithin(position, view, 2 * pace))
      .map((mark) => ({ ...mark, share: Math.min(1, Math.max(0, time - mark.time) / MARK_LIFE[mark.kind]) })),
    doors: [...doors.all]
      .filter(({ position, extent }) => isWithin(position, view, extent + pace))
      .map((door) => {
        const { position, outlines, lock } = door;
        return { position, outlines, lock, isShut: isShut(door), isInReach: door === inReach };
      }),
    keys: doors.keys.filter(({ position }) => isWithin(position, view, 2 * pace)),
    cones: overlays.cones ? near.slice(0, MOST_SHOWN.cones).flatMap((zombie) => traced(zombie, 'view')) : [],
    paths: overlays.paths
      ? near
          .filter(({ mover }) => mover.status === 'moving')
          .slice(0, MOST_SHOWN.paths)
          .flatMap((zombie) => traced(zombie, 'planned'))
      : [],
    leads: overlays.lastKnown
      ? near.flatMap((zombie) => leadOf(zombie, player.id)).slice(0, MOST_SHOWN.leads)
      : [],
  };
}

function traced(zombie: Zombie, name: 'view' | 'planned'): Trace[] {
  const drawing = drawGuards([zombie], { cones: name === 'view', paths: name === 'planned', labels: false });
  const layer = drawing.find((other) => other.name === name);
  if (layer?.kind !== 'lines' && layer?.kind !== 'polygons') return [];
  return layer.items.map((points) =>
    traceOf(moodOf(zombie), name === 'view' ? [...points, points[0]] : points),
  );
}

function leadOf(zombie: Zombie, playerId: number): Trace[] {
  const known = zombie.memory.get(playerId);
  if (!known) return [];
  const mood = moodOf(zombie);
  return mood === 'searching' || mood === 'investigating'
    ? [traceOf(mood, [zombie.position, known.position])]
    : [];
}

function traceOf(mood: Mood, points: readonly Point[]): Trace {
  const places = new Float64Array(2 * points.length);
  points.forEach(({ x, y }, index) => {
    places[2 * index] = x;
    places[2 * index + 1] = y;
  });
  return { mood, places };
}
