import * as v from 'valibot';
import type { PropertyType } from '../../level/properties.js';
import { COUNT, INTEGER, NUMBER, POSITIVE, TEXT } from '../files/fields.js';
import { conform, isRecord, parseJson } from '../files/json.js';
import { badFile, within } from '../files/problems.js';

/** The property in which a written map keeps, as JSON, what Tiled has no place for. */
export const NOTE_NAME = 'polku:note';
export const NOTE_VERSION = 1;

// Not a literal, for the reason given in schema.ts.
const POINT = v.object(v.entriesFromList(['x', 'y'], NUMBER));
const TAGS = v.array(TEXT);

const PROPERTY_TYPE: v.GenericSchema<unknown, PropertyType> = v.object({
  kind: v.optional(v.picklist(['object', 'point', 'color', 'file', 'float', 'class', 'list'])),
  name: v.optional(TEXT),
  members: v.optional(
    v.record(
      TEXT,
      v.lazy(() => PROPERTY_TYPE),
    ),
  ),
});

/** Each cell takes `x` × `y` of the map's, and `right` columns and `bottom` rows of the map are left over. */
const SPAN = v.object({ x: COUNT, y: COUNT, right: INTEGER, bottom: INTEGER });

export type Span = v.InferOutput<typeof SPAN>;

const NOTE = v.partial(
  v.object({
    /** On anything: the properties that hold JSON, and the types that Tiled's do not tell. */
    json: v.array(TEXT),
    types: v.record(TEXT, PROPERTY_TYPE),
    /** On the map and on tiles, which have no names in Tiled. */
    name: TEXT,

    version: COUNT,
    /** Whether the characters that XML cannot hold are escaped, throughout the map. */
    escaped: v.boolean(),
    /** The level's own units, where they are not the map's pixels. The layout is checked with the level. */
    units: v.object({ cellWidth: POSITIVE, cellHeight: POSITIVE, origin: POINT, layout: v.unknown() }),
    placement: v.object({
      id: TEXT,
      world: TEXT,
      ...POINT.entries,
      depth: NUMBER,
      neighbors: v.array(v.object({ id: TEXT, direction: TEXT })),
    }),
    /** On the map and on layers. */
    span: SPAN,

    /** On a layer of values, and on the tileset that stands for its legend: the same number. */
    legend: COUNT,
    /** On a tileset whose picture the writer made up. */
    artless: v.boolean(),
    /** On a tile of a legend. Its class is the value's name. */
    value: v.object({
      value: INTEGER,
      surface: v.optional(v.looseObject({})),
      clears: v.optional(v.boolean()),
      color: v.optional(TEXT),
      group: v.optional(TEXT),
    }),
    data: TEXT,
    /** On tiles and objects. */
    tags: TAGS,

    /** On objects. */
    id: TEXT,
    /** From the corner that Tiled places it by to its own position, and from Tiled's rotation to its own. */
    anchor: POINT,
    turn: NUMBER,
    /** Whether it has no `width`, `height` or `figure` of its own. */
    sizeless: v.boolean(),
    /** Of a line. */
    radius: POSITIVE,
  }),
);

export type Note = v.InferOutput<typeof NOTE>;

export function noteOf({ properties }: { properties: readonly { name: string; value?: unknown }[] }): Note {
  const text = properties.find(({ name }) => name === NOTE_NAME)?.value;
  if (typeof text !== 'string') return {};
  const data = within(`Property "${NOTE_NAME}"`, () => parseJson(text));
  if (isRecord(data) && Number(data.version) > NOTE_VERSION) {
    throw badFile(
      `A newer Polku wrote it, with notes of version ${Number(data.version)}; this one reads version ${NOTE_VERSION}. Update Polku.`,
    );
  }
  return within(`Property "${NOTE_NAME}"`, () => conform(NOTE, data));
}
