import { Follower, WaypointGraph } from 'polku';
import { createField, EAST, FRAME, WEST } from '../common.js';

export const canvas = document.body.appendChild(document.createElement('canvas'));
export const grid = createField();
export const from = WEST;
export const to = EAST;
export const dt = FRAME;
export const chests = [EAST];
export const hero = new Follower(grid, { position: from, speed: 120 });
hero.moveTo(to);
export const town = new WaypointGraph();
town.addWaypoint('well', WEST);
