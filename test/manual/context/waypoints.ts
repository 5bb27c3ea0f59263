import { WaypointGraph } from 'polku';
import { createField } from './common.js';

export const grid = createField();
export const harbour = new WaypointGraph();
harbour.addWaypoint('pier', { x: 80, y: 80 });
