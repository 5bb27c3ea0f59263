import { badFile } from './errors.js';

/** As `JSON.parse`, with any fault told in one line. `subject` begins that line, as in "The file". */
export function jsonOf(text: string, subject: string): unknown {
  if (text.trim() === '') throw badFile(`${subject} is empty.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    // Engines word this in their own ways, and older ones give only a position.
    const position = /at position (\d+)$/.exec(cause)?.[1];
    const where = position === undefined ? '' : ` on line ${lineAt(text, Number(position))}`;
    throw badFile(`${subject} is not valid JSON${where}: ${cause}. It takes no comments or trailing commas.`);
  }
}

export function lineAt(text: string, position: number): number {
  return text.slice(0, position).split(/\r\n?|\n/).length;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
