import { bakeGrid } from 'polku';
import { generateCave } from 'polku/generate';
import { expect, test } from 'vitest';
import { STEP, USUAL_SETTINGS } from '../../../studio/play/rules/game.js';
import { Log } from '../../../studio/play/rules/log.js';
import { Match } from '../../../studio/play/rules/match.js';
import { MOST_SHOWN } from '../../../studio/play/rules/scene.js';
import { arenaOf, gameOf, levelOf, walking } from './support.js';

const field = (side: number) => levelOf(Array(side).fill('.'.repeat(side)).join(' '));
const places = (game) => [...game.world.guards.values()].map(({ position }) => position);

function matchOf(level, now = () => 0) {
  const settings = { ...USUAL_SETTINGS, count: 0 };
  const match = new Match(arenaOf(level), { ...settings }, now);
  const overlays = { states: true, cones: true, paths: true, lastKnown: true };
  const view = { x: 0, y: 0, width: level.width, height: level.height };
  return (request = {}, changes = {}) => {
    Object.assign(settings, changes);
    return match.advance({
      seconds: 0,
      input: {},
      commands: [],
      view,
      overlays,
      ...request,
      settings: { ...settings },
    });
  };
}

test.each(['grid', 'navmesh'])('on a %s, zombies arrive apart, on joined ground and out of sight', (kind) => {
  const level = generateCave({ seed: 3, width: 60, height: 60 });
  const game = gameOf(level, kind, { count: 150 });
  const [grid, start] = [bakeGrid(level), game.player.position];
  expect(new Set(places(game).map((place) => JSON.stringify(grid.cellAt(place)))).size).toBe(150);
  for (const place of places(game)) {
    const gap = Math.hypot(place.x - start.x, place.y - start.y);
    expect(grid.isReachable(start, place)).toBe(true);
    expect(gap).toBeGreaterThan(grid.hasLineOfSight(start, place) ? 20 : 6);
  }
});

test('a small level takes as many as fit, beyond a door but not beyond water, and says so', () => {
  const game = gameOf('S....D...~....', 'grid', { count: 2000 });
  expect(
    places(game)
      .map(({ x }) => x)
      .sort(),
  ).toEqual([2.5, 3.5, 4.5, 6.5, 7.5, 8.5]);
  expect(game.horde.roomFor).toBe(6);
});

test('with no start the player begins on the widest ground, and with no ground the error says so', () => {
  expect(arenaOf(levelOf('....#.#.. ....###.. ....#.#..')).start.x).toBeLessThan(4);
  expect(() => arenaOf(levelOf('## ##'))).toThrow('no ground to stand on');
  expect(gameOf('.', 'grid', { count: 5 }).horde.roomFor).toBe(0);
});

test('2,000 arrive a few at a time, even while paused, and overlays are bounded and only of what is in view', () => {
  const advance = matchOf(field(120));
  expect(advance({}, { count: 2000 }).status.alive).toBeLessThan(200);
  for (let frame = 0; frame < 30; frame++) advance();
  const { scene, status } = advance({ seconds: 1, input: { isFiring: true } }, { loudness: 60 });
  expect(Object.values(status.countByMood).reduce((sum, count) => sum + count)).toBe(2000);
  expect([scene.zombies.length, scene.cones.length, scene.paths.length, scene.leads.length]).toEqual([
    2000,
    MOST_SHOWN.cones,
    MOST_SHOWN.paths,
    MOST_SHOWN.leads,
  ]);
  const { zombies } = advance({ view: { x: 10, y: 10, width: 20, height: 20 } }).scene;
  expect(zombies.length).toBeGreaterThan(20);
  expect(zombies.filter(({ x, y }) => Math.max(Math.abs(x - 20), Math.abs(y - 20)) > 13)).toEqual([]);
  expect(advance({}, { count: 0 }).status).toMatchObject({ alive: 0, outcome: undefined });
});

test('the game is the same at any frame rate, and slow motion moves on every frame', () => {
  const [coarse, fine] = [8, 512].map((frames) => {
    const advance = matchOf(field(30));
    const request = { seconds: 1.01 / frames, input: walking(0) };
    return Array.from({ length: frames }, () => advance(request).scene.player.position.x);
  });
  expect(fine.at(-1)).toBeCloseTo(coarse.at(-1), 9);
  expect(new Set(fine).size).toBeGreaterThan(500);
});

test('steps that take too long are dropped, and not owed', () => {
  let [clock, cost] = [0, 100];
  const advance = matchOf(field(10), () => (clock += cost));
  expect(advance({ seconds: 0.5 + STEP / 2 }).status.time).toBeCloseTo(STEP);
  cost = 0;
  expect(advance({ seconds: STEP }).status.time).toBeCloseTo(2 * STEP);
});

test('a click between two steps fires one bullet, and a restart begins afresh', () => {
  const advance = matchOf(field(60));
  advance({ commands: ['fire'] });
  expect(advance({ seconds: 0.4 }).scene.bullets).toHaveLength(1);
  expect(advance({ commands: ['build'] }).scene.doors).toHaveLength(1);
  const { scene, status } = advance({ commands: ['restart'] });
  expect([scene.doors, scene.bullets, status.log, status.time]).toEqual([[], [], [], 0]);
});

test('the log joins the deeds of a horde', () => {
  const log = new Log();
  for (const zombie of [3, 4, 3, 5]) log.add(1, 'chasing', 'saw you', zombie);
  for (const zombie of [7, 8]) log.add(9, 'chasing', 'saw you', zombie);
  expect(log.lines.map(({ text }) => text)).toEqual([
    'Zombies 7 and 8 saw you',
    'Zombie 3 and 2 others saw you',
  ]);
});
