import { checkFields, ensure } from '../../core/binary/checks.js';
import { checkChoice, checkEach, checkPoint, checkText } from '../../core/checks.js';
import { invalidArgument, PolkuError } from '../../core/errors.js';
import { checkField, type Field } from '../../core/field.js';
import { isRecord } from '../../core/json.js';
import { listOfNames } from '../../core/names.js';
import { checkKeys, checkWholeBetween } from '../../core/settings.js';
import { checkLevel } from '../../level/check.js';
import type { LevelObject } from '../../level/objects.js';
import { GROUND } from '../../level/terrain/ground.js';
import { STAGE_NAMES, type Terrain } from '../../level/terrain/terrain.js';
import { checkLevelDetails } from '../files/level-details.js';
import { checkNesting } from '../files/limits.js';
import { LONGEST_SIDE } from './packed-field.js';

/** A gibibyte, in all fields together. */
const MOST_SAMPLES = 268_435_456;
/** Outside the fields and properties. A million objects take under half of it. */
const MOST_VALUES = 50_000_000;
/** How far rounding may take weights from where they belong. */
const SLACK = 1e-3;

const OBJECT_KEYS: (keyof LevelObject)[] = [
  ...([
    'id',
    'name',
    'type',
    'properties',
    'propertyTypes',
    'layer',
    'layerId',
    'x',
    'y',
    'rotation',
  ] as const),
  ...([
    'shape',
    'width',
    'height',
    'figure',
    'tile',
    'flips',
    'colliders',
    'text',
    'tags',
    'display',
  ] as const),
];

/** A terrain's fields, in any form. */
export interface FieldsOf<Form> {
  mask: Form;
  heights: Form;
  splat: Record<string, Form>;
  details: Record<string, Form>;
}

export function mapFields<From, To>(
  fields: FieldsOf<From>,
  map: (name: string, field: From) => To,
): FieldsOf<To> {
  const mapGroup = (group: 'splat' | 'details'): Record<string, To> =>
    Object.fromEntries(
      Object.entries(fields[group]).map(([name, field]) => [name, map(`${group}.${name}`, field)]),
    );
  return {
    mask: map('mask', fields.mask),
    heights: map('heights', fields.heights),
    splat: mapGroup('splat'),
    details: mapGroup('details'),
  };
}

export function namedFields<Form>(fields: FieldsOf<Form>): [string, Form][] {
  const named: [string, Form][] = [];
  mapFields(fields, (name, field) => named.push([name, field]));
  return named;
}

/** That there is a field for each surface and detail of the recipe, which must have been checked. */
export function checkLayout({ recipe, splat, details }: Pick<Terrain, 'recipe'> & FieldsOf<unknown>): void {
  for (const [name, fields, group] of [
    ['splat', splat, 'surfaces'],
    ['details', details, 'details'],
  ] as const) {
    if (!isRecord(fields) || ArrayBuffer.isView(fields)) throw invalidArgument(name, fields, 'an object');
    const [has, wanted] = [Object.keys(fields), Object.keys(recipe[group])];
    if (has.length === wanted.length && wanted.every((key) => has.includes(key))) continue;
    const fault = `has ${listOfNames(has) || 'none'}, but recipe.${group} has ${listOfNames(wanted) || 'none'}`;
    throw new PolkuError('invalid-argument', `${name} ${fault}.`);
  }
}

export function checkSampleCount(sides: number[]): void {
  const count = sides.reduce((sum, side) => sum + side * side, 0);
  if (count <= MOST_SAMPLES) return;
  throw new PolkuError(
    'too-large',
    `The terrain's fields have ${count} samples; a project holds ${MOST_SAMPLES}.`,
  );
}

