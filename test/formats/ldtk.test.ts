import { readLevels } from 'polku/formats';
import { expect, test, vi } from 'vitest';
import { propertiesOfKind } from '../../src/level/properties.js';
import { expectRefusal, readFrom } from './harness.js';

const DEFS = {
  layers: [
    {
      uid: 1,
      intGridValues: [
        { value: 5, identifier: 'ladder', groupUid: 2 },
        { value: 1, identifier: 'wall', color: '#FF0000' },
      ],
      intGridValuesGroups: [{ uid: 2, identifier: 'Open' }],
    },
  ],
  entities: [{ uid: 3, width: 6, height: 4, pivotX: 1, pivotY: 1 }],
  tilesets: [
    {
      uid: 9,
      identifier: 'Art',
      relPath: null,
      pxWid: 32,
      pxHei: 32,
      tileGridSize: 8,
      enumTags: [{ enumValueId: 'Sharp', tileIds: [5] }],
      customData: [{ tileId: 5, data: 'ouch' }],
    },
  ],
};
const layer = (type, fields) => ({
  __identifier: type,
  __type: type,
  __cWid: 2,
  __cHei: 2,
  __gridSize: 8,
  layerDefUid: 1,
  ...fields,
});
const level = (identifier, layerInstances = [], fields = {}) => ({
  identifier,
  iid: `${identifier}-id`,
  pxWid: 16,
  pxHei: 16,
  layerInstances,
  ...fields,
});
const project = (fields) => ({ 'game.ldtk': JSON.stringify({ defs: DEFS, ...fields }) });
const readLayers = (...layers) => readFrom(project({ levels: [level('One', layers)] }));
const WORLDS = {
  ...project({
    levels: [],
    worlds: [
      {
        identifier: 'Over',
        worldLayout: 'LinearHorizontal',
        levels: [
          level('Start', [], { iid: 'first', worldX: -1 }),
          level('Town', null, { externalRelPath: 'game\\Town.ldtkl' }),
        ],
      },
      {
        identifier: 'Under',
        worldLayout: 'Free',
        levels: [
          level('Start', [], { worldX: 40, worldDepth: 2, __neighbours: [{ levelIid: 'first', dir: '<' }] }),
        ],
      },
    ],
  }),
  'game/Town.ldtkl': JSON.stringify(level('Town', [layer('Entities')])),
};

test('values are named by value, and stacked auto-tiles lie above them under another name', async () => {
  const autoLayerTiles = [
    { px: [8, 0], t: 5, f: 1 },
    { px: [9, -1], t: 2, f: 2 },
    { px: [16, 0], t: 1, f: 0 },
  ];
  const { layers, tilesets, cellWidth } = await readLayers(
    layer('Tiles', { __gridSize: 4, __cWid: 4, __cHei: 4 }),
    layer('IntGrid', {
      intGridCsv: [0, 1, 5, 300],
      autoLayerTiles,
      __tilesetDefUid: 9,
      __pxTotalOffsetX: 3,
      __pxTotalOffsetY: 0,
    }),
  );
  expect(layers.map(({ name, cellWidth: size }) => `${name} ${size}`)).toEqual([
    'IntGrid 8',
    'IntGrid (tiles) 8',
    'IntGrid (tiles) 8',
    'Tiles 4',
  ]);
  expect(cellWidth).toBe(8);
  expect(layers[0]).toMatchObject({ values: Int32Array.of(0, 1, 5, 300), offset: { x: 3, y: 0 } });
  expect(layers[0].legend).toEqual([
    { value: 5, name: 'ladder', group: 'Open' },
    { value: 1, name: 'wall', color: '#ff0000' },
    { value: 300, name: '' },
  ]);
  expect(layers.slice(1, 3).map(({ tiles, flips }) => `${tiles} ${flips}`)).toEqual([
    '0,6,0,0 0,8,0,0',
    '0,3,0,0 0,4,0,0',
  ]);
  expect(tilesets[0].tiles).toMatchObject([{ id: 5, tags: ['Sharp'], data: 'ouch' }]);
});

