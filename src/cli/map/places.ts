import { fold, listOfNames } from '../../core/names.js';
import { describe } from '../../core/errors.js';
import { outlineOf } from '../../core/shape.js';
import { Extent } from '../../debug/bounds.js';
import { WaypointGraph, type LevelObject, type Point } from '../../index.js';
import { cellAt, cellCentre } from '../../level/cells.js';
import { badFlag } from '../flags.js';
import { cellText, costText } from '../wording.js';
import type { OpenedMap } from './open.js';

const CELL = /^\s*(-?\d{1,15})\s*,\s*(-?\d{1,15})\s*$/;
const POINT = /^\s*(-?\d{1,15}(?:\.\d*)?)\s*,\s*(-?\d{1,15}(?:\.\d*)?)\s*$/;

/** The names of the objects that stand for each end, the likeliest first. */
const END_NAMES = {
  start: ['start', 'player', 'playerstart', 'player_start', 'player-start', 'spawn'],
  goal: ['goal', 'exit'],
};

/** The position in the world that a user means by `x,y`, a waypoint's id, or an object's name or class. */
export function parsePlace(name: string, text: string, map: OpenedMap): Point {
  const { width, height } = map.cells;
  const range = `x must be 0 to ${width - 1}, and y 0 to ${height - 1}`;
  const found = (map.hasCells ? CELL : POINT).exec(text);
  if (found) {
    const place = { x: Number(found[1]), y: Number(found[2]) };
    if (!map.hasCells) return place;
    if (isOnMap(place, map)) return cellCentre(map.cells, place.x, place.y);
    throw badFlag(`${name} ${cellText(place)} is off the map: ${range}.`);
  }
  const named = placesNamed(text, map);
  if (named.length === 1) return named[0];
  if (named.length > 1) {
    const places = listOfNames(named.map((point) => placeText(point, map)));
    throw badFlag(`${name} ${describe(text)} names ${named.length} objects. Choose one of ${places}.`);
  }
  const problem = map.hasCells
    ? `must be a cell written as x,y in whole numbers, but is ${describe(text)}: ${range}`
    : `must be a point written as x,y in world units, but is ${describe(text)}`;
  const names = namesOf(map);
  throw badFlag(`${name} ${problem}.${names.length > 0 ? ` Or name one of ${listOfNames(names)}.` : ''}`);
}

/** Where the map itself marks an end, if exactly one object does. */
export function markedEnd(end: keyof typeof END_NAMES, map: OpenedMap): Point | undefined {
  return END_NAMES[end].map((name) => placesNamed(name, map)).find(({ length }) => length === 1)?.[0];
}

/** A position as the user would type it: the map's own cell, or world units if it has none. */
export function placeOf(point: Point, { cells, hasCells }: OpenedMap): Point {
  return hasCells ? cellAt(cells, point) : { x: Number(costText(point.x)), y: Number(costText(point.y)) };
}

export function placeText(point: Point, map: OpenedMap): string {
  return cellText(placeOf(point, map));
}

function isOnMap({ x, y }: Point, { cells }: OpenedMap): boolean {
  return x >= 0 && x < cells.width && y >= 0 && y < cells.height;
}

/** A waypoint is where it is. An object stands for the cell that its middle is in, if that is on the map. */
export function placesNamed(name: string, map: OpenedMap): Point[] {
  const { space, level, cells } = map;
  const waypoint = space instanceof WaypointGraph ? space.getWaypoint(name) : undefined;
  if (waypoint) return [{ x: waypoint.x, y: waypoint.y }];
  const wanted = fold(name);
  const matching = (key: 'name' | 'type'): LevelObject[] =>
    level?.objects.filter((object) => wanted !== '' && fold(object[key]) === wanted) ?? [];
  const byName = matching('name');
  return (byName.length > 0 ? byName : matching('type'))
    .map((object) => cellAt(cells, middleOf(object)))
    .filter((cell) => isOnMap(cell, map))
    .map(({ x, y }) => cellCentre(cells, x, y));
}

function namesOf({ space, level }: OpenedMap): string[] {
  if (space instanceof WaypointGraph) return space.waypoints().map(({ id }) => id);
  return level?.objects.map(({ name, type }) => name || type).filter(Boolean) ?? [];
}

function middleOf(object: LevelObject): Point {
  if (!object.shape) return object;
  const extent = new Extent();
  extent.add(outlineOf(object.shape).points);
  return { x: (extent.left + extent.right) / 2, y: (extent.top + extent.bottom) / 2 };
}
