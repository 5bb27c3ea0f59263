import type { Level, LevelObject, Box } from 'polku';
import type { Field, Terrain } from 'polku/generate';
import { grown } from './boxes.js';
import { isModel } from './objects.js';

/** What an edit may have changed in a part of a terrain, to bring a copy up to date. */
export interface TerrainUpdate {
  area: Box;
  /** Of each field in turn, row by row. */
  samples: Float32Array[];
  objects: LevelObject[];
}

/** In metres: how far from an edit the middle of an object that it moved or removed may be. */
const OBJECT_REACH = 16;

/** All of a terrain that its picture shows, sharing the fields. */
export function picturedPartOf(terrain: Terrain): Terrain {
  const { level } = terrain;
  return { ...terrain, level: { ...level, layers: [], objects: modelsOf(level) } };
}

export function updateOf(terrain: Terrain, area: Box): TerrainUpdate {
  const samples = fieldsOf(terrain).map((field) => {
    const { starts, length } = rowsIn(terrain, field, area);
    const part = new Float32Array(starts.length * length);
    starts.forEach((start, row) => part.set(field.values.subarray(start, start + length), row * length));
    return part;
  });
  const isNear = nearnessTo(area);
  return {
    area,
    samples,
    objects: modelsOf(terrain.level, isNear),
  };
}

export function applyUpdate(terrain: Terrain, { area, samples, objects }: TerrainUpdate): void {
  fieldsOf(terrain).forEach((field, index) => {
    const { starts, length } = rowsIn(terrain, field, area);
    starts.forEach((start, row) =>
      field.values.set(samples[index].subarray(row * length, (row + 1) * length), start),
    );
  });
  const isNear = nearnessTo(area);
  const ids = new Set(objects.map(({ id }) => id));
  const others = terrain.level.objects.filter((object) => !isNear(object) && !ids.has(object.id));
  terrain.level.objects = others.concat(objects);
}

function modelsOf(level: Level, isWanted: (object: LevelObject) => boolean = () => true): LevelObject[] {
  const hidden = new Set(level.layers.flatMap(({ id, visible }): unknown[] => (visible ? [] : [id])));
  return level.objects.filter((object) => isWanted(object) && isModel(object) && !hidden.has(object.layerId));
}

export function fieldsOf({ heights, splat, details }: Terrain): Field[] {
  return [heights, ...Object.values(splat), ...Object.values(details)];
}

function rowsIn({ recipe }: Terrain, { width }: Field, area: Box): { starts: number[]; length: number } {
  const sampleAt = (metres: number, round: (value: number) => number): number =>
    Math.min(width - 1, Math.max(0, round((metres * (width - 1)) / recipe.size)));
  const [left, right] = [sampleAt(area.x, Math.floor), sampleAt(area.x + area.width, Math.ceil)];
  const [top, bottom] = [sampleAt(area.y, Math.floor), sampleAt(area.y + area.height, Math.ceil)];
  const starts = Array.from({ length: bottom - top + 1 }, (_, row) => (top + row) * width + left);
  return { starts, length: right - left + 1 };
}

function nearnessTo(area: Box): (object: LevelObject) => boolean {
  const { x: left, y: top, width, height } = grown(area, OBJECT_REACH);
  return ({ x, y }) => x >= left && y >= top && x <= left + width && y <= top + height;
}
