import { badFile, describe, type PolkuError } from '../core/errors.js';

/** A line that is not blank. */
export interface Line {
  /** Counted from 1, blank lines included, as an editor shows it. */
  readonly number: number;
  /** Without the white space at either end, or a byte order mark. */
  readonly text: string;
  /** No line break follows, as at the end of a file that was cut off. */
  readonly isOpenEnded: boolean;
}

/** Hands out the lines of a text one at a time, so that a bad header is refused before the rest is split. */
export class LineReader {
  private readonly text: string;
  private readonly lineBreak = /\r\n?|\n/g;
  private offset = 0;
  private count = 0;
  private lastNumber = 0;

  constructor(text: string) {
    this.text = text;
  }

  /** The next line that is not blank. */
  next(): Line | undefined {
    while (this.offset < this.text.length) {
      const found = this.lineBreak.exec(this.text);
      const text = this.text.slice(this.offset, found?.index).trim();
      this.offset = found ? this.lineBreak.lastIndex : this.text.length;
      this.count++;
      if (text === '') continue;
      this.lastNumber = this.count;
      return { number: this.count, text, isOpenEnded: !found };
    }
    return undefined;
  }

  /** The next line, where the file may not end yet. `wanted` says what should come. */
  expect(wanted: string): Line {
    const line = this.next();
    if (!line) throw this.endedBefore(wanted);
    return line;
  }

  endedBefore(wanted: string): PolkuError {
    if (this.lastNumber === 0) return badFile('The file is empty.');
    return badFile(`The file ends at line ${this.lastNumber}, before ${wanted}. It seems to be cut off.`);
  }

  *[Symbol.iterator](): Iterator<Line> {
    for (let line = this.next(); line; line = this.next()) yield line;
  }
}

/** `problem` continues a sentence that begins "Line 7". */
export function lineError(line: Pick<Line, 'number'>, problem: string): PolkuError {
  return badFile(`Line ${line.number} ${problem}`);
}

/** For a line that stops too soon: at the very end of the file, the likely cause is a cut. */
export function shortLineError(line: Line, problem: string, remedy: string): PolkuError {
  return lineError(line, `${problem}. ${line.isOpenEnded ? 'The file seems to be cut off.' : remedy}`);
}

export function fieldsOf(line: Line): string[] {
  return line.text.split(/\s+/);
}

export function wholeNumber(line: Line, name: string, field: string, least = 0): number {
  if (/^\d{1,15}$/.test(field) && Number(field) >= least) return Number(field);
  throw lineError(line, `has ${describe(field)} as ${name}, which must be a whole number, ${least} or more.`);
}
