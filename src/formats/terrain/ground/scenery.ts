import type { Bounds } from '../../../core/change-log.js';
import type { LevelObject } from '../../../level/objects.js';
import type { Terrain } from '../../../level/terrain/terrain.js';
import { Workshop } from '../models/models.js';
import { propOf, type Prop } from '../models/props.js';
import { cracksOf, type Stroke } from './marks.js';
import { landOf, shoreOf, type Sheet } from './shore.js';
import type { Textures } from './textures.js';

/** In metres. No model at scale 1 casts its shadow further. */
const LONGEST_SHADOW = 24;

/** What the preview and the GLB both start from. Each part is made when it is first needed. */
export class Scenery {
  readonly terrain: Terrain;
  readonly textures: Textures;
  /** Models as they look from above. */
  readonly workshop: Workshop;
  #coast: { isLand: Uint8Array; shore: Sheet } | undefined;
  #cracks: Stroke[] | undefined;

  constructor(terrain: Terrain, textures: Textures) {
    this.terrain = terrain;
    this.textures = textures;
    this.workshop = new Workshop(terrain.recipe.season, 'above');
  }

  /** The distance from the waterline, which is above 0 on land and below it on water. */
  get shore(): Sheet {
    if (!this.#coast) {
      const isLand = landOf(this.terrain);
      this.#coast = { isLand, shore: shoreOf(this.terrain, isLand) };
    }
    return this.#coast.shore;
  }

  get cracks(): Stroke[] {
    return (this.#cracks ??= cracksOf(this.terrain));
  }

  /** Forgets the shore if polishing has moved it. */
  refresh(): void {
    const before = this.#coast?.isLand;
    if (!before) return;
    const now = landOf(this.terrain);
    let at = 0;
    while (at < now.length && now[at] === before[at]) at++;
    if (at < now.length) this.#coast = undefined;
  }

  /** Every prop that may cover, shelter or shade something within bounds. */
  propsNear({ left, top, right, bottom }: Bounds): Prop[] {
    const props: Prop[] = [];
    for (const object of this.terrain.level.objects) {
      const gap = Math.max(left - object.x, object.x - right, top - object.y, object.y - bottom);
      const prop = gap < influenceOf(object) ? propOf(object, this.workshop) : undefined;
      if (prop) props.push(prop);
    }
    return props;
  }
}

/** A generous limit that needs no model. */
function influenceOf({ shape, properties: { scale } }: LevelObject): number {
  const own =
    shape?.kind === 'box' ? shape.width + shape.height : shape?.kind === 'circle' ? 2 * shape.radius : 0;
  return own + LONGEST_SHADOW * (typeof scale === 'number' && scale > 1 ? scale : 1);
}
