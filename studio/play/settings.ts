import { signal } from '@preact/signals';
import { USUAL_SETTINGS, type Settings } from './rules/game.js';
import type { Mood } from './rules/horde.js';
import type { Overlays } from './rules/scene.js';

export const settings = signal<Settings>(USUAL_SETTINGS);
export const overlays = signal<Overlays>({ states: true, cones: true, paths: false, lastKnown: true });
export const showsSpace = signal(false);
export const gameSpeed = signal(1);

export const MOODS: Record<Mood, { label: string; color: string }> = {
  wandering: { label: 'Wandering', color: '#ffe45c' },
  investigating: { label: 'Investigating', color: '#38c4ff' },
  chasing: { label: 'Chasing', color: '#ff574d' },
  searching: { label: 'Searching', color: '#f06bff' },
};
export const MOOD_NAMES = Object.keys(MOODS) as Mood[];
