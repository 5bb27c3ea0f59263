import { PolkuError, readWaypointGraphs, saveSpace, type BakeRules } from 'polku';
import { loadStudioProject, loadTerrain, readBakeRules, readTerrainRecipe } from 'polku/formats';
import type { TerrainSettings } from 'polku/generate';
import { createProject } from '../../project/project.js';
import { baseName, extensionOf, freeName, listOf, stemOf } from '../names.js';
import { mapValues, snapshotOf, snapshotOfSaved, type Snapshot } from '../snapshot.js';
import { Bundle } from './bundle.js';
import { contentOf, type GivenFile } from './given.js';
import { documentOf, kindOf, levelNamesOf, type Kind } from './kinds.js';
import { asPng, findArt, missingArtOf, readMap } from './read-map.js';
import { unzipAll } from './zip.js';

export interface Request {
  files: readonly GivenFile[];
  /** The pictures that the current level lacks. */
  awaitedArt?: readonly string[];
  /** Those that it has, which a file of the same name replaces. */
  heldArt?: readonly string[];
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
  | { kind: 'recipe'; settings: Partial<TerrainSettings> }
  | ({ kind: 'additions' } & Additions);

type Sorted = GivenFile & { kind: Kind };

/** Finds out what the files are, and reads them or says what must be asked first. It changes nothing. */
export async function readFiles(request: Request): Promise<Outcome> {
  const given = await unzipAll(request.files);
  const files = await Promise.all(given.map(async (file) => ({ ...file, kind: await kindOf(file) })));
  const bundle = new Bundle(files);
  let choices =
    request.path === undefined
      ? ofKind(files, 'map', 'project', 'terrain')
      : files.filter(({ path }) => path === request.path).slice(-1);
  if (choices.length === 0) {
    const { awaitedArt = [], heldArt = [] } = request;
    const art = await findArtFor(awaitedArt, heldArt, bundle);
    const extras = ofKind(files, 'rules', 'graphs');
    // Images that come with a tileset are its art.
    choices = ofKind(files, 'part').length > 0 ? [] : ofKind(files, 'recipe', 'image');
    if (art.size > 0 || (choices.length === 0 && extras.length > 0))
      return { kind: 'additions', ...(await readExtras(extras)), art };
  }
  if (choices.length > 1) return { kind: 'which-file', paths: choices.map(({ path }) => path).sort() };
  const file = choices.at(0) ?? onlyFile(files);
  if (file.kind === 'recipe') return { kind: 'recipe', settings: await readRecipe(file) };
  const outcome = await readProject(file, bundle, request.level);
  if (outcome.kind !== 'project') return outcome;
  const { snapshot, warnings } = outcome;
  for (const kind of ['rules', 'graphs'] as const) {
    try {
      const { rules = snapshot.rules, graphs } = await readExtras(ofKind(companionsOf(file, files), kind));
      Object.assign(snapshot, { rules, graphs: withGraphs(snapshot.graphs, graphs) });
    } catch (error) {
      // A game's folder holds all sorts of JSON, which must not keep its map from opening.
      warnings.push(`Left out ${(error as Error).message}`);
    }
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

async function findArtFor(
  awaited: readonly string[],
  held: readonly string[],
  bundle: Bundle,
): Promise<Snapshot['art']> {
  const paths = [...awaited, ...held];
  const clear = await findArt(paths, bundle);
  // A name that fits several pictures is meant for the one that is missing.
  const art = clear.size > 0 ? clear : await findArt(awaited, bundle);
  const unclear = art.size === 0 ? paths.filter((path) => bundle.namesakesOf(path).length > 0) : [];
  if (unclear.length === 0) return art;
  throw new Error(
    `The names alone do not tell which image is ${listOf(unclear)}. Drop the folders that hold them.`,
  );
}

/** A file of no known kind is tried as a map, whose reader can best say what is wrong with it. */
function onlyFile(files: readonly Sorted[]): Sorted {
  const table = files.find(({ path }) => ['csv', 'tsv'].includes(extensionOf(path)));
  const only = files.length === 1 ? files[0] : (ofKind(files, 'part').at(0) ?? table);
  if (only) return only;
  if (files.length === 0) throw new Error('There are no files to open.');
  throw new Error(`There is no map or project among ${listOf(files.map(({ path }) => baseName(path)))}.`);
}

async function readProject(file: Sorted, bundle: Bundle, level: Request['level']): Promise<Outcome> {
  const { path, kind } = file;
  if (kind === 'space')
    throw new Error(`${path}: A baked space cannot be edited. Open the level that it came from.`);
  const opened = async (snapshot: Snapshot, warnings: string[] = []): Promise<Outcome> => {
    const found = await findArt(missingArtOf(snapshot), bundle, path);
    return {
      kind: 'project',
      snapshot: { ...snapshot, art: new Map([...snapshot.art, ...found]) },
      warnings,
    };
  };
  if (kind === 'project') return opened(await readSaved(file));
  if (kind === 'terrain') return opened(await readTerrain(file));
  const names = await levelNamesOf(file);
  if (level === undefined && names.length > 1) return { kind: 'which-level', path, names };
  const reading = await readMap(kind === 'image' ? await asPng(file) : file, bundle, level);
  if ('missing' in reading) return { kind: 'missing', path, missing: reading.missing };
  const name = names.length > 1 ? `${stemOf(path)} ${reading.level.name}` : stemOf(path);
  return opened(snapshotOf(createProject({ name, level: reading.level })), reading.warnings);
}

export function readSaved(file: GivenFile): Promise<Snapshot> {
  return about(file, (bytes) => snapshotOfSaved(loadStudioProject(bytes)));
}

async function readTerrain(file: GivenFile): Promise<Snapshot> {
  const terrain = await about(file, loadTerrain);
  return snapshotOf(createProject({ name: stemOf(file.path), terrain, level: terrain.level }));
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
      `${listOf(rulesFiles.map(({ path }) => path))}: Each holds baking rules. Open only one of them.`,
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

async function readRecipe(file: GivenFile): Promise<Partial<TerrainSettings>> {
  const document = await documentOf(file);
  // The Generate tab picks a seed for a recipe that has none.
  const settings = await about(file, (bytes) => readTerrainRecipe(bytes, { seed: 0 }));
  return { ...settings, seed: document.seed as TerrainSettings['seed'] | undefined };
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
