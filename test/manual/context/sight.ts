export const level = '......\n..#...\n......';
export const guard = { x: 16, y: 48 };
export const hero = { x: 176, y: 48 };
export const muzzle = guard;
export const target = hero;
export const archerCell = { x: 0, y: 0 };
export const targetCell = { x: 5, y: 2 };
