export type { Field } from '../core/field.js';
export { Random } from '../core/random.js';
export type { Rectangle } from './settings.js';
