import { baseName } from '../names.js';
import type { GivenFile } from './given.js';

/** Files that were given together, and the way from a reference to one of them. */
export class Bundle {
  readonly #filesByName = new Map<string, Map<string, GivenFile>>();

  /** Of two with one path, the later counts. */
  constructor(files: readonly GivenFile[]) {
    for (const file of files) {
      const name = folded(baseName(file.path));
      const namesakes = this.#filesByName.get(name) ?? new Map<string, GivenFile>();
      this.#filesByName.set(name, namesakes.set(file.path, file));
    }
  }

  namesakesOf(reference: string): GivenFile[] {
    return [...(this.#filesByName.get(folded(baseName(normalised(reference))))?.values() ?? [])];
  }

  /** The file at that path or, failing that, the only one whose path ends most like it. */
  find(reference: string): GivenFile | undefined {
    return onlyBest(this.namesakesOf(reference), (file) => likeness(file.path, reference));
  }

  /** As `find` for each. A file that several different references lead to goes only to the one that is most like it. */
  findAll(references: readonly string[]): (GivenFile | undefined)[] {
    const found = references.map((reference) => this.find(reference));
    const claimants = new Map<GivenFile | undefined, Set<string>>();
    const keyOf = (index: number): string => folded(normalised(references[index]));
    found.forEach((file, index) =>
      claimants.set(file, (claimants.get(file) ?? new Set<string>()).add(keyOf(index))),
    );
    return found.map((file, index) => {
      const owner =
        file && onlyBest([...(claimants.get(file) ?? [])], (key) => likeness(folded(file.path), key));
      return owner === keyOf(index) ? file : undefined;
    });
  }
}

/** Where a path that a level gives leads, from the level's own file. */
export function beside(file: string, path: string): string {
  return file.slice(0, file.lastIndexOf('/') + 1) + path;
}

function onlyBest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map(scoreOf);
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? items.at(scores.indexOf(best)) : undefined;
}

function normalised(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Counts the last parts that two paths share. Letter case only breaks ties. */
function likeness(given: string, reference: string): number {
  const [path, wanted] = [given, reference].map(normalised);
  const [parts, wantedParts] = [path, wanted].map((each) => folded(each).split('/').reverse());
  const differing = parts.findIndex((part, index) => part !== wantedParts[index]);
  const shared = differing < 0 ? parts.length : differing;
  const isWhole = shared === parts.length && shared === wantedParts.length;
  return (
    8 * shared +
    4 * Number(isWhole) +
    2 * Number(path === wanted) +
    Number(baseName(path) === baseName(wanted))
  );
}

function folded(name: string): string {
  return name.normalize().toLowerCase();
}
