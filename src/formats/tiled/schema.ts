import * as v from 'valibot';
import { ALIGNMENTS } from '../../level/tiles.js';
import { COUNT, FLAG, INTEGER, listOf, NUMBER, POSITIVE, TEXT, WHOLE } from '../files/fields.js';
import { isRecord } from '../files/json.js';

// Tiled's JSON, which its XML is first turned into. Loose objects pass the display settings on.

/** A property, or an item of a list. Only XML gives the `members` of a class, with their types. */
export interface RawProperty {
  name: string;
  type?: string;
  propertytype?: string;
  value?: unknown;
  members?: RawProperty[];
}

export const PROPERTY: v.GenericSchema<unknown, RawProperty> = v.object({
  name: v.optional(TEXT, ''),
  type: v.optional(TEXT),
  propertytype: v.optional(TEXT),
  value: v.optional(v.unknown()),
  members: v.optional(v.array(v.lazy(() => PROPERTY))),
});

/** Before 1.2, properties were an object of values, beside an object of types. */
function withListedProperties(raw: unknown): unknown {
  if (!isRecord(raw) || !isRecord(raw.properties)) return raw;
  const types = new Map(Object.entries(isRecord(raw.propertytypes) ? raw.propertytypes : {}));
  const properties = Object.entries(raw.properties).map(([name, value]) => ({
    name,
    value,
    type: types.get(name),
  }));
  return { ...raw, properties };
}

/** Before 1.2, tiles were an object by id, with their properties apart. */
function withListedTiles(raw: unknown): unknown {
  if (!isRecord(raw) || Array.isArray(raw.tiles)) return raw;
  const [tiles, properties, types] = [raw.tiles, raw.tileproperties, raw.tilepropertytypes].map((byId) =>
    isRecord(byId) ? byId : {},
  );
  const ids = Object.keys({ ...tiles, ...properties });
  return {
    ...raw,
    tiles: ids.map((id) => ({
      ...(tiles[id] as object),
      id,
      properties: properties[id],
      propertytypes: types[id],
    })),
  };
}

const DESCRIBED = {
  name: v.optional(TEXT, ''),
  class: v.optional(TEXT, ''),
  properties: listOf(PROPERTY),
};

export type RawDescribed = v.InferOutput<v.ObjectSchema<typeof DESCRIBED, undefined>>;

function described<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.LooseObjectSchema<typeof DESCRIBED & Entries, undefined>>> {
  return v.pipe(
    v.unknown(),
    v.transform(withListedProperties),
    v.looseObject({ ...DESCRIBED, ...entries }, 'an object'),
  );
}

// A literal { x, y } of schemas would share its layout with every point, and V8 would then box all their numbers.
const POINT = v.object(v.entriesFromList(['x', 'y'], v.optional(NUMBER, 0)));

const IMAGE = {
  image: v.optional(TEXT),
  imagewidth: v.optional(WHOLE),
  imageheight: v.optional(WHOLE),
  transparentcolor: v.optional(TEXT),
};

export type RawImage = v.InferOutput<v.ObjectSchema<typeof IMAGE, undefined>>;

export const OBJECT = described({
  id: v.optional(WHOLE, 0),
  type: v.optional(TEXT, ''),
  template: v.optional(TEXT),
  ...POINT.entries,
  width: v.optional(NUMBER),
  height: v.optional(NUMBER),
  rotation: v.optional(NUMBER),
  gid: v.optional(INTEGER),
  point: v.optional(FLAG),
  ellipse: v.optional(FLAG),
  capsule: v.optional(FLAG),
  polygon: v.optional(v.array(POINT)),
  polyline: v.optional(v.array(POINT)),
  text: v.optional(v.looseObject({})),
});

export type RawObject = v.InferOutput<typeof OBJECT>;

const TILE = described({
  id: WHOLE,
  type: v.optional(TEXT, ''),
  ...IMAGE,
  ...POINT.entries,
  width: v.optional(WHOLE),
  height: v.optional(WHOLE),
  objectgroup: v.nullish(v.object({ objects: listOf(OBJECT) })),
  animation: listOf(v.object({ tileid: WHOLE, duration: NUMBER })),
});

export type RawTile = v.InferOutput<typeof TILE>;

export const TILESET = v.pipe(
  v.unknown(),
  v.transform(withListedTiles),
  described({
    tilewidth: WHOLE,
    tileheight: WHOLE,
    ...IMAGE,
    columns: v.optional(WHOLE),
    tilecount: v.optional(WHOLE),
    margin: v.optional(WHOLE, 0),
    spacing: v.optional(WHOLE, 0),
    tileoffset: v.optional(POINT),
    objectalignment: v.optional(v.picklist([...ALIGNMENTS, 'unspecified'])),
    tilerendersize: v.optional(TEXT),
    fillmode: v.optional(TEXT),
    grid: v.optional(v.object({ orientation: v.optional(TEXT), width: WHOLE, height: WHOLE })),
    tiles: listOf(TILE),
  }),
);

export type RawTileset = v.InferOutput<typeof TILESET>;

/** A tileset as a map or template lists it: in full, or by its `source`. */
const TILESET_ENTRY = v.looseObject({ firstgid: v.optional(COUNT, 1), source: v.optional(TEXT) });

export type TilesetEntry = v.InferOutput<typeof TILESET_ENTRY>;

export const TEMPLATE = v.object({ object: OBJECT, tileset: v.optional(TILESET_ENTRY) });

const DATA = v.custom<string | unknown[]>(
  (data) => typeof data === 'string' || Array.isArray(data),
  'text or a list',
);

const CHUNK = v.object({ x: INTEGER, y: INTEGER, width: COUNT, height: COUNT, data: DATA });

export type RawChunk = v.InferOutput<typeof CHUNK>;

export const LAYER = described({
  type: TEXT,
  id: v.optional(WHOLE, 0),
  ...POINT.entries,
  offsetx: v.optional(NUMBER, 0),
  offsety: v.optional(NUMBER, 0),
  visible: v.optional(FLAG, true),
  opacity: v.optional(NUMBER, 1),
  width: v.optional(WHOLE),
  height: v.optional(WHOLE),
  encoding: v.optional(v.picklist(['csv', 'base64']), 'csv'),
  compression: v.optional(v.picklist(['', 'zlib', 'gzip', 'zstd']), ''),
  data: v.optional(DATA),
  chunks: listOf(CHUNK),
  objects: listOf(OBJECT),
  ...IMAGE,
  // Each is checked in its turn, so that an error can name it.
  layers: listOf(v.unknown()),
});

export type RawLayer = v.InferOutput<typeof LAYER>;

export const MAP = described({
  orientation: v.optional(
    v.picklist(['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique']),
    'orthogonal',
  ),
  width: WHOLE,
  height: WHOLE,
  tilewidth: POSITIVE,
  tileheight: POSITIVE,
  infinite: v.optional(FLAG, false),
  staggeraxis: v.optional(v.picklist(['x', 'y']), 'y'),
  staggerindex: v.optional(v.picklist(['odd', 'even']), 'odd'),
  hexsidelength: v.optional(WHOLE, 0),
  skewx: v.optional(NUMBER, 0),
  skewy: v.optional(NUMBER, 0),
  tilesets: listOf(TILESET_ENTRY),
  layers: listOf(v.unknown()),
});

export type RawMap = v.InferOutput<typeof MAP>;
