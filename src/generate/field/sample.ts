import { checkFinite } from '../../core/checks.js';
import { checkField, valueAt, type Field } from '../../core/field.js';

/** The value at any point, linear between the four nearest samples. Beyond an edge it is that of the edge. */
export function sampleField(field: Field, x: number, y: number): number {
  checkField('field', field);
  checkFinite('x', x);
  checkFinite('y', y);
  return valueAt(field, x, y);
}
