export type Json = null | boolean | number | string | Json[] | Settings;

export interface Settings {
  [name: string]: Json | undefined;
}

export const GENERATOR_NAMES = [
  ...['terrain', 'cave', 'dungeon', 'town', 'tiles'],
  ...['noise', 'plant', 'automaton', 'partition', 'evolved'],
] as const;

export type GeneratorName = (typeof GENERATOR_NAMES)[number];

/** All that it takes to make something again. Only the generator checks the settings. */
export interface Recipe {
  generator: GeneratorName;
  settings: Settings;
}

const DEEPEST = 16;
/** Short enough to type again. */
const PICKED_SEEDS = 1_000_000;

export function isGroup(value: unknown): value is Settings {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A path is a name, or two with a dot between. */
export function valueAt(settings: Settings, path: string): Json | undefined {
  return path
    .split('.')
    .reduce<Json | undefined>((group, name) => (isGroup(group) ? group[name] : undefined), settings);
}

/** A copy with one setting changed. Undefined removes it, and a group that this leaves empty. */
export function withValue(settings: Settings, path: string, value: Json | undefined): Settings {
  const [name, inner] = path.split('.') as [string, string?];
  if (inner === undefined)
    return value === undefined ? without(settings, [name]) : { ...settings, [name]: value };
  const group = withValue(isGroup(settings[name]) ? settings[name] : {}, inner, value);
  return withValue(settings, name, Object.keys(group).length > 0 ? group : undefined);
}

export function without(settings: Settings, names: readonly string[]): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
}

export function only(settings: Settings, names: readonly string[]): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => names.includes(name)));
}

/** `7` is a number and `007` is text, as on the command line. */
export function numberOrText(text: string): number | string {
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text ? number : text;
}

export function pickSeed(): number {
  return Math.floor(Math.random() * PICKED_SEEDS);
}

/** Refuses what could not be written out again as it was read. */
export function parseJson(text: string): Json {
  const check = (value: Json | undefined, depth: number): void => {
    if (depth > DEEPEST) throw new Error(`It is nested more than ${DEEPEST} deep.`);
    if (typeof value === 'number' && !Number.isFinite(value)) throw new Error('A number in it is too large.');
    if (typeof value === 'object' && value) for (const inner of Object.values(value)) check(inner, depth + 1);
  };
  const value = JSON.parse(text.trim()) as Json;
  check(value, 0);
  return value;
}
