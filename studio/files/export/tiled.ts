import { writeWaypointGraphs } from 'polku';
import { imagesOf, writeTiled, type LevelFile, type StudioProject } from 'polku/formats';
import { baseName, extensionOf, freeName, safeName, stemOf } from '../names.js';

export function textFile(name: string, text: string): LevelFile {
  return { name, content: new TextEncoder().encode(text) };
}

export function rulesFile({ rules }: StudioProject, name: string): LevelFile {
  return textFile(`${name}.rules.json`, `${JSON.stringify({ version: 1, ...rules }, null, 2)}\n`);
}

export function waypointsFile({ graphs }: StudioProject, name: string): LevelFile {
  return textFile(`${name}.waypoints.json`, writeWaypointGraphs(Object.fromEntries(graphs)));
}

/** The map, its art, and beside it the rules and waypoints that a Tiled map has no place for. */
export function tiledFiles(project: StudioProject, name: string, extension: 'tmx' | 'tmj'): LevelFile[] {
  const level = structuredClone(project.level);
  const art = new Map<string, LevelFile>();
  const taken = new Set<string>();
  // The level's own paths may lead anywhere, which those in a zip must not.
  for (const image of imagesOf(level)) {
    const content = project.art.get(image.path);
    if (!content) continue;
    const file = art.get(image.path) ?? { name: artName(image.path, taken), content };
    art.set(image.path, file);
    image.path = file.name;
  }
  return [
    ...writeTiled(level, `${name}.${extension}`),
    ...art.values(),
    ...(hasRules(project) ? [rulesFile(project, name)] : []),
    ...(project.graphs.size > 0 ? [waypointsFile(project, name)] : []),
  ];
}

export function hasRules({ rules }: Pick<StudioProject, 'rules'>): boolean {
  const isSet = (rule: unknown): boolean =>
    typeof rule === 'object' && rule !== null ? Object.keys(rule).length > 0 : rule !== undefined;
  // An empty list of waypoints or links chooses none, where no list chooses them all.
  return Object.values(rules).some(isSet) || (rules.waypoints ?? rules.links) !== undefined;
}

function artName(path: string, taken: Set<string>): string {
  const ending = `.${extensionOf(baseName(path)) || 'png'}`;
  const name = freeName(`art/${safeName(stemOf(path))}`, (other) => taken.has(other.toLowerCase()), ending);
  taken.add(name.toLowerCase());
  return name;
}
