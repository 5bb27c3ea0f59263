import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PolkuError } from '../index.js';
import { countText } from './wording.js';

/** The largest map takes just over half of this. */
const MAX_FILE_MEBIBYTES = 128;

const SYSTEM_PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: 'No such file or folder.',
  ENOTDIR: 'Part of the path is not a folder.',
  EACCES: 'Permission denied.',
  EPERM: 'Permission denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  ENAMETOOLONG: 'The name is too long.',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'This is not UTF-8 text. If it is text, save it as UTF-8.',
};

/** Does some work on a file, and puts the file's name on any bad input or system error that comes of it. */
export function aboutFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof PolkuError) throw new PolkuError(error.code, `${file}: ${error.message}`);
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new PolkuError('invalid-file', `${file}: ${SYSTEM_PROBLEMS[String(error.code)] ?? error.message}`);
  }
}

export function readTextFile<Result>(file: string, parse: (text: string) => Result): Result {
  return aboutFile(file, () => {
    const size = sizeOfPlainFile(file);
    if (size > MAX_FILE_MEBIBYTES * 1024 * 1024) {
      throw new PolkuError(
        'too-large',
        `The file has ${countText(size)} bytes; the limit is ${MAX_FILE_MEBIBYTES} MiB.`,
      );
    }
    return parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  });
}

/** Writes beside the file and then renames, so that it is replaced whole or not at all. */
export function writeWholeFile(file: string, content: Uint8Array | string): void {
  aboutFile(file, () => {
    const exists = existsSync(file);
    if (exists) sizeOfPlainFile(file);
    // A rename would replace a symbolic link, not the file that it stands for.
    const target = exists ? realpathSync(file) : file;
    const draft = join(dirname(target), `.polku-${randomUUID()}.tmp`);
    try {
      writeFileSync(draft, content, { flag: 'wx' });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** Whether two names lead to one file, through links or a difference in case too. */
export function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false;
  const [first, second] = [one, other].map((file) => statSync(file, { bigint: true }));
  return first.dev === second.dev && first.ino === second.ino;
}

/** Refuses folders, and pipes and devices, which have no size to check. */
function sizeOfPlainFile(file: string): number {
  const stats = statSync(file);
  if (stats.isFile()) return stats.size;
  throw new PolkuError(
    'invalid-file',
    `This is ${stats.isDirectory() ? 'a folder' : 'a pipe or a device'}, not a file.`,
  );
}
