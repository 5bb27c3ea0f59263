import { defined } from '../../formats/files/json.js';
import { readBakeRules, readLevel } from '../../formats/index.js';
import {
  bakeGrid,
  bakeHexGrid,
  bakeWaypoints,
  Grid,
  HexGrid,
  loadSpace,
  WaypointGraph,
  type BakeRules,
  type Level,
} from '../../index.js';
import type { Geometry } from '../../level/cells.js';
import { bakeNavMesh, NavMesh, navMeshCodec, navMeshFromGrid } from '../../navmesh/index.js';
import { aboutFile } from '../../node/files.js';
import { readBytes, readTextFile, type Input } from '../files.js';
import { badFlag } from '../flags.js';
import type { Terminal } from '../terminal.js';
import { geometryOf } from './cells.js';
import type { MapFlags, SpaceKind } from './flags.js';
import { artOf, formatOf, isSavedSpace, notingReader, type Format } from './read.js';

export type Space = Grid | HexGrid | NavMesh | WaypointGraph;

/** What the commands know of a map, whatever kind of file it came from. */
export interface OpenedMap {
  file: string;
  format: Format;
  /** A saved space has none. */
  level?: Level;
  space: Space;
  /** The map's own cells, which need not be those of its grid. */
  cells: Geometry;
  /** False for a saved navmesh or graph. Its `cells` serve only to draw it, and places are in world units. */
  hasCells: boolean;
  /** The space with the walls: for a waypoint graph, the level's grid or open floor. */
  walls(): Exclude<Space, WaypointGraph>;
  inputs: Input[];
}

export const SPACE_NAMES = {
  grid: 'grid',
  'hex-grid': 'hex grid',
  navmesh: 'navmesh',
  waypoints: 'waypoint graph',
};

export function kindOf(space: Space): keyof typeof SPACE_NAMES {
  if (space instanceof Grid) return 'grid';
  return space instanceof HexGrid ? 'hex-grid' : space instanceof NavMesh ? 'navmesh' : 'waypoints';
}

/** Reads a level and bakes it, or loads a saved space. Warnings go to stderr. */
export async function openMap(file: string, flags: MapFlags, terminal: Terminal): Promise<OpenedMap> {
  const bytes = aboutFile(file, () => readBytes(file));
  const inputs = [{ file, role: 'the map' }];
  if (isSavedSpace(file, bytes)) return { ...aboutFile(file, () => openSaved(file, bytes, flags)), inputs };

  const rules = rulesOf(flags, inputs);
  const level = await readLevel(file, {
    read: notingReader(file, bytes, inputs),
    level: flags.level,
    onWarning: (message) => terminal.warn(message),
  });
  const format = formatOf(level, bytes);
  // Where the file itself says what is a wall, to have none is no mistake.
  const isPlain = (format === 'text' || format === 'moving-ai') && flags.space !== 'waypoints';
  const onWarning = isPlain ? undefined : (message: string) => terminal.warn(`${file}: ${message}`);
  const bake = (kind?: SpaceKind): Space =>
    aboutFile(file, () => bakeSpace(level, { ...rules, onWarning }, kind));
  const space = bake(flags.space);
  if (flags.diagonals && !(space instanceof Grid))
    throw badFlag(
      `--diagonals is for grids of squares, and ${file} is baked as a ${SPACE_NAMES[kindOf(space)]}.`,
    );
  let walls = space;
  return {
    file,
    format,
    level,
    space,
    cells: level,
    hasCells: true,
    walls: () => (walls instanceof WaypointGraph ? (walls = bake() as Grid | HexGrid) : walls),
    inputs: [...inputs, ...artOf(file, level)],
  };
}

function bakeSpace(level: Level, rules: BakeRules, kind: SpaceKind = 'grid'): Space {
  if (kind === 'navmesh') return bakeNavMesh(level, rules);
  if (kind === 'waypoints') return bakeWaypoints(level, rules);
  return level.layout.kind === 'hexagonal' ? bakeHexGrid(level, rules) : bakeGrid(level, rules);
}

function rulesOf({ rules: file, solid = [], diagonals }: MapFlags, inputs: Input[]): BakeRules {
  const rules = file === undefined ? {} : readTextFile(file, readBakeRules);
  if (file !== undefined) inputs.push({ file, role: 'the rules' });
  const names = solid.flatMap((list) => list.split(',')).map((name) => name.trim());
  if (names.includes(''))
    throw badFlag('--solid must be names with commas between them, such as Walls,Trees.');
  return { ...rules, solid: [...(rules.solid ?? []), ...names], ...defined({ diagonals }) };
}

function openSaved(file: string, bytes: Uint8Array, flags: MapFlags): OpenedMap {
  const saved: Space = loadSpace(bytes, { codecs: [navMeshCodec] });
  const name = SPACE_NAMES[kindOf(saved)];
  const flag = (['level', 'solid', 'rules', 'diagonals'] as const).find((key) => flags[key] !== undefined);
  if (flag) throw badFlag(`--${flag} is for levels, and this is a ${name} that has been baked already.`);
  const space = flags.space === 'navmesh' && saved instanceof Grid ? navMeshFromGrid(saved) : saved;
  if (flags.space !== undefined && !kindOf(space).endsWith(flags.space))
    throw badFlag(`--space ${flags.space} cannot be made from a saved ${name}. Bake it from the level.`);
  return mapOfSpace(file, space, saved);
}

/** A map with no level. Its cells are those of the space that it was made from. */
export function mapOfSpace(file: string, space: Space, saved = space): OpenedMap {
  const cells = geometryOf(saved);
  return {
    file,
    inputs: [],
    format: 'saved',
    space,
    cells,
    hasCells: saved instanceof Grid || saved instanceof HexGrid,
    walls: () => (space instanceof WaypointGraph ? new Grid({ ...cells, cellSize: cells.cellWidth }) : space),
  };
}
