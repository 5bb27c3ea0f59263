import { bakeGrid, bakeHexGrid, saveSpace, type BakeRules, type Grid, type HexGrid, type Level } from 'polku';
import { bakeNavMesh, type NavMesh } from 'polku/navmesh';
import type { Project } from '../project/project.js';

export type Space = Grid | HexGrid | NavMesh;

/** A baked space as plain data. */
export interface Baked {
  kind: 'grid' | 'hex' | 'navmesh';
  warnings: string[];
  /** For `loadSpace`, as in another worker. */
  bytes: Uint8Array;
  facts: BakeFacts;
}

export interface BakeFacts {
  /** Only a grid has these. */
  columns?: number;
  rows?: number;
  /** Only a navmesh has them. */
  triangles?: number;
  /** Of the level's area, from 0 to 1. */
  walkableShare: number;
  milliseconds: number;
}

export function bakeLevel(level: Level, rules: BakeRules, spaceKind: Project['spaceKind']): Baked {
  const kind = spaceKind === 'grid' && level.layout.kind === 'hexagonal' ? 'hex' : spaceKind;
  const warnings: string[] = [];
  const start = performance.now();
  const baker = { grid: bakeGrid, hex: bakeHexGrid, navmesh: bakeNavMesh }[kind];
  const space = baker(level, { ...rules, onWarning: (text) => warnings.push(text) });
  const milliseconds = performance.now() - start;
  const facts = 'polygons' in space ? factsOfMesh(space, level) : factsOfGrid(space, level);
  return { kind, warnings, bytes: saveSpace(space), facts: { ...facts, milliseconds } };
}

function factsOfGrid(grid: Grid | HexGrid, level: Level): Omit<BakeFacts, 'milliseconds'> {
  const { width, height, cellSize } = grid;
  let walkable = 0;
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) if (grid.getCell({ x, y }).walkable !== false) walkable++;
  // The grid of a staggered level has corners that are not the level's.
  const cells = level.layout.kind === 'staggered' ? areaOf(level) / cellSize ** 2 : width * height;
  return { columns: width, rows: height, walkableShare: walkable / cells };
}

function factsOfMesh(mesh: NavMesh, level: Level): Omit<BakeFacts, 'milliseconds'> {
  const floor = mesh.polygons().filter(({ surface }) => surface.walkable !== false);
  const area = floor.reduce(
    (sum, { points: [a, b, c] }) => sum + Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2,
    0,
  );
  return { triangles: floor.length, walkableShare: Math.min(1, area / areaOf(level)) };
}

function areaOf({ width, height, cellWidth, cellHeight, layout }: Level): number {
  const along = layout.kind === 'hexagonal' && layout.axis === 'x' ? cellWidth : cellHeight;
  const share = layout.kind === 'hexagonal' ? (along + layout.side) / (2 * along) : 1;
  return width * height * cellWidth * cellHeight * share;
}
