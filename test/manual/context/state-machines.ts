import { Follower } from 'polku';
import { createField, EAST, FRAME, WEST } from './common.js';

export const sheep = { mover: new Follower(createField(), { position: WEST, speed: 60 }) };
export const pen = EAST;
export const dt = FRAME;
