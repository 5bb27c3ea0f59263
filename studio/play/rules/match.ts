import type { Box } from 'polku';
import type { Arena } from './arena.js';
import { isShut } from './doors.js';
import { Game, STEP, type Input, type Settings } from './game.js';
import { moodOf, usualCount, type Mood } from './horde.js';
import type { LogLine } from './log.js';
import { sceneOf, type Overlays, type Scene } from './scene.js';

/** 'fire' is a pull of the trigger, which may be over before the next step. */
export type Command = 'fire' | 'use' | 'build' | 'restart';

/** What the page asks for, once a frame. */
export interface Request {
  /** The game's seconds that have passed since the last. 0 while paused. */
  seconds: number;
  input: Input;
  commands: Command[];
  settings: Settings;
  view: Box;
  overlays: Overlays;
}

export interface Status {
  outcome?: 'dead' | 'won';
  time: number;
  endTime: number;
  health: number;
  kills: number;
  alive: number;
  usualCount: number;
  roomFor?: number;
  countByMood: Record<Mood, number>;
  /** The door in reach. */
  door?: { isShut: boolean; isBuilt: boolean; lock?: string };
  /** The mean time of `world.step`, once there has been one. */
  stepMilliseconds?: number;
  log: LogLine[];
}

/** Steps stop once they have taken this long in one frame, and the time that is still owed is dropped. */
const BUDGET_MILLISECONDS = 25;
const MOST_SECONDS_OWED = 1;
const STEPS_AVERAGED = 60;

/** Runs one game after another in an arena, in fixed steps. */
export class Match {
  game: Game;
  readonly #arena: Arena;
  readonly #now: () => number;
  #seed: number;
  #owed = 0;
  #isTriggerPulled = false;
  #stepTimes: number[] = [];

  constructor(arena: Arena, settings: Settings, now = (): number => performance.now()) {
    this.#arena = arena;
    this.#now = now;
    this.#seed = 1;
    this.game = new Game(arena, settings, this.#seed);
  }

  advance({ seconds, input, commands, settings, view, overlays }: Request): { scene: Scene; status: Status } {
    this.game.configure(settings);
    for (const command of commands) this.#obey(command);
    this.game.horde.admit();
    this.#run(seconds, input);
    return { scene: sceneOf(this.game, this.#owed / STEP, view, overlays), status: this.#status() };
  }

  #obey(command: Command): void {
    if (command === 'fire') this.#isTriggerPulled = true;
    else if (command === 'use') this.game.useDoor();
    else if (command === 'build') this.game.buildDoor();
    else {
      this.game.close();
      this.game = new Game(this.#arena, this.game.settings, ++this.#seed);
      this.#isTriggerPulled = false;
    }
  }

  #run(seconds: number, input: Input): void {
    const { game } = this;
    const deadline = this.#now() + BUDGET_MILLISECONDS;
    this.#owed = Math.min(this.#owed + seconds, MOST_SECONDS_OWED);
    while (this.#owed >= STEP) {
      const isFiring = input.isFiring === true || this.#isTriggerPulled;
      if (game.isLoaded) this.#isTriggerPulled = false;
      game.step({ ...input, isFiring });
      this.#stepTimes.push(game.stepMilliseconds);
      this.#owed -= STEP;
      if (this.#now() > deadline) this.#owed %= STEP;
    }
    this.#stepTimes = this.#stepTimes.slice(-STEPS_AVERAGED);
  }

  #status(): Status {
    const { outcome, endTime, health, kills, world, horde, doors, player, log } = this.game;
    const countByMood = { wandering: 0, investigating: 0, chasing: 0, searching: 0 };
    for (const zombie of world.guards.values()) countByMood[moodOf(zombie)]++;
    const door = outcome === 'dead' ? undefined : doors.near(player.position);
    const times = this.#stepTimes;
    return {
      outcome,
      endTime,
      time: world.time,
      health,
      kills,
      alive: world.guards.size,
      usualCount: usualCount(this.#arena),
      roomFor: horde.roomFor,
      countByMood,
      door: door && { isShut: isShut(door), isBuilt: door.isBuilt, lock: door.lock },
      stepMilliseconds: times.length > 0 ? times.reduce((sum, time) => sum + time) / times.length : undefined,
      log: log.lines,
    };
  }
}
