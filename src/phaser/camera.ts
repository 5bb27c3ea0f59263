import type { Box } from '../core/box.js';
import type { PhaserCamera } from './engine.js';

/** The box round all that a camera sees. Phaser's `worldView` leaves out rotation, and is a frame old. */
export function viewOf(camera: PhaserCamera): Box {
  const { width, height, scrollX, scrollY, zoomX, zoomY, originX, originY } = camera;
  const { rotation } = camera as PhaserCamera & { rotation: number };
  const [cosine, sine] = [Math.cos(rotation), Math.sin(rotation)];
  const [across, down] = [width * (0.5 - originX), height * (0.5 - originY)];
  const wide = (width * Math.abs(cosine) + height * Math.abs(sine)) / Math.abs(zoomX);
  const high = (width * Math.abs(sine) + height * Math.abs(cosine)) / Math.abs(zoomY);
  return {
    x: scrollX + width * originX + (across * cosine + down * sine) / zoomX - wide / 2,
    y: scrollY + height * originY + (down * cosine - across * sine) / zoomY - high / 2,
    width: wide,
    height: high,
  };
}
