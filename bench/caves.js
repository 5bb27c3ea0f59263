import { bakeGrid } from 'polku';
import { Automaton, generateCave } from 'polku/generate';
import { Map as Maps, RNG } from 'rot-js';
import { timeOf } from './measure.js';
import { duration, figure, heading, requireRight, table, target } from './report.js';

const GENERATIONS = 10;
const FILL = 0.48;
const COMPARED_SIDE = 512;
const SIDES = [COMPARED_SIDE, 1024, 2048, 4096];

export function caveSpeed() {
  heading(`Caves: ${GENERATIONS} generations, then joined, with a start and an exit`);
  const results = SIDES.map(measure);
  table(
    results.map(({ side, cave, generations, perCell }) => ({
      size: `${side}²`,
      generateCave: duration(cave),
      'a cell': `${figure(perCell)} ns`,
      'generations alone': duration(generations),
    })),
  );
  const peer = peerTime(COMPARED_SIDE);
  console.log(`rot-js, generations alone at ${COMPARED_SIDE}²: ${duration(peer)}`);
  target('A whole cave against the generations of rot-js', peer / results[0].cave, '×', { atLeast: 10 });
  const growth = results.at(-1).perCell / results[0].perCell;
  target(`Time a cell at ${SIDES.at(-1)}² against ${COMPARED_SIDE}²`, growth, '×', { atMost: 2 });
}

function measure(side) {
  const start = { seed: 1, width: side, height: side, fill: FILL };
  const generate = () => generateCave({ ...start, generations: GENERATIONS });
  const cave = timeOf(generate);
  const automaton = new Automaton({ ...start, rule: 'B5678/S45678' });
  const generations = timeOf(() => automaton.step(GENERATIONS));
  if (side === COMPARED_SIDE) requireRight(isPlayable(generate()), 'a cave with no way from start to exit');
  return { side, cave, generations, perCell: (cave * 1e6) / (side * side) };
}

/** The same rule, which is its default. Its noise is not timed, and it is not asked to connect anything. */
function peerTime(side) {
  RNG.setSeed(1);
  const map = new Maps.Cellular(side, side).randomize(FILL);
  return timeOf(() => {
    for (let generation = 0; generation < GENERATIONS; generation++) map.create();
  });
}

function isPlayable(level) {
  const [start, exit] = level.objects;
  return bakeGrid(level, { diagonals: 'never' }).findPath(start, exit).status === 'found';
}
