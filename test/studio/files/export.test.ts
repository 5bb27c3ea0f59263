import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { bakeGrid, bakeHexGrid, loadSpace, readWaypointGraphs, saveSpace } from 'polku';
import {
  exportTerrain,
  imagesOf,
  loadTerrain,
  readBakeRules,
  readLevel,
  readTerrainRecipe,
} from 'polku/formats';
import { generateTerrain } from 'polku/generate';
import { bakeNavMesh } from 'polku/navmesh';
import { readLevelFile } from 'polku/node';
import { describe, expect, test } from 'vitest';
import { makeExport } from '../../../studio/files/export/make.js';
import { safeName } from '../../../studio/files/names.js';
import { readFiles } from '../../../studio/files/open/read-files.js';
import { snapshotOfSaved } from '../../../studio/files/snapshot.js';
import { createProject } from '../../../studio/project/project.js';
import { scratch } from '../../cli/harness.js';
import { hasPublicData, publicPath } from '../../public-data.js';
import { filesIn, imageLayer, keepProject, patrol, STONE, tinyMap } from './samples.js';

const exported = (project, format, onProgress?) =>
  makeExport(snapshotOfSaved(createProject(project)), format, onProgress);
const textOf = async (project, format) => strFromU8((await exported(project, format)).content);
const reopen = ({ name, content }) => readFiles({ files: [{ path: name, blob: new Blob([content]) }] });

function cellsOf(level, rules?) {
  const grid = (level.layout.kind === 'hexagonal' ? bakeHexGrid : bakeGrid)(level, rules);
  return Array.from({ length: grid.width * grid.height }, (_, at) =>
    grid.getCell({ x: at % grid.width, y: Math.floor(at / grid.width) }),
  );
}

describe('a Tiled map', () => {
  test.each(['tmx', 'tmj'])(
    'as .%s unpacks to a level with its art, that bakes as it did',
    async (format) => {
      const project = await keepProject();
      project.level.properties = {};
      const file = await exported(project, format);
      expect(file.name).toBe(`Linnan piha.${format}.zip`);
      const inFolder = scratch();
      for (const [name, content] of Object.entries(unzipSync(file.content))) {
        mkdirSync(dirname(inFolder(name)), { recursive: true });
        writeFileSync(inFolder(name), content);
      }
      const level = await readLevelFile(inFolder(`Linnan piha.${format}`));
      const rules = readBakeRules(readFileSync(inFolder('Linnan piha.rules.json'), 'utf8'));
      expect(readFileSync(inFolder(level.tilesets[0].sheet.path))).toEqual(STONE);
      expect(cellsOf(level, rules)).toEqual(cellsOf(project.level, project.rules));
      expect(project.level.tilesets[0].sheet.path).toBe('../art/stone.png');

      const { snapshot } = await reopen(file);
      expect([snapshot.rules, snapshot.art.size, [...snapshot.graphs.keys()]]).toEqual([
        project.rules,
        1,
        ['patrol'],
      ]);
    },
  );

  test('keeps art within its zip, and apart from art of the same name', async () => {
    const paths = ['../../sky.png', 'C:/Users/me/SKY.png', '/etc/con.png'];
    const level = await readLevel('a.tmx', {
      read: () => tinyMap(paths.map((path, index) => imageLayer(path, index + 1)).join('')),
    });
    const art = new Map(paths.map((path, index) => [path, Uint8Array.of(index)]));
    const files = unzipSync((await exported({ name: '../up', level, art }, 'tmx')).content);
    expect(Object.keys(files)).toEqual(['up.tmx', 'art/sky.png', 'art/SKY 2.png', 'art/con_.png']);
    const back = await readLevel('up.tmx', { read: (name) => files[name] });
    expect(imagesOf(back).map(({ path }) => files[path][0])).toEqual([0, 1, 2]);
  });

  test.skipIf(!hasPublicData('tiled') || !hasPublicData('ldtk'))(
    'of each public level opens again with its art and walls',
    async () => {
      let count = 0;
      for (const folder of ['tiled/mapeditor', 'ldtk/samples']) {
        const files = Object.entries(filesIn(publicPath(folder))).map(([path, bytes]) => ({
          path,
          blob: new Blob([bytes]),
        }));
        for (const { path } of files.filter((file) => /\.(tmx|ldtk)$/.test(file.path))) {
          const { snapshot } = await readFiles({ files, path, level: 0 });
          const back = (await reopen(await makeExport(snapshot, count++ % 2 ? 'tmx' : 'tmj'))).snapshot;
          expect(back.art.size).toBeGreaterThanOrEqual(snapshot.art.size);
          expect(cellsOf(back.level)).toEqual(cellsOf(snapshot.level));
        }
      }
      expect(count).toBeGreaterThan(15);
    },
  );
});

