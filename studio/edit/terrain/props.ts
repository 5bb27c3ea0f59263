import type { LevelObject, Point, ValueLayer } from 'polku';
import {
  addTerrainObject,
  removeTerrainObject,
  moveTerrainObject,
  type TerrainPlacement,
  type TerrainPlacementOptions,
  type Terrain,
} from 'polku/generate';
import type { Project } from '../../project/project.js';
import { areaOf } from '../objects/edits.js';
import { transact, type Transaction } from '../transaction.js';

/** Whether the terrain's own rules of placing bind it, as they do not a collider or marker that was drawn. */
export function isProp({ terrain }: Project, { type, shape, properties }: LevelObject): boolean {
  return terrain !== undefined && (typeof properties.entry === 'string' || (type === 'start' && !shape));
}

/** A tree, rock or the like that the generator strewed, and that nobody has moved. */
export function isScattered({ terrain }: Project, { properties: { entry, pinned } }: LevelObject): boolean {
  const { catalogue = {} } = terrain?.recipe ?? {};
  if (pinned || typeof entry !== 'string' || !Object.hasOwn(catalogue, entry)) return false;
  return (catalogue[entry].place ?? 'scatter') === 'scatter';
}

/**
 * Lets the library edit a terrain's objects and ground in place. It gets copies of the list, and of the objects
 * that it may change, so that the originals are left for undoing.
 */
export function lendLevel(edit: Transaction, id?: LevelObject['id']): void {
  const { level } = edit.project;
  const mayChange = (object: LevelObject): boolean =>
    object.type === 'start' || object.id === id || object.properties.owner !== undefined;
  const copyOf = (object: LevelObject): LevelObject => ({ ...object, properties: { ...object.properties } });
  edit.set(
    level,
    'objects',
    level.objects.map((object) => (mayChange(object) ? copyOf(object) : object)),
  );
  const { values, width, height } = level.layers[0] as ValueLayer;
  edit.backupOf(values, width).keep({ left: 0, top: 0, right: width, bottom: height });
}

export function addProp(
  project: Project,
  entry: string,
  point: Point,
  options: TerrainPlacementOptions,
): TerrainPlacement {
  const add = (preview?: boolean): TerrainPlacement =>
    addTerrainObject(project.terrain as Terrain, entry, point, { ...options, preview });
  const trial = add(true);
  if (trial.status !== 'placed' || options.preview) return trial;
  return transact(project, 'level', 'placing an object', (edit) => {
    lendLevel(edit);
    const placement = add();
    touchAll(edit, [placement.object, ...placement.removed]);
    return placement;
  });
}

export function moveProp(
  project: Project,
  object: LevelObject,
  point: Point,
  options: TerrainPlacementOptions,
): TerrainPlacement {
  const move = (preview?: boolean): TerrainPlacement =>
    moveTerrainObject(project.terrain as Terrain, object.id, point, { ...options, preview });
  const trial = move(true);
  const poseOf = ({ x, y, rotation, properties }: LevelObject): string =>
    [x, y, rotation, properties.scale].join();
  if (trial.status !== 'placed' || options.preview || poseOf(trial.object) === poseOf(object)) return trial;
  const group = (): LevelObject[] =>
    project.level.objects.filter(({ id, properties }) => id === object.id || properties.owner === object.id);
  return transact(project, 'level', 'moving an object', (edit) => {
    touchAll(edit, group());
    lendLevel(edit, object.id);
    const placement = move();
    touchAll(edit, [...group(), ...placement.removed]);
    return placement;
  });
}

export function deleteProp(project: Project, { id }: LevelObject): void {
  transact(project, 'level', 'deleting an object', (edit) => {
    lendLevel(edit);
    touchAll(edit, removeTerrainObject(project.terrain as Terrain, id));
  });
}

/** Why a place is refused, or undefined if it is not. */
export function refusalOf({ recipe }: Terrain, { status, conflicts }: TerrainPlacement): string | undefined {
  if (status === 'placed') return undefined;
  const [{ type, name, properties }] = conflicts;
  const subject = `The ${name || type || 'object'}`;
  if (status === 'blocked') return `${subject} is in the way.`;
  if (status === 'off-map') return `${subject} would reach past the edge of the map.`;
  const entry = Object.entries(recipe.catalogue).find(([key]) => key === properties.entry)?.[1];
  if (entry?.place === 'shore') return `${subject} must run from land out over the water.`;
  return `${subject} must be on ${entry?.on ?? 'land'}.`;
}

function touchAll(edit: Transaction, objects: readonly LevelObject[]): void {
  for (const object of objects) edit.touch(areaOf(edit.project, object));
}
