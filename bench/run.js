import { cpus } from 'node:os';
import { caveSpeed } from './caves.js';
import { crowdSpeed } from './crowd/speed.js';
import { dungeonScaling } from './dungeons.js';
import { useEverySpace } from './every-space.js';
import { flowFields } from './grid/flow.js';
import { gridOverheads } from './grid/overheads.js';
import { plugInComparison } from './grid/plug-in.js';
import { editedSpeed, preparedSpeed, preparedWeightedSpeed } from './grid/prepared.js';
import { uniformSpeed, weightedSpeed } from './grid/speed.js';
import { guardSpeed } from './guards.js';
import { levelScaling } from './levels.js';
import { navMeshSpeed } from './navmesh/speed.js';
import { noiseSpeed } from './noise.js';
import { tilemapSpeed } from './phaser.js';
import { sightSpeed } from './sight.js';
import { terrainSpeed } from './terrain.js';
import { waypointSpeed } from './waypoints.js';
import { workerThroughput } from './workers.js';

const SECTIONS = {
  uniform: uniformSpeed,
  weighted: weightedSpeed,
  prepared: preparedSpeed,
  'prepared-weighted': preparedWeightedSpeed,
  'prepared-edited': editedSpeed,
  'plug-in': plugInComparison,
  overheads: gridOverheads,
  crowd: crowdSpeed,
  flow: flowFields,
  workers: workerThroughput,
  navmesh: navMeshSpeed,
  waypoints: waypointSpeed,
  sight: sightSpeed,
  guards: guardSpeed,
  levels: levelScaling,
  noise: noiseSpeed,
  caves: caveSpeed,
  dungeons: dungeonScaling,
  terrain: terrainSpeed,
  phaser: tilemapSpeed,
  // Loaded last, since Playwright puts lists in an { x, y } literal, after which V8 boxes what is written to any point.
  studio: async () => (await import('./studio.js')).studioFrames(),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no benchmark named ${unknown}. Choose from: ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
useEverySpace();
for (const name of names) await SECTIONS[name]();
