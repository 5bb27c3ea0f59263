import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { WaypointGraph } from 'polku';
import { readLevelFile } from 'polku/node';
import { fixturePath } from '../../fixtures/index.js';

export const CASTLE_FOLDER = fixturePath('studio/castle');

export function filesIn(folder): Record<string, Buffer> {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(
    names.map((name) => [name.replaceAll(sep, '/'), readFileSync(join(folder, name))]),
  );
}

/** A Tiled map whose tileset, template and art are each in a folder of their own. */
export const CASTLE = filesIn(CASTLE_FOLDER);
export const STONE = CASTLE['art/stone.png'];

export const readKeep = () => readLevelFile(join(CASTLE_FOLDER, 'maps/keep.tmx'));

/** As a file picker gives them. */
export const flat = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [path.split('/').at(-1), content]));

export const without = (files, ...paths) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !paths.includes(path)));

export function patrol() {
  const graph = new WaypointGraph();
  graph.addWaypoint('gate', { x: 24, y: 24 }, { tags: ['post'] });
  graph.addWaypoint('well', { x: 72.5, y: 40 });
  graph.connect('gate', 'well', { oneWay: true, cost: 7 });
  return graph;
}

/** What `studio/project-v1.polku` holds. */
export async function keepProject() {
  const level = await readKeep();
  level.properties = { reach: Infinity, tilt: -0 };
  return {
    name: 'Linnan piha',
    level,
    rules: { solid: ['Moat'], diagonals: 'never' },
    spaceKind: 'navmesh',
    graphs: new Map([['patrol', patrol()]]),
    art: new Map([['../art/stone.png', new Uint8Array(STONE)]]),
  };
}

const wallsOf = (width) => ({
  layerInstances: [
    {
      __identifier: 'Walls',
      __type: 'IntGrid',
      __cWid: width,
      __cHei: 1,
      __gridSize: 16,
      intGridCsv: Array.from({ length: width }, (_, x) => Number(x === 0)),
    },
  ],
});

/** An LDtk project of a hall 2 cells wide, and a cellar of 3 in a file of its own. */
export const WORLD = {
  'world.ldtk': JSON.stringify({
    defs: {},
    levels: [
      { identifier: 'Hall', iid: 'a', pxWid: 32, pxHei: 16, ...wallsOf(2) },
      { identifier: 'Cellar', iid: 'b', pxWid: 48, pxHei: 16, externalRelPath: 'world/Cellar.ldtkl' },
    ],
  }),
  'world/Cellar.ldtkl': JSON.stringify(wallsOf(3)),
};

/** A Tiled map of one cell, with these elements in it. */
export const tinyMap = (inside) => `<map width="1" height="1" tilewidth="16" tileheight="16">${inside}</map>`;

export const imageLayer = (source, id = 1) =>
  `<imagelayer id="${id}"><image source="${source}"/></imagelayer>`;
