import { checkFileCount, isClutter, type GivenFile } from './given.js';

export function pickedFiles(files: Iterable<File>): GivenFile[] {
  const all = Array.from(files, (blob) => ({ path: blob.webkitRelativePath || blob.name, blob }));
  const kept = all.filter(({ path }) => !isClutter(path));
  checkFileCount(kept.length);
  return kept;
}

/** Call it during the event, after which the browser withdraws the items. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<GivenFile[]> {
  const entries = Array.from(items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (!entries.some((entry) => entry.isDirectory)) return pickedFiles(files);
  const found: GivenFile[] = [];
  for (const entry of entries) await gather(entry, found);
  return found;
}

async function gather(entry: FileSystemEntry, found: GivenFile[]): Promise<void> {
  if (isClutter(entry.fullPath)) return;
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    checkFileCount(found.push({ path: entry.fullPath.slice(1), blob }));
    return;
  }
  // A folder is listed a batch at a time.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next())
    for (const child of batch) await gather(child, found);
}
