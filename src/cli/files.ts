import { existsSync, readFileSync, statSync } from 'node:fs';
import { textOf } from '../formats/files/text.js';
import { aboutFile, checkReadable, writeWholeFiles } from '../node/files.js';
import { badFlag } from './flags.js';

/** A file that a command has read or that its level refers to, and what a message calls it. */
export interface Input {
  file: string;
  role: string;
}

export function readBytes(file: string): Uint8Array {
  checkReadable(file);
  return readFileSync(file);
}

export function readTextFile<Result>(file: string, parse: (text: string) => Result): Result {
  return aboutFile(file, () => parse(textOf(readBytes(file))));
}

/** Writes all of the files or none, and none over an input. */
export function writeOutputs(
  outputs: readonly { name: string; content: Uint8Array | string }[],
  inputs: readonly Input[],
): void {
  for (const { name } of outputs) {
    const input = inputs.find(({ file }) => isSameFile(file, name));
    if (input) throw badFlag(`Writing ${name} would overwrite ${input.role}. Choose another name.`);
  }
  writeWholeFiles(outputs);
}

/** Whether two names lead to one file, through links or a difference in case too. */
export function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false;
  const [first, second] = [one, other].map((file) => statSync(file, { bigint: true }));
  return first.dev === second.dev && first.ino === second.ino;
}
