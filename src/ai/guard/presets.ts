import type { GuardSettings } from './settings.js';

/** The name of a built-in preset. */
export type GuardPresetName = 'zombie' | 'sentry' | 'archer' | 'boss';

/** Kinds of guard, as plain data. When one is given as a guard's `preset`, its lengths are multiplied by `scale`. */
export const GUARD_PRESETS: Readonly<Record<GuardPresetName, Readonly<Partial<GuardSettings>>>> = {
  /** Slow, short-sighted and keen of hearing. It shuffles about, and moans to the pack. */
  zombie: {
    speed: 2,
    walkPace: 0.45,
    turnRate: 4,
    sightRange: 8,
    viewAngle: 4.2,
    nearRange: 2,
    reactionTime: 0.5,
    hearing: 1.5,
    wanderRadius: 2,
    restTime: 4,
    cooldown: 1.2,
    callRange: 6,
    searchTime: 6,
    searchRadius: 4,
    variation: 0.35,
  },
  /** Sees far in a narrow cone that it sweeps about, calls loudly, and searches well. */
  sentry: {
    speed: 3.5,
    sightRange: 16,
    viewAngle: 1.6,
    nearRange: 1.5,
    reactionTime: 0.3,
    sweepAngle: 2,
    cooldown: 0.8,
    callRange: 20,
    searchTime: 12,
    searchRadius: 8,
  },
  /** Shoots from afar, and backs away. */
  archer: {
    sightRange: 14,
    viewAngle: 2.4,
    nearRange: 2,
    sweepAngle: 1.2,
    reach: 0,
    shotRange: 9,
    keepAway: 4,
    cooldown: 1.5,
  },
  /** Brawls at first, then keeps its distance and calls for help, and in the end rushes. */
  boss: {
    speed: 2,
    sightRange: 14,
    reach: 1,
    cooldown: 1.6,
    callRange: 0,
    searchTime: 15,
    variation: 0,
    phases: [
      { health: 0.66, speed: 2.5, shotRange: 8, keepAway: 3, cooldown: 1.1, callRange: 30 },
      { health: 0.33, speed: 4.5, reach: 1.5, shotRange: 0, keepAway: 0, cooldown: 0.5, reactionTime: 0 },
    ],
  },
};
