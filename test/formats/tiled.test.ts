import { deflateSync, gzipSync } from 'node:zlib';
import { levelCellToWorld, worldToScreen } from 'polku';
import { describe, expect, test, vi } from 'vitest';
import { cellColliders } from '../../src/level/placing.js';
import { propertiesOfKind } from '../../src/level/properties.js';
import { tileFinder } from '../../src/level/tiles.js';
import { SAVED_FORMS } from '../fixtures/index.js';
import { expectAlike, expectRefusal, readFrom, TILESET, tmx } from './harness.js';

const GIDS = [1, 0, 0x8000_0002, 0x7000_0003];
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);
/** One stored block in one frame. */
const zstd = (bytes) =>
  Buffer.from([
    0x28,
    0xb5,
    0x2f,
    0xfd,
    0x20,
    bytes.length,
    (bytes.length << 3) | 1,
    bytes.length >> 5,
    0,
    ...bytes,
  ]);
const packed = (compression, bytes) =>
  `<data encoding="base64" compression="${compression}">\n ${bytes.toString('base64')}\n</data>`;
const withData = (data, attributes = {}) => ({
  'map.tmx': tmx(`${TILESET}<layer name="L">${data}</layer>`, attributes),
});
const objectsOf = async (objects, attributes = {}, files = {}) =>
  (
    await readFrom({
      'map.tmx': tmx(`${TILESET}<objectgroup>${objects}</objectgroup>`, attributes),
      ...files,
    })
  ).objects;
const property = (name, type, value) => `<property name="${name}" type="${type}" value="${value}"/>`;
const tmj = (fields) =>
  JSON.stringify({ width: 2, height: 2, tilewidth: 16, tileheight: 16, layers: [], ...fields });

describe('tiles', () => {
  test.each(
    Object.entries({
      csv: `<data encoding="csv">\n${GIDS.join(',\n')}\n</data>`,
      elements: `<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n')}</data>`,
      'elements, written loosely': `<data>${GIDS.map((gid) => `<tile  gid = '${gid}' ></tile><!-- a cell -->`).join('')}</data>`,
      base64: packed('', BYTES),
      zlib: packed('zlib', deflateSync(BYTES)),
      gzip: packed('gzip', gzipSync(BYTES)),
      zstd: packed('zstd', zstd(BYTES)),
    }),
  )('in %s lose all four flip bits to `flips`', async (_, data) => {
    const [{ tiles, flips }] = (await readFrom(withData(data))).layers;
    expect([[...tiles], [...flips]]).toEqual([
      [1, 0, 2, 3],
      [0, 0, 8, 7],
    ]);
  });

  test('belong to the tileset with the largest first id not above them, whatever its count', async () => {
    const sets =
      '<tileset firstgid="10" name="b" tilewidth="8" tileheight="8" tilecount="1"><tile id="40" class="far"/><tile id="2" type="near"/></tileset>';
    const find = tileFinder(await readFrom({ 'map.tmx': tmx(sets + TILESET) }));
    expect([9, 12, 50].map(find).map(({ tileset, id, tile }) => [tileset.name, id, tile?.type])).toEqual([
      ['art', 8, undefined],
      ['b', 2, 'near'],
      ['b', 40, 'far'],
    ]);
  });

  test('in no tileset are kept, with a warning', async () => {
    const onWarning = vi.fn();
    const level = await readFrom(
      { 'map.tmj': tmj({ layers: [{ type: 'tilelayer', data: [0, 3, 0, 0] }] }) },
      { onWarning },
    );
    expect(level.layers[0].tiles[1]).toBe(3);
    expect(onWarning.mock.calls).toEqual([[expect.stringMatching(/^map.tmj: Tile 3 is in none/)]]);
  });

  test('an infinite map spans its chunks, and keeps its stagger from an odd row', async () => {
    const data =
      '<data encoding="csv"><chunk x="-4" y="-3" width="2" height="1">1,2</chunk><chunk x="1" y="0" width="1" height="2">3,4</chunk></data>';
    const flat = await readFrom(withData(data, { infinite: 1 }));
    expect(flat).toMatchObject({ width: 6, height: 5, origin: { x: -64, y: -48 }, infinite: true });
    expect([0, 1, 23, 29].map((at) => flat.layers[0].tiles[at])).toEqual([1, 2, 3, 4]);
    for (const orientation of ['staggered', 'hexagonal']) {
      const level = await readFrom(withData(data, { infinite: 1, orientation }));
      const at = level.layers[0].tiles.indexOf(1);
      expect(worldToScreen(level, levelCellToWorld(level, { x: at % 6, y: Math.floor(at / 6) }))).toEqual({
        x: -4 * 16 + 8 + 8,
        y: -3 * 8 + 8,
      });
    }
  });

  test.each([
    ['', { x: 16, y: -16, width: 32, height: 16 }],
    ['tilerendersize="grid"', { x: 16, y: 16, width: 16, height: 16 / 3 }],
    [
      'tilerendersize="grid" fillmode="preserve-aspect-fit"',
      { x: 16 + 8 / 3, y: 16, width: 32 / 3, height: 16 / 3 },
    ],
  ])('a large tile grows up and right, or fits its cell: %s', async (fields, box) => {
    const tileset = `<tileset firstgid="1" tilewidth="32" tileheight="48" ${fields}><tile id="0"><objectgroup><object width="32" height="16"/></objectgroup></tile></tileset>`;
    const level = await readFrom({ 'map.tmx': tmx(tileset) });
    expectAlike(cellColliders(level, 1, 1, tileFinder(level)(1), 0)[0].shape, { kind: 'box', ...box });
  });
});

