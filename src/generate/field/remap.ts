import { checkCallback, checkEach, checkFinite } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import { emptyField, type Field } from '../../core/field.js';
import { checkKeys } from '../../core/settings.js';
import { checkFiniteField, checkOrderedField } from '../../core/field-checks.js';

/** The settings of `remapField`. With none, the values are stretched to fill 0 to 1. */
export interface RemapSettings {
  /** The values that become the ends of `to`, as do any beyond them. By default the field's lowest and highest. */
  from?: readonly [number, number];
  /** By default 0 to 1. Either range may run downwards. */
  to?: readonly [number, number];
  /** From how far a value is through `from`, 0 to 1, to how far it goes through `to`. By default the same. */
  curve?: (share: number) => number;
}

/** Moves values from one range to another. With no settings, it stretches them to fill 0 to 1. */
export function remapField(field: Field, settings: RemapSettings = {}): Field {
  checkKeys('settings', settings, ['from', 'to', 'curve']);
  const { from, to = [0, 1], curve } = settings;
  if (from === undefined) checkFiniteField(field);
  else {
    checkOrderedField(field);
    checkEnds('from', from);
  }
  checkEnds('to', to);
  if (curve !== undefined) checkCallback('curve', curve);
  const { values } = field;
  const [start, end] = from ?? extremesOf(values);
  const [low, high] = to;
  const result = emptyField(field.width, field.height);
  for (let index = 0; index < values.length; index++) {
    // A range of no length gives NaN at its one value, which counts as the start.
    const through = (values[index] - start) / (end - start);
    let share = through > 0 ? (through < 1 ? through : 1) : 0;
    if (curve) checkFinite('What curve returns', (share = curve(share)));
    result.values[index] = low * (1 - share) + high * share;
  }
  return result;
}

function checkEnds(name: string, ends: readonly number[]): void {
  checkEach(name, ends, checkFinite);
  if (ends.length !== 2) throw invalidArgument(name, ends, 'a list of two numbers');
}

function extremesOf(values: Float32Array): [number, number] {
  let least = Infinity;
  let most = -Infinity;
  for (let index = 0; index < values.length; index++) {
    if (values[index] < least) least = values[index];
    if (values[index] > most) most = values[index];
  }
  return [least, most];
}
