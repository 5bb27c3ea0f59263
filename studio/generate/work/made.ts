import type { World } from '../../workers/parcels.js';

export interface Stage {
  label: string;
  /** Without one, the stage is only a picture. */
  world?: World;
  /** The longer side is about `size` pixels, unless the stage has pixels of its own. */
  draw: (size: number) => Promise<ImageBitmap>;
}

/** What a generator has made of a recipe. */
export interface Made {
  /** The last is the result. */
  stages: Stage[];
  facts: Record<string, string | number>;
  warnings?: string[];
  /** For what is not a level. */
  file?: () => Promise<Blob>;
}

const MOST_STEPS = 6;

/** A few whole numbers from `first` to `last`, closest together at the start, where most changes. */
export function stepsBetween(first: number, last: number): number[] {
  const count = last - first + 1;
  if (count <= MOST_STEPS) return Array.from({ length: count }, (_, index) => first + index);
  return Array.from({ length: MOST_STEPS }, (_, index) => {
    const share = index / (MOST_STEPS - 1);
    return first + index + Math.round((count - MOST_STEPS) * share * share);
  });
}
