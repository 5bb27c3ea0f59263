import type { BakeRules, Level, WaypointGraph } from 'polku';
import type { Terrain } from 'polku/generate';

/** What the four tabs work on. It is edited in place, and each edit is told to the store. */
export interface Project {
  name: string;
  level: Level;
  /** Only for a landscape, whose `level` is the very same object. */
  terrain?: Terrain;
  /** Plain data: no `onWarning`. */
  rules: BakeRules;
  /** On a hexagonal level, 'grid' is a `HexGrid`. */
  spaceKind: 'grid' | 'navmesh';
  graphs: Map<string, WaypointGraph>;
  /** The level's pictures, by the `path` that it gives for each. Any may be missing. */
  art: Map<string, Blob>;
}

export function createProject(parts: Pick<Project, 'name' | 'level'> & Partial<Project>): Project {
  return { rules: {}, spaceKind: 'grid', graphs: new Map(), art: new Map(), ...parts };
}
