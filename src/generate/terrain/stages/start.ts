import { valueAt } from '../../../core/field.js';
import { clamp, cos, sin, withinHalfTurn } from '../../../core/maths.js';
import type { Point } from '../../../core/point.js';
import type { Random } from '../../../core/random.js';
import type { LevelObject } from '../../../level/objects.js';
import { kindsFor, type Kind } from '../../../level/terrain/catalogue.js';
import { eased } from '../../../level/terrain/eased.js';
import { nextIdOf, OBJECT_LAYER } from '../../../level/terrain/objects.js';
import type { TerrainRecipe } from '../../../level/terrain/recipe.js';
import { spacingOf, type Terrain } from '../../../level/terrain/terrain.js';
import { FLOOR, WALL } from '../../plan/plan.js';
import { walkFrom } from '../../plan/walks.js';
import { unsatisfiable } from '../../settings.js';
import type { Land } from '../land.js';
import { Placer } from '../placer.js';
import type { StageTools } from '../stage.js';

/** In metres: the least between the flat ground and the water. */
const BEACH = 3;
/** The ground round the start takes this many metres for each that it has to rise or fall. */
const BLEND_RUN = 6;
/** Where land is scarce, the start shrinks until its bank has this many metres more for each that it is high. */
const BANK_RUN = 2;
/** Rise over run. */
const FLATTEST_BEACH = 0.004;

/** How far from the water the middle of a start area must be. */
export function roomForStart(recipe: TerrainRecipe, size: number): number {
  return flatRadius(recipe, size) + BEACH;
}

/** How much further it had best be, for the ground to come down to the water gently. */
export function bankOf({ start }: TerrainRecipe): number {
  return Math.min(BANK_RUN * start.height, 2 * BEACH);
}

/** It takes in the samples round the area too, so that it is flat between samples. */
function flatRadius(recipe: TerrainRecipe, size: number): number {
  return size / 2 + (1.5 * recipe.size) / (recipe.resolution - 1);
}

export function startOf({ level }: Terrain): LevelObject | undefined {
  return level.objects.find(({ type }) => type === 'start');
}

/** The radius of the start area. */
export function radiusOf({ properties: { size } }: LevelObject): number {
  return typeof size === 'number' ? size / 2 : 0;
}

/** Levels an area near the shore, and lights a campfire on it. A start that is pinned stays where it is. */
export function startStage(terrain: Terrain, { random, warn }: StageTools, survey: () => Land): void {
  const { recipe, level } = terrain;
  let start = startOf(terrain);
  if (!start) {
    const { x, y, size } = chooseSite(recipe, survey(), random.fork('site'));
    const layer = { layer: OBJECT_LAYER.name, layerId: OBJECT_LAYER.id };
    start = {
      id: nextIdOf(terrain),
      name: '',
      type: 'start',
      ...layer,
      x,
      y,
      rotation: 0,
      properties: { size },
    };
    level.objects.unshift(start);
  }
  start.properties.height = recipe.start.height;
  flatten(terrain, survey(), start, flatRadius(recipe, 2 * radiusOf(start)));
  const placer = new Placer(terrain, survey(), random.fork('things'));
  for (const kind of kindsFor(recipe, 'start')) {
    if (level.objects.some(({ properties }) => properties.entry === kind.name)) continue;
    if (!placeBeside(start, kind, placer, random))
      warn(`There is no room for a ${kind.name} beside the start.`);
  }
}

