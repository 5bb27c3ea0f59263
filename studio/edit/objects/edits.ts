import {
  surfacesOf,
  type Level,
  type LevelObject,
  type Point,
  type Shape,
  type Surface,
  type Box,
} from 'polku';
import { grown } from '../../picture/boxes.js';
import type { Project } from '../../project/project.js';
import { distance } from '../geometry.js';
import { latticeOf } from '../lattice.js';
import { addLayer, blankLayer, reveal } from '../layers.js';
import { fold, withSetting } from '../solids/rules.js';
import { transact, Transaction } from '../transaction.js';
import { boxOfObject, centreOf, distanceToShape } from './shapes.js';

const COLLIDER_LAYER = 'Colliders';
const MARKER_LAYER = 'Markers';
/** Where generators put theirs. */
const GENERATED_LAYER = 'objects';
const SOLID_PROPERTIES = ['collides', 'solid', 'ge_collide'];
/** With a rule, it opens one object that its layer, class or tile makes solid. */
const PASSABLE = 'passable';
/** A tree's crown and shadow reach past its trunk by up to this many metres. */
const CROWN = 12;

export function findObject({ objects }: Level, id: LevelObject['id']): LevelObject | undefined {
  return objects.find((object) => object.id === id);
}

/** Of those in view within reach: the nearest, and of several under the point, the smallest. */
export function objectAt(level: Level, point: Point, reach: number): LevelObject | undefined {
  const hidden = new Set(level.layers.filter(({ visible }) => !visible).map(({ id }) => id));
  let [found, least]: [LevelObject | undefined, number] = [undefined, Infinity];
  for (const object of level.objects) {
    const { shape } = object;
    if (shape?.kind === 'box' && Math.abs(shape.x - point.x) > shape.width + shape.height + reach) continue;
    const gap = shape ? distanceToShape(shape, point) : distance(object, point);
    if (gap > reach || hidden.has(object.layerId ?? 0) || object.display?.visible === false) continue;
    const { width, height } = boxOfObject(object);
    // A point or a thin line is picked by its surroundings, and so wins over what it stands on.
    const size = shape?.kind === 'line' ? reach : Math.sqrt(width * height);
    const rank = gap > 0 && size > reach ? size + 1e9 * gap : size + gap;
    if (rank <= least) [found, least] = [object, rank];
  }
  return found;
}

export function areaOf({ level, terrain }: Project, object: LevelObject): Box {
  return grown(boxOfObject(object), terrain ? CROWN : latticeOf(level).cellSize);
}

export function addCollider(project: Project, shape: Shape): LevelObject {
  const parts = { type: 'collider', properties: { solid: true }, ...placed(project, shape) };
  return transact(project, 'level', 'drawing a collider', (edit) => addObject(edit, COLLIDER_LAYER, parts));
}

export function addDoor(project: Project, shape: Shape): LevelObject {
  return addMarker(project, 'placing a door', { type: 'door', ...placed(project, shape) });
}

export function addPoint(project: Project, type: string, { x, y }: Point): LevelObject {
  return addMarker(project, 'placing a point', { type, x, y });
}

/** `copy` is the object as it is to stand. */
export function addCopy(project: Project, copy: LevelObject): LevelObject {
  const { level } = project;
  const object = { ...structuredClone(copy), id: nextId(level) };
  transact(project, 'level', 'duplicating an object', (edit) => {
    edit.set(level, 'objects', [...level.objects, object]);
    edit.touch(areaOf(project, object));
  });
  return object;
}

/** In place of the one that has its id. */
export function replaceObject(project: Project, label: string, next: LevelObject): void {
  transact(project, 'level', label, (edit) => swapIn(edit, next));
}

/** Shows it in place of the one that has its id, as during a drag. Gives the function that takes this back. */
export function showObject(project: Project, next: LevelObject): () => void {
  const edit = new Transaction(project, 'level');
  swapIn(edit, next);
  edit.show();
  return () => edit.cancel();
}

export function removeObject(project: Project, object: LevelObject): void {
  const { level } = project;
  transact(project, 'level', 'deleting an object', (edit) => {
    edit.set(
      level,
      'objects',
      level.objects.filter(({ id }) => id !== object.id),
    );
    edit.touch(areaOf(project, object));
  });
}

