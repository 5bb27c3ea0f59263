import { Option } from 'commander';
import { PolkuError } from '../../core/errors.js';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** Text in quotes, which is the user's own and must stay as it is, or else a word. */
const QUOTE_OR_WORD = /"(?:[^"\\]|\\.)*"|\w+/g;
const BEFORE_A_SETTING = /\b(set|lower|use for) $/i;
const AFTER_A_SETTING = /^( must |: )/;

/** An option that gives a numeric setting. */
export function numberOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser(numberOrText);
}

/** What is no number is left for the library to refuse, since only it knows the setting's range. */
export function numberOrText(text: string): number | string {
  return DECIMAL.test(text) ? Number(text) : text;
}

export function sizeOptions(width: number, height: number): Option[] {
  return [
    numberOption('--width <cells>', `how many cells across (default: ${width})`),
    numberOption('--height <cells>', `how many cells down (default: ${height})`),
  ];
}

/** Runs a generator. If it refuses, the message names the flags of these options in place of their settings. */
export function namingFlags<Result>(options: readonly Option[], generate: () => Result): Result {
  try {
    return generate();
  } catch (error) {
    if (!(error instanceof PolkuError)) throw error;
    throw new PolkuError(error.code, options.reduce(withFlag, error.message));
  }
}

/** A name of one word, such as `locks`, is also plain English, and is the setting only in a few phrases. */
function withFlag(message: string, option: Option): string {
  const [name, flag] = [option.attributeName(), `--${option.name()}`];
  if (option.negate) return message.replace(`set ${name} to false`, `add ${flag}`);
  return message.replace(QUOTE_OR_WORD, (word, at: number) => {
    if (word !== name) return word;
    const isSubject = at === 0 && AFTER_A_SETTING.test(message.slice(name.length));
    return /[A-Z]/.test(name) || isSubject || BEFORE_A_SETTING.test(message.slice(0, at)) ? flag : word;
  });
}
