import { modelFrom, type Model } from '../models/models.js';
import { reachOf, type Prop } from '../models/props.js';
import { Canvas } from './canvas.js';
import type { LevelObject } from '../../../level/objects.js';

const SAMPLES = 24;
/** A model that reaches fewer samples than this from its middle shows no shape. */
const FEWEST_SAMPLES = 2.2;

const distantModels = new WeakMap<Model, Model>();

export function drawProp(canvas: Canvas, prop: Prop): void {
  if (!canvas.isTouchedBy(prop)) return;
  const isDistant = reachOf(prop) * canvas.density < FEWEST_SAMPLES;
  canvas.draw(isDistant ? { ...prop, model: distantModelOf(prop.model) } : prop);
}

/** A pyramid of the same height, area and colour from above, to draw where a model covers only a few samples. */
function distantModelOf(model: Model): Model {
  let distant = distantModels.get(model);
  if (!distant) distantModels.set(model, (distant = pyramidOf(model)));
  return distant;
}

function pyramidOf(model: Model): Model {
  const { reach, height } = model;
  const canvas = new Canvas('above', { x: 0, y: 0, width: SAMPLES, height: SAMPLES }, SAMPLES / (2 * reach));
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
