import type { Level } from 'polku';
import {
  evolveLevel,
  generateCave,
  generateDungeon,
  generateTiles,
  generateTown,
  measureLevel,
} from 'polku/generate';
import type {
  CaveSettings,
  DungeonSettings,
  LevelEvolution,
  TileSettings,
  TownSettings,
} from 'polku/generate';
import { stepsBetween, type Made, type Stage } from './made.js';
import { drawLevel } from './pictures.js';

const DUNGEON_LABELS = { dug: 'Dug', loops: 'Loops', ends: 'Start and exit', doors: 'Doors' };
const TOWN_LABELS = { roads: 'Roads', lanes: 'Lanes', blocks: 'Parks' };
const COUNTED = { Rooms: 'room', Locks: 'door', Districts: 'district', Buildings: 'building' };
const MEASURES = ['routeLength', 'deadEnds', 'loops', 'openness', 'floor'] as const;

export function levelStage(label: string, level: Level): Stage {
  return { label, world: { level }, draw: (size) => drawLevel(level, size) };
}

export function factsOf(level: Level): Made['facts'] {
  const { width, height, objects } = level;
  const counts = Object.entries(COUNTED)
    .map(([name, type]) => [name, objects.filter((object) => object.type === type).length] as const)
    .filter(([, count]) => count > 0);
  return {
    Size: `${width} × ${height} cells`,
    Floor: percent(shareOf(level, (isWalkable) => isWalkable)),
    ...Object.fromEntries(counts),
    Objects: objects.length,
  };
}

export function makeCave(settings: CaveSettings): Made {
  const stages: Stage[] = [];
  const level = generateCave({
    onStage({ name, generation, level }) {
      if (name === 'noise') stages.push(levelStage('Noise', level));
      if (name === 'generation' && stepsBetween(1, settings.generations ?? 5).includes(generation))
        stages.push(levelStage(`Generation ${generation}`, level));
    },
    ...settings,
  });
  return { stages: [...stages, levelStage('Joined', level)], facts: factsOf(level) };
}

export function makeDungeon(settings: DungeonSettings): Made {
  const stages: Stage[] = [];
  const level = generateDungeon({
    onStage: ({ name, level }) => stages.push(levelStage(DUNGEON_LABELS[name], level)),
    ...settings,
  });
  // Without locks, nothing follows the start and the exit.
  if (!settings.locks) stages.pop();
  const last = levelStage(settings.locks ? 'Keys' : DUNGEON_LABELS.ends, level);
  const isTakenOver = level.properties.method === 'rules' && settings.method !== 'rules' && !settings.rules;
  const warnings = isTakenOver
    ? ['That method left too few places for the locks, so the search by rules made this one.']
    : [];
  return { stages: [...stages, last], facts: factsOf(level), warnings };
}

export function makeTown(settings: TownSettings): Made {
  const stages: Stage[] = [];
  const level = generateTown({
    onStage: ({ name, level }) => stages.push(levelStage(TOWN_LABELS[name], level)),
    ...settings,
  });
  return { stages: [...stages, levelStage('Buildings', level)], facts: factsOf(level) };
}

export function makeTiles(settings: TileSettings): Made {
  const stages: Stage[] = [];
  const level = generateTiles({
    onStage({ level }) {
      const laid = shareOf(level, (_, isLast) => !isLast);
      stages.push(levelStage(`${percent(laid)} laid`, level));
    },
    ...settings,
  });
  return { stages: [...stages, levelStage('All laid', level)], facts: factsOf(level) };
}

/** Here `fitness` names a measure, since a link cannot carry a function. */
export function makeEvolved({
  fitness: name = 'routeLength',
  ...settings
}: Omit<LevelEvolution, 'fitness'> & { fitness?: unknown }): Made {
  const measure = MEASURES.find((known) => known === name);
  if (!measure) throw new Error(`fitness must be one of ${MEASURES.join(', ')}.`);
  const stages: Stage[] = [];
  const { best, fitness, generation, evaluations } = evolveLevel({
    onProgress(progress) {
      if (stepsBetween(0, settings.generations ?? 30).includes(progress.generation))
        stages[progress.generation] = levelStage(`Generation ${progress.generation}`, progress.best);
    },
    ...settings,
    fitness: (level) => measureLevel(level)[measure],
  });
  stages[generation] = levelStage(`Generation ${generation}`, best);
  return {
    stages: Object.values(stages),
    facts: { ...factsOf(best), Score: fitness, 'Maps tried': evaluations },
  };
}

/** The share of the cells whose entry in the legend is wanted. */
function shareOf({ layers }: Level, isWanted: (isWalkable: boolean, isLast: boolean) => boolean): number {
  const { values, legend } = layers.filter((layer) => layer.kind === 'values')[0];
  const entries = legend.filter((entry) =>
    isWanted(entry.surface?.walkable !== false, entry === legend.at(-1)),
  );
  const wanted = new Set(entries.map(({ value }) => value));
  let count = 0;
  for (const value of values) if (wanted.has(value)) count++;
  return count / values.length;
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
