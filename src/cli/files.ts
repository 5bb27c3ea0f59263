import { existsSync, readFileSync, statSync } from 'node:fs';
import { textOf } from '../formats/files/text.js';
import { aboutFile, checkReadable, writeWholeFiles } from '../node/files.js';

export function readTextFile<Result>(file: string, parse: (text: string) => Result): Result {
  return aboutFile(file, () => {
    checkReadable(file);
    return parse(textOf(readFileSync(file)));
  });
}

export function writeWholeFile(name: string, content: Uint8Array | string): void {
  writeWholeFiles([{ name, content }]);
}

/** Whether two names lead to one file, through links or a difference in case too. */
export function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false;
  const [first, second] = [one, other].map((file) => statSync(file, { bigint: true }));
  return first.dev === second.dev && first.ino === second.ino;
}
