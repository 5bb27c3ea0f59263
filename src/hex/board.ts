import type { Span } from '../core/cells/spans.js';
import type { Shape } from '../core/shape.js';
import { Board } from '../search/cells/board.js';
import { HexFrame } from './geometry/frame.js';
import { rasterize } from './geometry/raster.js';
import type { HexSettings } from './settings.js';

/** The inside of a `HexGrid`. */
export class HexBoard extends Board {
  readonly frame: HexFrame;

  constructor(settings: HexSettings) {
    super(settings.width, settings.height);
    this.frame = new HexFrame(settings);
  }

  rasterize(shape: Shape): Span[] {
    return rasterize(shape, this.frame);
  }
}
