import { join } from 'node:path';
import { createLevel, Random } from 'polku';
import { writeTiled } from 'polku/formats';
import { readLevelFile, writeLevelFile } from 'polku/node';
import { describe, expect, test } from 'vitest';
import { outlineOf } from '../../src/core/shape.js';
import { fixturePath } from '../fixtures/index.js';
import { deepFreeze } from '../support/assertions.js';
import { expectMisuse } from '../support/misuse.js';
import { listOf } from '../support/property.js';
import { expectAlike, exportWithTiled, hasTiled, readFrom, scratchFolder, TILESET, tmx } from './harness.js';

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const ODD = '<b a="1">&amp; ]]> \'é😀\t\r\n \u0000\u001b[2J\u0085\ud800\uffff \\u0041 \\';

const island = (options = {}) =>
  createLevel({
    width: 3,
    height: 2,
    values: Uint8Array.of(0, 1, 2, 3, 0, 1),
    legend: [
      { value: 0, name: 'floor', surface: {} },
      { value: 1, name: 'wall', surface: { walkable: false, opaque: false } },
      { value: 2, name: 'mud', surface: { costFactor: 2.5, area: 'bog' }, color: '#806040' },
      { value: 3, name: '', surface: { oneWay: 'east' } },
    ],
    properties: { seed: 'lake', nothing: null, recipe: { sizes: [1, 2.5] }, big: 2 ** 40 },
    objects: [
      { type: 'start', x: 0.5, y: 0.5, rotation: 1 },
      {
        type: 'door',
        x: 1.5,
        y: 1.5,
        properties: { lock: 1 },
        shape: { kind: 'box', x: 1, y: 1, width: 1, height: 1 },
      },
      {
        type: 'house',
        x: 2,
        y: 1,
        rotation: 0.5,
        shape: { kind: 'box', x: 1.5, y: 0.75, width: 1, height: 0.5, rotation: 0.5 },
      },
      {
        type: 'tree',
        id: 'oak',
        tags: ['old'],
        x: 2,
        y: 1,
        rotation: 2,
        shape: { kind: 'circle', x: 2, y: 1, radius: 0.25 },
      },
      {
        type: 'log',
        x: 0,
        y: 0,
        shape: { kind: 'line', points: points([0, 1], [1, 1], [1, 2]), radius: 0.125 },
      },
      {
        type: 'pond',
        x: 1,
        y: 1,
        rotation: -1,
        shape: { kind: 'polygon', points: points([0, 0], [2, 0], [1, 2]) },
      },
    ],
    ...options,
  });

const throughFile = (level, name) => readFrom({ [name]: writeTiled(level, name)[0].content });

const oddLevel = () => {
  const level = island({
    properties: { [ODD]: ODD, list: [ODD] },
    objects: [{ type: ODD, name: ODD, layer: ODD, x: 0, y: 0 }],
  });
  level.name = level.layers[0].name = level.layers[0].legend[0].name = ODD;
  level.layers[0].groups = [{ name: ODD, type: '', properties: {} }];
  return level;
};

