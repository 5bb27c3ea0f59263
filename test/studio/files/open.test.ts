import { readdirSync, readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { Grid, saveSpace, writeWaypointGraphs } from 'polku';
import { readLevelsFile } from 'polku/node';
import { describe, expect, test } from 'vitest';
import { readFiles, withGraphs } from '../../../studio/files/open/read-files.js';
import { fixture, fixturePath, SAVED_FORMS } from '../../fixtures/index.js';
import { hasPublicData, publicPath } from '../../public-data.js';
import {
  CASTLE,
  filesIn,
  flat,
  imageLayer,
  patrol,
  readKeep,
  STONE,
  tinyMap,
  without,
  WORLD,
} from './samples.js';

const given = (files) =>
  Object.entries(files).map(([path, content]) => ({ path, blob: new Blob([content]) }));
const open = (files, request = {}) => readFiles({ files: given(files), ...request });
const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [rename(path), content]));
const WAYPOINTS = writeWaypointGraphs({ patrol: patrol() });

describe('a map with its files', () => {
  test.each(
    Object.entries({
      'as a folder': renamed(CASTLE, (path) => `castle/${path}`),
      'picked flat': flat(CASTLE),
      'in other letter case': renamed(CASTLE, (path) => path.toUpperCase()),
      'in a zip': { 'castle.zip': zipSync({ ...CASTLE, '__MACOSX/maps/._keep.tmx': strToU8('junk') }) },
      'in a zip from Windows': {
        'CASTLE.ZIP': zipSync(
          renamed(CASTLE, (path) => path.replace('/', '\\')),
          { level: 0 },
        ),
      },
      'among other things': {
        ...CASTLE,
        'README.txt': '# Castle\n1. Open it',
        'package.json': '{"name":"x"}',
        'old/stone.xml': '',
      },
    }),
  )('opens %s', async (_, files) => {
    const { snapshot } = await open(files);
    expect(snapshot.level).toEqual(await readKeep());
    expect(Buffer.from(await snapshot.art.get('../art/stone.png').arrayBuffer())).toEqual(STONE);
  });

  test('names a missing tileset, but opens without art', async () => {
    expect(await open(flat(without(CASTLE, 'tilesets/stone.xml')))).toEqual({
      kind: 'missing',
      path: 'keep.tmx',
      missing: '../tilesets/stone.xml',
    });
    expect((await open(without(CASTLE, 'art/stone.png'))).snapshot.art.size).toBe(0);
  });

  test('does not guess between files of one name', async () => {
    const tileset = CASTLE['tilesets/stone.xml'];
    const twice = {
      ...without(CASTLE, 'tilesets/stone.xml'),
      'a/stone.xml': tileset,
      'b/stone.xml': tileset,
    };
    expect(await open(twice)).toMatchObject({ kind: 'missing' });
    const map = tinyMap(
      '<tileset firstgid="1" source="a/stone.xml"/><tileset firstgid="9" source="b/stone.xml"/>',
    );
    expect(await open({ 'map.tmx': map, 'stone.xml': tileset })).toMatchObject({ missing: 'a/stone.xml' });
    expect(await open({ 'map.tmx': map, 'a/stone.xml': tileset })).toMatchObject({ missing: 'b/stone.xml' });
    const pictured = tinyMap(imageLayer('day/sky.png') + imageLayer('night/sky.png', 2));
    expect([...(await open({ 'map.tmx': pictured, 'night/sky.png': STONE })).snapshot.art.keys()]).toEqual([
      'night/sky.png',
    ]);
    await expect(
      open({ 'sky.png': STONE }, { awaitedArt: ['day/sky.png', 'night/sky.png'] }),
    ).rejects.toThrow(/Drop the folders/);
  });

  test('asks which of several maps, and gives it only the rules named after it', async () => {
    const files = {
      ...CASTLE,
      'maps/keep.rules.json': '{"solid":["Moat"]}',
      'maze.txt': fixture('maze.txt'),
    };
    expect(await open(files)).toEqual({ kind: 'which-file', paths: ['maps/keep.tmx', 'maze.txt'] });
    expect((await open(files, { path: 'maps/keep.tmx' })).snapshot.rules).toEqual({ solid: ['Moat'] });
    expect((await open(files, { path: 'maze.txt' })).snapshot.rules).toEqual({});
  });

  test('opens with a warning if the rules beside it are broken', async () => {
    const { snapshot, warnings } = await open({
      ...CASTLE,
      'rules.json': '{ "solid": ["Moat"], }',
      'ways.json': WAYPOINTS,
    });
    expect([snapshot.rules, snapshot.graphs.size]).toEqual([{}, 1]);
    expect(warnings).toEqual([expect.stringMatching(/^Left out rules.json: .*JSON/)]);
  });

  test('asks which level of an LDtk project, and needs only the file of that one', async () => {
    const alone = without(WORLD, 'world/Cellar.ldtkl');
    expect(await open(alone)).toEqual({ kind: 'which-level', path: 'world.ldtk', names: ['Hall', 'Cellar'] });
    expect((await open(alone, { level: 0 })).snapshot).toMatchObject({
      name: 'world Hall',
      level: { width: 2 },
    });
    expect(await open(alone, { level: 1 })).toMatchObject({ missing: 'world/Cellar.ldtkl' });
    expect((await open(flat(WORLD), { level: 1 })).snapshot.level.width).toBe(3);
  });

  test.skipIf(!hasPublicData('tiled') || !hasPublicData('ldtk'))(
    'is read as from the disk, for every public one',
    async () => {
      let count = 0;
      for (const folder of ['tiled', 'ldtk']) {
        const files = given(filesIn(publicPath(folder)));
        const { paths } = await readFiles({ files });
        for (const path of readdirSync(publicPath(folder), { recursive: true }).filter((name) =>
          /\.(tmx|json|ldtk)$/.test(name),
        )) {
          const levels = await readLevelsFile(publicPath(folder, path)).catch(() => []);
          if (levels.length === 0) continue;
          expect(paths).toContain(path);
          expect((await readFiles({ files, path, level: levels.length - 1 })).snapshot.level).toEqual(
            levels.at(-1),
          );
          count++;
        }
      }
      expect(count).toBeGreaterThan(70);
    },
  );
});

