export type { Field } from '../core/field.js';
export { Random, type RandomState } from '../core/random.js';
export type { LevelStage } from './settings.js';
export { Automaton, type AutomatonSettings } from './automata/automaton.js';
export type { CellRule } from './automata/many-states.js';
export type { AutomatonRule } from './automata/rule.js';
export { roomTemplates } from './templates/built-in.js';
export { GrowingDungeon, type GrowingDungeonSettings, type GrownRoom } from './templates/growing.js';
export type { SlotContent, Slots } from './templates/slots.js';
export type { RoomTemplate } from './templates/template.js';
export { blurField } from './field/blur.js';
export { distanceField } from './field/distance.js';
export { remapField, type RemapSettings } from './field/remap.js';
export { resizeField } from '../core/resize.js';
export { sampleField } from './field/sample.js';
export { slopeField } from './field/slope.js';
export { valueAtShare, thresholdField } from './field/threshold.js';
export { noiseField } from './noise/noise-field.js';
export { createNoise, type NoiseFunction } from './noise/noise.js';
export type { NoiseFieldSettings, NoiseSettings } from './noise/settings.js';
export { generateCave, type CaveSettings, type CaveStage } from './cave/cave.js';
export { SpaceAllocator, type SpaceAllocatorSettings } from './partition/allocator.js';
export type { CatalogueEntry, Companion, Limits } from '../level/terrain/catalogue.js';
export type {
  Cover,
  CoverRule,
  SurfaceCover,
  TerrainRecipe,
  TerrainSettings,
} from '../level/terrain/recipe.js';
export type { Terrain, TerrainStageName, TerrainWarning } from '../level/terrain/terrain.js';
export {
  generateTerrain,
  type TerrainOptions,
  type TerrainStage,
  type TerrainStageTools,
} from './terrain/generate.js';
export { completeTerrainRecipe } from './terrain/recipe.js';
export { rerunTerrain, type RerunOptions } from './terrain/rerun.js';
export { evolve, type Evolved, type GenomeEvolution } from './evolve/engine.js';
export { evolveLevel, type LevelEvolution } from './evolve/map.js';
export { measureLevel, type LevelMeasures, type MeasureOptions } from './evolve/measures.js';
export { evolveSettings, type EvolvedSettings, type SettingsEvolution } from './evolve/settings.js';
export { terrainHeightAt, type TerrainBrush } from '../level/terrain/polish/brush.js';
export { paintTerrain, type PaintBrush } from '../level/terrain/polish/paint.js';
export { addTerrainObject, removeTerrainObject, moveTerrainObject } from '../level/terrain/polish/place.js';
export {
  pinTerrainObject,
  type TerrainPlacement,
  type TerrainPlacementOptions,
} from '../level/terrain/polish/place.js';
export { flattenTerrain, lowerTerrain, raiseTerrain } from '../level/terrain/polish/sculpt.js';
export { smoothTerrain, type TerrainEdit } from '../level/terrain/polish/sculpt.js';
export { hollowBuildings, type HollowBuildingsSettings } from './buildings.js';
export { generateDungeon } from './dungeon/dungeon.js';
export type { DungeonRules, NamedRoom } from './dungeon/rules/rules.js';
export type { DungeonMethod, DungeonSettings } from './dungeon/settings.js';
export type { Amount } from './partition/range.js';
export { generateTown, type TownSettings } from './partition/town.js';
export { generatePartition, leavesOf, type Partition, type PartitionSettings } from './partition/tree.js';
export {
  autotile,
  autotileMasks,
  type Autotiles,
  type AutotileSet,
  type AutotileSettings,
} from './tiles/autotile.js';
export { autotileLevel, type AutotileLevelSettings } from './tiles/autotile-level.js';
export { generateTiles, type TileSettings } from './tiles/generate-tiles.js';
export type { FixedTile } from './tiles/pins.js';
export type { TilePreset } from './tiles/presets.js';
export type { TileKind } from './tiles/tiles.js';
export { expandLSystem, type LSystemSettings } from './plants/l-system.js';
export { completePlantSettings, generatePlant, type Plant, type PlantSettings } from './plants/plant.js';
export type { PlantPreset } from './plants/presets.js';
export { renderPlantSvg, type RenderPlantSvgOptions } from './plants/svg.js';
export type { PlantLeaf, PlantSegment } from './plants/turtle.js';
