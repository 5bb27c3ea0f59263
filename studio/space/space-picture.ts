import { drawSpace } from 'polku/debug';
import { paintDrawing, type Frame } from '../viewport/frame.js';
import { baking } from './baked.js';

/** Paints the current project's baked space over its level: walls, costs and, for a navmesh, the mesh. */
export function paintSpace(frame: Frame): void {
  const { bake } = baking.value;
  if (bake) paintDrawing(frame, drawSpace(bake.open(), { overlay: true }));
}
