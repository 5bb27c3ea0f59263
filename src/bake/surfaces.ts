import type { Surface } from '../core/surface.js';
import type { Level } from '../level/level.js';
import { Palette } from './level/palette.js';
import { checkBaking, surveyLevel } from './level/survey.js';
import { checkSelectors } from './rules/check.js';
import { choicesOf } from './rules/choosing.js';
import { Judge } from './rules/judge.js';
import type { BakeRules, Selector } from './rules/rules.js';

/**
 * For each selector, the different surfaces that the rules and conventions give to what it chooses. The list is
 * empty if it matches nothing. Rules that match nothing are no error here.
 */
export function surfacesOf(level: Level, selectors: readonly Selector[], rules: BakeRules = {}): Surface[][] {
  checkBaking(level, rules);
  checkSelectors('selectors', selectors);
  const { placed, declared } = surveyLevel(level, {});
  const judge = new Judge(rules);
  return choicesOf('selectors', selectors).map((choice) => {
    const inUse = placed.filter((thing) => choice.matches(thing));
    const chosen = inUse.length > 0 ? inUse : declared.filter((thing) => choice.matches(thing));
    const palette = new Palette();
    const numbers = new Set(chosen.map((thing) => palette.numberOf(judge.surfaceOf(thing))));
    return [...numbers].map((number) => palette.surfaces[number]);
  });
}
