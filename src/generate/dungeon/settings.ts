import { checkChoice } from '../../core/checks.js';
import { PolkuError } from '../../core/errors.js';
import { clamp } from '../../core/maths.js';
import { checkBetween, checkKeys, checkWholeBetween } from '../../core/settings.js';
import { rangeOf, type Amount } from '../partition/range.js';
import { checkMapSize, unsatisfiable, type MapSettings } from '../settings.js';
import { TEMPLATE_KEYS, type TemplateSettings } from '../templates/dungeon.js';
import type { Site } from './digging.js';
import type { DungeonRules } from './rules/rules.js';

const METHODS = ['bsp', 'blind', 'look-ahead', 'leader', 'templates', 'rules'] as const;

export type DungeonMethod = (typeof METHODS)[number];

export interface DungeonSettings extends MapSettings, TemplateSettings {
  /** Default 'bsp'; or 'rules' or 'templates', if the setting of that name is given. */
  method?: DungeonMethod;
  /** How many locked doors stand between the start and the exit, each with its key. Default 0. */
  locks?: number;
  /** The sides of a room. Default 4 to 9, and less on a small map. Not for 'templates'. */
  roomSize?: Amount;
  /** About what share of the map is floor, from 0.05 to 0.6. Default 0.4. Not for 'templates'. */
  fill?: number;
  /** About how many extra corridors there are for each room, from 0 to 1. Default 0.15. */
  loops?: number;
  /** Only for 'rules'. */
  rules?: DungeonRules;
}

const SHARED_KEYS = ['seed', 'width', 'height', 'method', 'locks', 'loops'];
const DIGGING_KEYS = ['roomSize', 'fill'];
const ALL_KEYS = [...SHARED_KEYS, ...DIGGING_KEYS, ...TEMPLATE_KEYS, 'rules'];
const SMALLEST_ROOM = 2;
const LARGEST_ROOM = 1000;
const MOST_CELLS = 4096 * 4096;

/** Checks all but the rules and the templates. */
export function readSettings(settings: DungeonSettings): {
  method: DungeonMethod;
  locks: number;
  site: Site;
} {
  checkKeys('settings', settings, ALL_KEYS);
  const implied =
    settings.rules !== undefined ? 'rules' : settings.templates !== undefined ? 'templates' : 'bsp';
  const { width = 64, height = 48, method = implied, locks = 0, fill = 0.4, loops = 0.15 } = settings;
  checkChoice('method', method, METHODS);
  checkUsed(settings, method);
  checkMapSize(width, height, 5, MOST_CELLS);
  checkWholeBetween('locks', locks, 0, 1e9);
  checkBetween('fill', fill, 0.05, 0.6);
  checkBetween('loops', loops, 0, 1);

  const widest = Math.min(width, height) - 2;
  const max = clamp(Math.round(Math.sqrt(width * height) / 4), 4, 9);
  const usual = { min: Math.min(max > 6 ? 4 : max > 4 ? 3 : 2, widest), max };
  const roomSize = rangeOf('roomSize', settings.roomSize, SMALLEST_ROOM, usual);
  checkWholeBetween('roomSize.max', roomSize.max, SMALLEST_ROOM, LARGEST_ROOM);
  if (roomSize.min > widest) {
    const problem = `A map of ${width} × ${height} has no space for a room of ${roomSize.min} cells a side.`;
    throw unsatisfiable(`${problem} Make it larger, or lower roomSize.`);
  }
  const { min: leastSide } = rangeOf('roomSize', settings.roomSize, SMALLEST_ROOM, {
    min: SMALLEST_ROOM,
    max,
  });
  return { method, locks, site: { width, height, roomSize, leastSide, fill, loops } };
}

function checkUsed(settings: DungeonSettings, method: DungeonMethod): void {
  const used = [...SHARED_KEYS, method, ...(method === 'templates' ? TEMPLATE_KEYS : DIGGING_KEYS)];
  const idle = Object.entries(settings).find(([key, value]) => value !== undefined && !used.includes(key));
  if (idle)
    throw new PolkuError('invalid-argument', `Method '${method}' has no use for ${idle[0]}. Leave it out.`);
}
