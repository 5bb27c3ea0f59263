import { crc32, deflateSync } from 'node:zlib';
import { Grid, Random } from 'polku';
import { describe, expect, test } from 'vitest';
import { readMovingAiMap } from '../../src/formats/moving-ai-map.js';
import { fixture, SAVED_FORMS } from '../fixtures/index.js';
import { listOf } from '../support/property.js';
import { expectRefusal, readFrom } from './harness.js';

const surfacesOf = ({ layers: [{ values, legend }] }) =>
  [...values].map((number) => legend.find(({ value }) => value === number).surface);
const wallsOf = (level) =>
  surfacesOf(level)
    .map(({ walkable }) => (walkable === false ? '#' : '.'))
    .join('');

function png([width, height, depth, colourType, interlace = 0], data, extra = {}) {
  const word = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const header = [...word(width), ...word(height), depth, colourType, 0, 0, interlace];
  const chunks = Object.entries({
    IHDR: header,
    ...extra,
    IDAT: deflateSync(Buffer.from(data)),
    IEND: [],
  }).flatMap(([type, content]) => {
    const body = Buffer.concat([Buffer.from(type), Buffer.from(content)]);
    return [word(content.length), body, word(crc32(body))];
  });
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]);
}

/** The pass that each pixel of an 8×8 block is in, as the PNG specification draws it. */
const PASSES = [
  '16462646',
  '77777777',
  '56565656',
  '77777777',
  '36463646',
  '77777777',
  '56565656',
  '77777777',
];

function scanlines(width, height, depth, isInterlaced, samplesAt) {
  return [...(isInterlaced ? '1234567' : '0')].flatMap((pass) =>
    listOf(height, (y) => {
      const xs = listOf(width, (x) => x).filter((x) => !isInterlaced || PASSES[y % 8][x % 8] === pass);
      const bits = xs
        .flatMap((x) => samplesAt(x, y))
        .map((sample) => sample.toString(2).padStart(depth, '0'))
        .join('');
      return xs.length === 0
        ? []
        : [0, ...bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2))];
    }).flat(),
  );
}

describe('a PNG mask', () => {
  const kinds = Object.entries({
    0: [1, 2, 4, 8, 16],
    2: [8, 16],
    3: [1, 2, 4, 8],
    4: [8, 16],
    6: [8, 16],
  }).flatMap(([type, depths]) =>
    depths.flatMap((depth) =>
      (depth < 8 ? [0] : [0, 1]).map((interlace) => [Number(type), depth, interlace]),
    ),
  );

  test.each(kinds)(
    'of colour type %i, depth %i and interlace %i has walls where it is dark',
    async (type, depth, interlace) => {
      const random = new Random(depth);
      for (const [width, height] of [
        [11, 9],
        [1, 3],
        [3, 1],
      ]) {
        const isWall = listOf(width * height, () => random.chance(0.5));
        const most = 2 ** depth - 1;
        const samplesAt = (x, y) => {
          const grey = isWall[y * width + x] ? 0 : most;
          return {
            0: [grey],
            2: [grey, grey, grey],
            3: [grey ? 0 : 1],
            4: [grey, most],
            6: [grey, grey, grey, most],
          }[type];
        };
        const palette = type === 3 ? { PLTE: [255, 255, 255, 0, 0, 0] } : {};
        const file = png(
          [width, height, depth, type, interlace],
          scanlines(width, height, depth, interlace, samplesAt),
          palette,
        );
        expect(wallsOf(await readFrom({ 'MASK.PNG': file }))).toBe(
          isWall.map((wall) => (wall ? '#' : '.')).join(''),
        );
      }
    },
  );

  test('is read without unpacking its colour profile', async () => {
    const file = png([2, 1, 8, 0], [0, 0, 255], { iCCP: Buffer.from('name\0\0not zlib') });
    expect(wallsOf(await readFrom({ 'mask.png': file }))).toBe('#.');
  });

  test.each([
    ['an alpha channel', png([3, 1, 8, 4], [0, 0, 0, 0, 255, 255, 255]), '.#.'],
    [
      'a clear palette entry',
      png([3, 1, 8, 3], [0, 0, 1, 2], { PLTE: [0, 0, 0, 9, 9, 9, 255, 255, 255], tRNS: [0] }),
      '.#.',
    ],
    ['a colour key', png([3, 1, 8, 0], [0, 7, 8, 200], { tRNS: [0, 7] }), '.#.'],
    ['only white drawn on it', png([2, 1, 8, 4], [0, 0, 0, 255, 255]), '.#'],
  ])('is floor where transparent, with %s', async (_, file, walls) => {
    expect(wallsOf(await readFrom({ 'mask.png': file }))).toBe(walls);
  });

  test('names its colours, unless it has over 256', async () => {
    const few = await readFrom({ 'mask.png': png([2, 1, 8, 2], [0, 0, 0, 255, 0, 255, 0]) });
    expect([few.layers[0].legend.map(({ name }) => name), wallsOf(few)]).toEqual([
      ['#0000ff', '#00ff00'],
      '#.',
    ]);
    const many = await readFrom({
      'mask.png': png(
        [512, 1, 8, 2],
        [0, ...listOf(512, (x) => (x < 256 ? [0, 0, x] : [255, 255, x - 256])).flat()],
      ),
    });
    expect(wallsOf(many)).toBe('#'.repeat(256) + '.'.repeat(256));
  });

  test('is refused if it is cut off, too large or something else', async () => {
    const file = png([2, 1, 8, 0], [0, 1, 2]);
    for (let length = 4; length < file.length; length++)
      await expectRefusal({ 'a.png': file.subarray(0, length) }, 'cut off');
    await expectRefusal({ 'a.png': png([1e5, 1e5, 8, 0], []) }, 'too large', 'too-large');
    await expectRefusal({ 'a.png': png([2, 1, 8, 0], Buffer.alloc(1e7)) }, 'more than the 3 bytes');
    await expectRefusal({ 'a.png': png([2, 2, 8, 0], [0, 1, 2]) }, 'damaged');
    await expectRefusal({ 'a.png': png([3, 1, 8, 0], [0, 1]) }, 'damaged');
    await expectRefusal({ 'a.png': png([1, 1, 8, 3], [0, 0]) }, 'damaged');
    await expectRefusal({ 'a.png': png([1, 1, 1, 0, 1], [0, 0]) }, 'Save it without interlacing');
    await expectRefusal({ 'a.png': Buffer.concat([file.subarray(0, 33), file.subarray(8)]) }, 'damaged');
    await expectRefusal({ 'a.png': Uint8Array.of(0xff, 0xd8, 0xff) }, 'not a PNG');
  });
});

