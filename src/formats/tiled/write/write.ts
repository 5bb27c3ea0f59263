import { checkObject, checkText } from '../../../core/checks.js';
import { invalidArgument } from '../../../core/errors.js';
import { checkLevel } from '../../../level/check.js';
import type { Level } from '../../../level/level.js';
import { extensionOf } from '../../files/paths.js';
import { escapeText, mapTexts, UNWRITABLE } from '../escapes.js';
import type { Raw } from '../xml.js';
import { MapWriter } from './map.js';
import { printJson, printXml } from './print.js';
import { Scribe } from './properties.js';

/** A file that has been made in memory. Saving it is up to you. */
export interface LevelFile {
  /** The path to save it under. Files refer to each other by name, so keep it. */
  name: string;
  /** The whole file. Text is UTF-8. */
  content: Uint8Array;
}

/** The settings of `writeTiled`. */
export interface WriteTiledOptions {
  /** The way from the new map's folder to the one that the level was read from, so that its art is still found. */
  artFolder?: string;
}

/**
 * A level as a Tiled map: XML if the name ends in `.tmx`, and JSON for `.tmj` or `.json`. The map comes first,
 * and then the pictures that it needs for values and for tiles with no art, named to lie beside it.
 */
export function writeTiled(level: Level, name: string, options: WriteTiledOptions = {}): LevelFile[] {
  checkLevel(level);
  checkObject('options', options);
  const { artFolder = '' } = options;
  checkText('artFolder', artFolder);
  const extension = typeof name === 'string' ? extensionOf(name) : '';
  if (!['tmx', 'tmj', 'json'].includes(extension))
    throw invalidArgument('name', name, 'a name that ends in .tmx, .tmj or .json');

  const pictures: LevelFile[] = [];
  const writer = new MapWriter(level, new Scribe(extension === 'tmx', artFolder), (content) => {
    // With the extension in it, a map saved in both formats does not share a picture that one could outgrow.
    const pictureName = `${name}.tiles${pictures.length > 0 ? pictures.length + 1 : ''}.png`;
    pictures.push({ name: pictureName, content });
    return pictureName.replace(/^[^]*[\\/]/, '');
  });
  const body = writer.write();
  let map: Raw = { ...body, properties: writer.writeProperties(false) };
  // JSON is escaped too, since Tiled may save it as XML.
  if (holdsUnwritable(map))
    map = mapTexts({ ...body, properties: writer.writeProperties(true) }, escapeText) as Raw;
  const text = extension === 'tmx' ? printXml(map) : printJson(map);
  return [{ name, content: new TextEncoder().encode(`${text}\n`) }, ...pictures];
}

function holdsUnwritable(map: Raw): boolean {
  let isFound = false;
  mapTexts(map, (text) => {
    isFound ||= UNWRITABLE.test(text);
    return text;
  });
  return isFound;
}