test('groups pass down their offset, opacity, visibility and tint', async () => {
  const level = await readFrom({
    'map.tmx':
      tmx(`<group name="A" class="Walls" offsetx="1.5" opacity="0.5" tintcolor="#80ff00"><group name="B" offsety="2" visible="0">
      <objectgroup name="C" offsetx="10" opacity="0.5" tintcolor="#808080"><object x="1" y="1"/></objectgroup></group></group><future/>`),
  });
  expect(level.layers).toMatchObject([
    {
      groups: [{ name: 'A', type: 'Walls' }, { name: 'B' }],
      offset: { x: 11.5, y: 2 },
      opacity: 0.25,
      visible: false,
      display: { tintcolor: '#408000' },
    },
  ]);
  expect(level.objects).toMatchObject([{ id: 1, x: 12.5, y: 3, layer: 'C', layerId: 1 }]);
});

describe('objects', () => {
  const point = (x, y) => ({ x, y });

  test.each([
    ['rotation="90" width="4" height="2">', { kind: 'box', x: 8, y: 20, width: 2, height: 4 }],
    ['width="4" height="4"><ellipse/>', { kind: 'circle', x: 12, y: 22, radius: 2 }],
    ['width="4" height="10"><capsule/>', { kind: 'line', points: [point(12, 22), point(12, 28)], radius: 2 }],
    ['rotation="180"><polyline points="0,0 3,1"/>', { kind: 'line', points: [point(10, 20), point(7, 19)] }],
    ['><polygon points="0,0 3,1"/>', { kind: 'line', points: [point(10, 20), point(13, 21)] }],
    ['width="5">', { kind: 'line', points: [point(10, 20), point(15, 20)] }],
    ['><point/>', undefined],
    ['gid="1">', { kind: 'box', x: 10, y: 4, width: 16, height: 16 }],
  ])('%s has its shape', async (rest, shape) => {
    expect((await objectsOf(`<object x="10" y="20" ${rest}</object>`))[0].shape).toEqual(shape);
  });

  test('on an isometric map count both axes in tile heights', async () => {
    const level = await readFrom({
      'map.tmx': tmx('<objectgroup><object x="24" y="8"/></objectgroup>', {
        orientation: 'isometric',
        tilewidth: 32,
      }),
    });
    expect(level.objects).toMatchObject([levelCellToWorld(level, { x: 1, y: 0 })]);
  });

  test('take from their template and tile, across formats and folders, with the tile renumbered', async () => {
    const level = await readFrom({
      'maps/map.tmx': tmx(`${TILESET}<objectgroup>
        <object id="1" template="..\\parts\\crate.TJ" x="32" y="32"><properties>${property('own', 'int', 3)}</properties></object>
        <object id="2" template="../parts/crate.TJ" name="big" gid="2" width="5"/></objectgroup>`),
      'parts/crate.TJ': JSON.stringify({
        tileset: { firstgid: 5, source: 'sets/props.tsx' },
        object: {
          gid: 0x8000_0006,
          name: 'crate',
          width: 32,
          height: 32,
          properties: [
            { name: 'own', type: 'int', value: 2 },
            { name: 'middle', type: 'int', value: 2 },
          ],
        },
      }),
      'parts/sets/props.tsx': `<tileset name="props" tilewidth="16" tileheight="16"><image source="props.png"/><tile id="1" type="Box">
        <properties>${property('middle', 'file', 'x')}${property('sound', 'file', 'hit.wav')}</properties>
        <objectgroup><object template="../half.tx"/></objectgroup></tile></tileset>`,
      'parts/half.tx': '<template><object type="Lid" width="8" height="16"/></template>',
    });
    expect(level.tilesets[1]).toMatchObject({ firstId: 17, sheet: { path: '../parts/sets/props.png' } });
    expect(level.objects).toMatchObject([
      {
        name: 'crate',
        type: 'Box',
        tile: 18,
        flips: 8,
        colliders: [{ type: 'Lid', shape: { x: 48, y: 0, width: 16, height: 32 } }],
      },
      { name: 'big', type: '', tile: 2, width: 5, height: 32 },
    ]);
    expect(level.objects[0].properties).toEqual({ own: 3, middle: 2, sound: '../parts/sets/hit.wav' });
    expect(level.objects[0].propertyTypes).toEqual({ sound: { kind: 'file' } });
  });
});

