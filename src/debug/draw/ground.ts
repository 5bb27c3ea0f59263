import { clamp } from '../../core/maths.js';
import type { Point } from '../../core/point.js';
import type { Drawing, LayerOf } from '../drawing.js';
import { COLORS, colorsOfAreas } from '../palette.js';

/** What kinds of ground look like, whether they are made of cells or of polygons. */
export type Paint = Pick<LayerOf<'boxes'>, 'name' | 'color' | 'opacity'>;

export const FLOOR: Paint = { name: 'floor', color: COLORS.floor };
export const WALL: Paint = { name: 'wall', color: COLORS.wall };
export const GLASS: Paint = { name: 'see-through', color: COLORS.glass };
export const COVER: Paint = { name: 'cover', color: COLORS.wall, opacity: 0.4 };

const SHADES_A_DOUBLING = 2;
const MOST_SHADES = 8;

/** Costs come in a few shades, so that a map with a different one in every cell still merges. 0 is plain ground. */
export function shadeOf(costFactor: number): number {
  if (costFactor === 1) return 0;
  const depth = Math.round(Math.abs(Math.log2(costFactor)) * SHADES_A_DOUBLING);
  return Math.sign(costFactor - 1) * clamp(depth, 1, MOST_SHADES);
}

export function paintOfShade(shade: number): Paint {
  const opacity = (8 + 8 * Math.abs(shade)) / 100;
  return { name: 'cost', color: shade > 0 ? COLORS.dear : COLORS.cheap, opacity };
}

export type Fill = Pick<LayerOf<'boxes'>, 'kind' | 'items'> | Pick<LayerOf<'polygons'>, 'kind' | 'items'>;

export function drawAreas(fillByArea: Map<string, Fill>, areaColors: Record<string, string>): Drawing {
  const colorByArea = colorsOfAreas(fillByArea.keys(), areaColors);
  return [...fillByArea].map(([area, fill]) => ({
    name: `area:${area}`,
    color: colorByArea.get(area) as string,
    opacity: 0.3,
    ...fill,
  }));
}

export function drawAreaNames(items: (Point & { text: string })[]): LayerOf<'labels'> {
  return { name: 'area-name', kind: 'labels', color: COLORS.ink, size: 11, items };
}

export function largestOf<Item>(items: readonly Item[], sizeOf: (item: Item) => number): Item {
  return items.reduce((largest, item) => (sizeOf(item) > sizeOf(largest) ? item : largest));
}
