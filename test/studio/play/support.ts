import { bakeGrid, bakeHexGrid, createLevel, type Level } from 'polku';
import { bakeNavMesh } from 'polku/navmesh';
import { Arena } from '../../../studio/play/rules/arena.js';
import { Game, STEP, USUAL_SETTINGS } from '../../../studio/play/rules/game.js';
import { LONG_AGO } from '../../../studio/play/rules/horde.js';
import { planOf } from '../../../studio/play/rules/plan.js';

export const BAKERS = { grid: bakeGrid, navmesh: bakeNavMesh, hex: bakeHexGrid };
export const [EAST, SOUTH, WEST] = [0, Math.PI / 2, Math.PI];

const GROUNDS = '.#~%';
const LEGEND = [
  { value: 0, name: 'floor', surface: {} },
  { value: 1, name: 'wall', surface: { walkable: false } },
  { value: 2, name: 'water', surface: { walkable: false, opaque: false } },
  { value: 3, name: 'smoke', surface: { walkable: true, opaque: true } },
];
const OBJECTS = {
  S: { type: 'Start' },
  D: { type: 'DOOR' },
  L: { type: 'door', properties: { lock: 1 } },
  k: { type: 'key', properties: { lock: 1 } },
};

/** `#` is wall, `~` water and `%` smoke. `S` is the start, `D` a door, `L` a locked one and `k` its key. */
export function levelOf(text: string, cellSize = 1, origin = { x: 0, y: 0 }): Level {
  const rows = text.trim().split(/\s+/);
  const objects = rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) =>
      sign in OBJECTS
        ? [{ ...OBJECTS[sign], x: origin.x + (x + 0.5) * cellSize, y: origin.y + (y + 0.5) * cellSize }]
        : [],
    ),
  );
  const values = Uint8Array.from(rows.join(''), (sign) => Math.max(0, GROUNDS.indexOf(sign)));
  const size = { width: rows[0].length, height: rows.length };
  return createLevel({ ...size, cellSize, origin, values, legend: LEGEND, objects });
}

export function arenaOf(level: Level, kind = 'grid'): Arena {
  return new Arena(BAKERS[kind](level), planOf(level));
}

/** By default it has no zombies. */
export function gameOf(level: Level | string, kind = 'grid', settings = {}, seed = 1): Game {
  const arena = arenaOf(typeof level === 'string' ? levelOf(level) : level, kind);
  const game = new Game(arena, { ...USUAL_SETTINGS, count: 0, ...settings }, seed);
  while (!game.horde.isComplete) game.horde.admit();
  return game;
}

/** One that stands at its post until it senses something. */
export function addZombie(game: Game, x: number, y: number, settings = {}) {
  const position = { x, y };
  const number = game.world.guards.size + 1;
  const data = { number, wounds: 0, before: position, heardTime: LONG_AGO, hitTime: LONG_AGO };
  return game.world.addGuard({ position, radius: game.arena.radius, data, ...settings });
}

export function play(game: Game, seconds: number, input = {}): void {
  for (let step = 0; step < seconds / STEP; step++) game.step(input);
}

export const walking = (heading: number) => ({ walk: { heading, share: 1 } });
export const logOf = (game: Game) => game.log.lines.map(({ text }) => text).reverse();
