import { obstaclesOf } from 'polku';
import { generateDungeon } from 'polku/generate';
import { describe, expect, test } from 'vitest';
import { fly } from '../../../studio/play/rules/bullets.js';
import { addZombie, arenaOf, EAST, gameOf, levelOf, logOf, play, SOUTH, walking, WEST } from './support.js';

const FIRING = { aim: EAST, isFiring: true };
const DUMMY = { speed: 0, sightRange: 0, nearRange: 0 };

describe.each(['grid', 'navmesh'])('on a %s', (kind) => {
  test.each([
    ['floor', '.', 1],
    ['water', '~', 1],
    ['smoke', '%', 1],
    ['a wall', '#', 0],
    ['a shut door', 'D', 0],
  ])('shots across %s', (_, sign, kills) => {
    const game = gameOf(`S..${sign}....`, kind);
    addZombie(game, 4.4, 0.5, DUMMY);
    play(game, 2, FIRING);
    expect([game.kills, game.outcome]).toEqual([kills, kills ? 'won' : undefined]);
  });

  test('the fastest bullet stops at a thin wall, and hits only the first body before it', () => {
    const arena = arenaOf(levelOf('S.........'), kind);
    const points = [0, 1].map((y) => ({ x: 6.5, y }));
    arena.space.addObstacle({ kind: 'line', points });
    const [near, far, behind] = [3, 5, 7.4].map((x) => ({ position: { x, y: 0.5 } }));
    const shoot = (bodies) =>
      fly(arena, { position: arena.start, before: arena.start, heading: EAST, flown: 0 }, 1000, bodies);
    expect(shoot([behind, far, near])).toBe(near);
    expect(shoot([behind])).toBe('wall');
  });

  test('a door stops feet, eyes and sound until it is opened', () => {
    const game = gameOf('S..D....', kind);
    const zombie = addZombie(game, 6.5, 0.5, { heading: WEST });
    play(game, 2, { ...walking(EAST), aim: WEST, isFiring: true });
    expect(game.player.position.x).toBeCloseTo(3 - game.arena.radius);
    expect(logOf(game)).toEqual([]);
    game.useDoor();
    play(game, 0.8);
    expect(logOf(game)).toEqual(['You opened a door', 'Zombie 1 saw you']);
    expect(zombie.position.x).toBeLessThan(6.5);
  });

  test('a door shuts on neither the player nor a zombie', () => {
    const game = gameOf('..SD....', kind);
    game.useDoor();
    const zombie = addZombie(game, 4.2, 0.5, DUMMY);
    game.useDoor();
    game.world.removeGuard(zombie);
    game.player.setPosition({ x: 2.7, y: 0.5 });
    game.useDoor();
    expect(logOf(game)).toEqual(['You opened a door', 'Someone is in the doorway']);
    expect(obstaclesOf(game.arena.space).size).toBe(0);
    play(game, 0.1, walking(WEST));
    game.useDoor();
    expect(obstaclesOf(game.arena.space).size).toBe(1);
  });

  test('a locked door needs its key, unless the level has none', () => {
    const game = gameOf('k...SL..', kind);
    game.useDoor();
    play(game, 1, walking(WEST));
    play(game, 1.5, walking(EAST));
    game.useDoor();
    expect(logOf(game)).toEqual(['The door needs key 1', 'You picked up key 1', 'You opened a door']);
    const keyless = gameOf('....SL..', kind);
    keyless.useDoor();
    expect(logOf(keyless)).toEqual(['You opened a door']);
  });

  test('a built door spans a passage, and can be taken away', () => {
    const game = gameOf('S....... ........ ........', kind);
    const isOpen = () => game.arena.space.isReachable(game.player.position, { x: 7.5, y: 2.5 });
    game.buildDoor();
    expect(isOpen()).toBe(false);
    game.buildDoor();
    expect(isOpen()).toBe(true);
    play(game, 0.1, { aim: WEST });
    game.buildDoor();
    expect(logOf(game).at(-1)).toBe('There is no room for a door there');
  });

  test.each([
    [14, ['Zombie 1 heard your shot']],
    [6, []],
  ])('a shot of loudness %i carries round a corner, and not through the wall', (loudness, log) => {
    const game = gameOf('S..... #####. ......', kind, { loudness });
    addZombie(game, 0.5, 2.5, DUMMY);
    play(game, 0.1, FIRING);
    play(game, 1);
    expect(logOf(game)).toEqual(log);
  });

  test('a zombie chases, loses the player, searches and gives up', () => {
    const game = gameOf('..D..S.......', kind);
    const [door] = game.doors.all;
    game.doors.open(door);
    addZombie(game, 11.5, 0.5, { heading: WEST, speed: 2 });
    play(game, 0.6);
    play(game, 0.9, walking(WEST));
    game.useDoor();
    play(game, 20);
    expect(logOf(game)).toEqual([
      'Zombie 1 saw you',
      'You shut a door',
      'Zombie 1 lost you',
      'Zombie 1 began to search',
      'Zombie 1 gave up',
    ]);
  });
});

test('bites kill, unless the player is invulnerable, and the dead do nothing', () => {
  const game = gameOf('S... ....', 'grid', { isInvulnerable: true });
  addZombie(game, 2.5, 0.5);
  play(game, 5);
  expect(game.health).toBe(100);
  game.configure({ ...game.settings, isInvulnerable: false });
  play(game, 15);
  expect([game.health, game.outcome]).toEqual([0, 'dead']);
  play(game, 1, { ...FIRING, ...walking(SOUTH) });
  expect([game.player.position, game.kills]).toEqual([{ x: 0.5, y: 0.5 }, 0]);
});

test('a rough aim settles on a zombie in sight, and an exact one does not', () => {
  for (const isAimHelped of [true, false]) {
    const game = gameOf('S....... ........ ........');
    addZombie(game, 6.5, 2.5, DUMMY);
    play(game, 2, { ...FIRING, isAimHelped });
    expect(game.kills).toBe(isAimHelped ? 1 : 0);
  }
});

test('a game leaves the level and the arena as it found them', () => {
  const level = generateDungeon({ seed: 7, locks: 2 });
  const before = structuredClone(level);
  const game = gameOf(level, 'grid', { count: 20 });
  expect([...game.doors.all].map(({ lock }) => lock).sort()).toEqual(['1', '2']);
  game.buildDoor();
  play(game, 2, FIRING);
  game.close();
  expect(obstaclesOf(game.arena.space).size).toBe(0);
  expect(level).toEqual(before);
});
