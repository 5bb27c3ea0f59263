import { writeFileSync } from 'node:fs';
import { PathCache } from 'polku';
import { drawMover, drawSpace, renderSvg, Trail } from 'polku/debug';
import { buildTown } from './town.js';
import { Townsperson } from './townsperson.js';

const FRAMES_A_SECOND = 30;
const FRAMES = 395 * FRAMES_A_SECOND;
const [file = 'townsperson.svg', seed = 'Aino'] = process.argv.slice(2);

const town = buildTown();
const person = new Townsperson({
  places: town.waypoints('place'),
  routes: new PathCache(town),
  seed,
  onSetOut(goal, route) {
    const source = route.expanded === 0 ? 'cached' : 'searched';
    console.log(`to ${goal.id.padEnd(6)} ${route.cost.toFixed(0).padStart(3)} m  ${source}`);
  },
});

// The trail holds only the last 15 seconds of walking, which keeps the picture readable.
const trail = new Trail(person.walker, { capacity: 15 * FRAMES_A_SECOND });
for (let frame = 0; frame < FRAMES; frame++) {
  person.step(1 / FRAMES_A_SECOND);
  trail.record();
}

writeFileSync(file, renderSvg([...drawSpace(town), ...drawMover(person.walker, trail)]));
console.log(`Drew the town and the latest steps in ${file}`);
