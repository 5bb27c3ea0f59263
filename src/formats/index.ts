export type { ReadFile } from './files/source.js';
export { readLevel, readLevels, type ReadLevelOptions, type ReadLevelsOptions } from './read-level.js';
export { writeTiled, type LevelFile, type WriteTiledOptions } from './tiled/write/write.js';
export { imagesOf } from '../level/tiles.js';
export {
  checkStudioProject,
  loadStudioProject,
  saveStudioProject,
  type StudioProject,
} from './studio/project.js';
export { readBakeRules } from './studio/rules-file.js';
export { loadTerrain, saveTerrain } from './terrain/project.js';
export { readTerrainRecipe } from './terrain/recipe-file.js';
export { renderTerrain, exportTerrain, writeTerrainGlb } from './terrain/export.js';
export { createTerrainRenderer, type TerrainRenderer } from './terrain/export.js';
export type {
  RenderTerrainOptions,
  ExportTerrainOptions,
  TerrainGlbOptions,
  TerrainPart,
  TerrainView,
} from './terrain/options.js';
export type { TerrainPicture } from './terrain/preview/picture.js';
