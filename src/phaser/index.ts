export { addOverlay, type Overlay, type OverlayOptions } from './overlay.js';
export { addUnit, addFollower, addGuard, addTarget } from './sprites/add.js';
export {
  attachSprite,
  detachSprite,
  setSteering,
  type AttachOptions,
  type SpriteOptions,
} from './sprites/attach.js';
export { gridFromTilemap, hexGridFromTilemap, type TilemapGridOptions } from './tiles/grids.js';
export { navMeshFromTilemap } from './tiles/navmesh.js';
export type { TilemapOptions } from './tiles/options.js';
export { syncTiles } from './tiles/watcher.js';