test('the text map and the mask have the baked walls', async () => {
  const project = await keepProject();
  expect(await textOf(project, 'text')).toBe('######\n#S.#.#\n#.##.#\n######\n');
  const { snapshot } = await reopen(await exported(project, 'mask'));
  const walkable = (cells) => cells.map((cell) => cell.walkable);
  expect(walkable(cellsOf(snapshot.level))).toEqual(walkable(cellsOf(project.level, project.rules)));
  const arrows = 'S>v#\n.^<G\n';
  expect(await textOf({ name: 'a', level: await readLevel('a.txt', { read: () => arrows }) }, 'text')).toBe(
    arrows,
  );
});

test('the space, the waypoints and the drawing are those of the project', async () => {
  const project = await keepProject();
  const { level, rules } = project;
  expect((await exported(project, 'space')).content).toEqual(saveSpace(bakeNavMesh(level, rules)));
  expect(loadSpace((await exported({ ...project, spaceKind: 'grid' }, 'space')).content).diagonals).toBe(
    'never',
  );
  expect(readWaypointGraphs(await textOf(project, 'waypoints')).patrol.waypoints()).toEqual(
    patrol().waypoints(),
  );
  project.graphs.get('patrol').addWaypoint('<script>', { x: 40, y: 24 });
  const svg = await textOf(project, 'svg');
  expect(svg).toMatch(/^<svg[^]*gate/);
  expect(svg).not.toContain('<script>');
});

describe('a terrain', () => {
  const terrain = generateTerrain({ seed: 2, size: 128, resolution: 65 });
  const project = { name: 'lake', level: terrain.level, terrain };

  test('as a whole has what the library exports, its recipe and its project', async () => {
    const shares = [];
    const files = unzipSync((await exported(project, 'terrain-all', (share) => shares.push(share))).content);
    const names = [];
    for await (const { name, content } of exportTerrain(terrain)) {
      names.push(name);
      expect(Buffer.from(files[name]).equals(content), name).toBe(true);
    }
    expect(Object.keys(files)).toEqual([...names, 'recipe.json', 'terrain.polku']);
    expect(readTerrainRecipe(files['recipe.json'])).toEqual(terrain.recipe);
    expect(loadTerrain(files['terrain.polku'])).toEqual(terrain);
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  });

  test('gives a part of one file as it is, and of several as a zip', async () => {
    expect((await exported(project, 'terrain-objects')).name).toBe('lake.objects.json');
    expect((await exported(project, 'terrain-unity')).name).toBe('lake.unity.zip');
    expect(await reopen(await exported(project, 'terrain-recipe'))).toEqual({
      kind: 'recipe',
      settings: terrain.recipe,
    });
  });

  test('is painted with the textures that it has, and tells of those that it lacks', async () => {
    const textured = structuredClone(project);
    for (const surface of Object.values(textured.terrain.recipe.surfaces)) surface.texture = 'stone.png';
    const plain = await exported(textured, 'terrain-preview');
    const painted = await exported({ ...textured, art: new Map([['stone.png', STONE]]) }, 'terrain-preview');
    expect([plain.warnings, painted.warnings]).toEqual([[expect.stringContaining('stone.png')], []]);
    expect(Buffer.from(painted.content).equals(plain.content)).toBe(false);
  });
});

test.each([
  ['Näsijärvi 2', 'Näsijärvi 2'],
  ['../../etc/passwd', 'etc-passwd'],
  ['a<b>:"c\\d|e?*', 'a-b-c-d-e'],
  ['evil\u202Egpj\n', 'evil-gpj'],
  ['NUL', 'NUL_'],
  [' . ', 'level'],
  ['🌲'.repeat(99), '🌲'.repeat(50)],
])('the name %j makes the file name %j', (name, expected) => {
  expect(safeName(name)).toBe(expected);
});
