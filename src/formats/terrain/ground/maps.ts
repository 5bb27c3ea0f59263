import type { Bounds } from '../../../core/change-log.js';
import { Blend } from './blend.js';
import { Painter } from './painter.js';
import type { Scenery } from './scenery.js';

export type Side = 'land' | 'water';

/** Two RGB pictures of the whole map. With one for each side, the waterline can be sharper than their pixels. */
export type GroundMaps = Record<Side, Uint8ClampedArray>;

/** Leaves in `colour` that of a place so far from the waterline, on the side that is named. */
interface Brush extends Record<Side, (x: number, y: number, distance: number) => void> {
  colour: Float64Array;
}

/** Each picture runs past its side's edge by this share of the map, which is more than a mesh strays from it. */
const OVERRUN = 1 / 128;

export function colourMaps(scenery: Scenery, pixels: number): GroundMaps {
  return bake(scenery, pixels, new Painter(scenery, pixels, wholeOf(scenery)));
}

export function normalMaps(scenery: Scenery, pixels: number): GroundMaps {
  const blend = new Blend(scenery, 'normalMap', pixels, wholeOf(scenery));
  return bake(scenery, pixels, {
    colour: blend.colour,
    land: (x, y) => blend.mix(x, y, 1),
    water: (x, y) => blend.mix(x, y, -1),
  });
}

function wholeOf({ terrain: { recipe } }: Scenery): Bounds {
  return { left: 0, top: 0, right: recipe.size, bottom: recipe.size };
}

function bake({ terrain, shore }: Scenery, pixels: number, brush: Brush): GroundMaps {
  const step = terrain.recipe.size / pixels;
  const overrun = OVERRUN * terrain.recipe.size + step;
  const [land, water] = [0, 1].map(() => new Uint8ClampedArray(3 * pixels * pixels));
  for (let row = 0, at = 0; row < pixels; row++) {
    for (let column = 0; column < pixels; column++, at += 3) {
      const x = (column + 0.5) * step;
      const y = (row + 0.5) * step;
      const inland = shore.at(x, y);
      const hasLand = inland > -overrun || at === 0;
      const hasWater = inland < overrun || at === 0;
      if (hasLand) brush.land(x, y, inland);
      put(land, at, hasLand ? brush.colour : undefined);
      if (hasWater) brush.water(x, y, -inland);
      put(water, at, hasWater ? brush.colour : undefined);
    }
  }
  return { land, water };
}

/** Without a colour it repeats the last, which packs small and does no harm when an engine blurs it in. */
function put(map: Uint8ClampedArray, at: number, colour: Float64Array | undefined): void {
  map[at] = colour ? colour[0] : map[at - 3];
  map[at + 1] = colour ? colour[1] : map[at - 2];
  map[at + 2] = colour ? colour[2] : map[at - 1];
}
