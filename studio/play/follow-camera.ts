import { signal } from '@preact/signals';
import type { Point } from 'polku';
import { Camera, type Framing, type View } from '../viewport/camera.js';

/** CSS pixels for each cell. */
const USUAL_CELL_PIXELS = { wide: 27, narrow: 20 };
const MOST_CELL_PIXELS = 128;
const NARROW_PIXELS = 600;
/** How far past the map's edge the view may go, so that nobody there is hidden under the buttons. */
const MARGIN_PIXELS = 56;

export const showsWholeMap = signal(false);
const cellPixels = signal<number>();

/** Keeps a place in the middle, as far as the map's edges allow. */
export class FollowCamera extends Camera {
  /** On the sheet. */
  subject?: Point;

  override viewIn(framing: Framing): View {
    const whole = super.viewIn(framing);
    const { sheet, cellSize, width, height } = framing;
    const wanted = cellPixels.value ?? USUAL_CELL_PIXELS[width < NARROW_PIXELS ? 'narrow' : 'wide'];
    const zoom = wanted / cellSize;
    if (showsWholeMap.value || !this.subject || zoom <= whole.zoom) return whole;
    const follow = (axis: 'x' | 'y', at: number, side: number, pixels: number): number => {
      const play = Math.max(0, side / 2 - (pixels / 2 - MARGIN_PIXELS) / zoom);
      return Math.min(whole.centre[axis] + play, Math.max(whole.centre[axis] - play, at));
    };
    const { x, y } = this.subject;
    return {
      centre: { x: follow('x', x, sheet.width, width), y: follow('y', y, sheet.height, height) },
      zoom,
    };
  }

  override zoomBy(framing: Framing, factor: number): void {
    cellPixels.value = Math.min(MOST_CELL_PIXELS, this.viewIn(framing).zoom * framing.cellSize * factor);
    showsWholeMap.value = false;
  }
}
