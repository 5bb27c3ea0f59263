import type { Point } from '../../core/point.js';
import type { Terrain } from '../../level/terrain/terrain.js';
import { bytesOf, joined, JsonList, rounded } from './bytes.js';
import { Sheet } from './ground/shore.js';

const OBJECTS_VERSION = 1;
const MILLIMETRES = 1000;

/** JSON with an object or a trail on each line. */
export function writeObjectList({ recipe, heights, level, trails }: Terrain): Uint8Array {
  const ground = new Sheet(heights, recipe.size);
  const metres = (length: number): number => rounded(length, MILLIMETRES);
  const pairsOf = (points: Point[]): number[][] => points.map(({ x, y }) => [x, y].map(metres));
  const [objects, lines] = [new JsonList(',\n'), new JsonList(',\n')];
  for (const { id, name, type, x, y, rotation, shape, properties } of level.objects) {
    const { model, scale, ...others } = properties;
    objects.add({
      id,
      name: name || undefined,
      type,
      model,
      x: metres(x),
      y: metres(y),
      elevation: metres(ground.at(x, y)),
      rotation: rounded(rotation, 1e4),
      scale: typeof scale === 'number' ? rounded(scale, 1e3) : scale,
      ...(shape?.kind === 'circle' && { radius: metres(shape.radius) }),
      ...(shape?.kind === 'box' && { length: metres(shape.width), width: metres(shape.height) }),
      ...(shape?.kind === 'polygon' && { polygon: pairsOf(shape.points) }),
      ...(shape?.kind === 'line' && { line: pairsOf(shape.points) }),
      // An engine does not know that Polku takes what is solid to be opaque.
      properties: { ...others, opaque: others.opaque ?? others.solid },
    });
  }
  for (const trail of trails) lines.add(trail.map(({ x, y }) => [x, y, ground.at(x, y)].map(metres)));
  return joined([
    bytesOf(
      `{"format":"polku-terrain-objects","version":${OBJECTS_VERSION},"size":${recipe.size},"objects":[\n`,
    ),
    ...objects.parts,
    bytesOf('\n],"trails":[\n'),
    ...lines.parts,
    bytesOf('\n]}\n'),
  ]);
}
