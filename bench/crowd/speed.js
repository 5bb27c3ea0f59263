import { Crowd as RecastCrowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { garbageOf, median } from '../measure.js';
import { bytes, duration, figure, heading, requireRight, table, target } from '../report.js';
import { crowdOf, doorway, DT } from './scenes.js';

/** After so many steps the door is jammed, and it still is after the timed ones. */
export const WARM_UP = 300;
const ROUNDS = 10;
const STEPS_A_ROUND = 30;

export async function crowdSpeed() {
  heading('The doorway: a step while the door is jammed');
  await init();
  const runners = {
    Polku: polku(doorway()),
    'recast-navigation': recast(doorway()),
    'Polku, ten doorways': polku(doorway(10)),
  };
  const entries = Object.entries(runners).map(([name, runner]) => ({ name, ...runner, times: [] }));
  for (const { step } of entries) repeat(WARM_UP, step);
  // They take turns, so that a change in the machine's speed falls on all alike.
  repeat(ROUNDS, () =>
    entries.forEach(({ step, times }) => repeat(STEPS_A_ROUND, () => times.push(timeOnce(step)))),
  );
  const [own, peer, large] = entries.map(summarise);
  table(
    [own, peer, large].map(({ name, ms, count, waiting, closest }) => ({
      crowd: name,
      units: count,
      step: duration(ms),
      'still before the door': waiting,
      'closest two centres': figure(closest),
    })),
  );
  requireRight(Math.min(own.closest, large.closest) >= 0.9, 'units overlap');
  target('Against recast-navigation', peer.ms / own.ms, '×', { atLeast: 5 });
  target('Ten times the units and the ground', large.ms / own.ms, '×', { atMost: 12 });
  const garbage = garbageOf(() => repeat(100, runners.Polku.step), 64) / 100;
  console.log(`Garbage in a step of ${own.count} units: ${bytes(garbage)}`);
}

export function repeat(count, action) {
  for (let round = 0; round < count; round++) action();
}

export function timeOnce(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

function summarise({ name, times, positions }) {
  const points = positions().sort((a, b) => a.x - b.x);
  let closest = Infinity;
  points.forEach(({ x, y }, index) => {
    for (let other = index + 1; points[other]?.x - x < closest; other++) {
      closest = Math.min(closest, Math.hypot(points[other].x - x, points[other].y - y));
    }
  });
  return {
    name,
    ms: median(times),
    count: points.length,
    waiting: points.filter(({ x }) => x < 99).length,
    closest,
  };
}

function polku(scene) {
  const crowd = crowdOf(scene);
  return { step: () => crowd.step(DT), positions: () => [...crowd.units].map(({ position }) => position) };
}

/** Its floor is a quad for each open cell, in three dimensions with y up. */
export function recast({ grid, units }) {
  const corners = [];
  const triangles = [];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (!grid.getCell({ x, y }).walkable) continue;
      triangles.push(...[0, 1, 2, 0, 2, 3].map((corner) => corners.length / 3 + corner));
      corners.push(x, 0, y, x, 0, y + 1, x + 1, 0, y + 1, x + 1, 0, y);
    }
  }
  const { navMesh } = generateSoloNavMesh(corners, triangles, { cs: 0.25, ch: 0.25, walkableRadius: 2 });
  const crowd = new RecastCrowd(navMesh, { maxAgents: units.length, maxAgentRadius: 0.5 });
  const agents = units.map(({ position, goal, radius, speed }) => {
    // A longer query range makes it clump.
    const settings = { radius, height: 1, maxSpeed: speed, maxAcceleration: 20, collisionQueryRange: 1.2 };
    const agent = crowd.addAgent({ x: position.x, y: 0, z: position.y }, settings);
    agent.requestMoveTarget({ x: goal.x, y: 0, z: goal.y });
    return agent;
  });
  return {
    step: () => crowd.update(DT),
    positions: () => agents.map((agent) => ({ x: agent.position().x, y: agent.position().z })),
  };
}
