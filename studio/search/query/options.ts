import type { PathAlgorithm, PathOptions, Point } from 'polku';

export type SpaceKind = 'grid' | 'hex' | 'navmesh' | 'graph';

export interface Ends {
  start: Point;
  goal: Point;
}

export type EndName = keyof Ends;

/** What the controls say. A space takes only those that apply to it. */
export interface Settings {
  algorithm: PathAlgorithm;
  heuristicWeight: number;
  smooth: boolean;
  partial: boolean;
  radius: number;
  snap: number;
  /** For a graph, in place of `snap`. */
  joinsFromAnywhere: boolean;
  areaCosts: ReadonlyMap<string, number>;
}

export const DEFAULT_SETTINGS: Settings = {
  algorithm: 'auto',
  heuristicWeight: 1,
  smooth: true,
  partial: false,
  radius: 0,
  snap: 0,
  joinsFromAnywhere: true,
  areaCosts: new Map(),
};

export const ALGORITHMS: readonly PathAlgorithm[] = ['auto', 'astar', 'dijkstra', 'bfs', 'greedy'];

const NAMES = { astar: 'A*', dijkstra: 'Dijkstra', bfs: 'Breadth-first', greedy: 'Greedy' };

/** One way to search, by the name that it is shown under. */
export interface Run {
  name: string;
  options: PathOptions;
}

/** The searches on screen: one, or several to compare. */
export interface Request extends Ends {
  runs: Run[];
}

type Limited = 'diagonals' | 'radius' | 'smooth' | 'heuristicWeight';

/** For each option that would have no effect, the reason. */
export function whyNot(kind: SpaceKind, algorithm: PathAlgorithm): Partial<Record<Limited, string>> {
  const bySpace = {
    grid: {},
    hex: { diagonals: 'Hexagons have no diagonals.' },
    navmesh: { diagonals: 'A navmesh has no cells.', smooth: 'A navmesh’s paths are taut already.' },
    graph: {
      diagonals: 'A graph has no cells.',
      radius: 'A graph has no walls to keep clear of.',
      smooth: 'A path keeps to the graph’s edges.',
    },
  }[kind];
  if (algorithm === 'auto' || algorithm === 'astar') return bySpace;
  const habit = algorithm === 'greedy' ? 'goes by the heuristic alone' : 'uses no heuristic';
  return { ...bySpace, heuristicWeight: `${NAMES[algorithm]} ${habit}.` };
}

export function nameOf(algorithm: PathAlgorithm, kind: SpaceKind, heuristicWeight = 1): string {
  if (algorithm !== 'auto' && algorithm !== 'astar') return NAMES[algorithm];
  if (heuristicWeight !== 1) return `A* × ${heuristicWeight}`;
  return algorithm === 'astar' ? NAMES.astar : kind === 'grid' ? 'Jump point' : 'Auto';
}

/** Only the options that apply, and that differ from the library's defaults. */
export function optionsOf(settings: Settings, kind: SpaceKind, areas: readonly string[]): PathOptions {
  const { algorithm, heuristicWeight, radius, snap } = settings;
  const barred = whyNot(kind, algorithm);
  const prices = [...settings.areaCosts].filter(([area, factor]) => factor !== 1 && areas.includes(area));
  const options: PathOptions = {};
  if (algorithm !== 'auto') options.algorithm = algorithm;
  if (heuristicWeight !== 1 && !barred.heuristicWeight) options.heuristicWeight = heuristicWeight;
  if (radius > 0 && !barred.radius) options.radius = radius;
  if (!settings.smooth && !barred.smooth) options.smooth = false;
  if (kind === 'graph' ? !settings.joinsFromAnywhere : snap > 0) options.snap = snap;
  if (settings.partial) options.partial = true;
  if (prices.length > 0) options.areaCosts = Object.fromEntries(prices);
  return options;
}

export function runOf(settings: Settings, kind: SpaceKind, areas: readonly string[]): Run {
  const options = optionsOf(settings, kind, areas);
  return { name: nameOf(settings.algorithm, kind, options.heuristicWeight), options };
}

/** Every algorithm, and weighted A* too if there is a weight. */
export function rivalRuns(settings: Settings, kind: SpaceKind, areas: readonly string[]): Run[] {
  const rivals = ALGORITHMS.map((algorithm) => ({ ...settings, algorithm, heuristicWeight: 1 }));
  if (settings.heuristicWeight !== 1) rivals.push({ ...settings, algorithm: 'astar' });
  return rivals.map((rival) => runOf(rival, kind, areas));
}