describe.each(['map.tmx', 'map.tmj'])('%s', (name) => {
  test.each([{}, { cellSize: 32 }, { cellSize: 0.3, origin: { x: -50.5, y: 7 } }, { cellSize: 1000 }])(
    'gives back a generated level with %j',
    async (options) => {
      expectAlike(await throughFile(island(options), name), island(options));
    },
  );

  test('keeps markup and control characters as text', async () => {
    expect(await throughFile(oddLevel(), name)).toEqual(oddLevel());
    expect(new TextDecoder().decode(writeTiled(oddLevel(), name)[0].content)).not.toMatch(
      /[^\n\x20-\u{10ffff}]/u,
    );
  });

  test.each(['orthogonal', 'isometric', 'staggered', 'hexagonal', 'oblique'])(
    'gives back an infinite %s map with groups and turned objects',
    async (orientation) => {
      const random = new Random(orientation);
      const number = () => random.between(-99, 99).toFixed(3);
      const figures = [
        '',
        '<ellipse/>',
        '<capsule/>',
        '<point/>',
        '<polygon points="0,0 9.5,1 3,8"/>',
        '<polyline points="1,1 7,2.25"/>',
        '<text wrap="1">a &lt; b</text>',
      ];
      const objects = listOf(
        80,
        (index) =>
          `<object x="${number()}" y="${number()}" width="${index + 1}.1" height="7" rotation="${index % 3 ? number() : 0}" ${index % 8 === 7 ? 'gid="2147483650"' : ''}>${figures[index % 8] ?? ''}</object>`,
      );
      const body = `${TILESET}<group name="a" offsetx="1.1"><group name="b" offsety="-0.7"><objectgroup>${objects.join('')}</objectgroup></group>
      <layer><data encoding="csv"><chunk x="-3" y="-5" width="2" height="1">1,1073741826</chunk></data></layer></group>`;
      const level = await readFrom({
        'a.tmx': tmx(body, {
          orientation,
          infinite: 1,
          height: 9,
          tilewidth: 31,
          staggerindex: 'even',
          hexsidelength: 5,
          skewx: 3,
          skewy: 1,
        }),
      });
      expect(await throughFile(level, name)).toEqual(level);
    },
  );

  test('keeps the types inside classes and lists', async () => {
    const level = await readFrom({
      'a.tmx':
        tmx(`<properties><property name="a" type="class" propertytype="A"><properties><property name="to" type="object" value="0"/>
        <property name="b" type="list"><item type="float" value="2"/><item type="class"><properties><property name="f" type="file" value="x.png"/></properties></item></property>
        </properties></property></properties>`),
    });
    expect(await throughFile(level, name)).toEqual(level);
  });

  test('follows an edited shape, and makes a layer for objects that have none', async () => {
    const level = await readFrom({
      'a.tmx': tmx('<objectgroup><object width="4" height="8"><ellipse/></object></objectgroup>', {
        orientation: 'isometric',
      }),
    });
    const shape = { kind: 'box', x: 1, y: 2, width: 30, height: 10, rotation: 0.4 };
    Object.assign(level.objects[0], { shape, layer: 'new', layerId: undefined });
    const [object] = (await throughFile(level, name)).objects;
    expect(object.layer).toBe('new');
    expectAlike(outlineOf(object.shape), outlineOf(shape));
  });

  test('gives back a large level, which it packs', async () => {
    const values = new Uint8Array(2100 * 2100).map((_, at) => (at % 7 === 0 ? 1 : 0));
    const [{ content }] = writeTiled(createLevel({ width: 2100, height: 2100, values }), name);
    expect(content.length).toBeLessThan(1e6);
    expect(Buffer.compare((await readFrom({ [name]: content })).layers[0].values, values)).toBe(0);
  });

  test.skipIf(!hasTiled).each([island, oddLevel])(
    'survives being saved by Tiled in either format: %#',
    async (make) => {
      const folder = scratchFolder();
      await writeLevelFile(join(folder, name), make());
      for (const saved of ['saved.tmx', 'saved.json']) {
        exportWithTiled(join(folder, name), join(folder, saved));
        expectAlike(await readLevelFile(join(folder, saved)), make(), 1e-5);
      }
    },
  );
});

test('a map with notes of version 1 is still read', async () => {
  expectAlike(await readLevelFile(fixturePath('island.tmj')), island());
});

test('a layer of values that has had other tiles painted on it stays a layer of tiles', async () => {
  const map = JSON.parse(new TextDecoder().decode(writeTiled(island(), 'map.tmj')[0].content));
  map.tilesets.push({ firstgid: 50, tilewidth: 16, tileheight: 16 });
  map.layers[0].data[0] = 50;
  const { layers, tilesets } = await readFrom({ 'map.tmj': JSON.stringify(map) });
  expect([...layers[0].tiles]).toEqual([50, 2, 3, 4, 1, 2]);
  expect(tilesets[0].tiles[1]).toMatchObject({ type: 'wall', properties: { collides: true } });
});

test('the level is not changed, and what cannot be written is refused', () => {
  const level = island();
  deepFreeze([level.objects, level.properties, level.layers[0].legend]);
  expect(writeTiled(level, 'out/Map.TMX').map(({ name }) => name)).toEqual([
    'out/Map.TMX',
    'out/Map.TMX.tiles.png',
  ]);
  expectMisuse(() => writeTiled(level, 'map.ldtk'), ['name', '.tmx']);
  expectMisuse(() => writeTiled(island({ properties: { cost: NaN } }), 'map.tmj'), ['"cost"', 'JSON']);
  expectMisuse(
    () => writeTiled(island({ objects: [{ type: '', x: 0, y: 0, tile: 4 }] }), 'map.tmj'),
    ['Tile 4'],
  );
});
