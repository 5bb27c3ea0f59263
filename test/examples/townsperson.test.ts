import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PathCache, type Point, type WaypointGraph } from 'polku';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildTown } from '../../examples/townsperson/town.js';
import { Townsperson, TURN_RATE } from '../../examples/townsperson/townsperson.js';
import { expectLawfulStep, waysOf } from '../motion/streets.js';
import { distance, pairsOf } from '../support/geometry.js';
import { copyOf } from '../support/movers.js';
import { listOf } from '../support/property.js';
import { RUNNER } from './runner.js';

const DT = 0.1;

interface Frame {
  position: Point;
  velocity: Point;
  heading: number;
}

/** A trip starts at whichever place the townsperson really stands on. */
function wander(
  town: WaypointGraph,
  seed: number,
): { frames: Frame[]; trips: { from?: string; to: string }[] } {
  const places = town.waypoints('place');
  const trips: { from?: string; to: string }[] = [];
  const person: Townsperson = new Townsperson({
    places,
    routes: new PathCache(town),
    seed,
    onSetOut: ({ id }) =>
      trips.push({ from: places.find((place) => distance(place, person.walker.position) === 0)?.id, to: id }),
  });
  const frames = listOf(10_000, () => {
    person.step(DT);
    const { position, velocity, heading } = person.walker;
    return { position: copyOf(position), velocity: copyOf(velocity), heading };
  });
  return { frames, trips };
}

const angleBetween = (a: number, b: number): number => Math.abs(Math.atan2(Math.sin(a - b), Math.cos(a - b)));

test('walks the streets from one random place to the next', () => {
  const town = buildTown();
  const { frames, trips } = wander(town, 1);
  const ways = waysOf(town);
  for (const [before, after] of pairsOf(frames))
    expectLawfulStep(ways, before.position, after.position, 1.5 * DT);
  for (const [last, next] of pairsOf(trips)) expect(next.from).toBe(last.to);
  expect(trips.filter(({ from, to }) => from === to)).toEqual([]);
  expect(new Set(trips.map(({ to }) => to)).size).toBe(town.waypoints('place').length);
  expect(wander(town, 1).trips).toEqual(trips);
  expect(wander(town, 2).trips).not.toEqual(trips);
});

test('searches once for each pair of places, however often it walks between them', () => {
  const town = buildTown();
  const findPath = vi.spyOn(town, 'findPath');
  const { trips } = wander(town, 1);
  const pairs = new Set(trips.map(({ from, to }) => `${from} ${to}`));
  expect(findPath).toHaveBeenCalledTimes(pairs.size);
  expect(trips.length).toBeGreaterThan(1.5 * pairs.size);
});

test('turns no faster than its rate, and mostly faces the way that it walks', () => {
  const { frames } = wander(buildTown(), 1);
  const turns = pairsOf(frames).map(([before, after]) => angleBetween(before.heading, after.heading));
  expect(Math.max(...turns)).toBeCloseTo(TURN_RATE * DT, 9);
  const walking = frames.filter(({ velocity }) => velocity.x !== 0 || velocity.y !== 0);
  const askew = walking.filter(
    ({ velocity, heading }) => angleBetween(Math.atan2(velocity.y, velocity.x), heading) > 1e-6,
  );
  expect(askew.length / walking.length).toBeLessThan(0.1);
});

test('the documented command lists the trips and draws the town', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'polku-example-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const { status, stdout } = spawnSync(process.execPath, [RUNNER, 'townsperson'], { cwd, encoding: 'utf8' });
  expect(status).toBe(0);
  expect(stdout).toMatch(/searched\n[^]*cached\n[^]*townsperson\.svg\n$/);
  expect(readFileSync(join(cwd, 'townsperson.svg'), 'utf8')).toMatch(/>bakery<[^]*data-layer="walked"/);
});

test('the command lists the examples if it is given none of them', () => {
  const { status, stderr } = spawnSync(process.execPath, [RUNNER, 'dragon'], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('townsperson')]);
});
