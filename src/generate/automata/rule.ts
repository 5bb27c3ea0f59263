import { checkEach } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { checkKeys, checkWholeBetween } from '../../core/settings.js';
import type { Board, Stepper } from './board.js';
import { functionStepper, majorityStepper, type CellRule } from './many-states.js';
import { countingStepper, wolframStepper } from './two-states.js';

/**
 * - Text such as 'B3/S23', or two lists: the numbers of live neighbours at which a cell is born, and survives.
 * - 'majority': a cell takes the commonest state among itself and its neighbours.
 * - A Wolfram number from 0 to 255, or text such as 'rule 30': every row is a one-dimensional automaton.
 * - A function.
 */
export type AutomatonRule = string | BirthAndSurvival | number | CellRule;

interface BirthAndSurvival {
  birth: readonly number[];
  survival: readonly number[];
}

/** Without letters, survival comes first by custom: Life is 23/3. */
const NOTATIONS = [
  /^b(?<birth>\d*)\/?s(?<survival>\d*)$/,
  /^s(?<survival>\d*)\/?b(?<birth>\d*)$/,
  /^(?<survival>\d*)\/(?<birth>\d*)$/,
];
const EXPECTED = "text such as 'B3/S23', { birth, survival }, 'majority', a Wolfram number or a function";

/** A rule that is no longer text. */
type Rule = Exclude<AutomatonRule, string> | 'majority';

/** Text may name any rule but a function, in either case and with any spacing. */
export function readRule(rule: AutomatonRule): Rule {
  if (typeof rule === 'string') return parseRule(rule);
  if (typeof rule !== 'number' && (Object(rule) !== rule || Array.isArray(rule)))
    throw invalidArgument('rule', rule, EXPECTED);
  return rule;
}

export function stepperOf(board: Board, rule: Rule): Stepper {
  if (rule === 'majority') return majorityStepper(board);
  if (typeof rule === 'function') return functionStepper(board, rule);
  if (typeof rule === 'number') {
    checkWholeBetween('A Wolfram rule', rule, 0, 255);
    return wolframStepper(board, rule);
  }
  checkKeys('rule', rule, ['birth', 'survival']);
  const bitsOf = (part: keyof BirthAndSurvival): number => {
    checkEach(`rule.${part}`, rule[part], (name, count) =>
      checkWholeBetween(`With ${board.neighbors} neighbours, ${name}`, count, 0, board.neighbors),
    );
    return rule[part].reduce((bits, count) => bits | (1 << count), 0);
  };
  return countingStepper(board, bitsOf('birth'), bitsOf('survival'));
}

function parseRule(text: string): Rule {
  const trimmed = text.trim().toLowerCase();
  if (trimmed === 'majority') return trimmed;
  const wolfram = /^(?:rule\s*)?(\d+)$/.exec(trimmed);
  if (wolfram) return Number(wolfram[1]);
  const plain = trimmed
    .replace(/[\s,_]/g, '')
    .replace(/(\d)-(\d)/g, (range, first: string, last: string) =>
      first <= last ? '0123456789'.slice(Number(first), Number(last) + 1) : range,
    );
  const digits = NOTATIONS.map((notation) => notation.exec(plain)?.groups).find(Boolean);
  if (!digits) throw invalidArgument('rule', text, EXPECTED);
  return { birth: Array.from(digits.birth, Number), survival: Array.from(digits.survival, Number) };
}
