import { checkCallback, checkObject, checkText } from '../core/checks.js';
import { describe, invalidArgument } from '../core/errors.js';
import type { Level } from '../level/level.js';
import { isRecord, parseJson } from './files/json.js';
import { extensionOf } from './files/paths.js';
import { badFile } from './files/problems.js';
import { Source, type ReadFile } from './files/source.js';
import { textOf } from './files/text.js';
import { listLdtkLevels } from './ldtk/project.js';
import { chooseLevel, namesOf, type Listing } from './listing.js';
import { readCsvLevel } from './plain/csv.js';
import { readMovingAiLevel, readTextLevel } from './plain/drawn.js';
import { readMaskLevel } from './plain/mask.js';
import { isPng } from './plain/png.js';
import { readTiledMap } from './tiled/read.js';
import { parseTiledXml } from './tiled/xml.js';

/** The settings of `readLevels`, which opens no file itself. */
export interface ReadLevelsOptions {
  /**
   * Gives the content of the file, and of the tilesets, templates and levels that it refers to. Their names are
   * joined to its folder, with forward slashes. It is never asked for art.
   */
  read: ReadFile;
  /** Hears of anything that was left out or chosen for you, a line at a time. */
  onWarning?: (message: string) => void;
}

/** The settings of `readLevel`: those of `readLevels`, and which level to take. */
export interface ReadLevelOptions extends ReadLevelsOptions {
  /** Which level of an LDtk project: its name, `World/Level`, its iid, or its index. Default: the first, with a warning. */
  level?: string | number;
}

/** Reads a Tiled map, an LDtk project, a PNG mask, or a CSV, text or Moving AI map. Its content tells which. */
export async function readLevel(name: string, options: ReadLevelOptions): Promise<Level> {
  checkRequest(name, options);
  const { level } = options;
  if (!['undefined', 'string', 'number'].includes(typeof level))
    throw invalidArgument('level', level, 'a name or an index');
  return Source.start({ ...options, name }, async (bytes, source) => {
    const listings = listLevels(name, bytes, source);
    if (listings.length === 0) throw badFile('The project has no levels.');
    if (level !== undefined) return chooseLevel(listings, level).load();
    if (listings.length > 1)
      source.warn(`Reading the first of ${listings.length} levels: ${namesOf(listings)}.`);
    return listings[0].load();
  });
}

/** Reads every level of a file, in the editor's order. */
export async function readLevels(name: string, options: ReadLevelsOptions): Promise<Level[]> {
  checkRequest(name, options);
  return Source.start({ ...options, name }, async (bytes, source) => {
    const levels: Level[] = [];
    for (const listing of listLevels(name, bytes, source)) levels.push(await listing.load());
    return levels;
  });
}

function checkRequest(name: string, options: ReadLevelsOptions): void {
  checkText('name', name);
  checkObject('options', options);
  checkCallback('read', options.read);
  if (options.onWarning !== undefined) checkCallback('onWarning', options.onWarning);
}

function listLevels(name: string, bytes: Uint8Array, source: Source): Listing[] {
  const only = (load: Listing['load']): Listing[] => [{ name: '', world: '', load }];
  const extension = extensionOf(name);
  if (bytes.length === 0) throw badFile('The file is empty.');
  if (isPng(bytes)) return only(() => readMaskLevel(bytes));
  if (extension === 'png')
    throw badFile('This is not a PNG image, whatever its name says. Save it as a PNG.');
  const text = textOf(bytes);
  // A text map can begin with < and v, its one-way cells.
  const isXml = /^\s*<[?!a-uw-z]/.test(text) || (extension === 'tmx' && !/^\s*\{/.test(text));
  if (isXml || /^\s*[{[]/.test(text) || ['tmj', 'json', 'ldtk'].includes(extension)) {
    const document = isXml ? parseTiledXml(text) : parseJson(text);
    if (isRecord(document) && 'defs' in document) return listLdtkLevels(document, source);
    if (isRecord(document) && (document.type ?? ('layers' in document && 'map')) === 'map')
      return only(() => readTiledMap(document, source));
    throw badFile(whyNotALevel(document));
  }
  // These three are all saved as .map and as .txt, so the first word decides.
  if (/^\s*(version\s|type\s+patch)/i.test(text))
    throw badFile('This belongs to a scenario, and is not a map. Use "polku scen".');
  if (/^\s*(type|height|width)\b/i.test(text)) return only(() => readMovingAiLevel(text));
  if (['csv', 'tsv'].includes(extension)) return only(() => readCsvLevel(text));
  // Rows such as 0110 have a cell for each digit.
  if (/^\s*\d+[ \t]*(\r|\n|$)/.test(text)) return only(() => readCsvLevel(text, /(?:)/));
  return only(() => (/^\s*("?-?\d|sep=)/i.test(text) ? readCsvLevel(text) : readTextLevel(text)));
}

function whyNotALevel(document: unknown): string {
  const { type, layerInstances } = isRecord(document) ? document : ({} as Record<string, unknown>);
  if (layerInstances)
    return 'This is one level of an LDtk project, which defines its layers. Open the .ldtk file.';
  if (['tileset', 'template', 'world'].includes(type as string))
    return `This is a Tiled ${type as string}, not a map. Open a map.`;
  return `This is neither a Tiled map nor an LDtk project${type === undefined ? '' : `: it is ${describe(type)}`}.`;
}
