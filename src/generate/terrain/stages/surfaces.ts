import type { Field } from '../../../core/field.js';
import type { Cover } from '../../../level/terrain/recipe.js';
import type { Terrain } from '../../../level/terrain/terrain.js';
import { Coverage } from '../cover.js';
import type { Land } from '../land.js';
import type { StageTools } from '../stage.js';

/** Lays each surface over those before it, and works out the details. */
export function surfacesStage(terrain: Terrain, { random, progress }: StageTools, survey: () => Land): void {
  const { surfaces, details } = terrain.recipe;
  const coverage = new Coverage(terrain, survey());
  const count = Object.keys(surfaces).length + Object.keys(details).length;
  let done = 0;
  const fieldsOf = (covers: Record<string, Cover>, kind: string): [string, Field][] =>
    Object.entries(covers).map(([name, cover]) => {
      progress(done++ / count);
      return [name, coverage.of(cover, random.fork(kind).fork(name))];
    });
  const splat = fieldsOf(surfaces, 'surfaces');
  // The first surface is whatever the others leave.
  const [bare, ...layers] = splat.map(([, { values }]) => values);
  bare.fill(1);
  for (const layer of layers.reverse()) {
    for (let index = 0; index < bare.length; index++) {
      layer[index] *= bare[index];
      bare[index] -= layer[index];
    }
  }
  terrain.splat = Object.fromEntries(splat);
  terrain.details = Object.fromEntries(fieldsOf(details, 'details'));
}
