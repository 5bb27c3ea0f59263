import { createField, EAST, WEST } from './common.js';

export const grid = createField();
export const hero = WEST;
export const chest = EAST;
export const signal = new AbortController().signal;
