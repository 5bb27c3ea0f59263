import * as v from 'valibot';
import { COUNT, FLAG, INTEGER, listOf, LONG_LIST, NUMBER, TEXT, WHOLE } from '../files/fields.js';

// What is optional here is missing from the files of some older LDtk.

const PAIR = v.tuple([NUMBER, NUMBER]);

const FIELD = v.object({
  __identifier: TEXT,
  __type: v.optional(TEXT, ''),
  __value: v.optional(v.unknown()),
});

export type RawField = v.InferOutput<typeof FIELD>;

const ENTITY = v.object({
  __identifier: TEXT,
  __pivot: v.optional(PAIR),
  __tags: v.optional(v.array(TEXT)),
  iid: v.optional(TEXT),
  defUid: v.optional(INTEGER),
  px: PAIR,
  width: v.optional(WHOLE),
  height: v.optional(WHOLE),
  fieldInstances: listOf(FIELD),
});

export type RawEntity = v.InferOutput<typeof ENTITY>;

const LAYER = v.object({
  __identifier: TEXT,
  __type: TEXT,
  __cWid: COUNT,
  __cHei: COUNT,
  __gridSize: COUNT,
  __opacity: v.optional(NUMBER, 1),
  __pxTotalOffsetX: v.optional(NUMBER),
  __pxTotalOffsetY: v.optional(NUMBER),
  __tilesetDefUid: v.nullish(INTEGER),
  layerDefUid: v.optional(INTEGER),
  pxOffsetX: v.optional(NUMBER, 0),
  pxOffsetY: v.optional(NUMBER, 0),
  visible: v.optional(FLAG, true),
  intGridCsv: v.optional(LONG_LIST),
  intGrid: v.nullish(v.array(v.object({ coordId: WHOLE, v: INTEGER }), 'a list')),
  autoLayerTiles: v.optional(LONG_LIST, () => []),
  gridTiles: v.optional(LONG_LIST, () => []),
  entityInstances: listOf(ENTITY),
});

export type RawLayer = v.InferOutput<typeof LAYER>;

/** What the project itself says of a level. Its layers are checked only if it is asked for. */
const LEVEL_ENTRY = v.looseObject({
  identifier: TEXT,
  iid: v.optional(TEXT),
  uid: v.optional(INTEGER, 0),
  worldX: v.optional(NUMBER, 0),
  worldY: v.optional(NUMBER, 0),
  worldDepth: v.optional(NUMBER, 0),
  pxWid: COUNT,
  pxHei: COUNT,
  externalRelPath: v.nullish(TEXT),
  __neighbours: listOf(v.object({ levelIid: v.optional(TEXT), levelUid: v.optional(INTEGER), dir: TEXT })),
});

export type LevelEntry = v.InferOutput<typeof LEVEL_ENTRY>;

export const LEVEL = v.object({
  __bgColor: v.nullish(TEXT),
  fieldInstances: listOf(FIELD),
  layerInstances: v.array(LAYER, 'a list'),
});

export type RawLevel = v.InferOutput<typeof LEVEL>;

const TILESET = v.object({
  uid: INTEGER,
  identifier: TEXT,
  relPath: v.nullish(TEXT),
  pxWid: WHOLE,
  pxHei: WHOLE,
  __cWid: v.optional(WHOLE),
  __cHei: v.optional(WHOLE),
  tileGridSize: COUNT,
  spacing: v.optional(WHOLE, 0),
  padding: v.optional(WHOLE, 0),
  enumTags: listOf(v.object({ enumValueId: TEXT, tileIds: v.array(WHOLE) })),
  customData: listOf(v.object({ tileId: WHOLE, data: TEXT })),
});

export type RawTileset = v.InferOutput<typeof TILESET>;

const LAYER_DEFINITION = v.object({
  uid: INTEGER,
  tilesetDefUid: v.nullish(INTEGER),
  autoTilesetDefUid: v.nullish(INTEGER),
  intGridValues: listOf(
    v.object({
      value: v.optional(INTEGER),
      identifier: v.nullish(TEXT),
      color: v.nullish(TEXT),
      groupUid: v.optional(INTEGER),
    }),
  ),
  intGridValuesGroups: listOf(v.object({ uid: INTEGER, identifier: v.nullish(TEXT) })),
});

export type LayerDefinition = v.InferOutput<typeof LAYER_DEFINITION>;

const ENTITY_DEFINITION = v.object({
  uid: INTEGER,
  width: v.optional(WHOLE, 0),
  height: v.optional(WHOLE, 0),
  pivotX: v.optional(NUMBER, 0),
  pivotY: v.optional(NUMBER, 0),
  tags: listOf(TEXT),
});

const WORLD = v.object({
  identifier: v.optional(TEXT, ''),
  worldLayout: v.nullish(TEXT),
  levels: listOf(LEVEL_ENTRY),
});

export const PROJECT = v.object({
  ...WORLD.entries,
  defaultGridSize: v.optional(COUNT, 16),
  defs: v.object({
    layers: listOf(LAYER_DEFINITION),
    entities: listOf(ENTITY_DEFINITION),
    tilesets: listOf(TILESET),
  }),
  worlds: listOf(WORLD),
});

export type RawProject = v.InferOutput<typeof PROJECT>;
