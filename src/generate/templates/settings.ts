import type { Slots } from './slots.js';
import type { RoomTemplate } from './template.js';

export interface TemplateSettings {
  /** The rooms to build from, each as text or with settings of its own. Default: `roomTemplates()`. */
  templates?: readonly (string | RoomTemplate)[];
  /** What slot characters become. It adds to the built-in slots, and overrides them. */
  slots?: Slots;
  /** The chance of a doorway where the doors of two rooms happen to meet, from 0 to 1. Default 0.15. */
  loops?: number;
  /** Building stops at this many rooms. Default: when nothing more fits. */
  maxRooms?: number;
}

export const TEMPLATE_KEYS: readonly (keyof TemplateSettings)[] = ['templates', 'slots', 'loops', 'maxRooms'];