describe('properties', () => {
  test('of every type become plain values', async () => {
    const [object] = await objectsOf(`<object class="Door"><properties>
      <property name="text">two\nlines</property><property name="__proto__" value="12"/>
      ${property('on', 'bool', 'true')}${property('none', 'object', 0)}${property('tint', 'color', '#80ff0000')}
      <property name="stats" type="class" propertytype="Stats"><properties>${property('home', 'object', 4)}</properties></property>
      <property name="route" type="list"><item type="object" value="5"/><item type="float" value="1.5"/></property>
      </properties></object>`);
    expect(object.type).toBe('Door');
    expect(Object.entries(object.properties)).toEqual([
      ['text', 'two\nlines'],
      ['__proto__', '12'],
      ['on', true],
      ['none', null],
      ['tint', '#80ff0000'],
      ['stats', { home: 4 }],
      ['route', [5, 1.5]],
    ]);
    expect(propertiesOfKind(object, 'object')).toEqual([
      { property: 'stats', value: 4 },
      { property: 'route', value: 5 },
    ]);
  });

  test('are read from JSON before 1.2', async () => {
    const tileset = {
      firstgid: 1,
      tilewidth: 16,
      tileheight: 16,
      tiles: { 3: { type: 'Rock' } },
      tileproperties: { 4: { solid: 'true' } },
      tilepropertytypes: { 4: { solid: 'bool' } },
    };
    const level = await readFrom({
      'map.json': tmj({ version: 1, properties: { depth: 3 }, tilesets: [tileset] }),
    });
    expect(level.properties).toEqual({ depth: 3 });
    expect(level.tilesets[0].tiles).toMatchObject([
      { id: 3, type: 'Rock' },
      { id: 4, properties: { solid: true } },
    ]);
  });
});

