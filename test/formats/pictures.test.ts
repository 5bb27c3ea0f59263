import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { createLevel, levelCellToWorld, Random, screenToWorld, worldToScreen } from 'polku';
import { readLevelFile, writeLevelFile } from 'polku/node';
import { describe, expect, test } from 'vitest';
import { outlineOf } from '../../src/core/shape.js';
import { geometryOf } from '../../src/level/cells.js';
import { cellColliders } from '../../src/level/placing.js';
import { tileFinder } from '../../src/level/tiles.js';
import { listOf } from '../support/property.js';
import { drawWithTiled, hasTiled, scratchFolder, tmx } from './harness.js';

// The tile's art is its collision shape, filled in. Wherever Tiled draws the one, Polku must put the other.

const TRIANGLE = [
  { x: 2, y: 2 },
  { x: 22, y: 6 },
  { x: 6, y: 38 },
];
const [ART_WIDTH, ART_HEIGHT] = [24, 40];
const SIZE = { width: 14, height: 14, tilewidth: 48, tileheight: 32 };
const STAGGERS = ['x', 'y'].flatMap((staggeraxis) =>
  ['odd', 'even'].map((staggerindex) => ({ staggeraxis, staggerindex })),
);
const LAYOUTS = [
  { orientation: 'orthogonal' },
  { orientation: 'isometric' },
  ...STAGGERS.map((stagger) => ({ orientation: 'staggered', ...stagger })),
  ...STAGGERS.map((stagger) => ({ orientation: 'hexagonal', hexsidelength: 12, ...stagger })),
];

function isInside(points, { x, y }) {
  return (
    points.filter((a, index) => {
      const b = points.at(index - 1);
      return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
    }).length %
      2 ===
    1
  );
}

function draw(folder, map) {
  drawWithTiled(join(folder, map), join(folder, 'picture.png'));
  return decode(readFileSync(join(folder, 'picture.png')));
}

/** The share of the painted and the covered pixels that are not both. Only those along edges should be. */
function mismatch({ width, height, data }, level, shapes) {
  const outlines = shapes.map((shape) => outlineOf(shape).points);
  let [wrong, either] = [0, 0];
  for (let y = 0; y < height; y += 3) {
    for (let x = 0; x < width; x += 3) {
      const point = screenToWorld(level, { x: x + 0.5, y: y + 0.5 });
      const isCovered = outlines.some((points) => isInside(points, point));
      const isPainted = data[4 * (y * width + x) + 3] > 20;
      if (isCovered !== isPainted) wrong++;
      if (isCovered || isPainted) either++;
    }
  }
  expect(either).toBeGreaterThan(200);
  return wrong / either;
}

async function open(
  body,
  layout,
  tilesetFields = '',
  shapes = `<object x="0" y="0"><polygon points="${TRIANGLE.map(({ x, y }) => `${x},${y}`).join(' ')}"/></object>`,
  grid = '',
) {
  const folder = scratchFolder();
  const data = Uint8Array.from(
    listOf(ART_WIDTH * ART_HEIGHT, (at) => [
      255,
      0,
      0,
      isInside(TRIANGLE, { x: (at % ART_WIDTH) + 0.5, y: Math.floor(at / ART_WIDTH) + 0.5 }) ? 255 : 0,
    ]).flat(),
  );
  writeFileSync(join(folder, 'art.png'), encode({ width: ART_WIDTH, height: ART_HEIGHT, data }));
  const tileset = `<tileset firstgid="1" name="art" tilewidth="${ART_WIDTH}" tileheight="${ART_HEIGHT}" ${tilesetFields}>
    <tileoffset x="5" y="-3"/>${grid}<image source="art.png" width="${ART_WIDTH}" height="${ART_HEIGHT}"/>
    <tile id="0"><objectgroup>${shapes}</objectgroup></tile></tileset>`;
  writeFileSync(join(folder, 'map.tmx'), tmx(tileset + body, { ...SIZE, ...layout }));
  return { level: await readLevelFile(join(folder, 'map.tmx')), picture: draw(folder, 'map.tmx') };
}