describe('a single file', () => {
  test.each([
    ['yard.map', fixture('yard.map')],
    ['maze', fixture('maze.txt')],
    ['cells.csv', '1,0\n0,1'],
    ['island.json', fixture('island.tmj')],
    ['studio.polku', readFileSync(fixturePath('studio/project-v1.polku'))],
    ['lake.polku', readFileSync(fixturePath('terrain-v1.polku'))],
  ])('%s opens, alone or in a folder', async (name, content) => {
    const alone = await open({ [name]: content });
    expect(alone.kind).toBe('project');
    expect((await open({ [`game/${name}`]: content, 'game/notes.txt': 'Hello' })).snapshot.level).toEqual(
      alone.snapshot.level,
    );
  });

  test('that is an image is a mask, unless the level lacks it', async () => {
    expect((await open({ 'stone.png': STONE }, { awaitedArt: ['sky.png'] })).snapshot.level.width).toBe(48);
    const { kind, art } = await open({ 'Stone.PNG': STONE }, { awaitedArt: ['../art/stone.png', 'sky.png'] });
    expect([kind, ...art.keys()]).toEqual(['additions', '../art/stone.png']);
  });

  test.each([
    ['sky.png', ['sea.png'], ['day/sky.png'], ['day/sky.png']],
    ['sky.png', ['night/sky.png'], ['day/sky.png'], ['night/sky.png']],
    ['day/sky.png', ['night/sky.png'], ['day/sky.png'], ['day/sky.png']],
  ])('%s, for a level that lacks %j and has %j, becomes %j', async (name, awaitedArt, heldArt, paths) => {
    expect([...(await open({ [name]: STONE }, { awaitedArt, heldArt })).art.keys()]).toEqual(paths);
  });

  test.each(SAVED_FORMS)('of rules, waypoints or a recipe is known with %s', async (_, save) => {
    const read = (text) => open({ 'file.json': save(text) });
    expect((await read('{\n"costs": {"Moat": 3}\n}')).rules).toEqual({ costs: { Moat: 3 } });
    expect([...(await read(WAYPOINTS)).graphs.keys()]).toEqual(['patrol']);
    expect(await read('{\n"size": 256\n}')).toEqual({ kind: 'recipe', settings: { size: 256 } });
  });

  test.each([
    ['empty.tmx', '', /^empty.tmx: The file is empty/],
    ['cut.tmj', fixture('island.tmj').slice(0, 200), /^cut.tmj: .*cut off/],
    ['stone.tsx', CASTLE['tilesets/stone.xml'], /a Tiled tileset, not a map/],
    ['fake.png', 'text', /not a PNG/],
    ['rules.json', '{"solid": "Walls"}', /^rules.json: rules.solid/],
    ['recipe.json', '{"seed": 1, "water": 7}', /^recipe.json: .*water/],
    ['ways.json', WAYPOINTS.replace('"to": "well"', '"to": "inn"'), /^ways.json: .*inn/],
    ['grid.polku', saveSpace(Grid.fromText('.')), /baked space cannot be edited/],
    ['none.zip', zipSync({}), /no files/],
    [
      'words.zip',
      zipSync({ 'a.md': strToU8('a'), 'b.md': strToU8('b') }),
      /no map or project among a.md and b.md/,
    ],
  ])('that is bad gets a message: %s', async (name, content, message) => {
    await expect(open({ [name]: content })).rejects.toThrow(message);
  });
});

