import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import { bakeGrid, bakeHexGrid, Grid, loadSpace, saveSpace, WaypointGraph } from 'polku';
import { bakeNavMesh, navMeshCodec } from 'polku/navmesh';
import { readLevelFile } from 'polku/node';
import { describe, expect, test } from 'vitest';
import { fixture, fixturePath } from '../fixtures/index.js';
import { ESCAPE, expectBadInput, polku, polkuJson, scratch } from './harness.js';

/** 1 is a wall, and 2 a pond. */
const ROWS = ['001000', '001020', '001020', '000020'];
const CELLS = [...ROWS.join('')].map(Number);
const ENDS = ['--from', '0,0', '--to', '5,3'];
const [FROM, TO] = [
  { x: 0, y: 0 },
  { x: 5, y: 3 },
];

const tileLayer = (name, id) => ({
  type: 'tilelayer',
  id,
  name,
  width: 6,
  height: 4,
  data: CELLS.map((cell) => (cell === id ? id : 0)),
});

function tiledMap(fields = {}, pond = 'Pond') {
  const road = [
    { x: 0, y: 0 },
    { x: 0, y: 48 },
    { x: 80, y: 48 },
  ];
  const objects = [
    { id: 1, name: 'Start', point: true, x: 8, y: 8 },
    {
      id: 2,
      name: 'Inn',
      type: 'Exit',
      point: true,
      x: 88,
      y: 56,
      properties: [{ name: 'beds', type: 'int', value: 2 }],
    },
    { id: 3, name: 'road', x: 8, y: 8, polyline: road },
  ];
  return JSON.stringify({
    ...{ type: 'map', orientation: 'orthogonal', width: 6, height: 4, tilewidth: 16, tileheight: 16 },
    tilesets: [{ firstgid: 1, source: 'art.json' }],
    layers: [
      tileLayer('Walls', 1),
      tileLayer(pond, 2),
      { type: 'objectgroup', id: 3, name: 'Things', objects },
    ],
    ...fields,
  });
}

const TILESET = {
  type: 'tileset',
  name: 'art',
  tilewidth: 16,
  tileheight: 16,
  tilecount: 2,
  columns: 2,
  image: 'art.png',
};
const folder = (files = {}) =>
  scratch({ 'level.tmj': tiledMap(), 'art.json': JSON.stringify(TILESET), 'art.png': 'art', ...files });
const mapWith = (fields) => folder({ 'level.tmj': tiledMap(fields) })('level.tmj');

function ldtkProject() {
  const layer = {
    __identifier: 'Walls',
    __type: 'IntGrid',
    __cWid: 6,
    __cHei: 4,
    __gridSize: 8,
    layerDefUid: 1,
  };
  const level = (identifier, uid, intGridCsv) => ({
    identifier,
    uid,
    iid: identifier,
    pxWid: 48,
    pxHei: 32,
    layerInstances: [{ ...layer, intGridCsv }],
  });
  const intGridValues = [
    { value: 1, identifier: 'wall' },
    { value: 2, identifier: 'pond' },
  ];
  return JSON.stringify({
    jsonVersion: '1.5.3',
    defaultGridSize: 8,
    defs: { layers: [{ uid: 1, identifier: 'Walls', __type: 'IntGrid', gridSize: 8, intGridValues }] },
    levels: [level('Yard', 2, CELLS), level('Cellar', 3, [1, ...Array(23).fill(0)])],
  });
}

const plainGrid = Grid.fromMatrix(ROWS.map((row) => [...row].map((cell) => Number(cell === '1'))));
const drawn = (wall) => ROWS.join('\n').replaceAll('1', wall).replace(/\d/g, '.');
const HEXAGONAL = { orientation: 'hexagonal', staggeraxis: 'y', staggerindex: 'odd', hexsidelength: 8 };
const STAGGERED = { orientation: 'staggered', staggeraxis: 'y', staggerindex: 'odd', tilewidth: 32 };

