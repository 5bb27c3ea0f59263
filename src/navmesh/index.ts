import { codecOf } from './codec.js';
import { NavMesh } from './navmesh.js';

export { bakeNavMesh } from '../bake/navmesh.js';
export { navMeshFromGrid } from '../bake/navmesh-from-grid.js';
export { NavMesh, type NavMeshPolygon } from './navmesh.js';
export type { NavMeshShapes } from './sources.js';

/** Lets `loadSpace` and `World.restore` read a navmesh: pass `{ codecs: [navMeshCodec] }`. */
export const navMeshCodec = /* @__PURE__ */ codecOf(NavMesh);
