import type { LevelObject } from '../../objects.js';
import { Footprint } from '../footprint.js';
import { surveyGround } from '../ground.js';
import { entryOf } from '../objects.js';
import type { Terrain } from '../terrain.js';

export function companionsOf({ level }: Terrain, { id }: LevelObject): LevelObject[] {
  return level.objects.filter(({ properties }) => properties.owner === id);
}

/** Those that an edit may take away: what was scattered or came with it, where nothing of it is pinned. */
export function scatteredAmong(terrain: Terrain, objects: LevelObject[]): LevelObject[] {
  const ownerIds = new Set(objects.map(({ properties }) => properties.owner));
  ownerIds.delete(undefined);
  const owners = ownerIds.size > 0 ? terrain.level.objects.filter(({ id }) => ownerIds.has(id)) : [];
  const ownerById = new Map<unknown, LevelObject>(owners.map((owner) => [owner.id, owner]));
  return objects.filter((object) => {
    const leader = ownerById.get(object.properties.owner) ?? object;
    const entry = entryOf(terrain, leader);
    const isPinned = object.properties.pinned === true || leader.properties.pinned === true;
    return !isPinned && entry !== undefined && (entry.place ?? 'scatter') === 'scatter';
  });
}

/** The objects and the companions that go when they do. One pinned without its owner stays. */
export function withCompanions({ level }: Terrain, objects: LevelObject[]): LevelObject[] {
  if (objects.length === 0) return [];
  const objectById = new Map<unknown, LevelObject>(objects.map((object) => [object.id, object]));
  return level.objects.filter(({ id, properties }) => {
    if (objectById.has(id)) return true;
    const owner = objectById.get(properties.owner);
    return owner !== undefined && (properties.pinned !== true || owner.properties.pinned === true);
  });
}

/** Takes objects out of the level with their companions, and gives all that went. */
export function removeObjects(terrain: Terrain, objects: LevelObject[]): LevelObject[] {
  const removed = withCompanions(terrain, objects);
  if (removed.length === 0) return removed;
  const ids = new Set<unknown>(removed.map(({ id }) => id));
  const all = terrain.level.objects;
  let kept = 0;
  for (const object of all) {
    if (ids.has(object.id)) continue;
    if (ids.has(object.properties.owner)) delete object.properties.owner;
    all[kept++] = object;
  }
  all.length = kept;
  surveyDecks(terrain, removed);
  return removed;
}

/** Works out the ground where any of these is, or was, a dock. */
export function surveyDecks(terrain: Terrain, objects: LevelObject[]): void {
  for (const object of objects) {
    if (entryOf(terrain, object)?.place === 'shore') surveyGround(terrain, Footprint.of(object).bounds);
  }
}
