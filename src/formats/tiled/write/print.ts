import { defined, isRecord } from '../../files/json.js';
import { LAYER_TYPES, type Raw } from '../xml.js';

const ENTITIES: Partial<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const TAG_BY_TYPE = new Map(Object.entries(LAYER_TYPES).map(([tag, type]) => [type, tag]));

/** With a row of cells, a point or a property on each line. */
export function printJson(value: unknown, indent = ''): string {
  const inner = `${indent} `;
  if (ArrayBuffer.isView(value)) return (value as Uint32Array).join();
  if (
    typeof value !== 'object' ||
    value === null ||
    Object.values(value).every((item) => typeof item !== 'object')
  )
    return JSON.stringify(value);
  if (Array.isArray(value))
    return `[\n${value.map((item) => inner + printJson(item, inner)).join(',\n')}\n${indent}]`;
  const lines = Object.entries(defined(value)).map(
    ([key, item]) => `${inner}${JSON.stringify(key)}: ${printJson(item, inner)}`,
  );
  return `{\n${lines.join(',\n')}\n${indent}}`;
}

/** The same map as `printJson` takes, as XML. */
export function printXml(map: Raw): string {
  const children = [...listOf(map.tilesets).flatMap(tilesetLines), ...listOf(map.layers).flatMap(layerLines)];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    ...described('map', { ...map, type: undefined }, children),
  ].join('\n');
}

function tilesetLines(tileset: Raw): string[] {
  const tiles = listOf(tileset.tiles).flatMap((tile) =>
    described('tile', tile, [
      ...listOf(tile.objectgroup).flatMap(layerLines),
      ...(tile.animation
        ? element(
            'animation',
            {},
            listOf(tile.animation).flatMap((frame) => element('frame', frame)),
          )
        : []),
    ]),
  );
  const parts = ['tileoffset', 'grid'].flatMap((tag) =>
    listOf(tileset[tag]).flatMap((part) => element(tag, part)),
  );
  return described('tileset', tileset, [...parts, ...tiles]);
}

function layerLines({ type, encoding = 'csv', compression, data, chunks, ...layer }: Raw): string[] {
  const chunkLines = listOf(chunks).flatMap((chunk) =>
    element('chunk', { ...chunk, data: undefined }, dataLines(chunk.data)),
  );
  return described(TAG_BY_TYPE.get(type as string) ?? '', { ...layer, x: undefined, y: undefined }, [
    ...(type === 'tilelayer'
      ? element('data', { encoding, compression }, chunks ? chunkLines : dataLines(data))
      : []),
    ...listOf(layer.objects).flatMap(objectLines),
    ...listOf(layer.layers).flatMap(layerLines),
  ]);
}

function dataLines(data: unknown): string[] {
  return [typeof data === 'string' ? data : (data as Uint32Array[]).map((row) => row.join()).join(',\n')];
}

function objectLines({ point, ellipse, capsule, ...object }: Raw): string[] {
  const marks = Object.entries({ point, ellipse, capsule }).flatMap(([tag, isSet]) =>
    isSet ? element(tag, {}) : [],
  );
  const outlines = ['polygon', 'polyline'].flatMap((tag) =>
    object[tag]
      ? element(tag, {
          points: listOf(object[tag])
            .map(({ x, y }) => [x, y].join())
            .join(' '),
        })
      : [],
  );
  const texts = listOf(object.text).map(
    ({ text = '', ...style }) => `<text${attributes(style)}>${escaped(String(text))}</text>`,
  );
  return described('object', object, [...marks, ...outlines, ...texts]);
}

/** An element with its properties and its image before its other children. */
function described(
  tag: string,
  { image, imagewidth, imageheight, transparentcolor, ...fields }: Raw,
  children: string[],
): string[] {
  const trans = (transparentcolor as string | undefined)?.replace('#', '');
  const imageLines = image
    ? element('image', { source: image, width: imagewidth, height: imageheight, trans })
    : [];
  return element(tag, fields, [...propertyLines(fields.properties), ...imageLines, ...children]);
}

function propertyLines(properties: unknown): string[] {
  const lines = listOf(properties).flatMap((property) => valueLines('property', property));
  return lines.length > 0 ? element('properties', {}, lines) : [];
}

function valueLines(tag: string, { value, ...property }: Raw): string[] {
  const items = property.type === 'list' ? listOf(value).flatMap((item) => valueLines('item', item)) : [];
  return element(tag, { ...property, value: typeof value === 'boolean' ? String(value) : value }, [
    ...items,
    ...propertyLines(property.members),
  ]);
}

function element(tag: string, fields: Raw, children: string[] = []): string[] {
  const opening = `<${tag}${attributes(fields)}`;
  return children.length === 0
    ? [`${opening}/>`]
    : [`${opening}>`, ...children.map((line) => ` ${line}`), `</${tag}>`];
}

/** Of the fields that are text, numbers or flags. */
function attributes(fields: Raw): string {
  return Object.entries(fields)
    .filter(([key, value]) => /^[a-z]+$/.test(key) && ['string', 'number', 'boolean'].includes(typeof value))
    .map(([key, value]) => ` ${key}="${escaped(String(typeof value === 'boolean' ? Number(value) : value))}"`)
    .join('');
}

/** A parser would turn a bare tab or line break into a space. */
function escaped(text: string): string {
  return text.replace(
    /[&<>"\t\n\r\x7f-\x9f\u2028]/g,
    (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`,
  );
}

function listOf(value: unknown): Raw[] {
  return Array.isArray(value) ? (value as Raw[]) : isRecord(value) ? [value] : [];
}
