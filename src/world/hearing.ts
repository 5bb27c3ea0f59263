import type { Acoustics } from '../core/acoustics.js';
import { checkLimit, checkObject, checkPoint } from '../core/checks.js';
import { invalidArgument } from '../core/errors.js';
import { distance } from '../core/plain-point.js';
import type { Point } from '../core/point.js';
import type { Sight } from '../core/sight.js';
import { checkSpace, type NavSpace } from '../core/space.js';
import { Grid } from '../grid/grid.js';
import { gridAcoustics } from '../grid/sound.js';

/** A sound, such as a footstep or a shot. */
export interface Noise {
  /** Where it is made, in world units. From just inside a wall, it sounds from the nearest open ground. */
  position: Point;
  /** How far it travels before it has faded away. */
  range: number;
  /** The share of its range that it loses to each wall that it goes straight through. Default 1: walls stop it. */
  muffling?: number;
}

/** One who may hear a noise. `hearing` multiplies its range. */
export interface Listener {
  readonly position: Readonly<Point>;
  readonly hearing: number;
}

/** From 1 at the noise down to 0 where it is not heard, by the distance that it travels round or through walls. */
export function loudnessAt(space: NavSpace & Sight, noise: Noise, point: Point): number {
  const acoustics = acousticsOf(space);
  checkNoise(noise);
  checkPoint('point', point);
  return loudnesses(acoustics, noise, [{ position: point, hearing: 1 }])[0];
}

export function loudnesses(acoustics: Acoustics, noise: Noise, listeners: readonly Listener[]): number[] {
  const { position: source, range, muffling = 1 } = noise;
  if (listeners.length === 0) return [];
  const keenest = listeners.reduce((most, { hearing }) => Math.max(most, hearing), 0);
  const places = listeners.map(({ position }) => position);
  return acoustics.distancesFrom(source, places, range * keenest).map((round, index) => {
    const { position, hearing } = listeners[index];
    let through = muffling < 1 ? distance(source, position) : Infinity;
    if (through < round) {
      for (let walls = acoustics.wallsBetween(source, position); walls > 0; walls--) through /= 1 - muffling;
    }
    const travelled = Math.min(round, through);
    return travelled < range * hearing ? 1 - travelled / (range * hearing) : 0;
  });
}

export function acousticsOf(space: NavSpace): Acoustics {
  checkSpace(space);
  if (space instanceof Grid) return gridAcoustics(space);
  if ('acoustics' in space) return space.acoustics as Acoustics;
  throw invalidArgument('space', space, 'a grid or a navmesh, since a waypoint graph has no walls');
}

export function checkNoise(noise: Noise): void {
  checkObject('noise', noise);
  checkPoint('position', noise.position);
  checkLimit('range', noise.range);
  checkMuffling(noise.muffling ?? 1);
}

export function checkMuffling(muffling: number): void {
  if (!(typeof muffling === 'number' && muffling >= 0 && muffling <= 1))
    throw invalidArgument('muffling', muffling, 'a share from 0 to 1');
}
