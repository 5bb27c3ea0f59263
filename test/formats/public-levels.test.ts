import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, inflateSync } from 'node:zlib';
import { worldToScreen } from 'polku';
import { writeTiled } from 'polku/formats';
import { readLevelFile, readLevelsFile, writeLevelFile } from 'polku/node';
import { describe, expect, test } from 'vitest';
import { checkLevel } from '../../src/level/check.js';
import { tileFinder } from '../../src/level/tiles.js';
import { hasPublicData, publicPath, sample } from '../public-data.js';
import {
  expectAlike,
  exportWithTiled,
  hasTiled,
  publicFiles,
  readFrom,
  scratchFolder,
  TILED_MAPS,
} from './harness.js';

const tiledMaps = hasPublicData('tiled') ? publicFiles('tiled', TILED_MAPS) : [];
const projects = hasPublicData('ldtk') ? publicFiles('ldtk', /\.ldtk$/) : [];
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
/** Tiled 1.8 knows no oblique maps. */
const openable = tiledMaps.filter((name) => !/oblique/.test(name));

describe.skipIf(tiledMaps.length === 0 || projects.length === 0)('the editors’ own files', () => {
  test.each([...tiledMaps, ...projects])(
    '%s opens, and reads back the same from both formats',
    async (name) => {
      const levels = await readLevelsFile(publicPath(name), { onWarning: expect.unreachable });
      expect(levels.length).toBeGreaterThan(0);
      for (const level of levels) {
        checkLevel(level);
        deepStrictEqual(structuredClone(level), level);
        for (const file of ['copy.tmx', 'copy.tmj']) {
          const [{ content }] = writeTiled(level, file);
          deepStrictEqual(await readFrom({ [file]: content }), level);
        }
      }
    },
  );

  test.each(projects)('%s has the values and entities that its JSON lists', async (name) => {
    const project = readJson(publicPath(name));
    const entries = [project, ...(project.worlds ?? [])].flatMap((world) => world.levels);
    const levels = await readLevelsFile(publicPath(name));
    expect(levels.map((level) => level.name)).toEqual(entries.map((entry) => entry.identifier));
    const ids = new Set(levels.flatMap((level) => level.objects.map((object) => object.id)));
    entries.forEach((entry, index) => {
      const level = levels[index];
      const { layerInstances } = entry.layerInstances
        ? entry
        : readJson(join(dirname(publicPath(name)), entry.externalRelPath));
      for (const raw of layerInstances) {
        const own = level.layers.filter((layer) => layer.name.replace(' (tiles)', '') === raw.__identifier);
        if (raw.__type === 'IntGrid') expect([...own[0].values]).toEqual(raw.intGridCsv);
        const objects = level.objects.filter((object) => object.layer === raw.__identifier);
        expect(objects.map(({ type, x, y }) => [type, x, y])).toEqual(
          raw.entityInstances.map(({ __identifier, px }) => [
            __identifier,
            px[0] + raw.__pxTotalOffsetX,
            px[1] + raw.__pxTotalOffsetY,
          ]),
        );
        raw.entityInstances.forEach(({ fieldInstances }, at) => {
          for (const field of fieldInstances.filter(({ __type }) => __type.includes('EntityRef'))) {
            for (const id of [objects[at].properties[field.__identifier]].flat())
              if (id !== null) expect(ids).toContain(id);
          }
        });
        const find = tileFinder(level);
        const stack = own.filter((layer) => layer.kind === 'tiles');
        const lost = [...raw.gridTiles, ...raw.autoLayerTiles].filter(({ px, t }) => {
          const [x, y] = px.map((pixels) => pixels / raw.__gridSize);
          const isOnCell =
            Number.isInteger(x) &&
            Number.isInteger(y) &&
            x >= 0 &&
            y >= 0 &&
            x < raw.__cWid &&
            y < raw.__cHei;
          return isOnCell && !stack.some(({ tiles }) => find(tiles[y * raw.__cWid + x])?.id === t);
        });
        expect(lost).toEqual([]);
      }
    });
  });
});

