import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { checkFileSize } from '../formats/files/limits.js';
import { badFile, errorAt } from '../formats/files/problems.js';

const SYSTEM_PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: 'No such file or folder.',
  ENOTDIR: 'Part of the path is not a folder.',
  EACCES: 'Permission denied.',
  EPERM: 'Permission denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  ENAMETOOLONG: 'The name is too long.',
};

/** A system error as bad input, in plain words. Any other error passes unchanged. */
export function inPlainWords(error: unknown): unknown {
  if (!(error instanceof Error && 'code' in error) || error.name === 'PolkuError') return error;
  return badFile(SYSTEM_PROBLEMS[String(error.code)] ?? error.message);
}

/** Does some work on a file, and puts the file's name on any bad input or system error that comes of it. */
export function aboutFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw errorAt(file, inPlainWords(error));
  }
}

export function checkReadable(file: string): void {
  checkFileSize(sizeOfPlainFile(file));
}

/** The path as the disk spells it, for a reference made where letter case and the form of accents do not count. */
export function spelledAsOnDisk(path: string): string {
  if (existsSync(path) || dirname(path) === path) return path;
  const folder = spelledAsOnDisk(dirname(path));
  if (!existsSync(folder)) return path;
  const folded = (name: string): string => name.normalize().toLowerCase();
  const matches = readdirSync(folder).filter((name) => folded(name) === folded(basename(path)));
  if (matches.length > 1) throw badFile(`It could mean ${matches.join(' or ')}. Correct its letter case.`);
  return join(folder, matches.at(0) ?? basename(path));
}

/** Writes beside each file and only then renames, so that a full disk or a bad name replaces none of them. */
export function writeWholeFiles(files: readonly { name: string; content: Uint8Array | string }[]): void {
  const drafts: { name: string; draft: string; target: string }[] = [];
  try {
    for (const { name, content } of files) {
      aboutFile(name, () => {
        const exists = existsSync(name);
        if (exists) sizeOfPlainFile(name);
        // A rename would replace a symbolic link, not the file that it stands for.
        const target = exists ? realpathSync(name) : name;
        const draft = join(dirname(target), `.polku-${randomUUID()}.tmp`);
        drafts.push({ name, draft, target });
        writeFileSync(draft, content, { flag: 'wx' });
      });
    }
    for (const { name, draft, target } of drafts) aboutFile(name, () => renameSync(draft, target));
  } finally {
    for (const { draft } of drafts) if (existsSync(draft)) rmSync(draft);
  }
}

/** Refuses folders, and pipes and devices, which have no size to check. */
function sizeOfPlainFile(file: string): number {
  const stats = statSync(file);
  if (stats.isFile()) return stats.size;
  throw badFile(`This is ${stats.isDirectory() ? 'a folder' : 'a pipe or a device'}, not a file.`);
}