describe('one yard in every kind of file', () => {
  const mask = Uint8Array.from(CELLS, (cell) => (cell === 1 ? 0 : 255));
  const chunks = [{ x: -16, y: 32, ...tileLayer('Walls', 1) }];
  test.each([
    ['tiled', 'a.tmj', tiledMap()],
    ['tiled', 'isometric.tmj', tiledMap({ orientation: 'isometric', tilewidth: 32 })],
    [
      'tiled',
      'infinite.tmj',
      tiledMap({ infinite: true, layers: [{ type: 'tilelayer', name: 'Walls', chunks }] }),
    ],
    ['ldtk', 'a.ldtk', ldtkProject()],
    ['png', 'A.PNG', encode({ width: 6, height: 4, channels: 1, data: mask })],
    ['csv', 'a.csv', ROWS.map((row) => [...row.replaceAll('2', '0')].join(';')).join('\r\n')],
    ['text', 'a.txt', drawn('#')],
    ['moving-ai', 'a.map', `type octile\nheight 4\nwidth 6\nmap\n${drawn('@')}`],
    ['saved', 'a.bin', saveSpace(plainGrid)],
  ])('%s: %s', async (format, name, content) => {
    const at = folder({ [name]: content });
    const path = plainGrid.findCellPath(FROM, TO);
    expect(await polkuJson('path', at(name), ...ENDS, '--png', at('path.png'))).toEqual(path);
    expect(decode(readFileSync(at('path.png'))).width).toBeGreaterThan(100);
    expect(await polkuJson('info', at(name))).toMatchObject({
      format,
      width: 6,
      height: 4,
      walkableCells: 21,
    });
    const { events } = await polkuJson('simulate', at(name), ...ENDS, '--duration', '3');
    expect(events.find(({ type }) => type === 'leave').place).toEqual(TO);
    for (const out of ['out.polku', 'out.tmx']) {
      expect((await polku('bake', at(name), '--out', at(out))).code).toBe(0);
      expect(await polkuJson('path', at(out), ...ENDS)).toEqual(path);
    }
  });
});

describe('cells that are not plain squares', () => {
  test('a hexagonal path is that of the hex grid, from its saved file too', async () => {
    const at = folder({ 'level.tmj': tiledMap(HEXAGONAL) });
    const path = bakeHexGrid(await readLevelFile(at('level.tmj'))).findCellPath(FROM, TO);
    await polku('bake', at('level.tmj'), '--out', at('hex.polku'));
    await polku('bake', at('hex.polku'), '--out', at('hex.tmx'));
    for (const name of ['level.tmj', 'hex.polku', 'hex.tmx']) {
      expect(await polkuJson('path', at(name), ...ENDS, '--png', at('path.png'))).toEqual(path);
      expect(await polkuJson('info', at(name))).toMatchObject({ space: 'hex-grid', walkableCells: 21 });
      const { events } = await polkuJson('simulate', at(name), ...ENDS, '--duration', '4');
      expect(events.map(({ to }) => to)).toContain('alert');
    }
  });

  test("a staggered path is in the level's own cells", async () => {
    // Two rows down is straight down the screen, which is one diagonal step.
    expect(await polkuJson('path', mapWith(STAGGERED), '--from', '4,0', '--to', '4,2')).toMatchObject({
      cells: [
        { x: 4, y: 0 },
        { x: 4, y: 2 },
      ],
      cost: Math.SQRT2,
    });
    expect(await polkuJson('info', mapWith(STAGGERED))).toMatchObject({
      width: 6,
      height: 4,
      walkableCells: 21,
    });
  });

  test('a unit with a size fills whole tiles, however finely they are cut', async () => {
    const at = scratch({ 'hall.txt': '####\nS..G\n####', 'rules.json': '{ "subdivisions": 4 }' });
    const find = (size) => polkuJson('path', at('hall.txt'), '--rules', at('rules.json'), '--size', size);
    expect(await find('1')).toMatchObject({ cells: [0, 1, 2, 3].map((x) => ({ x, y: 1 })), cost: 3 });
    expect(await find('2')).toMatchObject({ reason: 'start-blocked' });
  });

  test.each([
    [HEXAGONAL, 'grid'],
    [{ ...HEXAGONAL, staggeraxis: 'x', hexsidelength: 4 }, 'grid'],
    [HEXAGONAL, 'navmesh'],
  ])('a simulated player gets through a gap of one cell in %j, on a %s', async (layout, space) => {
    const data = CELLS.map((_, index) => Number(index % 6 === 2 && index !== 8));
    const map = mapWith({ ...layout, layers: [{ ...tileLayer('Walls', 1), data }] });
    const { events } = await polkuJson('simulate', map, ...ENDS, '--space', space);
    expect(events.find(({ type }) => type === 'leave').place).toEqual(TO);
  });

  test("a path over oblong or subdivided tiles is in the level's own cells", async () => {
    const cells = [0, 1, 2, 3].map((y) => ({ x: 0, y }));
    const ends = ['--from', '0,0', '--to', '0,3'];
    expect(await polkuJson('path', mapWith({ tileheight: 32 }), ...ends)).toMatchObject({ cells, cost: 6 });
    const at = folder({ 'rules.json': '{ "subdivisions": 4 }' });
    const find = (most) =>
      polkuJson('path', at('level.tmj'), ...ends, '--rules', at('rules.json'), '--max-cost', most);
    expect(await find('3')).toMatchObject({ cells, cost: 3 });
    expect(await find('2.9')).toMatchObject({ reason: 'max-cost' });
  });
});

