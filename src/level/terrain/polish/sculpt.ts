import { boxOf, type Box } from '../../../core/box.js';
import type { Bounds } from '../../../core/change-log.js';
import type { Field } from '../../../core/field.js';
import type { Point } from '../../../core/point.js';
import { checkBetween } from '../../../core/settings.js';
import type { LevelObject } from '../../objects.js';
import { surveyGround } from '../ground.js';
import type { Terrain } from '../terrain.js';
import { checkBrush, Dab, grown, heightAt, setSample, type TerrainBrush } from './brush.js';
import { footingFaults, objectsNear } from './footing.js';
import { removeObjects, scatteredAmong } from './groups.js';
import { watchShore } from './shore.js';

/** Far above any relief, and low enough that a height still holds millimetres. */
const HIGHEST = 10_000;
/** Flattening to 0 floods what is lower than this, since a soft brush would never quite get there. */
const SHALLOWEST = 0.01;

/** What a brush did. */
export interface TerrainEdit {
  /** Holds all that changed in the fields, in metres. Undefined if nothing did. */
  bounds: Box | undefined;
  /** Scattered objects that it drowned or left dry, which are gone, with their companions. */
  removed: LevelObject[];
  /** All others that it drowned or left dry. They are still there, for you to move or delete. */
  stranded: LevelObject[];
}

type HeightChange = (height: number, weight: number, index: number) => number;

/** Adds `amount` metres under the middle of the brush. Water that is raised becomes land. */
export function raiseTerrain(
  terrain: Terrain,
  point: Point,
  brush: TerrainBrush & { amount: number },
): TerrainEdit {
  return shift(terrain, point, brush, 1);
}

/** Takes away `amount` metres under the middle of the brush. Land that reaches 0 becomes water. */
export function lowerTerrain(
  terrain: Terrain,
  point: Point,
  brush: TerrainBrush & { amount: number },
): TerrainEdit {
  return shift(terrain, point, brush, -1);
}

/** Moves the ground a share of the way to a height: by default all the way, to the height at the point. */
export function flattenTerrain(
  terrain: Terrain,
  point: Point,
  brush: TerrainBrush & { height?: number; strength?: number },
): TerrainEdit {
  checkBrush(terrain, point, brush, ['height', 'strength']);
  const { height: wanted = heightAt(terrain, point.x, point.y), strength = 1 } = brush;
  checkBetween('height', wanted, 0, HIGHEST);
  checkBetween('strength', strength, 0, 1);
  return sculpt(terrain, new Dab(terrain, terrain.heights, point, brush), (height, weight) => {
    const result = height + weight * strength * (wanted - height);
    return wanted === 0 && result < SHALLOWEST && result < height ? 0 : result;
  });
}

/** Evens out the bumps that are small beside the brush. It never moves the waterline. */
export function smoothTerrain(
  terrain: Terrain,
  point: Point,
  brush: TerrainBrush & { strength?: number },
): TerrainEdit {
  checkBrush(terrain, point, brush, ['strength']);
  const { strength = 1 } = brush;
  checkBetween('strength', strength, 0, 1);
  const dab = new Dab(terrain, terrain.heights, point, brush);
  if (dab.isOffMap) return unchanged();
  const meanAt = meansRound(terrain.heights, dab.samples, Math.ceil(dab.radius / dab.spacing / 8));
  return sculpt(terrain, dab, (height, weight, index) => {
    if (height === 0) return 0;
    return Math.max(height + weight * strength * (meanAt(index) - height), Math.min(height, SHALLOWEST));
  });
}

function shift(
  terrain: Terrain,
  point: Point,
  brush: TerrainBrush & { amount: number },
  sign: number,
): TerrainEdit {
  checkBrush(terrain, point, brush, ['amount']);
  checkBetween('amount', brush.amount, 0, HIGHEST);
  const rise = sign * brush.amount;
  return sculpt(terrain, new Dab(terrain, terrain.heights, point, brush), (height, weight) =>
    Math.min(Math.max(height + weight * rise, 0), HIGHEST),
  );
}

/** Changes the heights, and then all that follows from them. */
function sculpt(terrain: Terrain, dab: Dab, change: HeightChange): TerrainEdit {
  if (dab.isOffMap) return unchanged();
  const { values } = terrain.heights;
  const near = objectsNear(terrain, dab.reach);
  const faultsBefore = near.map((object) => footingFaults(terrain, object));
  const followShore = watchShore(terrain, dab.reach);
  const bounds = dab.apply((index, weight) => setSample(values, index, change(values[index], weight, index)));
  if (!bounds) return unchanged();

  followShore();
  surveyGround(terrain, bounds);
  const start = near.find(({ type }) => type === 'start');
  if (start) start.properties.height = heightAt(terrain, start.x, start.y);
  // One that stood badly already, as a hut on the ice does, is no fault of this edit.
  const harmed = near.filter((object, index) => footingFaults(terrain, object) > faultsBefore[index]);
  const removed = removeObjects(terrain, scatteredAmong(terrain, harmed));
  const gone = new Set(removed);
  return { bounds: boxOf(bounds), removed, stranded: harmed.filter((object) => !gone.has(object)) };
}

export function unchanged(): TerrainEdit {
  return { bounds: undefined, removed: [], stranded: [] };
}

/** The mean of the square round any of the samples, as they are now, from a table of sums. */
function meansRound({ width, values }: Field, samples: Bounds, reach: number): (index: number) => number {
  const wanted = grown(samples, reach);
  const [left, top] = [Math.max(wanted.left, 0), Math.max(wanted.top, 0)];
  const columns = Math.min(wanted.right + 1, width) - left;
  const rows = Math.min(wanted.bottom + 1, width) - top;
  const stride = columns + 1;
  const sums = new Float64Array(stride * (rows + 1));
  for (let row = 0; row < rows; row++) {
    for (let column = 0, sum = 0; column < columns; column++) {
      sum += values[(top + row) * width + left + column];
      sums[(row + 1) * stride + column + 1] = sums[row * stride + column + 1] + sum;
    }
  }
  return (index) => {
    const column = (index % width) - left;
    const row = Math.floor(index / width) - top;
    const west = Math.max(column - reach, 0);
    const east = Math.min(column + reach + 1, columns);
    const north = Math.max(row - reach, 0);
    const south = Math.min(row + reach + 1, rows);
    const toSouth = sums[south * stride + east] - sums[south * stride + west];
    const toNorth = sums[north * stride + east] - sums[north * stride + west];
    return (toSouth - toNorth) / ((east - west) * (south - north));
  };
}
