import { bakeGrid, bakeHexGrid, levelCellToWorld, writeWaypointGraphs } from 'polku';
import { readLevel, writeTiled } from 'polku/formats';
import { generateTerrain } from 'polku/generate';
import { latticeOf } from '../../../studio/edit/lattice.js';
import { Painting } from '../../../studio/edit/paint/painting.js';
import { Stamp } from '../../../studio/edit/paint/stamp.js';
import { createProject } from '../../../studio/project/project.js';
import { startWith } from '../../../studio/project/store.js';
import { levelOf } from '../../bake/levels.js';
import { at } from '../../support/geometry.js';

const DIAMONDS = { tileWidth: 32, tileHeight: 16, screenOrigin: at(0, 0) };

export const LAYOUTS = [
  { kind: 'orthogonal' },
  { kind: 'oblique', skewX: 4, skewY: 0 },
  { kind: 'isometric', ...DIAMONDS },
  { kind: 'staggered', axis: 'y', index: 'odd', ...DIAMONDS },
  { kind: 'staggered', axis: 'x', index: 'even', ...DIAMONDS },
  { kind: 'hexagonal', axis: 'y', index: 'even', side: 8 },
  { kind: 'hexagonal', axis: 'x', index: 'odd', side: 8 },
];

export const WALL = { kind: 'wall' };
export const FLOOR = { kind: 'floor' };
export const ERASER = { kind: 'eraser' };
export const MUD = { kind: 'cost', factor: 3, area: 'mud' };

/** Makes it the store's project, with no history. */
export function open(level, parts = {}) {
  const project = createProject({ name: 'test', level, ...parts });
  startWith(project, { isDraft: false });
  return project;
}

export function tiledLevel(layers, settings?) {
  const level = levelOf(layers, settings);
  for (const layer of level.layers.filter(({ kind }) => kind === 'objects'))
    for (const key of ['cellWidth', 'cellHeight', 'objects']) delete layer[key];
  return level;
}

const terrains = new Map();

/** Its surfaces are on a coarser lattice than its heights, and its cells on a third. */
export function openTerrain(settings = {}) {
  const key = JSON.stringify(settings);
  const recipe = { seed: 3, preset: 'summer-archipelago', shape: 'island', size: 160, resolution: 129 };
  if (!terrains.has(key))
    terrains.set(key, generateTerrain({ ...recipe, surfaceResolution: 97, ...settings }));
  const terrain = structuredClone(terrains.get(key));
  return open(terrain.level, { terrain });
}

export function stateOf({ level, terrain, rules, spaceKind, graphs }) {
  const text = writeWaypointGraphs(Object.fromEntries(graphs));
  return structuredClone({ level, terrain, rules, spaceKind, names: [...graphs.keys()], text });
}

export function stroke(project, ink, cells, size = 1) {
  const painting = new Painting(project, ink);
  const stamp = new Stamp(latticeOf(project.level), size);
  for (const cell of cells) painting.brushTo(levelCellToWorld(project.level, cell), stamp);
  return painting.commit();
}

export function bake({ level, rules }) {
  return (level.layout.kind === 'hexagonal' ? bakeHexGrid : bakeGrid)(level, rules);
}

/** A row of text for each of the level's own rows: # for a wall, or a cost. */
export function sketch({ level, rules = {} }) {
  const grid = bake({ level, rules });
  const sign = (x, y) => {
    const { walkable, costFactor } = grid.getCell(grid.cellAt(levelCellToWorld(level, at(x, y))));
    return walkable ? (costFactor === 1 ? '.' : costFactor) : '#';
  };
  const row = (y) => Array.from({ length: level.width }, (_, x) => sign(x, y)).join('');
  return Array.from({ length: level.height }, (_, y) => row(y)).join('/');
}

export function throughTiled(level) {
  const files = writeTiled(level, 'map.tmx');
  return readLevel('map.tmx', { read: (name) => files.find((file) => file.name === name)?.content });
}
