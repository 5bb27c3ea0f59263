import { Grid } from 'polku';
import { expect, test, vi } from 'vitest';
import {
  circle,
  corridor,
  crowdOf,
  doorway,
  DT,
  gathering,
  packedCorridor,
} from '../../bench/crowd/scenes.js';
import { at, distance } from '../support/geometry.js';
import { closestPair, copyOf, depthInWalls, isUnderway } from '../support/movers.js';
import { listOf } from '../support/property.js';

/** Runs a scene until all have arrived and stand still, holding every step to the rules of a crowd. */
function play(scene, seconds, { dt = DT, onStep = undefined } = {}) {
  const crowd = crowdOf(scene);
  const units = [...crowd.units];
  const worst = { closest: Infinity, depth: 0, haste: 0 };
  let [time, moves, reversals, isStill] = [0, 0, 0, false];
  const last = units.map(({ position }) => ({ ...position, dx: 0, dy: 0 }));
  for (; time < seconds && !isStill; time += dt) {
    crowd.step(dt);
    isStill = !units.some(isUnderway);
    units.forEach(({ position, radius, speed }, index) => {
      const before = last[index];
      const [dx, dy] = [position.x - before.x, position.y - before.y];
      if (dx === 0 && dy === 0) return;
      const haste = Math.sqrt(dx * dx + dy * dy) / (speed * dt);
      isStill = false;
      moves++;
      if (haste > 0.1 && dx * before.dx + dy * before.dy < -((0.1 * speed * dt) ** 2)) reversals++;
      worst.haste = Math.max(worst.haste, haste);
      if (scene.isNearWall?.(position) ?? true)
        worst.depth = Math.max(worst.depth, depthInWalls(scene.grid, position, radius) / radius);
      last[index] = { x: position.x, y: position.y, dx, dy };
    });
    worst.closest = Math.min(worst.closest, closestPair(units));
    onStep?.(time + dt, units);
  }
  expect(units.filter(({ status }) => status !== 'arrived').length, 'units that have not arrived').toBe(0);
  expect(isStill, 'all stand still').toBe(true);
  expect(worst.closest).toBeGreaterThan(1);
  expect(worst.depth).toBeLessThan(0.021);
  expect(worst.haste).toBeLessThan(1 + 1e-9);
  expect(reversals / (moves * dt), 'reversals in a second of walking').toBeLessThan(0.2);
  return { units, offGoal: units.map(({ position }, index) => distance(position, scene.units[index].goal)) };
}

test('a thousand units pass a four-cell door in 240 seconds, and reach their goals in 360', () => {
  let lastSeenWaiting = 0;
  const isNearWall = ({ x, y }) => Math.abs(x - 100) < 2 || Math.abs(y - 50) > 48 || Math.abs(x - 100) > 98;
  const { offGoal } = play({ ...doorway(), isNearWall }, 360, {
    onStep: (time, units) => units.some(({ position }) => position.x < 101.5) && (lastSeenWaiting = time),
  });
  expect(lastSeenWaiting).toBeLessThan(240);
  expect(Math.max(...offGoal)).toBeLessThan(1.5);
});

test.each([
  ['two hundred on a circle swap sides', circle, 100],
  ['two groups pass through a six-cell corridor', corridor, 120],
  ['two groups pass that start inside it', packedCorridor, 150],
])('%s', (_, scene, seconds) => {
  const { offGoal } = play(scene(), seconds);
  expect(offGoal.sort((a, b) => a - b)[100]).toBeLessThan(0.2);
});

test.each([1 / 60, 1 / 4])('the groups also pass with steps of %f s', (dt) => {
  expect(play(corridor(), 120, { dt }).units).toHaveLength(200);
});

test('a mixed group sent to one point shares its plans, gathers round the point and comes to rest', () => {
  const scene = gathering();
  const plans = vi.spyOn(scene.grid, 'findPath');
  const { units, offGoal } = play(scene, 120);
  const packedRadius = Math.sqrt(units.reduce((area, { radius }) => area + radius * radius, 0));
  const centre = ['x', 'y'].map((axis) => units.reduce((sum, { position }) => sum + position[axis], 0) / 200);
  expect(Math.max(...offGoal)).toBeLessThan(1.8 * packedRadius);
  expect(distance(at(...centre), at(75, 30))).toBeLessThan(0.3 * packedRadius);
  expect(plans.mock.calls.length).toBeLessThan(40);
});

test('groups take turns in a corridor one unit wide', () => {
  const grid = new Grid({ width: 40, height: 11 });
  for (const y of [0, 6]) grid.addObstacle({ kind: 'box', x: 12, y, width: 16, height: 5 });
  const units = listOf(8, (index) => {
    const [y, fromX, toX] = [2 + 2 * (index >> 1), ...(index % 2 ? [32, 3] : [8, 36])];
    return { position: at(fromX, y), goal: at(toX, y), speed: 3.5 };
  });
  expect(Math.max(...play({ grid, units }, 120).offGoal)).toBeLessThan(0.1);
});

test('two that meet exactly head on swap places without touching, the same way every time', () => {
  const [first, second] = listOf(2, () => {
    const grid = new Grid({ width: 20, height: 20, origin: at(-10, -10) });
    const trail = [];
    const units = [-4, 4].map((x) => ({ position: at(x, 0), goal: at(-x, 0), radius: 0.5, speed: 2 }));
    const { offGoal } = play({ grid, units }, 6, {
      onStep: (_, movers) => trail.push(movers.map(({ position }) => copyOf(position))),
    });
    expect(Math.max(...offGoal)).toBeLessThan(0.06);
    return trail;
  });
  expect(first).toEqual(second);
});
