import { fileUnder } from '../../core/arrays.js';
import { describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { between, type Point } from '../../core/point.js';
import { outlineOf } from '../../core/shape.js';
import type { Level } from '../../level/level.js';
import type { LevelObject } from '../../level/objects.js';
import { propertiesOfKind } from '../../level/properties.js';
import { choicesOf, isChosen, isName } from '../rules/choosing.js';
import { Judge } from '../rules/judge.js';
import { fold, suggestion } from '../../core/names.js';
import type { BakeRules } from '../rules/rules.js';
import { asNumber, isTrue, propertyOf, Things, type Thing } from '../rules/things.js';
import { surveyLevel } from './survey.js';

const WAYPOINT_NAME = /^waypoints?$/;

/** An object as a part of a waypoint graph. */
export interface Landmark {
  readonly object: LevelObject;
  readonly thing: Thing;
  /** One for a point or a plain shape, and several for a polyline or a polygon. */
  readonly points: readonly Point[];
  readonly isClosed: boolean;
  /** The ids of the objects that it refers to. */
  readonly references: readonly unknown[];
  /** The points in each of its properties that holds any. */
  readonly trails: readonly Point[][];
}

/** What an object's properties say of the edges that it makes. */
export interface Passage {
  readonly oneWay: boolean;
  readonly isLoop: boolean;
  readonly cost?: number;
  readonly costFactor?: number;
  readonly area?: string;
}

/** The objects that the rules choose, in the level's order. */
export function landmarksOf(level: Level, rules: BakeRules): Landmark[] {
  const things = new Things(level);
  const links = rules.links && new Set(rules.links.map(fold));
  checkLinks(level, rules.links ?? []);
  const all = level.objects.map((object) => landmarkOf(object, things.ofObject(object), links));
  if (rules.waypoints) {
    const choices = choicesOf('rules.waypoints', rules.waypoints);
    const candidates = all.map(({ thing }) => thing);
    for (const choice of choices) choice.checkAgainst(candidates, "the level's objects have");
    return all.filter(({ thing }) => isChosen(choices, thing));
  }
  const { solid, open } = rules;
  // Only a survey can tell that one of these matches nothing, which would turn walls into roads.
  if (solid ?? open) surveyLevel(level, { solid, open });
  const judge = new Judge(rules);
  const referred = new Set(all.flatMap(({ references }) => references));
  return all.filter(({ object: { id, shape, type, layer }, thing, references, trails }) => {
    const isLinked = references.length > 0 || trails.length > 0 || referred.has(id);
    const isNamed = [type, layer].some((name) => WAYPOINT_NAME.test(fold(name)));
    const isThin = shape?.kind === 'line' && !shape.radius;
    return !shape || ((isLinked || isNamed || isThin) && !judge.isSolid(thing));
  });
}

function landmarkOf(object: LevelObject, thing: Thing, links: ReadonlySet<string> | undefined): Landmark {
  const linked = (kind: 'object' | 'point'): ReturnType<typeof propertiesOfKind> =>
    propertiesOfKind(object, kind).filter(({ property }) => links?.has(fold(property)) ?? true);
  const trailByProperty = new Map<string, Point[]>();
  for (const { property, value } of linked('point')) fileUnder(trailByProperty, property, value as Point);
  const points = pointsOf(object);
  return {
    object,
    thing,
    points,
    isClosed: points.length > 1 && object.shape?.kind === 'polygon',
    references: linked('object').map(({ value }) => value),
    trails: [...trailByProperty.values()],
  };
}

/** A shape that was drawn by its size stands for its centre, even where a projection has made it a polygon. */
function pointsOf(object: LevelObject): readonly Point[] {
  const { shape } = object;
  if (!shape) return [object];
  const { points, radius } = outlineOf(shape);
  const isDrawnByPoints =
    shape.kind === 'line' ? radius === 0 : shape.kind === 'polygon' && object.width === undefined;
  return isDrawnByPoints ? points : [between(points[0], points[points.length >> 1], 0.5)];
}

function checkLinks({ objects }: Level, links: readonly string[]): void {
  if (links.length === 0) return;
  const names = [...new Set(objects.flatMap(({ propertyTypes = {} }) => Object.keys(propertyTypes)))];
  const known = new Set(objects.flatMap(({ properties }) => Object.keys(properties).map(fold)));
  links.forEach((link, index) => {
    if (known.has(fold(link))) return;
    const advice = names.length > 0 ? ` ${suggestion(link, names)}` : '';
    throw new PolkuError(
      'invalid-argument',
      `rules.links[${index}] matches nothing: no object has a property ${describe(link)}.${advice}`,
    );
  });
}

/** Its class, its LDtk tags, and a `tags` property, which is a list or has commas. */
export function tagsOf({ object, thing }: Landmark): string[] {
  const listed = [propertyOf(thing, 'tags', 'tag')]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? item.split(',') : []));
  return [object.type, ...thing.tags, ...listed].map((tag) => tag.trim()).filter(Boolean);
}

export function passageOf({ object, thing }: Landmark): Passage {
  const numberIn = (...names: string[]): number | undefined => {
    const value = asNumber(propertyOf(thing, ...names.map(fold)));
    if (value === undefined || (typeof value === 'number' && value >= 0)) return value;
    const name = `The property "${names[0]}" of object ${describe(object.name || object.id)}`;
    throw new PolkuError('invalid-map', invalidArgument(name, value, 'a number, 0 or more').message);
  };
  const area = propertyOf(thing, 'area');
  return {
    oneWay: isTrue(propertyOf(thing, 'oneway', 'one_way', 'one-way')),
    isLoop: isTrue(propertyOf(thing, 'loop')),
    cost: numberIn('cost'),
    costFactor: numberIn('costFactor', 'cost_factor'),
    area: isName(area) ? String(area) : undefined,
  };
}
