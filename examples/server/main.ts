import { setTimeout as sleep } from 'node:timers/promises';
import { Crowd, Random, type MoverStatus } from 'polku';
import { WorkerPool } from 'polku/workers';
import { Castle } from './castle.js';

const TICKS_A_SECOND = 20;
const TICK_MILLISECONDS = 1000 / TICKS_A_SECOND;
const TICKS_BETWEEN_DOORS = 15;
const MOST_UNITS = 5000;

const [seconds = 30, unitCount = 400] = process.argv.slice(2).map(Number);
if (!(seconds > 0) || !Number.isInteger(unitCount) || unitCount < 1 || unitCount > MOST_UNITS) {
  console.error(`Usage: server [SECONDS] [UNITS], with seconds above 0 and 1 to ${MOST_UNITS} units`);
  process.exit(2);
}

const castle = new Castle(new Random('castle'));
const pool = new WorkerPool(castle.grid);
// With the pool as its planner, a unit waits as 'planning' and the tick goes on.
const crowd = new Crowd(castle.grid, { planner: pool });
const totals = { arrivals: 0, doors: 0 };

for (let count = 0; count < unitCount; count++) {
  const sendOff = (): void => unit.moveTo(castle.randomSpot());
  const unit = crowd.add({
    position: castle.randomSpot(),
    speed: 10,
    radius: 0.4,
    onBlocked: sendOff,
    onArrive() {
      totals.arrivals++;
      sendOff();
    },
  });
  sendOff();
}

let isStopping = false;
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (isStopping = true));

console.log(`${unitCount} units in a castle of ${castle.grid.width} × ${castle.grid.height}. Ctrl+C stops.`);
let ticks = 0;
let due = performance.now();
const tickTimes: number[] = [];
while (!isStopping && ticks < seconds * TICKS_A_SECOND) {
  const began = performance.now();
  tick();
  tickTimes.push(performance.now() - began);
  if (ticks % TICKS_A_SECOND === 0) report(tickTimes.splice(0));
  // A late tick is not made up for. Even then the loop must sleep, as that is when the paths come in.
  due = Math.max(due + TICK_MILLISECONDS, performance.now());
  await sleep(due - performance.now());
}
pool.close();
console.log(`Stopped after ${ticks} ticks and ${totals.arrivals} arrivals.`);

function tick(): void {
  if (++ticks % TICKS_BETWEEN_DOORS === 0) {
    castle.swapDoors();
    totals.doors++;
  }
  crowd.step(1 / TICKS_A_SECOND);
  // A real server would now send each unit's position to its players.
}

function report(times: number[]): void {
  const countOf = (status: MoverStatus): number =>
    [...crowd.units].filter((unit) => unit.status === status).length;
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const columns = [
    `${ticks / TICKS_A_SECOND} s`.padStart(5),
    `${countOf('moving')} moving`.padStart(11),
    `${countOf('planning')} planning`.padStart(13),
    `${totals.arrivals} arrivals`.padStart(14),
    `${totals.doors} doors moved`.padStart(15),
    `  tick ${mean.toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)}`,
  ];
  console.log(columns.join(' '));
}
