export { gridFromColliders, type Collider, type ColliderRules } from './bake/colliders.js';
export { PolkuError, type ErrorCode } from './core/errors.js';
export type { LinkOptions } from './core/link.js';
export type { Guide, Planner } from './core/planner.js';
export type { Cell, Point } from './core/point.js';
export { Random } from './core/random.js';
export type { Shape } from './core/shape.js';
export type { Algorithm, NavSpace, Path, PathOptions, Search } from './core/space.js';
export type { Compass, Surface } from './core/surface.js';
export type { TracedSearch, TraceNode } from './core/trace.js';
export { findCellPathAway, findPathAway, type FleeOptions } from './grid/extras/flee.js';
export { findCellPathToNearest, findPathToNearest, type PathToNearest } from './grid/extras/nearest-goal.js';
export { cellsInRange, type CellInRange, type RangeOptions } from './grid/extras/range.js';
export { traceCellSearch, traceSearch } from './grid/extras/trace.js';
export { FlowField, type FlowFieldOptions } from './grid/flow/flow-field.js';
export { Grid } from './grid/grid.js';
export type { Diagonals } from './grid/lattice/moves.js';
export type { CellPath, CellPathOptions } from './grid/queries/options.js';
export type { GridLayout, GridOptions } from './grid/settings.js';
export type { TileOptions } from './grid/tiles.js';
export { PathCache, type PathCacheOptions } from './search/path-cache.js';
export {
  PathQueue,
  type PathQueueOptions,
  type PathRequest,
  type PathRequestOptions,
} from './search/path-queue.js';
export { Crowd, type CrowdOptions } from './motion/crowd/crowd.js';
export { Follower, type FollowerOptions, type LinkCrossing } from './motion/follower.js';
export type { Mover, MoverOptions, MoverStatus } from './motion/mover.js';
export { WaypointGraph } from './waypoints/graph.js';
export type {
  Route,
  RouteOptions,
  Waypoint,
  WaypointEdge,
  WaypointEdgeOptions,
  WaypointOptions,
} from './waypoints/types.js';
export { checkWaypointGraph, type WaypointProblems } from './waypoints/extras/check.js';
export { connectWaypoints, type ConnectWaypointsOptions } from './waypoints/extras/connect.js';
export { checkWaypointFile, readWaypointGraphs } from './waypoints/file/read.js';
export { writeWaypointGraphs } from './waypoints/file/write.js';