describe('--space', () => {
  test("navmesh prints findPath's result between the marked ends, and a saved one takes world units", async () => {
    const at = folder();
    const mesh = bakeNavMesh(await readLevelFile(at('level.tmj')));
    const path = mesh.findPath({ x: 8, y: 8 }, { x: 88, y: 56 }, { radius: 4 });
    expect(await polkuJson('path', at('level.tmj'), '--space', 'navmesh', '--radius', '4')).toEqual(path);
    await polku('bake', at('level.tmj'), '--space', 'navmesh', '-o', at('mesh.polku'));
    expect(loadSpace(readFileSync(at('mesh.polku')), { codecs: [navMeshCodec] }).polygons()).toEqual(
      mesh.polygons(),
    );
    expect(
      await polkuJson('path', at('mesh.polku'), '--from', '8,8.0', '--to', '88,56', '--radius', '4'),
    ).toEqual(path);
    expect((await polku('simulate', at('mesh.polku'), '--unit', '16')).stdout).toContain('normal → alert');
  });

  test.each([{}, HEXAGONAL, STAGGERED, { tileheight: 32 }])(
    'a navmesh of %j has the floor of its grid',
    async (fields) => {
      const file = mapWith(fields);
      const draw = async (space) =>
        (await polku('path', file, '--from', '0,0', '--to', '0,0', '--space', space)).stdout.split(
          'S start',
        )[0];
      expect(await draw('navmesh')).toBe(await draw('grid'));
      expect((await polkuJson('info', file, '--space', 'navmesh')).walkableCells).toBe(21);
    },
  );

  test('waypoints keep to the road, and are known by their ids', async () => {
    const at = folder();
    await polku('bake', at('level.tmj'), '--space', 'waypoints', '-o', at('graph.polku'));
    expect(loadSpace(readFileSync(at('graph.polku')))).toBeInstanceOf(WaypointGraph);
    for (const map of [[at('graph.polku')], [at('level.tmj'), '--space', 'waypoints']]) {
      expect(
        (await polkuJson('path', ...map, '--from', 'Start', '--to', 'Inn', '--png', at('a.png'))).cost,
      ).toBe(128);
      expect(await polkuJson('info', ...map)).toMatchObject({ waypoints: 3, edges: 2 });
      const { guards } = await polkuJson('simulate', ...map);
      const points = guards.flatMap(({ trail }) => trail.flatMap(({ points }) => points));
      expect(points.filter(({ x, y }) => Math.min(Math.abs(x - 8), Math.abs(y - 56)) > 16)).toEqual([]);
    }
  });
});

