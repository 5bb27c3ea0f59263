import { bakeGrid } from '../../bake/grid.js';
import { checkCallback } from '../../core/checks.js';
import { invalidArgument, PolkuError } from '../../core/errors.js';
import { clamp } from '../../core/maths.js';
import { distance } from '../../core/point.js';
import type { Random } from '../../core/random.js';
import { checkKeys } from '../../core/settings.js';
import type { Level } from '../../level/level.js';
import { Automaton } from '../automata/automaton.js';
import { Brush } from '../cave/brush.js';
import { rockAutomaton, SMOOTHING, walledIn } from '../cave/rock.js';
import { FINISH_KEYS, finisherOf, SHORTEST_SIDE, type FinishSettings } from '../cave/finish.js';
import { cellOf, FLOOR, levelOfPlan, WALL, type Plan } from '../plan/plan.js';
import { markEnds } from '../plan/walks.js';
import { checkMapSize, type MapSettings } from '../settings.js';
import { budgetOf, evolve, SEARCH_KEYS, type Evolved, type Evolution } from './engine.js';
import { planOfGrid } from './floor.js';

/** A whole population is in memory at once. */
const MOST_CELLS_IN_POPULATION = 1 << 28;

/** The settings of `evolveLevel`. The map is 48 × 36 by default. */
export interface LevelEvolution extends Evolution<Evolved<Level>>, MapSettings, FinishSettings {
  /** A level to start from, in place of random caves and a size. Only its walls are used. */
  from?: Level;
  /** Higher is better. */
  fitness: (level: Level) => number;
}

/**
 * Evolves the cells of a map, 48 × 36 by default. Every candidate has a wall round it, all its floor joined 4-way,
 * and a 'start' and an 'exit' far apart.
 */
export function evolveLevel(evolution: LevelEvolution): Evolved<Level> {
  checkKeys('settings', evolution, [...SEARCH_KEYS, ...FINISH_KEYS, 'width', 'height', 'from']);
  const { width: givenWidth, height: givenHeight, from, fitness, onProgress, ...rest } = evolution;
  const { minFloor, minChamber, minIsland, tunnelWidth, ...shared } = rest;
  checkCallback('fitness', fitness);
  if (onProgress !== undefined) checkCallback('onProgress', onProgress);
  if (from !== undefined && (givenWidth ?? givenHeight) !== undefined)
    throw invalidArgument('from', from, 'left out when a width or height is given');
  const ancestor = from === undefined ? undefined : planOfGrid(bakeGrid(from), 0);
  const { width = 48, height = 36 } = ancestor ?? evolution;
  checkMapSize(width, height, SHORTEST_SIDE);
  checkLoad(width * height, budgetOf(shared).population);
  const finish = finisherOf(width, height, { minFloor, minChamber, minIsland, tunnelWidth });
  const finished = (plan: Plan, random: Random): Plan => {
    finish(plan, random);
    markEnds(plan);
    return plan;
  };
  const mutate = (plan: Plan, random: Random): Plan => finished(repainted(plan, random), random);
  let created = 0;
  const create = (random: Random): Plan => {
    if (ancestor) return created++ === 0 ? finished(copyOf(ancestor), random) : mutate(ancestor, random);
    const start = { seed: random.next(), fill: random.between(0.42, 0.58) };
    return finished(walledIn(rockAutomaton(width, height, start).step(4)), random);
  };
  const reportOf = (progress: Evolved<Plan>): Evolved<Level> => ({
    ...progress,
    best: levelOf(progress.best),
  });
  return reportOf(
    evolve<Plan>({
      ...shared,
      create,
      mutate,
      crossover: grafted,
      fitness: (plan) => fitness(levelOf(plan)),
      onProgress: onProgress && ((progress): void => onProgress(reportOf(progress))),
    }),
  );
}

function checkLoad(cells: number, population: number): void {
  if (cells * population <= MOST_CELLS_IN_POPULATION) return;
  const limit = Math.floor(MOST_CELLS_IN_POPULATION / cells);
  const problem = `With maps of ${cells} cells, population may be ${limit}, but is ${population}`;
  throw new PolkuError('too-large', `${problem}. Lower it, or make the map smaller.`);
}

/** With a stroke or two of floor or rock. Single cells are never flipped, since that ends in static. */
function repainted(parent: Plan, random: Random): Plan {
  const child = copyOf(parent);
  const reach = clamp(Math.max(child.width, child.height) / 5, 2, 16);
  for (let strokes = random.integer(1, 2); strokes > 0; strokes--) {
    const brush = new Brush(child, random, random.pick([FLOOR, WALL]));
    brush.blot(random.integer(0, child.cells.length - 1), reach, random.between(2.5, 4.5));
  }
  return smoothedWhereChanged(child, parent);
}

/** One parent, with a round patch of the other. */
function grafted(one: Plan, other: Plan, random: Random): Plan {
  const child = copyOf(one);
  const centre = cellOf(child, random.integer(0, child.cells.length - 1));
  const radius = random.between(0.15, 0.5) * Math.max(child.width, child.height);
  for (let cell = 0; cell < child.cells.length; cell++)
    if (distance(cellOf(child, cell), centre) < radius) child.cells[cell] = other.cells[cell];
  return child;
}

/** Rounds off what is new and the cells beside it, and leaves the rest of the parent as it was. */
function smoothedWhereChanged(child: Plan, parent: Plan): Plan {
  const { width, height, cells } = child;
  const changes = cells.map((ground, cell) => ground ^ parent.cells[cell]);
  const near = new Automaton({ width, height, cells: changes, rule: 'B1-8/S0-8' }).step().cells;
  const smooth = new Automaton({ width, height, cells, rule: SMOOTHING, edges: 'alive' }).step(2).cells;
  for (let cell = 0; cell < cells.length; cell++) if (near[cell]) cells[cell] = smooth[cell];
  return child;
}

function copyOf(plan: Plan): Plan {
  return { ...plan, cells: plan.cells.slice(), marks: [] };
}

function levelOf(plan: Plan): Level {
  return levelOfPlan({ ...plan, cells: plan.cells.slice() });
}
