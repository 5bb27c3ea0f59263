import type { Terrain } from 'polku/generate';

/** A recipe names its textures by paths that a page cannot read, so its surfaces are shown in their colours. */
export function withoutTextures(terrain: Terrain): Terrain {
  const surfaces = Object.entries(terrain.recipe.surfaces).map(
    ([name, { color, where }]) => [name, where ? { color, where } : { color }] as const,
  );
  return { ...terrain, recipe: { ...terrain.recipe, surfaces: Object.fromEntries(surfaces) } };
}