describe.skipIf(tiledMaps.length === 0 || projects.length === 0 || !hasTiled)('Tiled itself', () => {
  test.each(openable)('exports the same tiles and objects from %s', async (name) => {
    const file = join(scratchFolder(), 'export.json');
    exportWithTiled(
      publicPath(name),
      file,
      '--embed-tilesets',
      '--detach-templates',
      '--resolve-types-and-properties',
    );
    const map = readJson(file);
    const level = await readLevelFile(publicPath(name));
    const find = tileFinder(level);
    const ours = (number, flips = 0) => `${find(number).tileset.name} ${find(number).id} ${flips}`;
    const theirs = (gid) => {
      const tileset = map.tilesets.findLast(({ firstgid }) => firstgid <= gid % 2 ** 28);
      return `${tileset.name} ${(gid % 2 ** 28) - tileset.firstgid} ${gid >>> 28}`;
    };
    const layers = flatten(map.layers, 0, 0);
    expect(level.layers.map((layer) => layer.name)).toEqual(layers.map((layer) => layer.name));

    level.layers.forEach((layer, index) => {
      if (layer.kind !== 'tiles') return;
      const raw = layers[index];
      const expected = (raw.chunks ?? [raw]).flatMap((chunk) =>
        gidsOf(chunk.data, raw.compression).flatMap((gid, at) =>
          gid
            ? [`${chunk.x + (at % chunk.width)},${chunk.y + Math.floor(at / chunk.width)} ${theirs(gid)}`]
            : [],
        ),
      );
      // No staggered map here begins anywhere but at its first cell.
      const [left, top] = [level.origin.x / level.cellWidth, level.origin.y / level.cellHeight];
      const actual = [...layer.tiles].flatMap((number, at) =>
        number
          ? [
              `${left + (at % layer.width)},${top + Math.floor(at / layer.width)} ${ours(number, layer.flips?.[at])}`,
            ]
          : [],
      );
      if (raw.compression !== 'zstd') expect(actual.sort()).toEqual(expected.sort());
    });

    const objects = layers.flatMap(({ objects = [], dx, dy }) =>
      objects.map((object) => ({ ...object, x: object.x + dx, y: object.y + dy })),
    );
    expectAlike(
      level.objects.map((object, index) => ({
        ...worldToScreen(level, object),
        name: object.name,
        rotation: (object.rotation * 180) / Math.PI,
        // Tiled exports 0 for a tile whose tileset only a template lists.
        tile: objects[index].gid === 0 ? 0 : object.tile && ours(object.tile, object.flips),
      })),
      objects.map(({ x, y, name, rotation, gid }) => ({ x, y, name, rotation, tile: gid && theirs(gid) })),
    );
    objects.forEach(({ properties = [], type }, index) => {
      if (type) expect(level.objects[index].type).toBe(type);
      for (const { name: key, value } of properties.filter((property) =>
        /int|float|bool/.test(property.type),
      )) {
        expect(level.objects[index].properties[key]).toBe(value);
      }
    });
  });

  test.each(sample([...openable.filter((name) => !/capsule/.test(name)), ...projects], 20))(
    'opens what is written from %s, and saves the same cells and objects',
    async (name) => {
      const folder = scratchFolder();
      const level = await readLevelFile(publicPath(name));
      for (const [from, to] of [
        ['a.tmx', 'a.json'],
        ['b.tmj', 'b.json'],
      ]) {
        await writeLevelFile(join(folder, from), level, { readFrom: publicPath(name) });
        exportWithTiled(join(folder, from), join(folder, to));
        expectAlike(essenceOf(await readLevelFile(join(folder, to))), essenceOf(level));
      }
    },
  );
});

function flatten(layers, x, y) {
  return layers.flatMap((layer) => {
    const [dx, dy] = [x + (layer.offsetx ?? 0), y + (layer.offsety ?? 0)];
    return layer.type === 'group' ? flatten(layer.layers, dx, dy) : [{ ...layer, dx, dy }];
  });
}

function gidsOf(data, compression) {
  if (Array.isArray(data)) return data;
  if (compression === 'zstd') return [];
  const packed = Buffer.from(data, 'base64');
  const bytes = { gzip: gunzipSync, zlib: inflateSync }[compression]?.(packed) ?? packed;
  return Array.from({ length: bytes.length / 4 }, (_, index) => bytes.readUInt32LE(4 * index));
}

/** What survives an old Tiled that cannot find the art: it renumbers tiles, and cuts chunks anew. */
function essenceOf(level) {
  const find = tileFinder(level);
  const cellsOf = ({ tiles = [], flips, width }) =>
    [...tiles]
      .flatMap((number, at) => {
        const [x, y] = [
          level.origin.x + (at % width) * level.cellWidth,
          level.origin.y + Math.floor(at / width) * level.cellHeight,
        ];
        return number
          ? [`${x},${y} ${find(number).tileset.name} ${find(number).id} ${flips?.[at] ?? 0}`]
          : [];
      })
      .join();
  return {
    layout: level.layout,
    layers: level.layers.map((layer) => [
      layer.kind,
      layer.name,
      layer.offset,
      layer.values?.join(),
      layer.legend,
      cellsOf(layer),
    ]),
    objects: level.objects.map(({ id, name, type, x, y, rotation, shape, tile }) => [
      id,
      name,
      type,
      x,
      y,
      rotation,
      !tile && shape,
    ]),
  };
}
