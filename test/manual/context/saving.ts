import { saveSpace, World } from 'polku';
import { navMeshFromGrid } from 'polku/navmesh';
import { createField, EAST, WEST } from './common.js';

export const grid = createField();
export const hero = WEST;
export const chest = EAST;
export const bytes = saveSpace(navMeshFromGrid(grid));
export const states = { sleep: {} };
export const world = new World({ space: grid, states });
export const doorId = world.addDoor({ shape: { kind: 'box', x: 192, y: 384, width: 32, height: 32 } }).id;
export const bossId = world.addGuard({ position: EAST, preset: 'boss' }).id;
export const onAttack = () => console.log('Hit');
