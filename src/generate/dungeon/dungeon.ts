import { clamp } from '../../core/maths.js';
import { Random } from '../../core/random.js';
import type { Level } from '../../level/level.js';
import { levelOfPlan, type Plan } from '../plan/plan.js';
import { unsatisfiable, type LevelStage } from '../settings.js';
import { Builder } from '../templates/builder.js';
import { roomTemplates } from '../templates/built-in.js';
import type { RoomTemplate } from '../templates/template.js';
import { withoutThreats } from '../templates/threats.js';
import { counted } from '../wording.js';
import { planOfBlindDigger } from './blind.js';
import { planOfPartition } from './bsp.js';
import { capacityOf, type Site } from './digging.js';
import { markDoors } from './doors.js';
import { markKeys } from './keys.js';
import { planOfLeader } from './leader.js';
import { planOfLookAheadDigger } from './look-ahead.js';
import { addLoops } from './loops.js';
import { markEndRooms } from './places.js';
import { readRules } from './rules/rules.js';
import { planOfRules } from './rules/search.js';
import { readSettings, type DungeonMethod, type DungeonSettings, type DungeonStageName } from './settings.js';

const DIGGERS = {
  bsp: planOfPartition,
  blind: planOfBlindDigger,
  'look-ahead': planOfLookAheadDigger,
  leader: planOfLeader,
};
const OWN_TYPES = ['start', 'exit', 'key', 'door', 'room'];
/** Attempts at a plan with space for the locks share so many cells, within these bounds. */
const CELLS_TO_TRY = 2e6;
const FEWEST_ATTEMPTS = 3;
const MOST_ATTEMPTS = 60;

/** Rooms and corridors, all joined, with a 'start', an 'exit', and a 'door' and a 'key' for each lock. */
export function generateDungeon(settings: DungeonSettings): Level {
  const { method, locks, site } = readSettings(settings);
  const { seed, rules = {}, templates, slots, maxRooms } = settings;
  const random = new Random(seed);
  const map = `A map of ${site.width} × ${site.height}`;
  const remedy = `Make it larger, or ask for fewer locks or ${maxRooms ? 'more' : 'smaller'} rooms.`;
  if (!templates && locks >= capacityOf(site, site.leastSide))
    throw unsatisfiable(
      `${map} is too small for ${counted(locks, 'lock')} between ${counted(locks + 1, 'room')}. ${remedy}`,
    );

  const plan = method !== 'rules' && lockedPlan(random, method, site, settings);
  if (plan) return levelOfPlan(plan, { seed, method });
  // Only the search by rules can wind one route through nearly every room that a map holds. It knows no templates.
  const needsTemplates = templates ?? slots ?? maxRooms;
  const ruled =
    !needsTemplates && planOfRules(random.fork('rules'), site, readRules(rules, locks, site.roomSize));
  if (ruled) {
    // The search carves its rooms, ends and doors at once, and only the keys come after.
    const marks = ruled.marks.filter(({ type }) => type !== 'key');
    if (locks > 0) settings.onStage?.({ name: 'doors', level: copyAsLevel({ ...ruled, marks }) });
    return levelOfPlan(ruled, { seed, method: 'rules' });
  }
  const failure = `${map} gave no dungeon`;
  if (settings.rules)
    throw unsatisfiable(
      `${failure} that keeps these rules, within bounded work. Loosen them, or make it larger.`,
    );
  const advice = templates
    ? `Make it larger, ask for fewer locks, or allow more rooms, with more doors.`
    : remedy;
  throw unsatisfiable(
    `${failure} with a start, an exit and ${counted(locks, 'lock')}, within bounded work. ${advice}`,
  );
}

/** The first attempt does not depend on the locks. Each later one has smaller rooms, closer together. */
function lockedPlan(
  random: Random,
  method: Exclude<DungeonMethod, 'rules'>,
  site: Site,
  settings: DungeonSettings,
): Plan | undefined {
  const { locks = 0, onStage } = settings;
  const attempts = clamp(
    Math.floor(CELLS_TO_TRY / (site.width * site.height)),
    FEWEST_ATTEMPTS,
    MOST_ATTEMPTS,
  );
  for (let attempt = 0; attempt < attempts; attempt++) {
    const squeeze = Math.min((2 * attempt) / attempts, 1);
    const fork = random.fork(attempt);
    const dug = squeezed(site, squeeze);
    const plan =
      method === 'templates'
        ? furnishedPlan(fork, site, settings, squeeze)
        : DIGGERS[method](fork.fork('rooms'), dug);
    const stages: LevelStage<DungeonStageName>[] = [];
    const keep = (name: DungeonStageName): void => {
      if (onStage) stages.push({ name, level: copyAsLevel(plan) });
    };
    keep('dug');
    if (method !== 'templates') {
      addLoops(plan, fork.fork('loops'), dug.loops, 2 * dug.roomSize.max);
      keep('loops');
    }
    if (!markEndRooms(plan)) continue;
    const [start] = plan.marks;
    plan.marks = withoutThreats(plan.marks, plan, start);
    keep('ends');
    if (locks > 0) {
      if (!markDoors(plan, locks)) continue;
      keep('doors');
      if (!markKeys(plan)) continue;
    }
    for (const stage of stages) onStage?.(stage);
    return plan;
  }
  return undefined;
}

function copyAsLevel(plan: Plan): Level {
  return levelOfPlan({ ...plan, cells: plan.cells.slice() });
}

/** From the site as it was asked for, at 0, to the smallest rooms allowed and no loops, at 1. */
function squeezed(site: Site, squeeze: number): Site {
  const { roomSize, leastSide, fill, loops } = site;
  const towards = (from: number, to: number): number => from + squeeze * (to - from);
  const min = Math.round(towards(roomSize.min, leastSide));
  const max = Math.round(towards(roomSize.max, Math.min(leastSide + 1, roomSize.max)));
  return {
    ...site,
    roomSize: { min, max },
    fill: towards(fill, Math.max(fill, 0.5)),
    loops: towards(loops, 0),
  };
}

/** A squeeze leaves out the built-in templates that would take too much of the map. */
function furnishedPlan(
  random: Random,
  { width, height }: Site,
  settings: DungeonSettings,
  squeeze: number,
): Plan {
  const share = ((1 - squeeze) * width * height) / (2 * ((settings.locks ?? 0) + 1));
  const { templates = squeeze > 0 ? templatesUpTo(share) : undefined } = settings;
  return new Builder(random, { ...settings, width, height, templates }, OWN_TYPES).finish();
}

/** The built-in templates of at most so many cells, or else the smallest. */
function templatesUpTo(area: number): RoomTemplate[] {
  const all = roomTemplates();
  const areas = all.map(({ text }) => text.replace(/\s/g, '').length);
  return all.filter((_, index) => areas[index] <= Math.max(area, Math.min(...areas)));
}
