import { surfacesOf, type BakeRules, type Conditions, type CostRule, type Level, type Selector } from 'polku';
import { digestOf } from './digest.js';

/** What the rules say of one selector. A number is a cost factor, on open ground. */
export type Setting = 'automatic' | 'solid' | 'see-through' | 'open' | 'cover' | number;

const LISTS = ['solid', 'open', 'opaque', 'transparent'] as const;
type List = (typeof LISTS)[number];

const LISTS_BY_SETTING: Record<Exclude<Setting, number>, List[]> = {
  automatic: [],
  solid: ['solid'],
  'see-through': ['solid', 'transparent'],
  open: ['open'],
  cover: ['open', 'opaque'],
};

export const fold = (name: string): string => name.normalize().trim().toLowerCase();

export function conditionsOf(selector: Selector): Conditions {
  return typeof selector === 'object' ? selector : { name: selector };
}

/** The same for selectors that differ only in letter case, order, a factor or being optional. */
export function keyOf(selector: Selector): string {
  const entries = Object.entries(withoutExtras(selector)).map(([key, value]) => [
    key,
    fold(JSON.stringify(value)),
  ]);
  return JSON.stringify(entries.sort());
}

export function settingOf(rules: BakeRules, selector: Selector): Setting {
  const key = keyOf(selector);
  const has = (list: List): boolean => rules[list]?.some((other) => keyOf(other) === key) ?? false;
  const factor = costsOf(rules).find((cost) => keyOf(cost) === key)?.factor;
  if (has('solid') && !has('open')) return has('transparent') ? 'see-through' : 'solid';
  if (factor !== undefined) return factor;
  if (has('open')) return has('opaque') ? 'cover' : 'open';
  return 'automatic';
}

/** Replaces all that the rules say of a selector. The new rule is optional, so no later edit can break it. */
export function withSetting(rules: BakeRules, selector: Selector, setting: Setting): BakeRules {
  const key = keyOf(selector);
  const isOther = (other: Selector): boolean => keyOf(other) !== key;
  const rule = { ...withoutExtras(selector), optional: true };
  const wanted = LISTS_BY_SETTING[typeof setting === 'number' ? 'open' : setting];
  const next = { ...rules };
  for (const list of LISTS)
    next[list] = [...(rules[list] ?? []).filter(isOther), ...(wanted.includes(list) ? [rule] : [])];
  next.costs = [
    ...costsOf(rules).filter(isOther),
    ...(typeof setting === 'number' ? [{ ...rule, factor: setting }] : []),
  ];
  return withoutBlanks(next);
}

/** Also takes it out of the areas. */
export function withoutSelector(rules: BakeRules, selector: Selector): BakeRules {
  const isOther = (other: Selector): boolean => keyOf(other) !== keyOf(selector);
  const areas = mapAreas(rules, (selectors) => selectors.filter(isOther));
  return withoutBlanks({ ...withSetting(rules, selector, 'automatic'), areas });
}

export function withoutBlanks(rules: BakeRules): BakeRules {
  const isBlank = (key: string, value: unknown): boolean =>
    value === undefined || ([...LISTS, 'costs'].includes(key) && Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(rules).filter(([key, value]) => !isBlank(key, value)));
}

/** Every selector that says what a surface is, without its factor. */
export function selectorsOf(rules: BakeRules): Conditions[] {
  const lists = [
    ...LISTS.map((list) => rules[list] ?? []),
    costsOf(rules),
    ...Object.values(rules.areas ?? {}),
  ];
  return lists
    .flat()
    .map((selector) => ({ ...withoutExtras(selector), optional: conditionsOf(selector).optional }));
}

/** Rules from a file need not be optional. Those that an edit has left with nothing to match become so. */
export function mendedRules(level: Level, rules: BakeRules): BakeRules {
  const strict = selectorsOf(rules).filter(({ optional }) => !optional);
  if (strict.length === 0) return rules;
  const surfaces = surfacesOf(digestOf(level, strict), strict);
  const idle = new Set(strict.filter((_, index) => surfaces[index].length === 0).map(keyOf));
  if (idle.size === 0) return rules;
  return mapSelectors(rules, (rule) => (idle.has(keyOf(rule)) ? { ...rule, optional: true } : rule));
}

/** A bare number means a tile only until the level gains a layer of values. */
export function withTileNumbersSpelt(rules: BakeRules): BakeRules {
  const isNumber = ({ name }: Conditions): boolean => /^\d+$/.test(String(name));
  if (!selectorsOf(rules).some(isNumber)) return rules;
  return mapSelectors(rules, (rule) => {
    const { name, ...rest } = rule;
    return isNumber(rule) ? { ...rest, tile: Number(name) } : rule;
  });
}

function mapSelectors(rules: BakeRules, map: (rule: CostRule) => CostRule): BakeRules {
  const mapAll = (selectors: readonly Selector[]): Conditions[] => selectors.map(conditionsOf).map(map);
  const next = { ...rules, costs: costsOf(rules).map(map), areas: mapAreas(rules, mapAll) };
  for (const list of LISTS) next[list] = mapAll(rules[list] ?? []);
  return withoutBlanks(next);
}

function mapAreas(
  { areas }: BakeRules,
  map: (selectors: readonly Selector[]) => Selector[],
): BakeRules['areas'] {
  return (
    areas && Object.fromEntries(Object.entries(areas).map(([area, selectors]) => [area, map(selectors)]))
  );
}

function costsOf({ costs = [] }: BakeRules): readonly CostRule[] {
  if (Array.isArray(costs)) return costs as CostRule[];
  return Object.entries(costs as Record<string, number>).map(([name, factor]) => ({ name, factor }));
}

function withoutExtras(selector: Selector): Conditions {
  const isCondition = ([key, value]: [string, unknown]): boolean =>
    key !== 'optional' && key !== 'factor' && value !== undefined;
  return Object.fromEntries(Object.entries(conditionsOf(selector)).filter(isCondition));
}
