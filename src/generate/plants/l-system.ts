import { checkObject, checkText } from '../../core/checks.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { Random } from '../../core/random.js';
import { checkBetween, checkKeys, checkWholeBetween } from '../../core/settings.js';

export const USUAL_GENERATIONS = 4;
const MOST_SYMBOLS = 2_000_000;
/** Over all generations, since a system that grows slowly is rewritten many times. */
const MOST_WORK = 10 * MOST_SYMBOLS;

/** What a symbol becomes: always the same, any of a list, or one of several by weight. */
export type Production = string | readonly (string | { to: string; weight?: number })[];

export interface LSystem {
  /** The symbols to start from. */
  axiom: string;
  /** By symbol. A symbol with no rule stays as it is. */
  rules: Readonly<Record<string, Production>>;
  /** How many times every symbol is rewritten, from 0 to 1000. Default 4. */
  generations?: number;
}

/** The settings of `expandLSystem`. A system that passes 2,000,000 symbols throws 'too-large'. */
export interface LSystemSettings extends LSystem {
  /** Needed only if a rule has a choice. */
  seed?: number | string;
}

/** Each choice as its symbols, and the running sum of the weights. */
type Choices = { symbols: string[]; upTo: number }[];

/** The symbols of an L-system after some generations. White space is left out. */
export function expandLSystem(settings: LSystemSettings): string {
  checkKeys('settings', settings, ['axiom', 'rules', 'generations', 'seed']);
  const { axiom, rules, generations = USUAL_GENERATIONS, seed } = settings;
  checkWholeBetween('generations', generations, 0, 1000);
  const choicesBySymbol = readRules(rules);
  if (seed === undefined && [...choicesBySymbol.values()].some(({ length }) => length > 1))
    throw invalidArgument('seed', seed, 'given, since a rule has a choice');
  const random = new Random(seed === undefined ? 0 : seed).fork('rules');
  let symbols = symbolsOf('axiom', axiom);
  let work = 0;
  for (let generation = 1; generation <= generations; generation++) {
    const next: string[] = [];
    for (const symbol of symbols) {
      const choices = choicesBySymbol.get(symbol);
      if (choices) for (const added of choose(choices, random)) next.push(added);
      else next.push(symbol);
      if (next.length > MOST_SYMBOLS || work + next.length > MOST_WORK) throw runaway(generation);
    }
    work += next.length;
    symbols = next;
  }
  return symbols.join('');
}

function runaway(generation: number): PolkuError {
  const limit = `${MOST_SYMBOLS} symbols, or ${MOST_WORK} over all generations`;
  const problem = `The L-system runs away: generation ${generation} passes the limit of ${limit}`;
  return new PolkuError('too-large', `${problem}. Set generations to ${generation - 1} or less.`);
}

function choose(choices: Choices, random: Random): string[] {
  let [low, high] = [0, choices.length - 1];
  const drawn = high > 0 ? random.next() * choices[high].upTo : 0;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (drawn < choices[middle].upTo) high = middle;
    else low = middle + 1;
  }
  return choices[low].symbols;
}

function symbolsOf(name: string, text: string): string[] {
  checkText(name, text);
  if (text.length > MOST_SYMBOLS)
    throw new PolkuError('too-large', `${name} is longer than the limit of ${MOST_SYMBOLS} symbols.`);
  return Array.from(text.replace(/\s/g, ''));
}

function readRules(rules: LSystem['rules']): Map<string, Choices> {
  checkObject('rules', rules);
  if (Symbol.iterator in rules)
    throw invalidArgument('rules', rules, "a plain object, such as { F: 'F[+F]F' }");
  return new Map(
    Object.entries(rules).map(([symbol, production]) => {
      if (!/^\S$/u.test(symbol)) throw invalidArgument('A key of rules', symbol, 'one character');
      return [symbol, readProduction(`rules[${describe(symbol)}]`, production)];
    }),
  );
}

function readProduction(name: string, production: Production): Choices {
  if (typeof production === 'string') return [{ symbols: symbolsOf(name, production), upTo: 1 }];
  const given: unknown = production;
  if (!Array.isArray(given)) throw invalidArgument(name, production, 'a string, or a list of choices');
  let upTo = 0;
  const choices = Array.from(production, (choice, index) => {
    const full = typeof choice === 'string' ? { to: choice } : choice;
    checkKeys(`${name}[${index}]`, full, ['to', 'weight']);
    const { to, weight = 1 } = full;
    checkBetween(`${name}[${index}].weight`, weight, 0, 1e9);
    return { symbols: symbolsOf(`${name}[${index}].to`, to), upTo: (upTo += weight) };
  });
  if (upTo === 0) throw invalidArgument(name, production, 'a list with a weight above 0');
  return choices;
}
