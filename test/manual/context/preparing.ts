import { createField } from './common.js';

export const grid = createField();
export const from = { x: 1, y: 1 };
export const to = { x: 12, y: 2 };
