import { checkFinite, checkFlag, checkPoint } from '../../../core/checks.js';
import { PolkuError, unknownId } from '../../../core/errors.js';
import { cos, sin } from '../../../core/maths.js';
import type { Point } from '../../../core/point.js';
import { checkBetween, checkKeys } from '../../../core/settings.js';
import type { LevelObject } from '../../objects.js';
import { Footprint } from '../footprint.js';
import { nextIdOf, objectOf, shapeOf, type Pose } from '../objects.js';
import type { Terrain } from '../terrain.js';
import { checkTerrainArgument, heightAt } from './brush.js';
import { footingFaults, footprintOf, objectsNear } from './footing.js';
import { companionsOf, removeObjects, scatteredAmong, surveyDecks, withCompanions } from './groups.js';
import { entryNamed } from './paint.js';

/** Footprints that are laid edge to edge overlap by a rounding error. */
const TOUCHING = 1e-9;

/** The settings of `addTerrainObject` and `moveTerrainObject`. */
export interface TerrainPlacementOptions {
  /** Clockwise on the map, in radians. Default: 0, or what it has. */
  rotation?: number;
  /** From 0.05 to 20. Default: 1, or what it has. */
  scale?: number;
  /** Lets it stand on land or water against its entry, as a hut on the ice does. Default false. */
  anyGround?: boolean;
  /** Only tells what would happen, for a drag that has not ended. Default false. */
  preview?: boolean;
}

/** What came of adding or moving an object. A refusal is a `status`, not an error. */
export interface TerrainPlacement {
  /** With any but 'placed', nothing has changed. */
  status: 'placed' | 'blocked' | 'wrong-ground' | 'off-map';
  /** The object in the level. After a refusal or a preview, a copy that shows how it would stand. */
  object: LevelObject;
  /** The scattered objects that made way for it, with their companions. */
  removed: LevelObject[];
  /** What is in the way; or which of it and its companions would be on the wrong ground, or off the map. */
  conflicts: LevelObject[];
}

/** Adds one pinned object of a catalogue entry, without companions. Scattered objects make way for it. */
export function addTerrainObject(
  terrain: Terrain,
  entry: string,
  point: Point,
  options: TerrainPlacementOptions = {},
): TerrainPlacement {
  checkPlacement(terrain, point, options);
  const kind = entryNamed('catalogue entry', terrain.recipe.catalogue, entry);
  const { rotation = 0, scale = 1 } = options;
  const object = objectOf(nextIdOf(terrain), entry, kind, { x: point.x, y: point.y, rotation, scale });
  object.properties.pinned = true;
  const placement = judge(terrain, [object], options);
  if (placement.status !== 'placed' || options.preview) return placement;
  removeObjects(terrain, placement.removed);
  terrain.level.objects.push(object);
  surveyDecks(terrain, [object]);
  return placement;
}

/** Moves, turns and scales an object, and pins it. Its companions come along. A companion leaves its owner. */
export function moveTerrainObject(
  terrain: Terrain,
  id: LevelObject['id'],
  point: Point,
  options: TerrainPlacementOptions = {},
): TerrainPlacement {
  checkPlacement(terrain, point, options);
  const object = objectWithId(terrain, id);
  const { rotation = object.rotation, scale = scaleOf(object) } = options;
  const leader = posed(object, { x: point.x, y: point.y, rotation, scale });
  const companions = companionsOf(terrain, object);
  const group = [object, ...companions];
  const moved = [leader, ...companions.map((companion) => carried(companion, object, leader))];
  const placement = judge(terrain, moved, options);
  if (placement.status !== 'placed' || options.preview) return placement;

  const before = group.map((member) => ({ ...member }));
  group.forEach((member, index) => {
    const properties = Object.assign(member.properties, moved[index].properties, { pinned: true });
    Object.assign(member, moved[index], { properties });
  });
  delete object.properties.owner;
  removeObjects(terrain, placement.removed);
  if (object.type === 'start') object.properties.height = heightAt(terrain, object.x, object.y);
  surveyDecks(terrain, [...before, ...group]);
  return { ...placement, object };
}

/** Removes an object with its companions, and returns all that went. The start cannot be removed. */
export function removeTerrainObject(terrain: Terrain, id: LevelObject['id']): LevelObject[] {
  checkTerrainArgument(terrain);
  const object = objectWithId(terrain, id);
  if (object.type === 'start')
    throw new PolkuError('invalid-argument', 'The start cannot be deleted. Move it instead.');
  return removeObjects(terrain, [object]);
}

/** Pins or unpins an object and its companions. A companion that then differs from its owner leaves it. */
export function pinTerrainObject(terrain: Terrain, id: LevelObject['id'], pinned = true): void {
  checkTerrainArgument(terrain);
  checkFlag('pinned', pinned);
  const object = objectWithId(terrain, id);
  if (pinned !== (object.properties.pinned === true)) delete object.properties.owner;
  for (const { properties } of [object, ...companionsOf(terrain, object)]) {
    if (pinned) properties.pinned = true;
    else delete properties.pinned;
  }
}

