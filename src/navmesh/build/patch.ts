import { blendFactors, type Surface } from '../../core/surface.js';

/** The x and y of each point of a closed chain, in turn. */
export type Ring = readonly number[];

/** A surface with its defaults filled in. */
export interface Ground {
  readonly walkable: boolean;
  readonly opaque: boolean;
  readonly costFactor: number;
  readonly area?: string;
  /** The size of the smallest obstacle here, if there is any. */
  readonly size?: number;
}

/** Something that a mesh is made of, as plain data that never changes. It covers all that its rings wind round. */
export interface Patch {
  /** Below 0 for those that the mesh was made with. Patches lie in the order of their ids. */
  readonly id: number;
  readonly rings: readonly Ring[];
  readonly ground: Ground;
  /** Floors are the ground itself, and lie under every obstacle. */
  readonly isFloor: boolean;
}

export function groundOf({ walkable = true, opaque = !walkable, costFactor = 1, area }: Surface): Ground {
  return { walkable, opaque, costFactor, area };
}

export const FLOOR = groundOf({});
export const WALL = groundOf({ walkable: false });

/** Any wall blocks, and the newest area wins. */
export function blend(patches: readonly Patch[]): Ground {
  let below = WALL;
  for (const { ground, isFloor } of patches) {
    below = isFloor
      ? ground
      : {
          walkable: below.walkable && ground.walkable,
          opaque: below.opaque || ground.opaque,
          costFactor: blendFactors(below.costFactor, ground.costFactor),
          area: ground.area ?? below.area,
          size: Math.min(ground.size ?? Infinity, below.size ?? Infinity),
        };
  }
  return below;
}