/** Every sample, object and trail. Saving checks the same as loading, so whatever is saved can be loaded. */
export function checkContents(terrain: Terrain): void {
  checkSizes(terrain);
  checkSamples('mask', terrain.mask, -Number.MAX_VALUE, Number.MAX_VALUE, 'a finite number');
  checkSamples('heights', terrain.heights, 0, Number.MAX_VALUE, 'a finite number, 0 or more');
  for (const [name, field] of namedFields(terrain).slice(2))
    checkSamples(name, field, -SLACK, 1 + SLACK, 'from 0 to 1');
  checkSums(Object.values(terrain.splat));

  const { level, trails, warnings } = terrain;
  checkValueCount([level, trails, warnings]);
  checkLevel(level);
  checkEach('level.objects', level.objects, (name, object) => checkKeys(name, object, OBJECT_KEYS));
  checkGround(terrain);
  checkLevelDetails(level);
  checkEach('trails', trails, (name, trail) => checkEach(name, trail, checkPoint));
  checkEach('warnings', warnings, (name, warning) => {
    checkFields(name, warning, ['stage', 'message']);
    checkChoice(`${name}.stage`, warning.stage, STAGE_NAMES);
    checkText(`${name}.message`, warning.message);
  });
}

export function checkValueCount(data: unknown): void {
  if (valuesIn(data, new Map(), 0) <= MOST_VALUES) return;
  throw new PolkuError(
    'too-large',
    `The level and trails have over ${MOST_VALUES} values, which is the limit.`,
  );
}

function checkSizes(terrain: Terrain): void {
  const fields = namedFields(terrain);
  for (const [name, field] of fields) {
    checkField(name, field);
    const { width, height, values } = field;
    ensure(
      `${name}.values`,
      values,
      (values[Symbol.toStringTag] as string) === 'Float32Array',
      'a Float32Array',
    );
    checkWholeBetween(`${name}.width`, width, 2, LONGEST_SIDE);
    ensure(`${name}.height`, height, height === width, `the same as its width (${width})`);
  }
  const [[first, { width: side }], ...covers] = fields.slice(2);
  for (const [name, { width }] of covers)
    ensure(`${name}.width`, width, width === side, `the same as that of ${first} (${side})`);
  checkSampleCount(fields.map(([, { width }]) => width));
}

function checkSamples(name: string, { values }: Field, least: number, most: number, expected: string): void {
  for (let index = 0; index < values.length; index++) {
    if (!(values[index] >= least && values[index] <= most))
      throw invalidArgument(`${name}.values[${index}]`, values[index], expected);
  }
}

function checkSums(splat: Field[]): void {
  const weights = splat.map(({ values }) => values);
  for (let index = 0; index < weights[0].length; index++) {
    let sum = 0;
    for (let surface = 0; surface < weights.length; surface++) sum += weights[surface][index];
    if (Math.abs(sum - 1) > SLACK) throw invalidArgument(`The sum of splat at sample ${index}`, sum, '1');
  }
}

function checkGround({ level, recipe }: Terrain): void {
  const ground = level.layers.at(0);
  if (ground?.kind !== 'values' || ground.values.BYTES_PER_ELEMENT !== 1)
    throw invalidArgument('level.layers[0]', ground, 'the ground layer');
  const { width, cellWidth } = level;
  checkWholeBetween('level.width', width, 1, LONGEST_SIDE);
  const isWhole = [level, ground].every(
    (cells) =>
      cells.width === width &&
      cells.height === width &&
      cells.cellWidth === cellWidth &&
      cells.cellHeight === cellWidth,
  );
  if (!isWhole || Math.abs(width * cellWidth - recipe.size) > SLACK)
    throw new PolkuError(
      'invalid-argument',
      `The level and its ground must be ${recipe.size} m square, as recipe.size is.`,
    );
  const known = new Set([...Object.values(GROUND), ...ground.legend.map(({ value }) => value)]);
  const stray = ground.values.findIndex((value) => !known.has(value));
  if (stray >= 0) throw invalidArgument(`The ground in cell ${stray}`, ground.values[stray], 'in its legend');
}

/** Counts an object each time that it is reached, since a small file can repeat one without end. */
function valuesIn(value: unknown, counts: Map<object, number>, depth: number): number {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return 1;
  let count = counts.get(value);
  if (count !== undefined) return count;
  checkNesting(depth);
  count = 1;
  for (const [key, item] of Object.entries(value))
    count += key === 'properties' ? 1 : valuesIn(item, counts, depth + 1);
  counts.set(value, count);
  return count;
}
