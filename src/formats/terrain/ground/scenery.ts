import type { Terrain } from '../../../level/terrain/terrain.js';
import { Workshop } from '../models/models.js';
import { colourMaps, type GroundMaps } from './maps.js';
import { shoreOf, type Sheet } from './shore.js';
import type { Textures } from './textures.js';

/** What the preview and the GLB both start from. Each part is made when it is first needed. */
export class Scenery {
  readonly terrain: Terrain;
  readonly textures: Textures;
  /** Models as they look from above. */
  readonly workshop: Workshop;
  #shore: Sheet | undefined;
  #colours: { pixels: number; maps: GroundMaps } | undefined;

  constructor(terrain: Terrain, textures: Textures) {
    this.terrain = terrain;
    this.textures = textures;
    this.workshop = new Workshop(terrain.recipe.season, 'above');
  }

  /** The distance from the waterline, which is above 0 on land and below it on water. */
  get shore(): Sheet {
    return (this.#shore ??= shoreOf(this.terrain));
  }

  /** The unlit ground, at so many pixels a side. */
  coloursAt(pixels: number): GroundMaps {
    if (this.#colours?.pixels !== pixels) this.#colours = { pixels, maps: colourMaps(this, pixels) };
    return this.#colours.maps;
  }
}
