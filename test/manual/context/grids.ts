import { createField } from './common.js';

export const grid = createField();
