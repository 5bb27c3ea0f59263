import { Follower } from 'polku';
import { createField, EAST, FRAME, WEST } from './common.js';

export const grid = createField();
export const space = grid;
export const from = WEST;
export const to = EAST;
export const options = { radius: 12 };
export const hero = new Follower(grid, { position: from, speed: 120, radius: 12 });
export const northGate = { x: 720, y: 16 };
export const southGate = { x: 720, y: 752 };
export const units = [{ ...WEST }, { ...EAST }];
export const speed = 120;
export const dt = FRAME;
