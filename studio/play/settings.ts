import { signal } from '@preact/signals';
import { USUAL_SETTINGS, type Settings } from './rules/game.js';
import type { Mood } from './rules/horde.js';
import type { Overlays } from './rules/scene.js';

export const settings = signal<Settings>(USUAL_SETTINGS);
export const overlays = signal<Overlays>({ states: true, cones: true, paths: false, lastKnown: true });
export const showsSpace = signal(false);
export const gameSpeed = signal(1);

export const MOODS: Record<Mood, { label: string; color: string }> = {
  wandering: { label: 'Wandering', color: '#c9a4ff' },
  investigating: { label: 'Investigating', color: '#45b4f5' },
  chasing: { label: 'Chasing', color: '#f5484d' },
  searching: { label: 'Searching', color: '#f7a823' },
};
export const MOOD_NAMES = Object.keys(MOODS) as Mood[];