describe('rules and levels', () => {
  test('--solid and --rules add up, and a Tiled map baked with them needs none', async () => {
    const rules = { solid: ['Pond'], open: ['Walls'], costs: { Walls: 3 } };
    const at = folder({ 'rules.json': `\ufeff${JSON.stringify({ ...rules, version: 1, solid: [] })}\r\n` });
    const flags = ['--solid', 'pond', '--rules', at('rules.json')];
    const path = bakeGrid(await readLevelFile(at('level.tmj')), rules).findCellPath(FROM, TO);
    expect(path.cost).toBeGreaterThan(8);
    expect(await polkuJson('path', at('level.tmj'), ...flags)).toEqual(path);
    await polku('bake', at('level.tmj'), ...flags, '--out', at('baked.tmx'));
    expect(await polkuJson('path', at('baked.tmx'))).toEqual(path);
  });

  test('a guard may be posted by the name of an object alone', async () => {
    const { guards } = await polkuJson('simulate', mapWith({}), '--guard', 'Inn', '--duration', '0');
    expect(guards.map(({ post }) => post)).toEqual([TO]);
  });

  test('the first level is read with a warning on stderr, and --level takes a name or a number', async () => {
    const file = folder({ 'a.ldtk': ldtkProject() })('a.ldtk');
    const { stdout, stderr } = await polku('info', file, '--json');
    expect(stderr).toMatch(/^polku: .*a\.ldtk: Reading the first of 2 levels[^\n]*\n$/);
    expect(JSON.parse(stdout)).toMatchObject({
      level: 'Yard',
      levels: ['Yard', 'Cellar'],
      layers: [
        {
          name: 'Walls',
          values: [
            { name: 'wall', cells: 3 },
            { name: 'pond', cells: 3 },
          ],
        },
      ],
    });
    for (const level of ['cellar', '1'])
      expect((await polkuJson('info', file, '--level', level)).walkableCells).toBe(23);
    expectBadInput(await polku('path', file, '--from', '9,9'), /off the map/);
  });

  test('info lists what rules can name, as text', async () => {
    const file = folder({ 'level.tmj': tiledMap({}, `${ESCAPE}[2J\u202e<b>`) })('level.tmj');
    expect(await polkuJson('info', file)).toMatchObject({
      objects: 3,
      start: FROM,
      goal: TO,
      layers: [
        { count: 3, tiles: [{ tileset: 'art', ids: [0] }] },
        { name: `${ESCAPE}[2J\u202e<b>` },
        { count: 3 },
      ],
      classes: ['Exit'],
      properties: ['beds'],
    });
    expect((await polku('info', file)).stdout).toContain('"\\u001b[2J\\u202e<b>": 3 tiles');
  });

  test.each([
    ['path level.tmj --solid Pnod', /level\.tmj: .*"Pnod".*Did you mean "Pond"/],
    ['path level.tmj --solid Pond,', /--solid must be names/],
    ['path level.tmj --rules typo.json', /typo\.json: .*"soild".*Did you mean "solid"/],
    ['path level.tmj --rules list.json', /list\.json: The rules must be an object/],
    ['path level.tmj --rules new.json', /new\.json: .*only version 1/],
    ['path level.tmj --rules lost.json', /lost\.json: No such file/],
    ['path level.tmj --level 3', /level\.tmj: There is no level/],
    ['path level.tmj --to Pub', /--to must be a cell.*Or name one of "Start", "Inn"/],
    ['path level.tmj --radius 1', /--radius is not for a grid/],
    ['path level.tmj --space navmesh --size 2', /--size is for grids/],
    ['path level.tmj --space navmesh --diagonals never', /--diagonals is for grids/],
    ['info orphan.tmj', /orphan\.tmj: .*gone\.json.*No such file/],
    ['info grid.polku --solid Pond', /grid\.polku: --solid is for levels/],
    ['info grid.polku --space waypoints', /cannot be made from a saved grid/],
    ['info cut.polku', /cut\.polku: This saved space is cut off/],
    ['bake level.tmj', /--out must name/],
    ['bake level.tmj --out a.png', /--out must name/],
    ['bake level.tmj --out other.TSX', /--out must name/],
    ['bake level.tmj --out a.tmx --space navmesh', /cannot hold --space navmesh/],
  ])('%s is bad input', async (line, message) => {
    const at = folder({
      'typo.json': '{ "soild": [] }',
      'list.json': '["Pond"]',
      'new.json': '{ "version": 2 }',
      'orphan.tmj': tiledMap({ tilesets: [{ firstgid: 1, source: 'gone.json' }] }),
      'grid.polku': saveSpace(plainGrid),
      'cut.polku': saveSpace(plainGrid).subarray(0, 50),
    });
    expectBadInput(
      await polku(...line.split(' ').map((word) => (word.includes('.') ? at(word) : word))),
      message,
    );
  });
});

