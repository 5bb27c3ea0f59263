import type { Bounds } from '../../../core/change-log.js';
import { valueAt, type Field } from '../../../core/field.js';
import type { Cover, CoverRule } from '../recipe.js';
import type { Terrain } from '../terrain.js';
import { samplesIn } from './brush.js';

type Ground = 'land' | 'water';

/** Notes where there is water. After an edit, the result gives the right cover to whatever has swapped. */
export function watchShore(terrain: Terrain, bounds: Bounds): () => void {
  const { recipe, splat, details } = terrain;
  const lattice = Object.values(splat)[0];
  const samples = samplesIn(terrain, lattice, bounds);
  const before = waterAt(terrain, lattice, samples);
  return () => {
    const after = waterAt(terrain, lattice, samples);
    const columns = samples.right - samples.left + 1;
    const swapped: Record<Ground, number[]> = { land: [], water: [] };
    for (let at = 0; at < after.length; at++) {
      if (after[at] === before[at]) continue;
      const index = (samples.top + Math.floor(at / columns)) * lattice.width + samples.left + (at % columns);
      (after[at] ? swapped.water : swapped.land).push(index);
    }
    for (const ground of ['land', 'water'] as const) {
      const fill = ({ values }: Field, value: number): void => {
        for (const index of swapped[ground]) values[index] = value;
      };
      const plain = plainSurfaceOf(terrain, ground);
      for (const [name, field] of Object.entries(splat)) fill(field, name === plain ? 1 : 0);
      for (const [name, field] of Object.entries(details)) {
        if (rulesFor(recipe.details[name], ground).length === 0) fill(field, 0);
      }
    }
  };
}

function waterAt({ heights }: Terrain, lattice: Field, { left, top, right, bottom }: Bounds): Uint8Array {
  const step = (heights.width - 1) / (lattice.width - 1);
  const isWater = new Uint8Array(Math.max(right - left + 1, 0) * Math.max(bottom - top + 1, 0));
  for (let row = top, at = 0; row <= bottom; row++) {
    for (let column = left; column <= right; column++)
      isWater[at++] = valueAt(heights, column * step, row * step) > 0 ? 0 : 1;
  }
  return isWater;
}

/** The surface that lies on land or water where no slope, object or patch says otherwise. */
function plainSurfaceOf({ recipe, splat }: Terrain, ground: Ground): string {
  const names = Object.keys(splat);
  const having = (wanted: Ground, test: (rule: CoverRule) => boolean = () => true): string[] =>
    names.filter((name) => rulesFor(recipe.surfaces[name], wanted).some(test));
  const everywhere = having(ground, ({ strength = 1, ...rule }) => {
    return strength === 1 && Object.keys(rule).every((key) => key === 'on');
  });
  const ofWater = having('water', ({ on }) => on === 'water');
  const likeliest = ground === 'water' ? ofWater.at(0) : names.find((name) => !ofWater.includes(name));
  return everywhere.at(-1) ?? likeliest ?? names[0];
}

function rulesFor(cover: Cover | undefined, ground: Ground): CoverRule[] {
  return (cover?.where ?? []).filter(({ on = 'land' }) => on === ground || on === 'both');
}
