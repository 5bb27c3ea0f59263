import { modelFrom, type Model } from '../models/models.js';
import { Canvas } from './canvas.js';
import type { LevelObject } from '../../../level/objects.js';

const SAMPLES = 24;

/** A pyramid of the same height, area and colour from above, to draw where a model covers only a few samples. */
export function distantModelOf(model: Model): Model {
  const { reach, height } = model;
  const canvas = new Canvas('above', SAMPLES, SAMPLES, SAMPLES / (2 * reach));
  canvas.draw({ object: { x: reach, y: reach, rotation: 0 } as LevelObject, model, scale: [1, 1, 1] });
  const seen = canvas.paints.filter((_, at) => canvas.heights[at] > 0);
  const colour = [0, 8, 16].map(
    (shift) => seen.reduce((sum, paint) => sum + ((paint >>> shift) & 255), 0) / (seen.length || 1),
  );
  const radius = Math.sqrt(seen.length / 2) / canvas.density;
  const corners = [
    [radius, 0.1 * height, 0],
    [0, 0.1 * height, radius],
    [-radius, 0.1 * height, 0],
    [0, 0.1 * height, -radius],
  ];
  const positions = corners.flatMap((corner, side) => [...corner, 0, height, 0, ...corners[(side + 1) % 4]]);
  const colours = positions.map((_, at) => colour[at % 3]);
  return modelFrom(model.name, model.design, positions, colours);
}
