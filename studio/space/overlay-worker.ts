import { expose, transfer } from 'comlink';
import { loadSpace, type Point } from 'polku';
import { navMeshCodec } from 'polku/navmesh';
import { contextFor, type Patch } from '../picture/patch.js';
import type { Space } from './bake.js';
import { gridOverlay } from './grid-overlay.js';
import { meshOverlay } from './mesh-overlay.js';
import type { OverlayEasel } from './overlay-look.js';

export interface OverlaySubject {
  bytes: Uint8Array;
  /** From the world to the sheet. */
  projection: DOMMatrixReadOnly;
  /** Round the level. What lies outside it cannot be walked on either, but tinting it would only distract. */
  outline: Point[];
  /** Of the level, on the sheet. */
  cellSize: number;
}

let current: { outline: Point[]; draw: (easel: OverlayEasel) => void };

const api = {
  /** Without a subject, it draws the last one. */
  draw(patch: Patch, pixelRatio: number, subject?: OverlaySubject): ImageBitmap {
    if (subject) {
      const { bytes, projection, outline, cellSize } = subject;
      const space = loadSpace(bytes, { codecs: [navMeshCodec] }) as Space;
      const draw =
        'polygons' in space ? meshOverlay(space, projection, cellSize) : gridOverlay(space, projection);
      current = { outline, draw };
    }
    const context = contextFor(patch);
    for (const { x, y } of current.outline) context.lineTo(x, y);
    context.clip();
    context.beginPath();
    current.draw({ context, patch, pixelRatio });
    const image = context.canvas.transferToImageBitmap();
    return transfer(image, [image]);
  },
};

export type OverlayWorker = typeof api;

expose(api);
