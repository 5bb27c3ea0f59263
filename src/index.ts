export { gridFromColliders, type Collider, type ColliderRules } from './bake/colliders.js';
export { bakeGrid } from './bake/grid.js';
export { bakeHexGrid } from './bake/hex-grid.js';
export { obstaclesOf } from './bake/obstacles.js';
export type { BakeRules, Conditions, CostRule, Selector } from './bake/rules/rules.js';
export { surfacesOf } from './bake/surfaces.js';
export { bakeWaypoints } from './bake/waypoints.js';
export { loadSpace, saveSpace, type LoadSpaceOptions } from './bake/saved-space.js';
export type { Box } from './core/box.js';
export type { Codec } from './core/codec.js';
export { PolkuError, type ErrorCode } from './core/errors.js';
export type { LinkOptions } from './core/link.js';
export type { Mover, MoverStatus } from './core/mover.js';
export type { Guide, Planner } from './core/planner.js';
export type { Cell, Point } from './core/point.js';
export { Random, type RandomState } from './core/random.js';
export type { Shape } from './core/shape.js';
export type { RayHit, Sight } from './core/sight.js';
export type { PathAlgorithm, NavSpace, Path, PathOptions, Search } from './core/space.js';
export type { Compass, Surface } from './core/surface.js';
export type { TraceChange, TracedSearch, TraceNode } from './core/trace.js';
export { findCellPathAway, findPathAway, type FleeOptions } from './search/cells/extras/flee.js';
export {
  findCellPathToNearest,
  findPathToNearest,
  type PathToNearest,
} from './search/cells/extras/nearest-goal.js';
export { cellsInRange, type CellInRange, type RangeOptions } from './search/cells/extras/range.js';
export { traceCellSearch, traceSearch } from './search/cells/extras/trace.js';
export { FlowField, type FlowFieldOptions } from './grid/flow/flow-field.js';
export { Grid } from './grid/grid.js';
export type { Diagonals } from './grid/lattice/moves.js';
export { prepareGrid, type Preparation } from './grid/prepared/prepare.js';
export type { CellPath, CellPathOptions } from './core/cells/options.js';
export type { GridLayout, GridOptions } from './grid/settings.js';
export { cellLine, hasCellLineOfSight } from './grid/sight/line.js';
export { visibleCells, type VisibleCellsOptions } from './grid/sight/visible-cells.js';
export type { GridLegendOptions } from './grid/settings.js';
export { HexGrid } from './hex/hex-grid.js';
export type { Hexagon, HexGridOptions, HexGridLayout, HexGridLegendOptions } from './hex/settings.js';
export type { CellGrid } from './search/cells/cell-grid.js';
export { PathCache, type PathCacheOptions } from './search/path-cache.js';
export {
  PathQueue,
  type PathQueueOptions,
  type PathRequest,
  type PathRequestOptions,
} from './search/path-queue.js';
export { randomPoints, type RandomPointsOptions } from './search/random-points.js';
export { Crowd, type CrowdOptions } from './motion/crowd/crowd.js';
export { Follower, type FollowerOptions, type LinkCrossing } from './motion/follower.js';
export type { MoverOptions } from './motion/mover.js';
export { slide } from './motion/slide.js';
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
export { levelCellToWorld, worldToLevelCell } from './level/cells.js';
export { createLevel, type LevelOptions } from './level/create.js';
export { requireObject } from './level/find.js';
export type {
  ImageLayer,
  LevelLayer,
  LevelValue,
  ObjectLayer,
  TileLayer,
  ValueLayer,
} from './level/layers.js';
export type { Level, LevelLayout, LevelPlacement } from './level/level.js';
export type { LevelObject, TileCollider } from './level/objects.js';
export type { PropertyType } from './level/properties.js';
export { screenToWorld, worldToScreen } from './level/screen.js';
export type { LevelImage, Tile, Tileset } from './level/tiles.js';
export { StateMachine, type StateMachineOptions } from './ai/machine/state-machine.js';
export type { Machine, State, StateHook, Transition } from './ai/machine/state.js';
export { Memory, type Recollection, type Sensible } from './ai/memory.js';
export { canSee, type Viewer, type Vision } from './ai/vision.js';
export { Guard } from './ai/guard/guard.js';
export { GUARD_PRESETS, type GuardPresetName } from './ai/guard/presets.js';
export type { GuardPhase, GuardSettings, RouteStop } from './ai/guard/settings.js';
export { GUARD_STATES } from './ai/guard/states.js';
export type { GuardEvent, GuardOptions, GuardStateName, GuardStates, Sound } from './ai/guard/types.js';
export type { Door, DoorOptions } from './world/doors.js';
export type { WorldEvents } from './world/events.js';
export { loudnessAt, type Noise } from './world/hearing.js';
export type { Target, TargetOptions, WorldGuard, WorldGuardOptions } from './world/members.js';
export type { WorldOptions } from './world/setting.js';
export type { RestoreOptions } from './world/snapshot.js';
export { World, type MakeNoiseOptions } from './world/world.js';
