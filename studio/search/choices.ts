import { computed, signal } from '@preact/signals';
import type { Point } from 'polku';
import type { Project } from '../project/project.js';
import { project } from '../project/store.js';
import { DEFAULT_SETTINGS, type EndName, type Ends, type Settings } from './query/options.js';

/** The ends on one space. Those that the user has not moved follow the level when it is edited. */
export interface Trip extends Ends {
  /** What they were suggested for, unless they have been moved since. */
  suggestedAt?: number;
}

/** What has been chosen for one project. */
interface Choices {
  settings: Settings;
  /** The waypoint graph to search, in place of the level's own space. */
  graphName?: string;
  /** By the graph's name. */
  trips: ReadonlyMap<string | undefined, Trip>;
}

const choicesByProject = new WeakMap<Project, Choices>();
const revision = signal(0);
/** Another project keeps the last one's choices, but for those that are in its units or by its names. */
let inherited = DEFAULT_SETTINGS;

export const choices = computed((): Choices => {
  const current = project.value;
  const known = current && revision.value >= 0 ? choicesByProject.get(current) : undefined;
  return known ?? { settings: inherited, trips: new Map() };
});

export const settings = computed(() => choices.value.settings);
export const isComparing = signal(false);
export const showsSearch = signal(true);
export const showsParents = signal(true);
export const showsCosts = signal(true);

export function choose(change: Partial<Choices>): void {
  choicesByProject.set(project.peek() as Project, { ...choices.peek(), ...change });
  revision.value = revision.peek() + 1;
}

export function changeSettings(change: Partial<Settings>): void {
  const changed = { ...settings.peek(), ...change };
  const { algorithm, heuristicWeight, smooth, partial } = changed;
  inherited = { ...DEFAULT_SETTINGS, algorithm, heuristicWeight, smooth, partial };
  choose({ settings: changed });
}

export function setTrip(graphName: string | undefined, trip: Trip): void {
  choose({ trips: new Map(choices.peek().trips).set(graphName, trip) });
}

export function moveEnd(graphName: string | undefined, name: EndName, { x, y }: Point): void {
  const trip = choices.peek().trips.get(graphName);
  if (!trip || (trip[name].x === x && trip[name].y === y)) return;
  setTrip(graphName, { start: trip.start, goal: trip.goal, [name]: { x, y } });
}