describe('a CSV map', () => {
  const CSV = '0,1,0\n2,0,0\n';

  test.each([
    ...SAVED_FORMS,
    ...Object.entries({
      semicolons: (text) => text.replaceAll(',', ';'),
      tabs: (text) => text.replaceAll(',', '\t'),
      spaces: (text) => text.replaceAll(',', '  '),
      'a separator line': (text) => `sep=;\n${text.replaceAll(',', ';')}`,
      quotes: (text) => text.replace(/\d/g, '"$&"'),
      exponents: (text) => text.replace(/\d/g, '$&.000e+00'),
      decimals: (text) => text.replaceAll(',', ';').replace(/\d/g, '$&,0'),
      'empty rows and columns after it': (text) => `${text.replaceAll('\n', ',,\n')},,,,\n`,
    }),
  ])('is the same when saved with %s', async (_, save) => {
    const level = await readFrom({ 'MAP.CSV': save(CSV) });
    expect([level.width, [...level.layers[0].values], wallsOf(level)]).toEqual([
      3,
      [0, 1, 0, 2, 0, 0],
      '.#.#..',
    ]);
  });

  test('may be digits with nothing between them, unless it is named as a CSV file', async () => {
    const level = await readFrom({ 'map.txt': '010\r\n200\r\n' });
    expect([level.width, wallsOf(level)]).toEqual([3, '.#.#..']);
    expect([...(await readFrom({ 'map.csv': '10\n20' })).layers[0].values]).toEqual([10, 20]);
  });

  test('from Tiled has -1 for an empty cell, and 0 for a tile', async () => {
    expect(wallsOf(await readFrom({ 'layer.csv': '-1,0\n-2147483645,-1' }))).toBe('.##.');
  });

  test.each([
    ['x,y\n0,1', 'Line 1 has "x" in column 1'],
    ['0,,1', 'Line 1 has nothing in column 2'],
    ['0,0.5', '"0.5" in column 2'],
    ['0,1\n0', 'Line 2 has 1 cell, but the first row has 2. The file seems to be cut off'],
    ['\n', 'empty'],
  ])('is refused for %j', (text, cause) => expectRefusal({ 'map.csv': text }, cause));
});

test.each([
  [fixture('yard.map'), readMovingAiMap],
  ['<v#S\n^>.G', (text) => Grid.fromText(text)],
])('a drawn map has the cells of the grid that is read from it: %#', async (text, readGrid) => {
  const grid = readGrid(text);
  surfacesOf(await readFrom({ 'map.txt': text })).forEach(({ walkable = true, oneWay }, at) => {
    const cell = grid.getCell({ x: at % grid.width, y: Math.floor(at / grid.width) });
    expect([walkable, oneWay]).toEqual([cell.walkable, cell.oneWay]);
  });
});

test('the ends of a text map become objects', async () => {
  expect((await readFrom({ 'map.txt': 'S#\n.G' })).objects).toMatchObject([
    { type: 'start', x: 0.5, y: 0.5 },
    { type: 'goal', x: 1.5, y: 1.5 },
  ]);
});
