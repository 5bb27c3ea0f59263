import { checkChoice } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { Random } from '../../core/random.js';
import { checkKeys, checkWholeBetween } from '../../core/settings.js';
import { createLevel, type LevelOptions } from '../../level/create.js';
import type { Level } from '../../level/level.js';
import { checkMapSize } from '../settings.js';
import { EDGES, type Edges, type Stepper } from './board.js';
import { readRule, stepperOf, type AutomatonRule } from './rule.js';
import { copyOfCells, randomCells } from './start.js';

const LIFE = 'B3/S23';
const MOST_GENERATIONS = 1_000_000;
const KEYS = ['width', 'height', 'rule', 'neighbors', 'edges', 'cells', 'seed', 'fill'];

/** The settings of an `Automaton`. Give `cells` or a `seed`, but not both. */
export interface AutomatonSettings {
  /** In cells, from 1 to 65,536. */
  width: number;
  /** In cells. Default 1, for a one-dimensional rule. */
  height?: number;
  /** Default 'B3/S23', which is Life. To a rule of two states, every state but 0 is alive. */
  rule?: AutomatonRule;
  /** Default 8. */
  neighbors?: 4 | 8;
  /** Default 'dead', but 'repeat' for the majority rule. */
  edges?: Edges;
  /** The first generation, row by row, which is copied. With neither this nor a seed, every cell is 0. */
  cells?: ArrayLike<number>;
  /** For a random first generation. */
  seed?: number | string;
  /** With a seed: the chance that a cell is alive, or a weight for each state. Default 0.5. */
  fill?: number | readonly number[];
}

/** A cellular automaton on a rectangle of cells, each with a state from 0 to 255. */
export class Automaton {
  /** In cells: the one at (x, y) is `cells[y * width + x]`. */
  readonly width: number;
  /** In cells. Under a one-dimensional rule, each row runs by itself. */
  readonly height: number;
  readonly #stepper: Stepper;
  #cells: Uint8Array;
  #generation = 0;

  constructor(settings: AutomatonSettings) {
    checkKeys('settings', settings, KEYS);
    const { width, height = 1, neighbors = 8 } = settings;
    const rule = readRule(settings.rule === undefined ? LIFE : settings.rule);
    const { edges = rule === 'majority' ? 'repeat' : 'dead' } = settings;
    checkMapSize(width, height);
    if (![4, 8].includes(neighbors)) throw invalidArgument('neighbors', neighbors, '4 or 8');
    checkChoice('edges', edges, EDGES);
    this.width = width;
    this.height = height;
    this.#stepper = stepperOf({ width, height, neighbors, edges }, rule);
    this.#cells = firstGeneration(settings, width * height);
  }

  /** The current generation, row by row. Each has its own array: keep it, or write to it before the next step. */
  get cells(): Uint8Array {
    return this.#cells;
  }

  /** How many generations have passed. */
  get generation(): number {
    return this.#generation;
  }

  /** Runs from 0 to a million generations, by default one, and returns the automaton itself. */
  step(generations = 1): this {
    checkWholeBetween('generations', generations, 0, MOST_GENERATIONS);
    if (generations > 0) this.#cells = this.#stepper(this.#cells, generations);
    this.#generation += generations;
    return this;
  }

  /** A copy of the current generation. Unless a legend says otherwise, 0 is floor and 1 is wall. */
  toLevel(options: Omit<LevelOptions, 'width' | 'height' | 'values'> = {}): Level {
    checkKeys('options', options, ['legend', 'cellSize', 'origin', 'objects', 'properties']);
    return createLevel({ ...options, width: this.width, height: this.height, values: this.#cells.slice() });
  }
}

function firstGeneration({ cells, seed, fill }: AutomatonSettings, count: number): Uint8Array {
  if (seed === undefined) {
    if (fill !== undefined) throw invalidArgument('seed', seed, 'given along with fill');
    return cells === undefined ? new Uint8Array(count) : copyOfCells(cells, count);
  }
  if (cells !== undefined) throw invalidArgument('seed', seed, 'left out when cells are given');
  return randomCells(new Random(seed), count, fill);
}
