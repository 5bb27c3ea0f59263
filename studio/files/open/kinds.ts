import { extensionOf } from '../names.js';
import { bytesOf } from '../snapshot.js';
import { contentOf, type GivenFile } from './given.js';

/** A 'part' is a tileset, template or LDtk level, which only a map can use. */
export type Kind =
  'map' | 'project' | 'terrain' | 'space' | 'image' | 'rules' | 'graphs' | 'recipe' | 'part' | 'unknown';

const HEAD_BYTES = 1024;
const EXTENSIONS: Partial<Record<Kind, string[]>> = {
  map: ['tmx', 'tmj', 'ldtk'],
  part: ['tsx', 'tsj', 'tx', 'tj', 'ldtkl'],
  image: ['png', 'jpg', 'jpeg', 'gif', 'webp', 'bmp', 'avif'],
};
/** A Polku file names its format in its header. */
const SAVED_NAME = /studio project|terrain project|saved space/;
const SAVED_KINDS: Partial<Record<string, Kind>> = { 'terrain project': 'terrain', 'saved space': 'space' };
const RULE_KEYS =
  'solid open opaque transparent costs areas conventions diagonals subdivisions waypoints links joinWithin'.split(
    ' ',
  );
const RECIPE_KEYS =
  'seed preset size resolution water shape relief densities landmarks surfaces catalogue'.split(' ');
/** The first line of a Moving AI, text or CSV map, unlike that of a licence or a readme. */
const PLAIN_MAP = /^\s*(type\s+octile|height\s+\d|sep=|[.#SG<>v^]+\s*$|"?-?\d[\d\s,;".e+-]*$)/im;

/** A guess from its name and its content, which the reader of that kind then confirms or refuses. */
export async function kindOf(file: GivenFile): Promise<Kind> {
  const extension = extensionOf(file.path);
  const named = Object.entries(EXTENSIONS).find(([, extensions]) => extensions.includes(extension));
  if (named) return named[0] as Kind;
  if (extension === 'json') return kindOfJson(await documentOf(file));
  if (!['polku', 'xml', 'txt', 'map', 'csv', 'tsv', ''].includes(extension) && file.path.includes('/'))
    return 'unknown';
  const head = await headOf(file);
  if (head.startsWith('PLKU') || extension === 'polku')
    return SAVED_KINDS[SAVED_NAME.exec(head)?.[0] ?? ''] ?? 'project';
  if (extension === 'xml') return /<map\b/.test(head) ? 'map' : 'part';
  return PLAIN_MAP.test(head.trimStart().split(/[\r\n]/, 1)[0]) ? 'map' : 'unknown';
}

/** The object in a JSON file. If that is broken, only the first keys are given, so that its own reader can say why. */
export async function documentOf(file: GivenFile): Promise<Record<string, unknown>> {
  try {
    return { ...(JSON.parse(new TextDecoder().decode(await contentOf(file))) as object) };
  } catch {
    const keys = (await headOf(file)).matchAll(/"(\w+)"\s*:/g);
    return Object.fromEntries(Array.from(keys, ([, key]) => [key, undefined]));
  }
}

async function headOf({ blob }: GivenFile): Promise<string> {
  return new TextDecoder().decode(await bytesOf(blob.slice(0, HEAD_BYTES)));
}

function kindOfJson(document: Record<string, unknown>): Kind {
  const has = (keys: readonly string[]): boolean => keys.some((key) => key in document);
  if (document.format === 'polku-waypoints' || has(['graphs'])) return 'graphs';
  if (has(['defs', 'layers']) || document.type === 'map') return 'map';
  if (has(['tilewidth', 'layerInstances', 'object'])) return 'part';
  if (has(['format'])) return 'unknown';
  if (has(RULE_KEYS) || Object.keys(document).join() === 'version') return 'rules';
  return has(RECIPE_KEYS) ? 'recipe' : 'unknown';
}

/** The names of an LDtk project's levels, in the order that `readLevel` numbers them. */
export async function levelNamesOf(file: GivenFile): Promise<string[]> {
  if (!['ldtk', 'json'].includes(extensionOf(file.path))) return [];
  type Named = { identifier?: unknown; levels?: unknown } | null;
  const listed = (list: unknown): Named[] => (Array.isArray(list) ? (list as Named[]) : []);
  const namesIn = (levels: unknown): string[] => listed(levels).map((level) => String(level?.identifier));
  const { levels, worlds } = await documentOf(file);
  const ofWorlds = listed(worlds).flatMap((world) =>
    namesIn(world?.levels).map((name) => `${String(world?.identifier)}/${name}`),
  );
  return [...namesIn(levels), ...ofWorlds];
}
