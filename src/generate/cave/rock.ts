import { invalidArgument } from '../../core/errors.js';
import { Automaton, type AutomatonSettings } from '../automata/automaton.js';
import type { AutomatonRule } from '../automata/rule.js';
import { FLOOR, solidPlan, WALL, type Plan } from '../plan/plan.js';

/** A cell goes with the majority of the nine. */
export const SMOOTHING = 'B5678/S45678';

/** An automaton for the inside of a map's border, in which live cells are rock. */
export function rockAutomaton(
  width: number,
  height: number,
  settings: Pick<AutomatonSettings, 'seed' | 'fill' | 'rule' | 'neighbors'>,
): Automaton {
  const { rule = settings.neighbors === 4 ? 'B34/S234' : SMOOTHING } = settings;
  return new Automaton({
    ...settings,
    width: width - 2,
    height: height - 2,
    rule: withTwoStates(rule),
    edges: 'alive',
  });
}

function withTwoStates(rule: AutomatonRule): AutomatonRule {
  if (typeof rule !== 'function') return rule;
  return (state, neighbors, x, y) => {
    const next = rule(state, neighbors, x, y);
    if (next !== FLOOR && next !== WALL)
      throw invalidArgument("The result of a cave's rule", next, '0 for floor or 1 for rock');
    return next;
  };
}

/** The automaton's cells inside a border. */
export function walledIn({ width, height, cells }: Automaton): Plan {
  const plan = solidPlan(width + 2, height + 2);
  for (let y = 0; y < height; y++)
    plan.cells.set(cells.subarray(y * width, (y + 1) * width), (y + 1) * plan.width + 1);
  return plan;
}
