import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { checkNesting, checkPartCount } from '../files/limits.js';
import { badFile } from '../files/problems.js';

/** Part of a Tiled file in the shape of its JSON. From XML, numbers and flags are still text. */
export type Raw = Record<string, unknown>;

export const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: 'tilelayer',
  objectgroup: 'objectgroup',
  imagelayer: 'imagelayer',
  group: 'group',
};

/** A tag, which is captured; or a comment, CDATA, an instruction or a doctype, in which nothing is a tag. */
const MARKUP = new RegExp(
  [
    /(<[^!?<>][^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*)*>)/,
    /<!--[^]*?(?:-->|$)/,
    /<!\[CDATA\[[^]*?(?:\]\]>|$)/,
    /<\?[^]*?(?:\?>|$)/,
    /<!DOCTYPE[^[>]*(?:\[[^]*?(?:\]\s*>|$))?/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** The same file as Tiled would save it in JSON, whose `type` says what it is. */
export function parseTiledXml(text: string): Raw {
  const root = rootOf(withoutTileElements(text.trimStart()));
  if (root.name === 'map') {
    return {
      ...fieldsOf(root),
      type: 'map',
      tilesets: childrenOf(root, 'tileset').map(tilesetOf),
      layers: layersOf(root),
    };
  }
  if (root.name === 'tileset') return { ...tilesetOf(root), type: 'tileset' };
  return {
    type: root.name,
    tileset: fromChild(root, 'tileset', tilesetOf),
    object: fromChild(root, 'object', objectOf),
  };
}

/** An element for each cell would take gigabytes on a large map, so they become CSV before parsing. */
function withoutTileElements(text: string): string {
  const cell = /<tile(?:\s+gid\s*=\s*["'](\d+)["'])?\s*(?:\/>|>\s*<\/tile>)/g;
  // In slices, since one replacement keeps a list of all its matches.
  return text.replace(
    /<!\[CDATA\[[^]*?(?:\]\]>|$)|(?:<tile(?:\s+gid[^<>]*|\s*\/?)>(?:\s*<\/tile>)?\s*){1,1024}/g,
    (run) => (run.startsWith('<!') ? run : run.replace(cell, '0$1,')),
  );
}

/** Before parsing, which recurses and makes an object for every element. */
function checkElements(text: string): void {
  let [depth, count] = [0, 0];
  for (const [markup, tag] of text.matchAll(MARKUP)) {
    if (markup !== tag) continue;
    if (tag[1] === '/') depth--;
    else {
      checkPartCount('XML elements', ++count);
      if (!tag.endsWith('/>')) checkNesting(++depth);
    }
  }
}

function rootOf(text: string): XmlElement {
  checkElements(text);
  try {
    return parseXml(text).root as XmlElement;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const rootName = /<([a-z]+)/.exec(text)?.[1] ?? '';
    const isCut = !text.includes(`</${rootName}>`);
    const cause = error.message.split('\n')[0];
    throw badFile(`This is not valid XML: ${cause}.${isCut ? ' The file seems to be cut off.' : ''}`);
  }
}

function childrenOf(element: XmlElement, name?: string): XmlElement[] {
  return element.children.filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

function fromChild<Result>(
  element: XmlElement,
  name: string,
  convert: (child: XmlElement) => Result,
): Result | undefined {
  const child = childrenOf(element, name).at(0);
  return child && convert(child);
}

function attributesOf({ attributes }: XmlElement): Raw {
  return { ...attributes };
}

/** Its attributes, its properties and its image. */
function fieldsOf(element: XmlElement): Raw {
  const image = fromChild(element, 'image', ({ attributes: { source, width, height, trans } }) => ({
    image: source,
    imagewidth: width,
    imageheight: height,
    transparentcolor: trans,
  }));
  return { ...element.attributes, ...image, properties: propertiesOf(element) };
}

function propertiesOf(element: XmlElement): Raw[] {
  return childrenOf(element, 'properties').flatMap((list) => childrenOf(list, 'property').map(propertyOf));
}

function propertyOf(element: XmlElement): Raw {
  const { type = 'string' } = element.attributes;
  if (type === 'class') return { ...element.attributes, members: propertiesOf(element) };
  const value = type === 'list' ? childrenOf(element, 'item').map(propertyOf) : element.text;
  return { value, ...element.attributes, type };
}

function tilesetOf(element: XmlElement): Raw {
  return {
    ...fieldsOf(element),
    tileoffset: fromChild(element, 'tileoffset', attributesOf),
    grid: fromChild(element, 'grid', attributesOf),
    tiles: childrenOf(element, 'tile').map((tile) => ({
      ...fieldsOf(tile),
      objectgroup: fromChild(tile, 'objectgroup', layerOf),
      animation: fromChild(tile, 'animation', (frames) => childrenOf(frames, 'frame').map(attributesOf)),
    })),
  };
}

function layersOf(element: XmlElement): Raw[] {
  return childrenOf(element)
    .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
    .map(layerOf);
}

function layerOf(element: XmlElement): Raw {
  return {
    ...fieldsOf(element),
    ...fromChild(element, 'data', dataOf),
    type: LAYER_TYPES[element.name],
    objects: childrenOf(element, 'object').map(objectOf),
    layers: layersOf(element),
  };
}

function dataOf(element: XmlElement): Raw {
  const { encoding, compression } = element.attributes;
  const chunks = childrenOf(element, 'chunk').map((chunk) => ({ ...chunk.attributes, data: chunk.text }));
  return { encoding, compression, chunks, data: chunks.length > 0 ? undefined : element.text };
}

function objectOf(element: XmlElement): Raw {
  return {
    ...fieldsOf(element),
    point: fromChild(element, 'point', () => true),
    ellipse: fromChild(element, 'ellipse', () => true),
    capsule: fromChild(element, 'capsule', () => true),
    polygon: fromChild(element, 'polygon', pointsOf),
    polyline: fromChild(element, 'polyline', pointsOf),
    text: fromChild(element, 'text', ({ attributes, text }) => ({ ...attributes, text })),
  };
}

function pointsOf({ attributes: { points = '' } }: XmlElement): Raw[] {
  return (points.match(/\S+/g) ?? []).map((pair) => {
    const [x, y = ''] = pair.split(',');
    // The third field keeps these texts out of the layout of points: see POINT in schema.ts.
    return { x, y, pair };
  });
}
