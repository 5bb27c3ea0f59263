import type { Shape } from 'polku';

export const bog: Shape = { kind: 'circle', x: 600, y: 200, radius: 60 };
export const river: Shape = { kind: 'box', x: 520, y: 0, width: 30, height: 450 };
export const from = { x: 50, y: 300 };
export const to = { x: 750, y: 300 };
export const ledge = from;
export const yard = to;
export const guard = from;
export const hero = to;
export const muzzle = from;
export const target = to;
