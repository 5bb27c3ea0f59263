import { invalidArgument } from './errors.js';
import { checkField, type Field } from './field.js';

/** For tools that do sums with the values. */
export function checkFiniteField(field: Field): void {
  checkValues(field, Number.MAX_VALUE, 'a finite number');
}

/** For tools that only compare values, and so can take the Infinity of a distance to nothing. */
export function checkOrderedField(field: Field): void {
  checkValues(field, Infinity, 'a number');
}

function checkValues(field: Field, largest: number, expected: string): void {
  checkField('field', field);
  const { width, values } = field;
  for (let index = 0; index < values.length; index++) {
    if (Math.abs(values[index]) <= largest) continue;
    const name = `The field's value at (${index % width}, ${Math.floor(index / width)})`;
    throw invalidArgument(name, values[index], expected);
  }
}