describe('a zip', () => {
  const zipOf = (content, level) => Buffer.from(zipSync({ 'map.txt': strToU8(content) }, { level }));
  const directoryOf = (zip) => zip.lastIndexOf('PK\x01\x02');

  test.each([0, 6])('at level %i gives its map or a message, whichever byte is wrong', async (level) => {
    const zip = zipOf('#.#.\n.##.\n', level);
    const { snapshot } = await open({ 'a.zip': zip });
    for (let at = 0; at < zip.length; at++) {
      await expect(open({ 'a.zip': zip.subarray(0, at) })).rejects.toThrow(/damaged or cut off/);
      // 13 turns a wall into floor.
      const outcome = await open({
        'a.zip': zip.map((byte, index) => (index === at ? byte ^ 13 : byte)),
      }).catch((error) => error);
      if (outcome instanceof Error) expect(outcome.message).toMatch(/^a.zip: |files/);
      else expect(outcome.snapshot.level).toEqual(snapshot.level);
    }
  });

  test('is refused if it would unpack to too much, whatever size it states', async () => {
    const zip = zipOf('.'.repeat(1e7), 9);
    zip.writeUInt32LE(2 ** 29 + 1, directoryOf(zip) + 24);
    await expect(open({ 'bomb.zip': zip })).rejects.toThrow(/over 512 MiB/);
    zip.writeUInt32LE(10, directoryOf(zip) + 24);
    await expect(open({ 'bomb.zip': zip })).rejects.toThrow(/damaged/);
  });

  test('with a password says so', async () => {
    const zip = zipOf('#.', 0);
    zip[directoryOf(zip) + 8] |= 1;
    await expect(open({ 'locked.zip': zip })).rejects.toThrow(/password/);
  });

  test('in the Zip64 form opens', async () => {
    const { snapshot } = await open({ 'castle.zip': readFileSync(fixturePath('studio/castle-zip64.zip')) });
    expect(snapshot.level).toEqual(await readKeep());
  });
});

test('graphs are added without losing any', () => {
  const graphs = withGraphs(
    new Map([
      ['a', 1],
      ['a 2', 2],
    ]),
    new Map([
      ['a', 3],
      ['b', 4],
    ]),
  );
  expect(Object.fromEntries(graphs)).toEqual({ a: 1, 'a 2': 2, 'a 3': 3, b: 4 });
});