function chooseSite(recipe: TerrainRecipe, land: Land, random: Random): Point & { size: number } {
  const { width, values } = land.shore;
  const spacing = recipe.size / (width - 1);
  const [cells, room] = [new Uint8Array(values.length), new Float32Array(values.length)];
  let roomiest = 0;
  for (let row = 0, index = 0; row < width; row++) {
    for (let column = 0; column < width; column++, index++) {
      const toEdge = spacing * Math.min(column, row, width - 1 - column, width - 1 - row);
      room[index] = Math.min(values[index], toEdge);
      cells[index] = room[index] > 0 ? FLOOR : WALL;
      if (room[index] > room[roomiest]) roomiest = index;
    }
  }
  const { minSize, maxSize, height } = recipe.start;
  const widest = 2 * (room[roomiest] - roomForStart(recipe, 0));
  if (widest < minSize) {
    const remedy = 'Lower water or start.minSize, or raise size or resolution';
    throw unsatisfiable(`No piece of land is wide enough for a start area of ${minSize} m. ${remedy}.`);
  }
  const size = clamp(widest - 2 * bankOf(recipe), minSize, random.between(minSize, maxSize));
  const needed = Math.min(roomForStart(recipe, size) + bankOf(recipe), room[roomiest]);
  let [best, leastFault] = [{ x: 0, y: 0, size }, Infinity];
  // Only the land round the roomiest spot is tried, so that the start is not on an islet beside it.
  for (const index of walkFrom({ width, cells }, roomiest).order) {
    if (room[index] < needed) continue;
    const offShore = Math.abs(
      Math.min(values[index], recipe.size) - needed - (BLEND_RUN - BANK_RUN) * height,
    );
    if (offShore > leastFault) continue;
    const [x, y] = [spacing * (index % width), spacing * Math.floor(index / width)];
    const offCentre = Math.max(Math.abs(x - recipe.size / 2), Math.abs(y - recipe.size / 2));
    const fault =
      BLEND_RUN * Math.abs(land.heightAt(x, y) - height) + offShore + offCentre / 10 + 10 * random.next();
    if (fault < leastFault) [best, leastFault] = [{ x, y, size }, fault];
  }
  return best;
}

/** The water stays where it is: the nearer the ground is to 0, the less it is moved. */
function flatten(terrain: Terrain, land: Land, centre: Point, radius: number): void {
  const { width, values } = terrain.heights;
  const { height } = terrain.recipe.start;
  const spacing = spacingOf(terrain, terrain.heights);
  let greatestStep = 0;
  for (let angle = 0; angle < 2 * Math.PI; angle += 0.2) {
    const [x, y] = [centre.x + 1.3 * radius * cos(angle), centre.y + 1.3 * radius * sin(angle)];
    const natural = valueAt(terrain.heights, x / spacing, y / spacing);
    greatestStep = Math.max(greatestStep, Math.abs(natural - height));
  }
  const blend = Math.max(BLEND_RUN * greatestStep, radius, 2 * spacing);
  const [left, top, right, bottom] = [-1, 1].flatMap((sign) =>
    [centre.x, centre.y].map((place) =>
      clamp(Math.round((place + sign * (radius + blend)) / spacing), 0, width - 1),
    ),
  );
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const [across, down] = [column * spacing - centre.x, row * spacing - centre.y];
      const outside = Math.sqrt(across * across + down * down) - radius;
      const natural = values[row * width + column];
      // The distance to the water is coarse, so the heights, which are 0 exactly at its edge, take over near it.
      const offShore = Math.max(land.valueAt(land.shore, column * spacing, row * spacing), 0) + BEACH;
      const inland = 1 / (1 / offShore + FLATTEST_BEACH / natural);
      const pull = outside <= 0 ? 1 : eased(1 - outside / blend) * eased(inland / (inland + outside));
      values[row * width + column] = pull === 1 ? height : natural + pull * (height - natural);
    }
  }
}

function placeBeside(start: LevelObject, kind: Kind, placer: Placer, random: Random): boolean {
  for (let away = 2; away < 40; away *= 1.02) {
    const angle = random.between(0, 2 * Math.PI);
    const [x, y] = [start.x + away * cos(angle), start.y + away * sin(angle)];
    const rotation = withinHalfTurn(angle + Math.PI);
    const group = placer.groupAt(kind, { x, y, rotation, scale: placer.scaleFor(kind.entry) });
    if (!group) continue;
    placer.plot.add(group);
    return true;
  }
  return false;
}
