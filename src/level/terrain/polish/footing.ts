import type { Bounds } from '../../../core/change-log.js';
import { clamp } from '../../../core/maths.js';
import type { LevelObject } from '../../objects.js';
import { Footprint } from '../footprint.js';
import { entryOf } from '../objects.js';
import { spacingOf, type Terrain } from '../terrain.js';
import { heightAt } from './brush.js';

/** From the middle of a footprint to its edge. */
const MOST_PROBES = 8;
/** The start is a point, but someone has to stand there. */
const START_RADIUS = 0.5;

export function footprintOf(object: LevelObject): Footprint {
  return object.type === 'start' ? new Footprint(object, START_RADIUS) : Footprint.of(object);
}

/** All that reach into the bounds, and a few that nearly do. */
export function objectsNear({ level }: Terrain, { left, top, right, bottom }: Bounds): LevelObject[] {
  return level.objects.filter(({ x, y, shape }) => {
    let reach = START_RADIUS;
    if (shape?.kind === 'circle') reach = shape.radius;
    else if (shape?.kind === 'box') reach = (shape.width + shape.height) / 2;
    return x + reach >= left && x - reach <= right && y + reach >= top && y - reach <= bottom;
  });
}

/** 0 if it stands on what it should, and more the worse it does. A dock needs both land and water. */
export function footingFaults(terrain: Terrain, object: LevelObject): number {
  const entry = entryOf(terrain, object);
  const wet = wetShareOf(terrain, Footprint.of(object));
  if (entry?.place === 'shore') return wet === 0 || wet === 1 ? 1 : 0;
  return entry?.on === 'water' ? 1 - wet : wet;
}

/** Judged by points all over it, and on its outline. */
function wetShareOf(terrain: Terrain, footprint: Footprint): number {
  const { x, y, radius, halfLength, halfWidth, alongX, alongY } = footprint;
  const spacing = spacingOf(terrain, terrain.heights);
  const along = clamp(Math.ceil((radius + halfLength) / spacing), 1, MOST_PROBES);
  const across = clamp(Math.ceil((radius + halfWidth) / spacing), 1, MOST_PROBES);
  let wet = 0;
  for (let row = -across; row <= across; row++) {
    for (let column = -along; column <= along; column++) {
      const u = column / along;
      const v = row / across;
      const toRim = radius / Math.max(Math.sqrt(u * u + v * v), 1);
      const ahead = u * (halfLength + toRim);
      const right = v * (halfWidth + toRim);
      const height = heightAt(
        terrain,
        x + ahead * alongX - right * alongY,
        y + ahead * alongY + right * alongX,
      );
      if (height === 0) wet++;
    }
  }
  return wet / ((2 * along + 1) * (2 * across + 1));
}
