import { describe } from '../core/errors.js';
import { lineError, shortLineError, type Line } from './lines.js';

/** The characters that a kind of map is drawn with. */
export interface Alphabet {
  /** Matches any other character. */
  readonly stranger: RegExp;
  /** What to use instead, as a sentence. */
  readonly advice: string;
}

/** Checks row `y` of a map. `authority` is what set the width, as in "the header says". */
export function checkRow(line: Line, y: number, alphabet: Alphabet, width: number, authority: string): void {
  const found = alphabet.stranger.exec(line.text);
  if (found) {
    const problem = `has an unknown character, ${describe(found[0])}, at cell ${found.index},${y}.`;
    throw lineError(line, `${problem} ${alphabet.advice}`);
  }
  checkRowLength(line, line.text.length, width, authority);
}

export function checkRowLength(line: Line, length: number, width: number, authority: string): void {
  if (length === width) return;
  const problem = `has ${length} ${length === 1 ? 'cell' : 'cells'}, but ${authority} ${width}`;
  const remedy = 'Make all rows the same length.';
  throw length < width ? shortLineError(line, problem, remedy) : lineError(line, `${problem}. ${remedy}`);
}
