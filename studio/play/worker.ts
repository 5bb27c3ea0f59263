import { expose } from 'comlink';
import { loadSpace, type Point } from 'polku';
import { navMeshCodec } from 'polku/navmesh';
import { Arena, type Space } from './rules/arena.js';
import type { Settings } from './rules/game.js';
import { Match, type Request } from './rules/match.js';
import type { Plan } from './rules/plan.js';

let match: Match;

// The game has a thread of its own, since one step can take seconds on the navmesh of a forest.
const simulation = {
  open(bytes: Uint8Array, plan: Plan, settings: Settings): void {
    match = new Match(new Arena(loadSpace(bytes, { codecs: [navMeshCodec] }) as Space, plan), settings);
  },
  areSolid(placesOfEach: Point[][]): boolean[] {
    const { arena } = match.game;
    return placesOfEach.map((places) => places.every((place) => !arena.hasRoomAt(place, arena.radius / 4)));
  },
  advance: (request: Request): ReturnType<Match['advance']> => match.advance(request),
};

export type Simulation = typeof simulation;

expose(simulation);
