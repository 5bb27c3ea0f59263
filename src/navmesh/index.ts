export { navMeshFromGrid } from '../bake/navmesh-from-grid.js';
export type { RayHit } from '../core/sight.js';
export { NavMesh, type NavMeshPolygon } from './navmesh.js';
export type { NavMeshShapes } from './sources.js';
