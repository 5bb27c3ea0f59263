import type { LevelObject, Point } from 'polku';
import type { TerrainPlacementOptions, Terrain } from 'polku/generate';
import type { Project } from '../../project/project.js';
import { plus, turned } from '../geometry.js';
import { latticeOf } from '../lattice.js';
import { addProp, deleteProp, isProp, moveProp, refusalOf } from '../terrain/props.js';
import { addCopy, addPoint, removeObject, replaceObject } from './edits.js';
import { boxOfObject, movedTo } from './shapes.js';

/** How an object stands, or would. With a `refusal`, nothing has changed. */
export interface Outcome {
  object: LevelObject;
  refusal?: string;
  /** What makes way for it, or is in its way. */
  others?: LevelObject[];
}

/** Places round a prop at which a duplicate is tried. */
const COMPASS_POINTS = 8;
const ONE_START = 'A terrain has only one start.';

/** All options but `preview` are for a terrain's props. */
export function moveObject(
  project: Project,
  object: LevelObject,
  to: Point,
  options: TerrainPlacementOptions = {},
): Outcome {
  if (isProp(project, object)) return outcomeOf(project, moveProp(project, object, to, options));
  const moved = movedTo(object, to);
  if (!options.preview) replaceObject(project, 'moving an object', moved);
  return { object: moved };
}

export function placeProp(
  project: Project,
  entry: string,
  point: Point,
  options: TerrainPlacementOptions,
): Outcome {
  return outcomeOf(project, addProp(project, entry, point, options));
}

/** A level has one start, so placing it again moves it. */
export function placePoint(project: Project, type: string, point: Point): Outcome {
  const start =
    type === 'start' && project.level.objects.find((object) => object.type === type && !object.shape);
  return start ? moveObject(project, start, point) : { object: addPoint(project, type, point) };
}

/** On a terrain a second start could be neither renamed nor deleted. */
export function relabelObject(
  project: Project,
  object: LevelObject,
  labels: Partial<Pick<LevelObject, 'name' | 'type'>>,
): Outcome {
  const next = { ...object, ...labels };
  if (isProp(project, next) && !isProp(project, object)) return { object, refusal: ONE_START };
  replaceObject(project, 'renaming an object', next);
  return { object: next };
}

export function duplicateObject(project: Project, object: LevelObject, anyGround = false): Outcome {
  const { level, terrain } = project;
  if (!terrain || !isProp(project, object)) {
    const lattice = latticeOf(level);
    const step = { x: lattice.pitch.x, y: lattice.isHexagonal ? 0 : lattice.pitch.y };
    return { object: addCopy(project, movedTo(object, plus(object, step))) };
  }
  const { entry, scale } = object.properties;
  if (typeof entry !== 'string') return { object, refusal: ONE_START };
  if (!Object.hasOwn(terrain.recipe.catalogue, entry))
    return { object, refusal: `The catalogue no longer has ${entry}.` };
  const { width, height } = boxOfObject(object);
  const options = { rotation: object.rotation, scale: typeof scale === 'number' ? scale : 1, anyGround };
  for (let turn = 0; turn < COMPASS_POINTS; turn++) {
    const step = turned({ x: Math.hypot(width, height), y: 0 }, (2 * Math.PI * turn) / COMPASS_POINTS);
    const outcome = placeProp(project, entry, plus(object, step), options);
    if (!outcome.refusal) return outcome;
  }
  return { object, refusal: `There is no room for another ${object.type} beside it.` };
}

export function deleteObject(project: Project, object: LevelObject): Outcome {
  if (!isProp(project, object)) removeObject(project, object);
  else if (object.type === 'start') return { object, refusal: 'A terrain needs its start. Move it instead.' };
  else deleteProp(project, object);
  return { object };
}

function outcomeOf({ terrain }: Project, placement: ReturnType<typeof addProp>): Outcome {
  const { object, removed, conflicts } = placement;
  return { object, refusal: refusalOf(terrain as Terrain, placement), others: [...removed, ...conflicts] };
}