test('an entity has its box round its pivot, points in world units, and references as ids', async () => {
  const fieldInstances = [
    { __identifier: 'patrol', __type: 'Array<Point>', __value: [{ cx: 1, cy: 0 }] },
    { __identifier: 'target', __type: 'EntityRef', __value: { entityIid: 'door', levelIid: 'elsewhere' } },
  ];
  const entity = {
    __identifier: 'Guard',
    iid: 'guard',
    px: [8, 16],
    __pivot: [0.5, 1],
    width: 4,
    height: 10,
    __tags: ['foe'],
    fieldInstances,
  };
  const [guard] = (
    await readLayers(
      layer('Entities', { entityInstances: [entity], __pxTotalOffsetX: 100, __pxTotalOffsetY: 0 }),
    )
  ).objects;
  expect(guard).toMatchObject({
    id: 'guard',
    type: 'Guard',
    x: 108,
    y: 16,
    tags: ['foe'],
    shape: { x: 106, y: 6, width: 4, height: 10 },
  });
  expect(propertiesOfKind(guard, 'point')).toEqual([{ property: 'patrol', value: { x: 112, y: 4 } }]);
  expect(propertiesOfKind(guard, 'object')).toEqual([{ property: 'target', value: 'door' }]);
});

test('an old file lists only its cells in use, and leaves sizes to the definitions', async () => {
  const { layers, objects } = await readLayers(
    layer('Entities', { entityInstances: [{ __identifier: 'Old', defUid: 3, px: [10, 10] }] }),
    layer('IntGrid', {
      intGrid: [{ coordId: 2, v: 0 }],
      __tilesetDefUid: 9,
      autoLayerTiles: [{ px: [0, 0], src: [8, 16] }],
    }),
  );
  expect([[...layers[0].values], layers[1].tiles[0]]).toEqual([[0, 0, 1, 0], 10]);
  expect(objects).toMatchObject([{ id: 1, shape: { x: 4, y: 6, width: 6, height: 4 } }]);
});

test('all levels of all worlds are read, with their places', async () => {
  const levels = await readLevels('game.ldtk', { read: (name) => WORLDS[name] });
  expect(levels.map(({ placement }) => placement)).toMatchObject([
    { world: 'Over', x: 0 },
    { world: 'Over', x: 16 },
    { world: 'Under', x: 40, depth: 2, neighbors: [{ id: 'first', direction: '<' }] },
  ]);
  expect(levels[1].layers).toHaveLength(1);
});

test('the first level is read with a warning, without opening the others', async () => {
  const onWarning = vi.fn();
  expect((await readFrom({ 'game.ldtk': WORLDS['game.ldtk'] }, { onWarning })).placement.id).toBe('first');
  expect(onWarning.mock.calls).toEqual([
    ['game.ldtk: Reading the first of 3 levels: "Over/Start", "Over/Town", "Under/Start".'],
  ]);
});

test.each([
  ['town', 'Town-id'],
  ['Under/Start', 'Start-id'],
  ['first', 'first'],
  [2, 'Start-id'],
  ['1', 'Town-id'],
])('level %s can be chosen', async (wanted, id) => {
  expect((await readFrom(WORLDS, { level: wanted, onWarning: expect.unreachable })).placement.id).toBe(id);
});

test('entities that share an iid get ids of their own', async () => {
  const entity = { __identifier: 'Crate', iid: 'same', px: [0, 0] };
  const { objects } = await readLayers(layer('Entities', { entityInstances: [entity, entity] }));
  expect(objects.map(({ id }) => id)).toEqual(['same', 2]);
});

test.each([
  [{}, 'intGridCsv is missing'],
  [{ intGrid: [{ coordId: 4, v: 0 }] }, 'cell 4, outside its 2×2'],
])('an IntGrid with %j is refused, not read as empty', (fields, cause) =>
  expectRefusal(project({ levels: [level('One', [layer('IntGrid', fields)])] }), cause),
);

test('problems name the file, the level and the cause', async () => {
  await expectRefusal(WORLDS, 'Choose one of "Over/Start", "Under/Start"', 'invalid-argument', {
    level: 'Start',
  });
  await expectRefusal(WORLDS, 'There is no level 3. It has "Over/Start"', 'invalid-argument', { level: 3 });
  await expectRefusal(
    { 'game.ldtk': WORLDS['game.ldtk'] },
    'level game/Town.ldtkl: No such file',
    'invalid-file',
    { level: 1 },
  );
  await expectRefusal({ 'Town.ldtkl': WORLDS['game/Town.ldtkl'] }, 'Open the .ldtk file');
  await expectRefusal(
    project({ levels: [level('One', [layer('IntGrid', { intGridCsv: [1] })])] }),
    'Level "One": Layer "IntGrid": It has 1 values',
  );
  await expectRefusal(
    project({ levels: [level('One', [layer('Tiles', { __cWid: 1e9 })])] }),
    'too large',
    'too-large',
  );
  const large = layer('IntGrid', { __cWid: 8192, __cHei: 8192, intGridCsv: [] });
  await expectRefusal(
    project({ levels: [level('One', [large, large, large])] }),
    'too many cells',
    'too-large',
  );
  await expectRefusal(project({ levels: [] }), 'no levels');
});
