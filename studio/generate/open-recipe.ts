import { showTab } from '../shell/route.js';
import { setRecipe } from './recipe/current.js';
import { pickSeed, without, type GeneratorName, type Settings } from './recipe/settings.js';

/** Shows the Generate tab with these settings, which may be any that JSON can hold. Without a seed, one is picked. */
export function openRecipe(generator: GeneratorName, settings: object): void {
  const { seed = pickSeed(), ...others } = settings as Settings;
  setRecipe(generator, { seed, ...without(others, ['$schema']) });
  showTab('generate');
}