describe.skipIf(!hasTiled).each(LAYOUTS)(
  'on $orientation $staggeraxis $staggerindex, as tmxrasterizer draws it',
  (layout) => {
    const cells = listOf(16, (flips) => ({ x: 2 + 3 * (flips % 4), y: 2 + 3 * (flips >> 2), flips }));
    const gids = Array(SIZE.width * SIZE.height).fill(0);
    for (const { x, y, flips } of cells) gids[y * SIZE.width + x] = 1 + flips * 2 ** 28;
    const tileLayer = `<group offsetx="7" offsety="2"><layer width="14" height="14" offsety="3"><data encoding="csv">${gids}</data></layer></group>`;
    const shapesOfTiles = (level) =>
      cells.flatMap(({ x, y }) => {
        const [layer] = level.layers;
        const at = y * layer.width + x;
        return cellColliders(
          geometryOf(level, layer),
          x,
          y,
          tileFinder(level)(layer.tiles[at]),
          layer.flips[at],
        ).map(({ shape }) => shape);
      });

    test('tiles of every flip have their collision shapes', async () => {
      const { level, picture } = await open(tileLayer, layout);
      expect(mismatch(picture, level, shapesOfTiles(level))).toBeLessThan(0.06);
    });

    test('also when the shapes were drawn on an isometric grid', async () => {
      // A diamond of 24×12 at the foot of the tile has its top corner at (12, 28).
      const points = TRIANGLE.map(({ x, y }) => [y - 28 + (x - 12) / 2, y - 28 - (x - 12) / 2]).join(' ');
      const grid = '<grid orientation="isometric" width="24" height="12"/>';
      const { level, picture } = await open(
        tileLayer,
        layout,
        '',
        `<object x="0" y="0"><polygon points="${points}"/></object>`,
        grid,
      );
      expect(mismatch(picture, level, shapesOfTiles(level))).toBeLessThan(0.06);
    });

    test.each(['', 'objectalignment="center"', 'objectalignment="topright"'])(
      'tile objects, turned, flipped and stretched, have theirs: %s',
      async (alignment) => {
        const objects = listOf(
          4,
          (index) =>
            `<object gid="${1 + index * 2 ** 30}" x="${110 + 110 * (index % 2)}" y="${90 + 70 * (index >> 1)}" width="48" height="60" rotation="${index * 50}"/>`,
        );
        const { level, picture } = await open(
          `<objectgroup offsetx="9" offsety="4">${objects.join('')}</objectgroup>`,
          layout,
          alignment,
        );
        const shapes = level.objects.flatMap(({ colliders }) => colliders.map(({ shape }) => shape));
        expect(mismatch(picture, level, shapes)).toBeLessThan(0.08);
      },
    );

    test('plain shapes turn about their corners', async () => {
      // Tiled 1.8 draws an isometric ellipse outside its own frame.
      const figure = layout.orientation === 'isometric' ? '' : '<ellipse/>';
      const objects = `<object x="90" y="40" width="110" height="60" rotation="25"/>
      <object x="230" y="90" width="60" height="120" rotation="-20">${figure}</object>
      <object x="150" y="150" rotation="70"><polygon points="0,0 70,-20 60,90"/></object>`;
      const { level, picture } = await open(
        `<objectgroup offsetx="9" offsety="4">${objects}</objectgroup>`,
        layout,
      );
      // Tiled gives them an outline and a shadow.
      expect(
        mismatch(
          picture,
          level,
          level.objects.map(({ shape }) => shape),
        ),
      ).toBeLessThan(0.2);
    });

    test('a written layer of values shows each colour at the centre of its cell', async () => {
      const { level: model } = await open('', layout);
      const random = new Random(1);
      const values = Uint8Array.from({ length: 14 * 14 }, () => (random.next() < 0.5 ? 0 : 1));
      const legend = [
        { value: 0, name: 'red', color: '#ff0000' },
        { value: 1, name: 'blue', color: '#0000ff' },
      ];
      const [layer] = createLevel({ width: 14, height: 14, values, legend }).layers;
      const level = {
        ...model,
        tilesets: [],
        layers: [{ ...layer, cellWidth: model.cellWidth, cellHeight: model.cellHeight }],
      };
      const folder = scratchFolder();
      await writeLevelFile(join(folder, 'values.tmx'), level);
      const { data, width, channels } = draw(folder, 'values.tmx');
      const seen = values.map((_, at) => {
        const { x, y } = worldToScreen(
          level,
          levelCellToWorld(level, { x: at % 14, y: Math.floor(at / 14) }),
        );
        const [red, , blue] = data.subarray(channels * (y * width + x));
        return red === 255 ? 0 : blue === 255 ? 1 : 2;
      });
      expect(seen).toEqual(values);
    });
  },
);
