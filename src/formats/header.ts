import { describe, PolkuError } from '../core/errors.js';
import { checkGridSize } from '../core/cells/size.js';
import { fieldsOf, lineError, shortLineError, wholeNumber, type Line, type LineReader } from './lines.js';

export interface Size {
  width: number;
  height: number;
}

/** One `name value` line. */
export interface Setting {
  line: Line;
  value: string;
}

/** The value on a line that must begin with `name`. */
export function readSetting(lines: LineReader, name: string): Setting {
  const line = lines.expect(`the "${name}" line`);
  if (nameOf(line) !== name) throw unexpectedLine(line, [name]);
  return settingOf(line);
}

/** Reads each named setting once, in any order, and then the line that holds only the word `end`. */
export function readHeader<Name extends string>(
  lines: LineReader,
  names: readonly Name[],
  end: string,
): Record<Name, Setting> {
  const header = {} as Record<Name, Setting>;
  let missing = names;
  while (missing.length > 0) {
    const line = lines.expect(`the "${missing[0]}" line`);
    const name = missing.find((candidate) => candidate === nameOf(line));
    if (name === undefined) throw unexpectedLine(line, missing);
    header[name] = settingOf(line);
    missing = missing.filter((other) => other !== name);
  }
  const line = lines.expect(`the "${end}" line`);
  if (line.text.toLowerCase() !== end) throw unexpectedLine(line, [end]);
  return header;
}

/** Refuses a setting that has any value but the one that can be read. */
export function requireValue({ line, value }: Setting, wanted: string): void {
  if (value.toLowerCase().replace(/\s+/g, ' ') === wanted) return;
  throw shortLineError(
    line,
    `is ${describe(line.text)}`,
    `Only "${nameOf(line)} ${wanted}" can be read here.`,
  );
}

export function sizeOf(header: Record<keyof Size, Setting>): Size {
  const width = wholeNumber(header.width.line, 'the width', header.width.value, 1);
  const height = wholeNumber(header.height.line, 'the height', header.height.value, 1);
  checkSizeAt(width > height ? header.width.line : header.height.line, width, height);
  return { width, height };
}

/** Refuses a size past the grid's limit, naming the line that asks for it. */
export function checkSizeAt(line: Line, width: number, height: number): void {
  try {
    checkGridSize(width, height);
  } catch (error) {
    if (!(error instanceof PolkuError)) throw error;
    throw new PolkuError(error.code, `Line ${line.number}: ${error.message}`);
  }
}

function nameOf(line: Line): string {
  return fieldsOf(line)[0].toLowerCase();
}

function settingOf(line: Line): Setting {
  const name = nameOf(line);
  const value = line.text.slice(name.length).trim();
  if (value === '') throw shortLineError(line, `has no value after "${name}"`, 'Add one.');
  return { line, value };
}

function unexpectedLine(line: Line, names: readonly string[]): PolkuError {
  const problem = `is ${describe(line.text)}, where the "${names.join('" or "')}" line should be.`;
  const isCut = line.isOpenEnded && names.some((name) => name.startsWith(line.text.toLowerCase()));
  return lineError(line, isCut ? `${problem} The file seems to be cut off.` : problem);
}
