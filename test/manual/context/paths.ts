import type { TraceChange } from 'polku';
import { createField, EAST, WEST } from './common.js';

export const grid = createField();
export const hero = WEST;
export const chest = EAST;
export const enemies = [{ x: 3, y: 3 }];
export const from = WEST;
export const to = EAST;
export const options = { radius: 12 };
export const shown = new Map<number, TraceChange>();
