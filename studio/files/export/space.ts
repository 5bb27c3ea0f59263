import { bakeGrid, bakeHexGrid, type Grid, type HexGrid } from 'polku';
import { bakeNavMesh, type NavMesh } from 'polku/navmesh';
import type { Project } from '../../project/project.js';

export function gridOf({ level, rules }: Pick<Project, 'level' | 'rules'>): Grid | HexGrid {
  return level.layout.kind === 'hexagonal' ? bakeHexGrid(level, rules) : bakeGrid(level, rules);
}

export function spaceOf(project: Pick<Project, 'level' | 'rules' | 'spaceKind'>): Grid | HexGrid | NavMesh {
  return project.spaceKind === 'navmesh' ? bakeNavMesh(project.level, project.rules) : gridOf(project);
}
