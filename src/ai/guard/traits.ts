import { checkChoice, checkFinite, checkObject, checkPositive } from '../../core/checks.js';
import type { NavSpace } from '../../core/space.js';
import { GUARD_PRESETS } from './presets.js';
import { DEFAULTS, settingsIn, type GuardSettings } from './settings.js';
import type { GuardTraits } from './types.js';

/** The length that defaults and presets count in, unless a guard is given its own. */
export function scaleOf(space: NavSpace, radius: number): number {
  return Math.max((space as { cellSize?: number }).cellSize ?? 1, 2 * radius);
}

/** Checks a guard's traits, and lays its own settings over its preset's and the defaults. */
export function settingsOf(traits: GuardTraits<unknown>, space: NavSpace, radius: number): GuardSettings {
  const { preset = {}, scale = scaleOf(space, radius), heading = 0 } = traits;
  checkPositive('scale', scale);
  checkFinite('heading', heading);
  if (typeof preset === 'string') checkChoice('preset', preset, Object.keys(GUARD_PRESETS));
  else checkObject('preset', preset);
  return {
    ...DEFAULTS,
    ...settingsIn('', DEFAULTS, scale),
    ...settingsIn('preset.', typeof preset === 'string' ? GUARD_PRESETS[preset] : preset, scale),
    ...settingsIn('', traits),
  };
}
