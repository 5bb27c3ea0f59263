import { checkCallback } from '../../core/checks.js';
import { Random } from '../../core/random.js';
import { checkBetween, checkKeys, checkWholeBetween } from '../../core/settings.js';
import type { Level } from '../../level/level.js';
import type { AutomatonRule } from '../automata/rule.js';
import { levelOfPlan } from '../plan/plan.js';
import { markEnds } from '../plan/walks.js';
import { checkMapSize, type MapSettings } from '../settings.js';
import { FINISH_KEYS, finisherOf, SHORTEST_SIDE, type FinishSettings } from './finish.js';
import { rockAutomaton, walledIn } from './rock.js';

const MOST_GENERATIONS = 1000;
const KEYS = [
  'seed',
  'width',
  'height',
  'fill',
  'generations',
  'rule',
  'neighbors',
  'onStage',
  ...FINISH_KEYS,
];

/** The settings of `generateCave`. The map is 64 × 48 by default. */
export interface CaveSettings extends MapSettings, FinishSettings {
  /** The share of rock in the noise that it starts from. Default 0.48. */
  fill?: number;
  /** From 0 to 1000. More give smoother walls. Default 5. */
  generations?: number;
  /** Live cells are rock. By default a cell goes with the majority: 'B5678/S45678', or with 4 neighbours 'B34/S234'. */
  rule?: AutomatonRule;
  /** Default 8. */
  neighbors?: 4 | 8;
  /** Called with the noise, with each generation, and with the finished cave. It does not change the result. */
  onStage?: (stage: CaveStage) => void;
}

/** A cave on its way to being finished, as `onStage` gets it. */
export interface CaveStage {
  /** 'noise' comes first, then 'generation' once for each, and last 'joined', which is the finished cave. */
  name: 'noise' | 'generation' | 'joined';
  /** How many generations have passed. */
  generation: number;
  /** Yours to keep. */
  level: Level;
}

/** A cave with a wall round it, all its floor joined 4-way, and a 'start' and an 'exit' far apart. Default 64 × 48. */
export function generateCave(settings: CaveSettings): Level {
  checkKeys('settings', settings, KEYS);
  const { seed, width = 64, height = 48, fill = 0.48, generations = 5, rule, neighbors, onStage } = settings;
  const random = new Random(seed);
  checkMapSize(width, height, SHORTEST_SIDE);
  checkBetween('fill', fill, 0, 1);
  checkWholeBetween('generations', generations, 0, MOST_GENERATIONS);
  if (onStage !== undefined) checkCallback('onStage', onStage);
  const finish = finisherOf(width, height, settings);

  const rock = rockAutomaton(width, height, { seed, fill, rule, neighbors });
  if (onStage) {
    onStage({ name: 'noise', generation: 0, level: levelOfPlan(walledIn(rock)) });
    for (let generation = 1; generation <= generations; generation++)
      onStage({ name: 'generation', generation, level: levelOfPlan(walledIn(rock.step())) });
  } else rock.step(generations);

  const plan = walledIn(rock);
  finish(plan, random.fork('finish'));
  markEnds(plan);
  onStage?.({
    name: 'joined',
    generation: generations,
    level: levelOfPlan({ ...plan, cells: plan.cells.slice() }),
  });
  return levelOfPlan(plan);
}
