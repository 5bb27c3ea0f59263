import type { Terrain } from '../../generate/index.js';
import { counted, countText } from '../wording.js';

interface Census extends Pick<Terrain['recipe'], 'seed' | 'preset' | 'size' | 'resolution' | 'water'> {
  /** By type, the commonest first. */
  objects: Record<string, number>;
}

/** What a terrain has in it. Its `water` is the share that there is, not the one that was asked for. */
export function censusOf({ recipe, heights: { values }, level }: Terrain): Census {
  const { seed, preset, size, resolution } = recipe;
  const counts = new Map<string, number>();
  for (const { type } of level.objects) counts.set(type, (counts.get(type) ?? 0) + 1);
  const objects = Object.fromEntries([...counts].sort(([, one], [, other]) => other - one));
  const water = values.reduce((count, height) => (height === 0 ? count + 1 : count), 0) / values.length;
  return { seed, preset, size, resolution, water, objects };
}

export function summaryOf(terrain: Terrain): string[] {
  const { seed, preset, size, water, objects } = censusOf(terrain);
  const counts = Object.entries(objects).map(([type, count]) => `${type} ${countText(count)}`);
  return [
    `${preset}, seed ${seed}: ${size} × ${size} m, ${Math.round(100 * water)}% water.`,
    `${counted(terrain.level.objects.length, 'object')}: ${counts.join(', ')}.`,
  ];
}
