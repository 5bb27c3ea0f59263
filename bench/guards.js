import { Grid, Random, World } from 'polku';
import { navMeshFromGrid } from 'polku/navmesh';
import { init } from 'recast-navigation';
import { doorway, DT } from './crowd/scenes.js';
import { recast, repeat, timeOnce, WARM_UP } from './crowd/speed.js';
import { duration, figure, heading, requireRight, table, target } from './report.js';

const ROUNDS = 10;
const STEPS_A_ROUND = 30;
const ROOM = 20;
const SENSES = { sightRange: 20, senseInterval: 0.25 };

export async function guardSpeed() {
  heading('A step of 1,000 guards, half of them after moving targets');
  await init();
  const entries = Object.entries({
    'recast-navigation, 1,000 units at a door': recast(doorway()),
    '25 packs of 20, the rest standing': hunt(25, (grid) => grid, false),
    '25 packs of 20': hunt(25, (grid) => grid),
    '4 hordes of 125': hunt(4, (grid) => grid),
    '25 packs of 20, on a navmesh': hunt(25, navMeshFromGrid),
  }).map(([name, runner]) => ({ name, ...runner, times: [], counts: [] }));
  for (const { step } of entries) repeat(WARM_UP, step);
  repeat(ROUNDS, () => {
    for (const { step, times, counts, count } of entries) {
      repeat(STEPS_A_ROUND, () => times.push(timeOnce(step)));
      if (count) counts.push(count());
    }
  });
  // Planning comes in bursts, which a median would hide.
  const [peer, ...own] = entries.map((entry) => ({ ...entry, ms: mean(entry.times) }));
  const average = (counts, state) =>
    counts.length ? Math.round(mean(counts.map((each) => each[state]))) : '';
  table(
    [peer, ...own].map(({ name, ms, times, counts }) => ({
      scene: name,
      'mean step': duration(ms),
      'slowest in 100': duration(times.toSorted((a, b) => b - a)[times.length / 100]),
      share: figure(ms / peer.ms),
      alert: average(counts, 'alert'),
      evasion: average(counts, 'evasion'),
    })),
  );
  for (const { name, ms, counts } of own) {
    requireRight(average(counts, 'alert') + average(counts, 'evasion') >= 490, `too few chase in ${name}`);
    target(`${name}, against recast-navigation`, peer.ms / ms, '×', { atLeast: 3 });
  }
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Two halves of 100 × 100 with a pillar every five cells. Targets lap the west one, and calm guards fill the east. */
export function hunt(targetCount, makeSpace, doTheRestWalk = true) {
  const isWall = (x, y) => x === 100 || (x % 5 === 0 && y % 5 === 0);
  const grid = Grid.fromMatrix(
    Array.from({ length: 100 }, (_, y) => Array.from({ length: 200 }, (_, x) => Number(isWall(x, y)))),
  );
  const world = new World({ space: makeSpace(grid), seed: 1 });
  const random = new Random(1);
  const across = Math.sqrt(targetCount);
  const side = ROOM * Math.floor(5 / across) - 5;
  const near = ({ x, y }, spread) =>
    grid.nearest(
      { x: x + random.between(-spread, spread), y: y + random.between(-spread, spread) },
      { radius: 0.4 },
    );
  const laps = Array.from({ length: targetCount }, (_, index) => {
    const corner = { x: (index % across) * (side + 5) + 3, y: Math.floor(index / across) * (side + 5) + 3 };
    const runner = world.addTarget({ position: corner });
    const start = { x: corner.x + side / 4, y: corner.y + side / 4 };
    repeat(500 / targetCount, () =>
      world.addGuard({ position: near(start, side / 4), searchTime: 30, ...SENSES }),
    );
    return { corner, runner };
  });
  repeat(500, () => {
    const position = near({ x: 151, y: 50 }, 47);
    const routine = random.pick([{}, { wanderRadius: 4 }, { route: [position, near(position, 2.9)] }]);
    world.addGuard({ position, ...SENSES, viewAngle: 2, ...(doTheRestWalk && routine) });
  });
  return {
    world,
    step() {
      const along = (2 * world.time) % (4 * side);
      const done = (leg) => Math.min(Math.max(along - leg * side, 0), side);
      for (const { corner, runner } of laps)
        runner.setPosition({ x: corner.x + done(0) - done(2), y: corner.y + done(1) - done(3) });
      world.step(DT);
    },
    count() {
      const counts = { normal: 0, alert: 0, evasion: 0 };
      for (const { state } of world.guards.values()) counts[state]++;
      return counts;
    },
  };
}
