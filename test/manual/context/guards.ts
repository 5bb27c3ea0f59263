import type { GuardEvent, Point } from 'polku';
import { createField, FRAME } from './common.js';

export const grid = createField(1);
export const space = grid;
export const hero = { x: 18.5, y: 4.5 };
export const position = { x: 2.5, y: 2.5 };
export const body = { x: 10.5, y: 4.5 };
export const shot = hero;
export const players = [{ id: 1, position: hero }];
export const id = 2;
export const hasFired = true;
export const dt = FRAME;
export const hurt = (target: unknown) => console.log(target);
export const draw = (place: Point, heading: number, state: string) => console.log(place, heading, state);
export const onEvent = (event: GuardEvent) => console.log(event.type);
