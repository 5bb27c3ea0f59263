import { Random } from 'polku';
import { expect, test } from 'vitest';
import { Game, THIEF_RADIUS } from '../../examples/stealth/game.js';
import { at, distance } from '../support/geometry.js';
import { depthInWalls } from '../support/movers.js';
import { listOf, times } from '../support/property.js';

const DT = 1 / 20;
const STILL = at(0, 0);
const SEEDS = ['night', ...listOf(7, String)];
const guardsOf = (game) => [...game.world.guards.values()];
const wait = (game, seconds) => times(seconds / DT, () => game.step(DT, STILL, false));

/** Waits, then goes for the gems by the eight directions of the keys. A wary thief keeps to the bushes. */
function attempt(seed, isWary, delay) {
  const game = new Game(seed);
  const { position } = game.thief;
  const map = new Game(seed).grid;
  for (const bush of game.bushes) map.setCell(map.cellAt(bush), { costFactor: isWary ? 0.2 : 1 });
  wait(game, delay);
  let way = [];
  while (!game.outcome && game.world.time < 400) {
    const goal = game.gems.length > 0 ? game.gems[delay % game.gems.length] : game.exit;
    if (way.length === 0) way = map.findPath(position, goal, { radius: 0.4, snap: 1 }).points;
    const eighths = Math.round(Math.atan2(way[0].y - position.y, way[0].x - position.x) / (Math.PI / 4));
    const stick = at(...[Math.cos, Math.sin].map((part) => Math.round(part((eighths * Math.PI) / 4))));
    const isInDanger = guardsOf(game).some((guard) => distance(guard.position, position) < 7);
    const isChased = guardsOf(game).some(({ state }) => state === 'alert');
    game.step(
      DT,
      isWary && game.isHiding && isInDanger && game.world.time % 20 < 17 ? STILL : stick,
      isChased,
    );
    if (distance(position, way[0]) < 0.3) way.shift();
  }
  return game.outcome;
}

test.each(SEEDS)('in town %s a wary thief can get away, and a careless one can be caught', (seed) => {
  const delays = listOf(30, (delay) => delay);
  expect(delays.some((delay) => attempt(seed, true, delay) === 'escaped')).toBe(true);
  expect(delays.some((delay) => attempt(seed, false, delay) === 'caught')).toBe(true);
});

test('every town has three gems, guards that patrol, and a start that none of them sees', () => {
  for (const seed of listOf(30, String)) {
    const game = new Game(seed);
    const states = [];
    game.world.on('state', ({ to }) => to !== 'normal' && states.push(to));
    const posts = guardsOf(game).map(({ position }) => ({ ...position }));
    wait(game, 8);
    expect(guardsOf(game).every(({ position }, index) => distance(position, posts[index]) > 3)).toBe(true);
    wait(game, 40);
    expect([seed, game.gems.length, states]).toEqual([seed, 3, []]);
  }
});

test('the thief never gets into a building, and the exit is shut until the gems are taken', () => {
  const game = new Game('night');
  const random = new Random(1);
  for (const guard of guardsOf(game)) game.world.removeGuard(guard);
  game.thief.setPosition(game.exit);
  wait(game, 1);
  expect(game.outcome).toBeUndefined();
  times(100, () => {
    const stick = at(random.integer(-1, 1), random.integer(-1, 1));
    times(20, () => game.step(DT, stick, true));
    expect(depthInWalls(game.grid, game.thief.position, THIEF_RADIUS)).toBeLessThan(1e-6);
  });
});

/** One guard is left, which stands with its back to the thief. */
function behindGuard(gap) {
  const game = new Game('night');
  const { x, y } = game.thief.position;
  const [{ settings }] = guardsOf(game);
  for (const guard of guardsOf(game)) game.world.removeGuard(guard);
  const { sightRange, viewAngle } = settings;
  return { game, guard: game.world.addGuard({ position: at(x + gap, y), sightRange, viewAngle }) };
}

test.each([
  [false, 'stand'],
  [true, 'investigate'],
])('with running %s, the guard ahead will %s', (isRunning, activity) => {
  const { game, guard } = behindGuard(5);
  const activities = [];
  game.world.on('activity', ({ to }) => activities.push(to));
  times(10, () => game.step(DT, at(1, 0), isRunning));
  expect([...activities, guard.activity]).toContain(activity);
  expect(activities.includes('investigate')).toBe(isRunning);
});

test('a pebble draws a guard to where it lands', () => {
  const { game, guard } = behindGuard(5);
  const spot = at(guard.position.x + 4, guard.position.y);
  game.throwAt(spot);
  wait(game, 3.5);
  expect(guard.activity).toBe('investigate');
  expect(distance(guard.position, spot)).toBeLessThan(1.5);
});

test('a bush hides the thief from a guard that looks straight at it', () => {
  const { game, guard } = behindGuard(-3);
  game.grid.setCell(
    game.grid.cellAt(game.thief.position),
    game.grid.getCell(game.grid.cellAt(game.bushes[0])),
  );
  wait(game, 2);
  expect([game.isHiding, guard.state]).toEqual([true, 'normal']);
  times(40, () => game.step(DT, at(0, 1), false));
  expect(guard.state).toBe('alert');
});
