import { clamp } from '../../../core/maths.js';
import type { LevelObject } from '../../../level/objects.js';
import { Footprint } from '../../../level/terrain/footprint.js';
import { DECK_HEIGHT } from './camp.js';
import type { Model, Workshop } from './models.js';
import { cross, unit } from './sculptor.js';

/** An object as it is drawn. */
export interface Prop {
  object: LevelObject;
  model: Model;
  /** Ahead, up and aside. */
  scale: [number, number, number];
}

/** Where a prop stands in glTF's axes: x is the map's x, y is up, and z is the map's y. */
export interface Seat {
  translation: number[];
  /** A quaternion. */
  rotation: number[];
}

/** A dock's posts reach the water from no higher than this. */
const HIGHEST_MOORING = 2.5;

/** What has no shape, such as the start, is not drawn. Nor is a mere collider, which names no model. */
export function propOf(object: LevelObject, workshop: Workshop): Prop | undefined {
  const { id, shape, properties } = object;
  if (shape?.kind !== 'box' && shape?.kind !== 'circle') return undefined;
  const name = typeof properties.model === 'string' ? properties.model : object.type;
  if (name !== properties.model && !workshop.has(name)) return undefined;
  const size = typeof properties.scale === 'number' ? properties.scale : 1;
  const model = workshop.modelOf(name, hashOf(Number(id), 0), shape.kind === 'circle');
  const { length, width } = model.design;
  if (shape.kind === 'box')
    return { object, model, scale: [shape.width / length, size, shape.height / width] };
  const across = workshop.has(name) ? size : 2 * shape.radius;
  return { object, model, scale: [across, size, across] };
}

/** How far it reaches from its middle, at most. */
export function reachOf({ model, scale }: Prop): number {
  return model.reach * Math.max(scale[0], scale[2]);
}

export function seatOf({ object, model, scale }: Prop, heightAt: (x: number, y: number) => number): Seat {
  const { stance, length, width } = model.design;
  const footprint = new Footprint(object, 0, length * scale[0], width * scale[2], object.rotation);
  const { halfLength, halfWidth, alongX, alongY } = footprint;
  const under = (ahead: number, right: number): number => {
    const { x, y } = footprint.pointAt(ahead * halfLength, right * halfWidth);
    return heightAt(x, y);
  };
  let elevation = under(0, 0);
  let [pitch, roll] = [0, 0];
  if (stance === 'level') {
    elevation = Math.max(elevation, under(1, 1), under(1, -1), under(-1, 1), under(-1, -1));
  } else if (stance === 'moored') {
    elevation = clamp(under(-1, 0) + 0.1 - DECK_HEIGHT * scale[1], 0, HIGHEST_MOORING);
  } else if (stance === 'leaning') {
    const [front, back] = [under(1, 0), under(-1, 0)];
    pitch = (front - back) / (2 * halfLength);
    roll = (under(0, 1) - under(0, -1)) / (2 * halfWidth);
    elevation = Math.min(elevation, (front + back) / 2);
  }
  const ahead = unit([alongX, pitch, alongY]);
  const up = unit(cross([-alongY, roll, alongX], ahead));
  return { translation: [object.x, elevation, object.y], rotation: quaternionOf(ahead, up) };
}

/** The turn that takes x and y to two unit vectors at right angles. */
function quaternionOf(x: [number, number, number], y: [number, number, number]): number[] {
  const z = cross(x, y);
  // Each row is the quaternion times one of its own parts, and the row of the largest part is the most exact.
  const rows = [
    [1 + x[0] - y[1] - z[2], x[1] + y[0], x[2] + z[0], y[2] - z[1]],
    [x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
    [x[2] + z[0], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
  ];
  const best = rows.reduce((most, row, part) => (row[part] > rows[most][most] ? part : most), 0);
  return rows[best].map((part) => part / (2 * Math.sqrt(rows[best][best])));
}

/** A whole number from 0 that looks random, and is always the same for the same two. */
function hashOf(first: number, second: number): number {
  let bits = Math.imul(first, 0x2c1b3c6d) ^ Math.imul(second + 1, 0x297a2d39);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
