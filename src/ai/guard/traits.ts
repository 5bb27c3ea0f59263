import { checkChoice, checkFinite, checkObject, checkPositive } from '../../core/checks.js';
import { GUARD_PRESETS } from './presets.js';
import { DEFAULTS, settingsIn, type GuardSettings } from './settings.js';
import type { GuardTraits } from './types.js';

/** The length that defaults and presets count in, unless a guard is given its own. */
export function scaleOf(spaces: readonly object[], radius: number): number {
  const grid = spaces.find((space) => 'cellSize' in space) as { cellSize: number } | undefined;
  return Math.max(grid?.cellSize ?? 1, 2 * radius);
}

/** Checks a guard's traits, and lays its own settings over its preset's and the defaults. */
export function settingsOf(traits: GuardTraits<unknown>, usualScale: number): GuardSettings {
  const { preset = {}, scale = usualScale, heading = 0, health = 1 } = traits;
  checkPositive('scale', scale);
  checkFinite('heading', heading);
  checkFinite('health', health);
  if (typeof preset === 'string') checkChoice('preset', preset, Object.keys(GUARD_PRESETS));
  else checkObject('preset', preset);
  return {
    ...DEFAULTS,
    ...settingsIn('', DEFAULTS, scale),
    ...settingsIn('preset.', typeof preset === 'string' ? GUARD_PRESETS[preset] : preset, scale),
    ...settingsIn('', traits),
  };
}
