import type { Point } from 'polku';
import { createField, EAST, FRAME, WEST } from './common.js';

export const grid = createField();
export const pointer = EAST;
export const stick = { x: 1, y: 0 };
export const speed = 120;
export const dt = FRAME;
export const player = { ...WEST };
export const sprite = {
  ...WEST,
  setPosition: (x: number, y: number): Point => Object.assign(sprite, { x, y }),
};
export const body = {
  ...WEST,
  setVelocity: (x: number, y: number): Point => Object.assign(body, { velocity: { x, y } }),
};
