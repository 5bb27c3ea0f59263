import { PolkuError, readWaypointGraphs, saveSpace, type BakeRules } from 'polku';
import { loadStudioProject, loadTerrain, readBakeRules, readTerrainRecipe } from 'polku/formats';
import type { TerrainSettings } from 'polku/generate';
import { createProject } from '../../project/project.js';
import { baseName, freeName, listOf, stemOf } from '../names.js';
import { mapValues, snapshotOf, snapshotOfSaved, type Snapshot } from '../snapshot.js';
import { Bundle, contentOf, unzipAll, type GivenFile } from './bundle.js';
import { documentOf, kindOf, levelNamesOf, type Kind } from './kinds.js';
import { asPng, findArt, missingArtOf, readMap } from './read-map.js';

export interface Request {
  files: readonly GivenFile[];
  /** The pictures that the current level lacks. */
  awaitedArt?: readonly string[];
  /** Which file to open, and which of its levels. */
  path?: string;
  level?: string | number;
}

/** What may be added to a project that is open. */
export interface Additions {
  rules?: BakeRules;
  graphs: Snapshot['graphs'];
  art: Snapshot['art'];
}

export type Question =
  | { kind: 'which-file'; paths: string[] }
  | { kind: 'which-level'; path: string; names: string[] }
  | { kind: 'missing'; path: string; missing: string };

export type Outcome =
  | Question
  | { kind: 'project'; snapshot: Snapshot; warnings: string[] }
  | { kind: 'recipe'; settings: TerrainSettings }
  | ({ kind: 'additions' } & Additions);

type Sorted = GivenFile & { kind: Kind };

/** Finds out what the files are, and reads them or says what must be asked first. It changes nothing. */
export async function readFiles(request: Request): Promise<Outcome> {
  const given = await unzipAll(request.files);
  const files = await Promise.all(given.map(async (file) => ({ ...file, kind: await kindOf(file) })));
  const bundle = new Bundle(files);
  let choices = request.path === undefined ? ofKind(files, 'map', 'project', 'terrain') : [];
  if (request.path !== undefined) choices = files.filter(({ path }) => path === request.path).slice(-1);
  if (choices.length === 0) {
    const art = await findArt(request.awaitedArt ?? [], bundle);
    const canBeMask = art.size === 0 && ofKind(files, 'part').length === 0;
    choices = ofKind(files, 'recipe', ...(canBeMask ? (['image'] as const) : []));
    const extras = ofKind(files, 'rules', 'graphs');
    if (art.size > 0 || (choices.length === 0 && extras.length > 0))
      return { kind: 'additions', ...(await readExtras(extras)), art };
  }
  if (choices.length > 1) return { kind: 'which-file', paths: choices.map(({ path }) => path).sort() };
  const file = choices.at(0) ?? onlyFile(files);
  if (file.kind === 'recipe') return { kind: 'recipe', settings: await readRecipe(file) };
  const outcome = await readProject(file, bundle, request.level);
  if (outcome.kind === 'project') {
    const { rules, graphs } = await readExtras(companionsOf(file, files));
    outcome.snapshot.rules = rules ?? outcome.snapshot.rules;
    outcome.snapshot.graphs = withGraphs(outcome.snapshot.graphs, graphs);
  }
  return outcome;
}

/** A graph whose name is taken gets a number after it, so that none is lost. */
export function withGraphs<Graph>(graphs: Map<string, Graph>, added: Map<string, Graph>): Map<string, Graph> {
  const all = new Map(graphs);
  for (const [name, graph] of added)
    all.set(
      freeName(name, (other) => all.has(other)),
      graph,
    );
  return all;
}

function ofKind(files: readonly Sorted[], ...kinds: Kind[]): Sorted[] {
  return files.filter(({ kind }) => kinds.includes(kind));
}

/** A file of no known kind is tried as a map, whose reader can best say what is wrong with it. */
function onlyFile(files: readonly Sorted[]): Sorted {
  const only = files.length === 1 ? files[0] : ofKind(files, 'part').at(0);
  if (only) return only;
  if (files.length === 0) throw new Error('There are no files to open.');
  throw new Error(`There is no map or project among ${listOf(files.map(({ path }) => baseName(path)))}.`);
}

async function readProject(file: Sorted, bundle: Bundle, level: Request['level']): Promise<Outcome> {
  const { path, kind } = file;
  if (kind === 'project' || kind === 'terrain') {
    const snapshot = await about(file, (bytes) => {
      if (kind === 'project') return snapshotOfSaved(loadStudioProject(bytes));
      const terrain = loadTerrain(bytes);
      return snapshotOf(createProject({ name: stemOf(path), terrain, level: terrain.level }));
    });
    return { kind: 'project', snapshot, warnings: [] };
  }
  const names = await levelNamesOf(file);
  if (level === undefined && names.length > 1) return { kind: 'which-level', path, names };
  const reading = await readMap(kind === 'image' ? await asPng(file) : file, bundle, level);
  if ('missing' in reading) return { kind: 'missing', path, missing: reading.missing };
  const name = names.length > 1 ? `${stemOf(path)} ${reading.level.name}` : stemOf(path);
  const project = createProject({ name, level: reading.level });
  project.art = await findArt(missingArtOf(project), bundle, path);
  return { kind: 'project', snapshot: snapshotOf(project), warnings: reading.warnings };
}

/** Among several maps, rules and waypoints belong only to the one that they are named after. */
function companionsOf(file: Sorted, files: readonly Sorted[]): Sorted[] {
  const extras = ofKind(files, 'rules', 'graphs');
  if (ofKind(files, 'map', 'project', 'terrain').length <= 1) return extras;
  const start = file.path.replace(/\w+$/, '');
  return file.kind === 'project' ? [] : extras.filter(({ path }) => path.startsWith(start));
}

async function readExtras(files: readonly Sorted[]): Promise<Omit<Additions, 'art'>> {
  const rulesFiles = ofKind(files, 'rules');
  if (rulesFiles.length > 1)
    throw new Error(
      `${listOf(rulesFiles.map(({ path }) => path))} all hold baking rules. Open only one of them.`,
    );
  const extras: Omit<Additions, 'art'> = { graphs: new Map() };
  for (const file of files) {
    await about(file, (bytes) => {
      const text = new TextDecoder().decode(bytes);
      if (file.kind === 'rules') extras.rules = readBakeRules(text);
      else {
        const graphs = new Map(Object.entries(readWaypointGraphs(text)));
        extras.graphs = withGraphs(extras.graphs, mapValues(graphs, saveSpace));
      }
    });
  }
  return extras;
}

async function readRecipe(file: GivenFile): Promise<TerrainSettings> {
  const options = 'seed' in (await documentOf(file)) ? {} : { seed: 1 };
  return about(file, (bytes) => readTerrainRecipe(bytes, options));
}

/** Puts the file's name on what its reader finds wrong. */
async function about<Result>(file: GivenFile, read: (bytes: Uint8Array) => Result): Promise<Result> {
  const bytes = await contentOf(file);
  try {
    return read(bytes);
  } catch (error) {
    throw error instanceof PolkuError ? new PolkuError(error.code, `${file.path}: ${error.message}`) : error;
  }
}
