import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { encode } from 'fast-png';
import { bakeGrid, bakeHexGrid, Random } from 'polku';
import { bakeNavMesh } from 'polku/navmesh';
import { readLevelFile } from 'polku/node';
import { median, sum } from './measure.js';
import { bytes, duration, figure, heading, requireRight, table, target } from './report.js';

const SELF = fileURLToPath(import.meta.url);
const LARGE = 2048;
const SMALL = Math.round(LARGE / Math.sqrt(10));
const WARM_UP = 64;
const ROOM = 16;
const TURNS = 3;

const BAKERS = {
  grid: bakeGrid,
  'hex grid': bakeHexGrid,
  navmesh(level) {
    const mesh = bakeNavMesh(level);
    // The first query makes the triangles.
    mesh.nearest({ x: 0, y: 0 });
    return mesh;
  },
};

const CASES = [
  ['Tiled XML, CSV data', 'tmx', (map) => tmx(map, 'orthogonal', csvData), 'grid'],
  ['Tiled XML, zlib, collision shapes', 'tmx', (map) => tmx(map, 'orthogonal', zlibData, 'Fences'), 'grid'],
  ['Tiled XML, zlib, staggered', 'tmx', (map) => tmx(map, 'staggered', zlibData), 'grid'],
  ['Tiled XML, zlib, hexagonal', 'tmx', (map) => tmx(map, 'hexagonal', zlibData), 'hex grid'],
  ['Tiled JSON', 'tmj', tmj, 'grid'],
  ['LDtk', 'ldtk', ldtk, 'grid'],
  ['PNG', 'png', png, 'grid'],
  ['CSV', 'csv', (map) => rowsOf(map).join('\n'), 'grid'],
  ['Tiled XML, zlib', 'tmx', (map) => tmx(map, 'orthogonal', zlibData), 'navmesh'],
];

