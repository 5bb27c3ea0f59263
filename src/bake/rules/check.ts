import {
  checkCallback,
  checkChoice,
  checkCount,
  checkEach,
  checkFlag,
  checkNonNegative,
} from '../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { checkKeys } from '../../core/settings.js';
import { checkFactor } from '../../core/surface.js';
import { DIAGONALS } from '../../grid/lattice/moves.js';
import type { BakeRules, Conditions, Selector } from './rules.js';

/** A check for each key that an object may have. */
type Checks<Fields> = { [Key in keyof Fields]-?: (name: string, value: NonNullable<Fields[Key]>) => void };

const CONDITION_CHECKS: Checks<Conditions> = {
  name: checkNameOrNumber,
  layer: checkName,
  class: checkName,
  property: checkName,
  equals: checkPlainValue,
  tileset: checkName,
  tile: (name, ids) => checkOneOrMore(name, ids, checkTileId),
  value: (name, values) => checkOneOrMore(name, values, checkNameOrNumber),
  empty: checkFlag,
  optional: checkFlag,
};

const RULE_CHECKS: Checks<BakeRules> = {
  solid: checkSelectors,
  open: checkSelectors,
  opaque: checkSelectors,
  transparent: checkSelectors,
  costs: checkCosts,
  areas: checkAreas,
  conventions: checkFlag,
  diagonals: (name, diagonals) => checkChoice(name, diagonals, DIAGONALS),
  subdivisions: checkCount,
  waypoints: checkSelectors,
  links: (name, links) => checkEach(name, links, checkName),
  joinWithin: checkNonNegative,
  onWarning: checkCallback,
};

export function checkRules(rules: BakeRules): void {
  checkFields('rules', rules, RULE_CHECKS, "an object, such as { solid: ['Walls'] }");
}

/** Unlike `Array.isArray`, it narrows a list that is read-only. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

function checkRecord(name: string, value: unknown, expected: string): void {
  const isRecord = Object.prototype.toString.call(value) === '[object Object]';
  if (!isRecord) throw invalidArgument(name, value, expected);
}

function checkFields<Fields extends object>(
  name: string,
  fields: Fields,
  checks: Checks<Fields>,
  expected: string,
): void {
  checkRecord(name, fields, expected);
  checkKeys(name, fields, Object.keys(checks));
  for (const [key, value] of Object.entries(fields)) {
    if (value !== undefined) checks[key as keyof Fields](`${name}.${key}`, value as never);
  }
}

export function checkSelectors(name: string, selectors: readonly Selector[]): void {
  if (!isList(selectors)) throw invalidArgument(name, selectors, "a list, such as ['Walls']");
  checkEach(name, selectors, (label, selector) => {
    if (typeof selector === 'string' || typeof selector === 'number') checkNameOrNumber(label, selector);
    else
      checkConditions(label, selector, CONDITION_CHECKS, "a name, or an object such as { layer: 'Walls' }");
  });
}

function checkConditions<Fields extends Conditions>(
  name: string,
  conditions: Fields,
  checks: Checks<Fields>,
  expected: string,
): void {
  checkFields(name, conditions, checks, expected);
  const { layer, property, equals, tileset, tile, value, empty } = conditions;
  if (equals !== undefined && property === undefined)
    throw invalidArgument(`${name}.property`, property, 'the name of the property that `equals` is about');
  if (empty && layer === undefined)
    throw invalidArgument(`${name}.layer`, layer, 'the name of the layer whose empty cells are meant');
  if ((conditions.name ?? layer ?? conditions.class ?? property ?? tileset ?? tile ?? value) !== undefined)
    return;
  throw new PolkuError(
    'invalid-argument',
    `${name} chooses nothing. Give it a name, layer, class, property, tileset, tile or value.`,
  );
}

function checkCosts(name: string, costs: NonNullable<BakeRules['costs']>): void {
  if (!isList(costs)) {
    checkRecord(name, costs, 'an object such as { Mud: 3 }, or a list');
    for (const [key, factor] of Object.entries(costs)) {
      checkName(`Each key of ${name}`, key);
      checkFactor(`${name}[${describe(key)}]`, factor);
    }
    return;
  }
  checkEach(name, costs, (label, rule) => {
    const checks = { ...CONDITION_CHECKS, factor: checkFactor };
    checkConditions(label, rule, checks, 'an object, such as { tile: 7, factor: 3 }');
    if (rule.factor === undefined && rule.property === undefined)
      throw invalidArgument(`${label}.factor`, rule.factor, 'a number, unless a `property` holds it');
  });
}

function checkAreas(name: string, areas: NonNullable<BakeRules['areas']>): void {
  checkRecord(name, areas, "an object, such as { water: ['River'] }");
  for (const [area, selectors] of Object.entries(areas))
    checkSelectors(`${name}[${describe(area)}]`, selectors);
}

function checkOneOrMore<Item>(
  name: string,
  items: Item | readonly Item[],
  check: (name: string, item: Item) => void,
): void {
  if (!isList(items)) check(name, items);
  else if (items.length > 0) checkEach(name, items as Item[], check);
  else throw invalidArgument(name, items, 'one, or a list of at least one');
}

function checkName(name: string, text: string): void {
  if (typeof text !== 'string' || text.trim() === '') throw invalidArgument(name, text, 'a name');
}

function checkNameOrNumber(name: string, value: string | number): void {
  if (typeof value !== 'number') checkName(name, value);
  else if (!Number.isInteger(value)) throw invalidArgument(name, value, 'a name or a whole number');
}

function checkTileId(name: string, id: number): void {
  if (!(Number.isInteger(id) && id >= 0)) throw invalidArgument(name, id, 'a whole number, 0 or more');
}

function checkPlainValue(name: string, value: unknown): void {
  if (!['string', 'number', 'boolean'].includes(typeof value))
    throw invalidArgument(name, value, 'text, a number, true or false');
}