test.each(SAVED_FORMS)('a map and its tileset are the same when saved with %s', async (_, save) => {
  const map = tmx(
    `<tileset firstgid="1" source="art.tsj"/>\n<layer>\n<data encoding="csv">\n1,2,\n3,4\n</data>\n</layer>`,
  );
  const tileset = JSON.stringify({ type: 'tileset', name: 'art', tilewidth: 16, tileheight: 16 }, null, 1);
  expect(await readFrom({ 'A.TMX': save(map), 'art.tsj': save(tileset) })).toEqual(
    await readFrom({ 'a.tmx': map, 'art.tsj': tileset }),
  );
});

describe('is refused in one line', () => {
  const usingTileset = tmx('<tileset firstgid="1" source="a.tsx"/>');
  const usingTemplate = tmx('<objectgroup><object template="a.tx"/></objectgroup>');
  const spoilt = deflateSync(BYTES, { level: 0 });
  spoilt[9] ^= 1;
  const spoiltGzip = gzipSync(BYTES, { level: 0 });
  spoiltGzip[17] ^= 1;
  const deep = '<group>'.repeat(1e5) + '</group>'.repeat(1e5);

  test.each([
    ['a missing tileset', { 'm/map.tmx': usingTileset }, 'tileset m/a.tsx: No such file'],
    ['a cut-off tileset', { 'map.tmx': usingTileset, 'a.tsx': '<tileset name="a' }, /a.tsx: .*cut off/],
    [
      'a map for a tileset',
      { 'map.tmx': usingTileset, 'a.tsx': tmx('') },
      'a.tsx: This is not a Tiled tileset',
    ],
    ['a tileset for a map', { 'a.tsx': TILESET }, 'a Tiled tileset, not a map'],
    [
      'a template that uses itself',
      { 'map.tmx': usingTemplate, 'a.tx': '<template><object template="./a.tx"/></template>' },
      'loop',
    ],
    [
      'a loop through a tileset',
      {
        'map.tmx': usingTileset,
        'a.tsx':
          '<tileset tilewidth="1" tileheight="1"><tile id="0"><objectgroup><object template="a.tx"/></objectgroup></tile></tileset>',
        'a.tx': '<template><tileset firstgid="1" source="a.tsx"/><object gid="1"/></template>',
      },
      /a.tx: tileset a.tsx: .* loop/,
    ],
    [
      'too few tiles',
      withData('<data encoding="csv">1,2,3</data>'),
      'Layer "L": It has 3 tiles, but its size of 2×2 calls for 4',
    ],
    ['too many tiles', withData(packed('', Buffer.alloc(20))), 'It has 5 tiles'],
    [
      'a short chunk',
      withData('<data encoding="csv"><chunk x="0" y="-2" width="2" height="2">1</chunk></data>'),
      'Chunk 0,-2: It has 1 tiles',
    ],
    ['a word for a tile', withData('<data encoding="csv">1,wall,3,4</data>'), 'Tile 2 is "wall"'],
    ['bad base64', withData('<data encoding="base64">*</data>'), 'not valid base64'],
    ['a changed bit', withData(packed('zlib', spoilt)), 'damaged'],
    ['a changed bit in gzip', withData(packed('gzip', spoiltGzip)), 'damaged'],
    ['a trailing comma', { 'map.tmj': '{\n"width": 2,\n}' }, /not valid JSON.*line 3/],
    [
      'a bad property of a tile',
      {
        'map.tmx': usingTileset,
        'a.tsx':
          '<tileset tilewidth="1" tileheight="1"><tile id="7"><properties><property name="p" type="bool" value="x"/></properties></tile></tileset>',
      },
      'a.tsx: Tile 7: Property "p"',
    ],
    [
      'a tileset above the root of a site',
      { 'https://host/map.tmx': usingTileset.replace('a.tsx', '../a.tsx') },
      'tileset https://host/../a.tsx',
    ],
    ['cut-off gzip', withData(packed('gzip', gzipSync(BYTES).subarray(0, 15))), 'damaged or cut off'],
    [
      'data that unpacks to too much',
      withData(packed('zlib', deflateSync(Buffer.alloc(5e7)))),
      'more than the 16 bytes',
    ],
    ['an unknown compression', withData(packed('lzma', BYTES)), 'compression is "lzma"'],
    [
      'a size that is no number',
      { 'map.tmx': tmx('', { width: 'ten' }) },
      'width is "ten", but must be a whole number',
    ],
    ['a missing field', { 'map.tmj': tmj({ tilewidth: undefined }) }, 'tilewidth is missing'],
    [
      'notes from the future',
      { 'map.tmj': tmj({ properties: [{ name: 'polku:note', value: '{"version":2}' }] }) },
      'A newer Polku',
    ],
    ['other JSON', { 'package.json': '{}' }, 'neither a Tiled map nor an LDtk project'],
    ['UTF-16', { 'map.tmx': Buffer.from(`\ufeff${tmx('')}`, 'utf16le') }, 'not UTF-8'],
  ])('for %s', (_, files, cause) => expectRefusal(files, cause));

  test.each([
    ['a huge map', { 'map.tmx': tmx('', { width: 1e6, height: 1e6 }) }, 'the limit is 8192×8192'],
    [
      'chunks far apart',
      withData(
        '<data><chunk x="-9999999" y="0" width="1" height="1"/><chunk x="0" y="0" width="1" height="1"/></data>',
      ),
      'too large',
    ],
    ['a huge layer in a small map', { 'map.tmx': tmx('<layer width="99999" height="99999"/>') }, 'too large'],
    [
      'many large layers, before the first is read',
      { 'map.tmx': tmx('<layer/>'.repeat(40), { width: 2048, height: 2048 }) },
      'too many cells',
    ],
    [
      'many copies of a large template',
      {
        'map.tmx': tmx(`<objectgroup>${'<object template="a.tx"/>'.repeat(1000)}</objectgroup>`),
        'a.tx': `<template><object><polygon points="${'0,0 '.repeat(1e4)}"/></object></template>`,
      },
      'too many values copied',
    ],
    ['deep XML', { 'map.tmx': tmx(deep) }, 'limit is 256 levels'],
    ['deep XML after an instruction', { 'map.tmx': tmx(`<?note <!-- ?>${deep}`) }, 'limit is 256 levels'],
    [
      'deep XML after a doctype',
      { 'map.tmx': `<!DOCTYPE map SYSTEM "<!--"><map>${deep}</map>` },
      'limit is 256 levels',
    ],
    ['millions of elements', { 'map.tmx': tmx('<a/>'.repeat(2 ** 20)) }, 'too many XML elements'],
    ['millions of objects', { 'map.tmj': `[${'{},'.repeat(2 ** 21)}{}]` }, 'too many JSON objects'],
    ['deep JSON', { 'map.tmj': '{"layers":['.repeat(1e5) + ']}'.repeat(1e5) }, 'limit is 256 levels'],
    [
      'a zstd frame that asks for a gigabyte',
      withData(packed('zstd', Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3, 1, 0, 0]))),
      '128 MiB',
    ],
  ])('for %s', (_, files, cause) => expectRefusal(files, cause, 'too-large'));

  test('for a loop that comes back under a new name each time', () => {
    const read = (name) =>
      name === 'map.tmx' ? usingTemplate : '<template><object template="a/a.tx"/></template>';
    return expectRefusal({ 'map.tmx': '' }, 'loop, or a chain of over 16', 'too-large', { read });
  });

  test('wherever a file is cut', async () => {
    const texts = {
      'map.tmx': tmx(` ${TILESET}\n <layer><data encoding="csv">1,2,3,4</data></layer>`),
      'map.tmj': tmj({ class: '"}]' }),
    };
    for (const [name, text] of Object.entries(texts)) {
      for (let length = 1; length < text.trimEnd().length; length++)
        await expectRefusal({ [name]: text.slice(0, length) }, 'cut off');
    }
  });
});
