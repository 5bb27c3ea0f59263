import { checkRules } from '../../bake/rules/check.js';
import type { BakeRules } from '../../bake/rules/rules.js';
import { checkFields, ensure, readSaved } from '../../core/binary/checks.js';
import { checkGridSize } from '../../core/cells/size.js';
import { checkChoice, checkObject, checkText } from '../../core/checks.js';
import { seal, unseal, type Format } from '../../core/envelope.js';
import { describe, PolkuError } from '../../core/errors.js';
import { checkLevel } from '../../level/check.js';
import type { Level } from '../../level/level.js';
import { checkRecipe } from '../../level/terrain/check.js';
import type { Terrain } from '../../level/terrain/terrain.js';
import { imagesOf } from '../../level/tiles.js';
import { waypointCodec } from '../../waypoints/codec.js';
import { WaypointGraph } from '../../waypoints/graph.js';
import { checkLevelDetails } from '../files/level-details.js';
import { checkFileSize } from '../files/limits.js';
import { checkContents, checkLayout, checkValueCount } from '../terrain/project-checks.js';
import { loadTerrain, saveTerrain } from '../terrain/project.js';
import { packLevel, unpackLevel } from './packed-level.js';

const FORMAT: Format = { name: 'studio project', magic: 'STUD', version: 1 };

/** All that the studio saves. */
export interface StudioProject {
  /** The title that the studio shows, and names its exports after. */
  name: string;
  /** The map that is edited. It may have no more cells than a grid can. */
  level: Level;
  /** Only for a landscape, whose `level` is the very same object. */
  terrain?: Terrain;
  /** How the level is baked into a space. With `{}`, the conventions alone decide. */
  rules: BakeRules;
  /** On a hexagonal level, 'grid' is a `HexGrid`. */
  spaceKind: 'grid' | 'navmesh';
  /** The waypoint graphs that lie over the level, by name. */
  graphs: Map<string, WaypointGraph>;
  /** The files of the level's pictures, by the `path` that it gives for each. Any may be missing. */
  art: Map<string, Uint8Array>;
}

interface Saved extends Pick<StudioProject, 'name' | 'rules' | 'spaceKind' | 'art'> {
  /** A packed level, or the bytes of a terrain project. */
  world: unknown;
  graphs: Map<string, unknown>;
}

/** A project as one file, which the studio opens and `loadStudioProject` reads back exactly. */
export function saveStudioProject(project: StudioProject): Uint8Array<ArrayBuffer> {
  checkStudioProject(project);
  const { name, level, terrain, rules, spaceKind, art } = project;
  const world = terrain ? saveTerrain(terrain) : packLevel(level);
  const graphs = mapValues(project.graphs, (graph) => waypointCodec.write(graph));
  const file = seal(FORMAT, { name, world, rules, spaceKind, graphs, art } satisfies Saved);
  checkFileSize(file.length);
  return file;
}

/** Reads a file that the studio saved. A damaged, foreign or newer one throws with the code 'invalid-file'. */
export function loadStudioProject(file: Uint8Array | ArrayBuffer): StudioProject {
  checkFileSize((file as Partial<ArrayBuffer> | undefined)?.byteLength ?? 0);
  const saved = unseal(FORMAT, file).value as Saved;
  return readSaved('project', () => {
    checkFields('The project', saved, ['name', 'world', 'rules', 'spaceKind', 'graphs', 'art']);
    checkMap('graphs', saved.graphs, Object);
    const { world, graphs, ...rest } = saved;
    const terrain = world instanceof Uint8Array ? loadTerrain(world) : undefined;
    const project = {
      ...rest,
      ...(terrain ? { terrain, level: terrain.level } : { level: unpackLevel(world) }),
      graphs: mapValues(graphs, (graph) => waypointCodec.read(graph)),
    };
    checkStudioProject(project);
    return project;
  });
}

/** Throws for a project that the studio could not work on. Saving and loading check the same. */
export function checkStudioProject(project: StudioProject): void {
  checkObject('project', project);
  const { name, level, terrain, rules, spaceKind, graphs, art } = project;
  checkText('name', name);
  checkChoice('spaceKind', spaceKind, ['grid', 'navmesh']);
  checkMap('graphs', graphs, WaypointGraph);
  checkMap('art', art, Uint8Array);
  checkValueCount([level, rules]);
  checkRules(rules);
  checkLevel(level);
  checkGridSize(level.width, level.height);
  for (const image of imagesOf(level)) checkText('The path of an image', image.path);
  if (terrain === undefined) {
    checkLevelDetails(level);
    return;
  }
  checkObject('terrain', terrain);
  if (terrain.level !== level)
    throw new PolkuError('invalid-argument', 'level must be the very same object as terrain.level.');
  checkRecipe(terrain.recipe);
  checkLayout(terrain);
  checkContents(terrain);
}

function checkMap(name: string, map: Map<string, unknown>, Item: new () => object): void {
  ensure(name, map, map instanceof Map, 'a Map');
  for (const [key, item] of map) {
    checkText(`Each key of ${name}`, key);
    ensure(`${name}.get(${describe(key)})`, item, item instanceof Item, `an instance of ${Item.name}`);
  }
}

function mapValues<From, To>(map: Map<string, From>, convert: (value: From) => To): Map<string, To> {
  return new Map([...map].map(([key, value]) => [key, convert(value)]));
}
