import { checkCallback } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { Random } from '../../core/random.js';
import { checkBetween, checkKeys, checkWholeBetween } from '../../core/settings.js';
import type { Seeded } from '../settings.js';

const MOST_MEMBERS = 100_000;
const MOST_GENERATIONS = 1_000_000;
export const SEARCH_KEYS = [
  'seed',
  'fitness',
  'population',
  'generations',
  'elite',
  'tournament',
  'crossoverRate',
  'target',
  'onProgress',
];

/** What every form of evolution takes. `Report` is what it gives back. */
export interface Evolution<Report> extends Seeded {
  /** How many candidates a generation has. Default 24. */
  population?: number;
  /** How many generations are bred after the first, random one. Default 30. */
  generations?: number;
  /** How many of the best go on unchanged, and are not scored again. Default 2, or 1 in a population of 2. */
  elite?: number;
  /** A parent is the best of this many random candidates, so more is greedier. Default 3. */
  tournament?: number;
  /** The share of children that have two parents. Every child is mutated. Default 0.5. */
  crossoverRate?: number;
  /** It stops at the first candidate that is at least this fit. By default every generation is bred. */
  target?: number;
  /** Called after each generation, the first included, with the result so far. */
  onProgress?: (progress: Report) => void;
}

/** The result of an evolution, or for `onProgress`, the result so far. */
export interface Evolved<Best> {
  /** The fittest candidate that was met. */
  best: Best;
  /** The score of `best`. It never falls from one generation to the next. */
  fitness: number;
  /** How many generations were bred. */
  generation: number;
  /** How many candidates were tried. */
  evaluations: number;
}

/** A genome can be anything, since `evolve` only hands it to these. None of them may change one that it is given. */
export interface GenomeEvolution<Genome> extends Evolution<Evolved<Genome>> {
  /** Makes a genome of the first generation. Draw only from `random`, so that the seed fixes the result. */
  create: (random: Random) => Genome;
  /** Gives a changed copy, and leaves the genome as it was. Every child goes through it. */
  mutate: (genome: Genome, random: Random) => Genome;
  /** Without it, every child has one parent. */
  crossover?: (one: Genome, other: Genome, random: Random) => Genome;
  /** Higher is better, and -Infinity always loses. */
  fitness: (genome: Genome) => number;
}

interface Member<Genome> {
  genome: Genome;
  fitness: number;
}

/** Breeds a genome of your own towards higher fitness. It blocks until it ends, and promises no optimum. */
export function evolve<Genome>(settings: GenomeEvolution<Genome>): Evolved<Genome> {
  checkKeys('settings', settings, [...SEARCH_KEYS, 'create', 'mutate', 'crossover']);
  const { create, mutate, crossover, fitness, onProgress } = settings;
  const random = new Random(settings.seed);
  for (const [name, callback] of Object.entries({ create, mutate, fitness })) checkCallback(name, callback);
  if (crossover !== undefined) checkCallback('crossover', crossover);
  if (onProgress !== undefined) checkCallback('onProgress', onProgress);
  const { population, generations, elite, tournament, crossoverRate, target } = budgetOf(settings);
  const [selection, breeding] = [random.fork('selection'), random.fork('breeding')];

  const childOf = (ranked: Member<Genome>[]): Genome => {
    const parent = (): Genome => ranked[winnerOf(tournament, ranked.length, selection)].genome;
    const isCrossed = crossover && selection.chance(crossoverRate);
    return mutate(isCrossed ? crossover(parent(), parent(), breeding) : parent(), breeding);
  };
  let ranked: Member<Genome>[] = [];
  let champion: Member<Genome> | undefined;
  let evaluations = 0;
  for (let generation = 0; ; generation++) {
    const kept = ranked.slice(0, elite);
    const children: Member<Genome>[] = [];
    let isMet = false;
    while (kept.length + children.length < population && !isMet) {
      const genome = generation === 0 ? create(breeding) : childOf(ranked);
      const child = { genome, fitness: checkedFitness(fitness(genome)) };
      children.push(child);
      isMet = target !== undefined && child.fitness >= target;
    }
    evaluations += children.length;
    // Children go before equally fit elders, so that the search can drift across a plateau.
    ranked = [...children, ...kept].sort(
      (a, b) => Number(a.fitness < b.fitness) - Number(a.fitness > b.fitness),
    );
    if (!champion || ranked[0].fitness > champion.fitness) champion = ranked[0];
    const result = { best: champion.genome, fitness: champion.fitness, generation, evaluations };
    onProgress?.({ ...result });
    if (isMet || generation === generations) return result;
  }
}

type Budget = Required<Omit<Evolution<never>, 'seed' | 'target' | 'onProgress'>> & { target?: number };

export function budgetOf(settings: Partial<Budget>): Budget {
  const { population = 24, generations = 30, tournament = 3, crossoverRate = 0.5, target } = settings;
  checkWholeBetween('population', population, 2, MOST_MEMBERS);
  const { elite = Math.min(2, population - 1) } = settings;
  checkWholeBetween('generations', generations, 0, MOST_GENERATIONS);
  checkWholeBetween('elite', elite, 0, population - 1);
  checkWholeBetween('tournament', tournament, 1, MOST_MEMBERS);
  checkBetween('crossoverRate', crossoverRate, 0, 1);
  if (target !== undefined) checkBetween('target', target, -Infinity, Infinity);
  return { population, generations, elite, tournament, crossoverRate, target };
}

/** The best of some random ranks. */
function winnerOf(entrants: number, count: number, random: Random): number {
  let best = count;
  for (let entrant = 0; entrant < entrants; entrant++) best = Math.min(best, random.integer(0, count - 1));
  return best;
}

function checkedFitness(fitness: number): number {
  if (typeof fitness !== 'number' || Number.isNaN(fitness))
    throw invalidArgument('The result of fitness', fitness, 'a number, given at once');
  return fitness;
}
