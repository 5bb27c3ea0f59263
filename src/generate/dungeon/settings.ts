import { checkCallback, checkChoice, checkObject } from '../../core/checks.js';
import { PolkuError } from '../../core/errors.js';
import { clamp } from '../../core/maths.js';
import { checkBetween, checkKeys, checkWholeBetween } from '../../core/settings.js';
import { rangeOf, type Amount, type Range } from '../partition/range.js';
import { checkMapSize, unsatisfiable, type MapSettings, type LevelStage } from '../settings.js';
import { TEMPLATE_KEYS, type TemplateSettings } from '../templates/settings.js';
import type { Site } from './digging.js';
import { RULE_KEYS, type DungeonRules } from './rules/rules.js';

const METHODS = ['bsp', 'blind', 'look-ahead', 'leader', 'templates', 'rules'] as const;

/** How rooms are laid out: by cutting up the map ('bsp'), by one of three diggers, from templates or to rules. */
export type DungeonMethod = (typeof METHODS)[number];

export type DungeonStageName = 'dug' | 'loops' | 'ends' | 'doors';

/** The settings of `generateDungeon`. The map is 64 × 48 by default. One that the method has no use for is refused. */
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
  /** Gets the steps that led to the result, and not those of layouts that were given up. It does not change the result. */
  onStage?: (stage: LevelStage<DungeonStageName>) => void;
}

const SHARED_KEYS = ['seed', 'width', 'height', 'method', 'locks', 'loops', 'onStage'];
const DIGGING_KEYS = ['roomSize', 'fill'];
const ALL_KEYS = [...SHARED_KEYS, ...DIGGING_KEYS, ...TEMPLATE_KEYS, 'rules'];
const SMALLEST_ROOM = 2;
const LARGEST_ROOM = 1000;
const MOST_LOCKS = 10_000;
const MOST_CELLS = 4096 * 4096;

/** Checks all but the rules and the templates. */
export function readSettings(settings: DungeonSettings): {
  method: DungeonMethod;
  locks: number;
  site: Site;
} {
  checkNames(settings);
  const implied =
    settings.rules !== undefined ? 'rules' : settings.templates !== undefined ? 'templates' : 'bsp';
  const { width = 64, height = 48, method = implied, locks = 0, fill = 0.4, loops = 0.15 } = settings;
  checkChoice('method', method, METHODS);
  checkUsed(settings, method);
  checkMapSize(width, height, 5, MOST_CELLS);
  checkWholeBetween('locks', locks, 0, MOST_LOCKS);
  checkBetween('fill', fill, 0.05, 0.6);
  checkBetween('loops', loops, 0, 1);
  if (settings.onStage !== undefined) checkCallback('onStage', settings.onStage);

  return {
    method,
    locks,
    site: { width, height, ...roomSizesOf(settings.roomSize, width, height), fill, loops },
  };
}

function roomSizesOf(
  asked: Amount | undefined,
  width: number,
  height: number,
): Pick<Site, 'roomSize' | 'leastSide'> {
  const widest = Math.min(width, height) - 2;
  const max = clamp(Math.round(Math.sqrt(width * height) / 4), 4, 9);
  const rangeFrom = (min: number): Range => rangeOf('roomSize', asked, SMALLEST_ROOM, { min, max });
  const roomSize = rangeFrom(Math.min(max > 6 ? 4 : max > 4 ? 3 : 2, widest));
  checkWholeBetween('roomSize.max', roomSize.max, SMALLEST_ROOM, LARGEST_ROOM);
  if (roomSize.min > widest) {
    const problem = `A map of ${width} × ${height} has no space for a room of ${roomSize.min} cells a side.`;
    throw unsatisfiable(`${problem} Make it larger, or lower roomSize.`);
  }
  return { roomSize, leastSide: rangeFrom(SMALLEST_ROOM).min };
}

function checkNames(settings: DungeonSettings): void {
  checkObject('settings', settings);
  const rule = RULE_KEYS.find((key) => key in settings && !ALL_KEYS.includes(key));
  if (rule) throw new PolkuError('invalid-argument', `${rule} is a rule. Write it as rules: { ${rule} }.`);
  checkKeys('settings', settings, ALL_KEYS);
}

function keysOf(method: DungeonMethod): string[] {
  return [...SHARED_KEYS, method, ...(method === 'templates' ? TEMPLATE_KEYS : DIGGING_KEYS)];
}

function checkUsed(settings: DungeonSettings, method: DungeonMethod): void {
  for (const [key, value] of Object.entries(settings)) {
    if (value === undefined || keysOf(method).includes(key)) continue;
    const remedy = `Leave it out, or use method '${METHODS.find((other) => keysOf(other).includes(key))}'.`;
    throw new PolkuError('invalid-argument', `Method '${method}' has no use for ${key}. ${remedy}`);
  }
}