describe('writing', () => {
  test.each([
    ['bake level.tmj --out level.tmj', 'the map'],
    ['bake level.tmj --out art.json', 'a file that the map refers to'],
    ['bake level.tmj --rules rules.json --out rules.json', 'the rules'],
    ['path level.tmj --png art.png', "the map's art"],
    ['simulate level.tmj --script script.png --png script.png', 'the script'],
  ])('%s is refused', async (line, role) => {
    const at = folder({ 'rules.json': '{}', 'script.png': '{ "version": 1 }' });
    const contents = () => readdirSync(at()).map((name) => [name, readFileSync(at(name), 'utf8')]);
    const before = contents();
    const words = line.split(' ').map((word) => (word.includes('.') ? at(word) : word));
    expectBadInput(await polku(...words), `would overwrite ${role}.`);
    expect(contents()).toEqual(before);
  });

  test('a map and its tiles are written together or not at all', async () => {
    const at = scratch();
    writeFileSync(at('maze.tmx'), 'old');
    mkdirSync(at('maze.tmx.tiles.png'));
    expectBadInput(await polku('bake', fixturePath('maze.txt'), '--out', at('maze.tmx')), /is a folder/);
    expect(readFileSync(at('maze.tmx'), 'utf8')).toBe('old');
    const { files } = await polkuJson('bake', fixturePath('maze.txt'), '--out', at('new.tmj'));
    expect(files).toEqual(
      ['new.tmj', 'new.tmj.tiles.png'].map((name) => ({
        name: at(name),
        bytes: readFileSync(at(name)).length,
      })),
    );
    expect(await polkuJson('path', at('new.tmj'))).toEqual(
      Grid.fromText(fixture('maze.txt')).findCellPath(FROM, { x: 6, y: 2 }),
    );
  });

  test('art that is named by a whole path is not written over either', async () => {
    const at = folder();
    writeFileSync(at('art.json'), JSON.stringify({ ...TILESET, image: at('art.png') }));
    expectBadInput(await polku('path', at('level.tmj'), '--png', at('art.png')), "the map's art");
  });

  test('a rule for diagonals that a Tiled map loses is warned of', async () => {
    const at = folder();
    const { stderr } = await polku('bake', at('level.tmj'), '--diagonals', 'never', '--out', at('a.tmx'));
    expect(stderr).toContain('Open it with --diagonals never');
  });

  test('a map in another folder still finds its art', async () => {
    const at = folder();
    mkdirSync(at('out'));
    await polku('bake', at('level.tmj'), '--out', at('out/copy.tmx'));
    expect((await readLevelFile(at('out/copy.tmx'))).tilesets[0].sheet.path).toBe('../art.png');
  });
});