export function levelScaling() {
  heading(`Levels: reading and baking ${LARGE}², against ${SMALL}², which is a tenth of its area`);
  const folder = mkdtempSync(join(tmpdir(), 'polku-bench-'));
  try {
    report(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function report(folder) {
  const maps = [WARM_UP, SMALL, LARGE].map(roomsOf);
  const results = CASES.map(([name, extension, write, space]) => {
    const [tiny, ...files] = maps.map((map) => {
      const file = join(folder, `${map.side}.${extension}`);
      writeFileSync(file, write(map));
      return file;
    });
    const turns = Array.from({ length: TURNS }, () =>
      files.map((file) =>
        JSON.parse(execFileSync(process.execPath, ['--expose-gc', SELF, space, tiny, file])),
      ),
    );
    const [small, large] = files.map((_, size) => {
      const [time, memory, open] = ['time', 'memory', 'open'].map((key) =>
        median(turns.map((turn) => turn[size][key])),
      );
      const { side, walls } = maps[size + 1];
      requireRight(open === side * side - sum(walls), `the walkable cells of ${name} at ${side}²`);
      return { time, memory };
    });
    return { name, space, small, large, time: large.time / small.time, memory: large.memory / small.memory };
  });
  table(
    results.map(({ name, space, small, large, time, memory }) => ({
      file: name,
      space,
      time: `${duration(small.time)} / ${duration(large.time)}`,
      'time ratio': `${figure(time)}×`,
      'peak memory': `${bytes(small.memory)} / ${bytes(large.memory)}`,
      'memory ratio': `${figure(memory)}×`,
    })),
  );
  for (const key of ['time', 'memory'])
    target(
      `Ten times the area, worst ratio of ${key}`,
      Math.max(...results.map((result) => result[key])),
      '×',
      { atMost: 12 },
    );
}

/** Runs in a process of its own, since only a whole process has a peak of memory. A game loads a level once, too. */
async function measure(space, tiny, file) {
  const open = async (path) => {
    const level = await readLevelFile(path);
    return { level, baked: BAKERS[space](level) };
  };
  await open(tiny);
  globalThis.gc();
  const before = process.memoryUsage.rss();
  const start = performance.now();
  const { level, baked } = await open(file);
  const time = performance.now() - start;
  const memory = peakMemory() - before;
  return {
    time,
    memory,
    open: space === 'navmesh' ? floorOf(baked) / level.cellWidth ** 2 : openCellsOf(baked),
  };
}

/** On Linux, `maxRSS` begins at the size of the parent process. */
function peakMemory() {
  if (process.platform !== 'linux') return 1024 * process.resourceUsage().maxRSS;
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

function openCellsOf(grid) {
  let count = 0;
  for (let y = 0; y < grid.height; y++)
    for (let x = 0; x < grid.width; x++) count += grid.getCell({ x, y }).walkable;
  return count;
}

function floorOf(mesh) {
  const areas = mesh
    .polygons()
    .map(({ points: [a, b, c] }) => Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2);
  return Math.round(sum(areas));
}

/** Square rooms with a door in each wall. A wall is 1. */
function roomsOf(side) {
  const random = new Random('rooms');
  const walls = new Uint8Array(side * side);
  for (let line = 0; line < side; line += ROOM) {
    for (let along = 0, door; along < side; along++) {
      if (along % ROOM === 0) door = along + random.integer(2, ROOM - 2);
      walls[line * side + along] = walls[along * side + line] = along === door ? 0 : 1;
    }
  }
  return { side, walls };
}

function rowsOf({ side, walls }) {
  return Array.from({ length: side }, (_, y) => walls.subarray(y * side, (y + 1) * side).join());
}

function csvData(map) {
  return `<data encoding="csv">${rowsOf(map).join(',\n')}</data>`;
}

function zlibData({ walls }) {
  const packed = deflateSync(Uint32Array.from(walls)).toString('base64');
  return `<data encoding="base64" compression="zlib">${packed}</data>`;
}

/** On a layer that is not named for walls, the tile has a collision shape instead. */
function tmx(map, orientation, dataOf, layer = 'Walls') {
  const size = `width="${map.side}" height="${map.side}"`;
  const tile = 'tilewidth="16" tileheight="16"';
  const shape =
    '<tile id="0"><objectgroup><object id="1" x="2" y="2" width="12" height="12"><ellipse/></object></objectgroup></tile>';
  return `<map orientation="${orientation}" ${size} ${tile} staggeraxis="y" staggerindex="odd" hexsidelength="8">
    <tileset firstgid="1" name="art" ${tile}><image source="art.png" width="16" height="16"/>${layer === 'Walls' ? '' : shape}</tileset>
    <layer name="${layer}" ${size}>${dataOf(map)}</layer>
  </map>`;
}

function tmj({ side, walls }) {
  const size = { width: side, height: side };
  const tile = { tilewidth: 16, tileheight: 16 };
  return JSON.stringify({
    orientation: 'orthogonal',
    ...size,
    ...tile,
    tilesets: [{ firstgid: 1, name: 'art', ...tile, image: 'art.png', imagewidth: 16, imageheight: 16 }],
    layers: [{ type: 'tilelayer', name: 'Walls', ...size, data: [...walls] }],
  });
}

function ldtk({ side, walls }) {
  const layer = { __identifier: 'Walls', __type: 'IntGrid', __cWid: side, __cHei: side, __gridSize: 16 };
  return JSON.stringify({
    jsonVersion: '1.5.3',
    defs: { layers: [], entities: [], tilesets: [] },
    levels: [
      {
        identifier: 'Rooms',
        uid: 0,
        pxWid: 16 * side,
        pxHei: 16 * side,
        layerInstances: [{ ...layer, intGridCsv: [...walls] }],
      },
    ],
  });
}

function png({ side, walls }) {
  return encode({ width: side, height: side, channels: 1, data: walls.map((wall) => (wall ? 0 : 255)) });
}

if (process.argv[1] === SELF) console.log(JSON.stringify(await measure(...process.argv.slice(2))));