function checkPlacement(terrain: Terrain, point: Point, options: TerrainPlacementOptions): void {
  checkTerrainArgument(terrain);
  checkPoint('point', point);
  checkKeys('options', options, ['rotation', 'scale', 'anyGround', 'preview']);
  if (options.rotation !== undefined) checkFinite('rotation', options.rotation);
  if (options.scale !== undefined) checkBetween('scale', options.scale, 0.05, 20);
  checkFlag('anyGround', options.anyGround);
  checkFlag('preview', options.preview);
}

function objectWithId({ level }: Terrain, id: LevelObject['id']): LevelObject {
  const object = level.objects.find((other) => other.id === id);
  if (!object) throw unknownId('terrain', 'object', id as number);
  return object;
}

/** What would come of an object, the first of the group, standing so with its companions. */
function judge(
  terrain: Terrain,
  group: LevelObject[],
  { anyGround }: TerrainPlacementOptions,
): TerrainPlacement {
  const [object] = group;
  const outside = group.filter((member) => !isOnMap(terrain, Footprint.of(member)));
  if (outside.length > 0) return { status: 'off-map', object, removed: [], conflicts: outside };
  const misplaced = anyGround ? [] : group.filter((member) => footingFaults(terrain, member) > 0);
  if (misplaced.length > 0) return { status: 'wrong-ground', object, removed: [], conflicts: misplaced };

  const ids = new Set(group.map(({ id }) => id));
  const overlapped = group
    .map(footprintOf)
    .flatMap((footprint) =>
      objectsNear(terrain, footprint.bounds).filter(
        (other) => !ids.has(other.id) && footprint.gapTo(footprintOf(other)) < -TOUCHING,
      ),
    );
  const yielding = new Set(scatteredAmong(terrain, overlapped));
  const blockers = [...new Set(overlapped)].filter((other) => !yielding.has(other));
  if (blockers.length > 0) return { status: 'blocked', object, removed: [], conflicts: blockers };
  // A companion may be put where its own owner stands, and must not go with it.
  const removed = withCompanions(terrain, [...yielding]).filter(({ id }) => !ids.has(id));
  return { status: 'placed', object, removed, conflicts: [] };
}

function isOnMap({ recipe: { size } }: Terrain, footprint: Footprint): boolean {
  const fits = (middle: number, extent: number): boolean => middle >= extent && middle <= size - extent;
  return fits(footprint.x, footprint.extentAlong(1, 0)) && fits(footprint.y, footprint.extentAlong(0, 1));
}

function scaleOf({ properties: { scale } }: LevelObject): number {
  return typeof scale === 'number' && scale > 0 ? scale : 1;
}

/** A copy in another pose. It goes by the object's own shape, since its entry may have changed or gone. */
function posed(object: LevelObject, pose: Pose): LevelObject {
  const { x, y, rotation, scale } = pose;
  const { shape } = object;
  const copy = { ...object, x, y, rotation, properties: { ...object.properties } };
  if (!shape) return copy;
  if (shape.kind !== 'circle' && shape.kind !== 'box')
    throw new PolkuError(
      'invalid-argument',
      `Only a point, circle or box can be moved, not a ${shape.kind}.`,
    );
  const footprint =
    shape.kind === 'circle' ? { radius: shape.radius } : { length: shape.width, width: shape.height };
  copy.shape = shapeOf({ footprint }, { x, y, rotation, scale: scale / scaleOf(object) });
  copy.properties.scale = scale;
  return copy;
}

/** A copy of a companion that keeps its side of its owner, its gap to it, and its own size. */
function carried(companion: LevelObject, from: LevelObject, to: LevelObject): LevelObject {
  const [before, after] = [Footprint.of(from), Footprint.of(to)];
  const [dx, dy] = [companion.x - from.x, companion.y - from.y];
  let ahead = dx * cos(from.rotation) + dy * sin(from.rotation);
  let right = dy * cos(from.rotation) - dx * sin(from.rotation);
  if (before.halfLength > 0) {
    ahead += Math.sign(ahead) * shiftOf(Math.abs(ahead), before.halfLength, after.halfLength);
    right += Math.sign(right) * shiftOf(Math.abs(right), before.halfWidth, after.halfWidth);
  } else if (dx !== 0 || dy !== 0) {
    const stretch = 1 + (after.radius - before.radius) / Math.sqrt(dx * dx + dy * dy);
    [ahead, right] = [ahead * stretch, right * stretch];
  }
  return posed(companion, {
    x: to.x + ahead * cos(to.rotation) - right * sin(to.rotation),
    y: to.y + ahead * sin(to.rotation) + right * cos(to.rotation),
    rotation: companion.rotation + (to.rotation - from.rotation),
    scale: scaleOf(companion),
  });
}

/** How far a point moves when a side does: as far as the side if it is beyond it, and in proportion if not. */
function shiftOf(offset: number, side: number, newSide: number): number {
  return offset >= side ? newSide - side : ((newSide - side) * offset) / side;
}
