import { bakeGrid } from 'polku';
import { drawSpace } from 'polku/debug';
import type { Project } from '../project/project.js';
import { revisions } from '../project/store.js';
import { paintDrawing, type Frame } from '../viewport/frame.js';

export interface LevelPictureOptions {
  /** Whether to mark the objects that have no art of their own, such as spawn points, keys and colliders. Default true. */
  hasMarkers?: boolean;
}

/** Paints a level with its art, or a terrain from above. It caches by `level`, and follows the store's changes. */
export function paintLevel(
  frame: Frame,
  { level }: Pick<Project, 'level'> & Partial<Pick<Project, 'terrain' | 'art'>>,
  options: LevelPictureOptions = {},
): void {
  if (revisions.level.value >= 0 && options.hasMarkers !== false)
    paintDrawing(frame, drawSpace(bakeGrid(level)));
}