/** What it bakes to. One with several collision shapes counts as solid if any is. */
export function surfaceOfObject({ level, rules }: Project, object: LevelObject): Surface {
  const layers = level.layers.filter(({ kind }) => kind === 'objects');
  // A cost may be read from a property that holds no number, which is for the bake to report.
  const unpriced = { ...rules, costs: undefined };
  const mark = `object ${object.id}`;
  const marked = { ...object, properties: { ...object.properties, [mark]: true } };
  const [surfaces] = surfacesOf({ ...level, layers, objects: [marked] }, [{ property: mark }], unpriced);
  return surfaces.find(({ walkable }) => !walkable) ?? surfaces[0];
}

/** Gives false, and changes nothing, if the rules would keep it open. */
export function setSolid(project: Project, object: LevelObject, isSolid: boolean): boolean {
  const plain = withProperties(object, [...SOLID_PROPERTIES, PASSABLE, 'opaque'], { solid: isSolid });
  const isEnough = surfaceOfObject(project, plain).walkable !== isSolid;
  if (isSolid && !isEnough) return false;
  transact(project, 'level', `making an object ${isSolid ? 'solid' : 'open'}`, (edit) => {
    swapIn(edit, isEnough ? plain : withProperties(plain, [], { [PASSABLE]: true }));
    if (!isEnough) edit.setRules(withSetting(project.rules, { property: PASSABLE }, 'open'));
  });
  return true;
}

/** Likewise. */
export function setOpaque(project: Project, object: LevelObject, opaque: boolean): boolean {
  const next = withProperties(object, ['opaque'], { opaque });
  if (surfaceOfObject(project, next).opaque !== opaque) return false;
  replaceObject(project, 'changing what blocks sight', next);
  return true;
}

function withProperties(
  object: LevelObject,
  dropped: string[],
  added: LevelObject['properties'],
): LevelObject {
  const kept = Object.entries(object.properties).filter(([key]) => !dropped.includes(fold(key)));
  return { ...object, properties: { ...Object.fromEntries(kept), ...added } };
}

function swapIn(edit: Transaction, next: LevelObject): void {
  const { level } = edit.project;
  const index = level.objects.findIndex(({ id }) => id === next.id);
  if (JSON.stringify(level.objects[index]) === JSON.stringify(next)) return;
  for (const object of [level.objects[index], next]) edit.touch(areaOf(edit.project, object));
  edit.set(level, 'objects', level.objects.with(index, next));
}

type Parts = Partial<LevelObject> & Pick<LevelObject, 'type' | 'x' | 'y'>;

function addMarker(project: Project, label: string, parts: Parts): LevelObject {
  const isGenerated = project.level.layers.some(
    ({ kind, name }) => kind === 'objects' && name === GENERATED_LAYER,
  );
  return transact(project, 'level', label, (edit) =>
    addObject(edit, isGenerated ? GENERATED_LAYER : MARKER_LAYER, parts),
  );
}

function addObject(edit: Transaction, layerName: string, parts: Parts): LevelObject {
  const { level } = edit.project;
  const layer =
    level.layers.find(({ kind, name }) => kind === 'objects' && name === layerName) ??
    addLayer(edit, { kind: 'objects', ...blankLayer(level, layerName) });
  const object = {
    id: nextId(level),
    name: '',
    layer: layerName,
    layerId: layer.id,
    rotation: 0,
    properties: {},
    ...parts,
  };
  edit.set(level, 'objects', [...level.objects, object]);
  edit.touch(areaOf(edit.project, object));
  reveal(edit, layer);
  return object;
}

/** As Tiled has it, by a corner and a size; but on a terrain by its middle. */
function placed({ terrain }: Project, shape: Shape): Omit<Parts, 'type'> {
  if ('points' in shape) return { ...shape.points[0], shape };
  if (shape.kind === 'box') {
    const { x, y, width, height } = shape;
    return terrain ? { ...centreOf(shape), shape } : { x, y, width, height, shape };
  }
  const { x, y, radius } = shape;
  if (terrain) return { x, y, shape };
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius, figure: 'ellipse', shape };
}

function nextId({ objects }: Level): number {
  return objects.reduce((next, { id }) => (typeof id === 'number' ? Math.max(next, id + 1) : next), 1);
}
