import { HexGrid, Random, worldToLevelCell, worldToScreen } from 'polku';
import { expect, test } from 'vitest';
import { Hands } from '../../../studio/play/hands.js';
import { isShut } from '../../../studio/play/rules/doors.js';
import { gameOf, levelOf, play } from './support.js';

const SIDE = 14;
const DIAMONDS = { tileWidth: 64, tileHeight: 32, screenOrigin: { x: 100, y: 0 } };
const LAYOUTS = {
  orthogonal: { kind: 'orthogonal' },
  isometric: { kind: 'isometric', ...DIAMONDS },
  staggered: { kind: 'staggered', ...DIAMONDS, axis: 'y', index: 'odd' },
  oblique: { kind: 'oblique', skewX: 10, skewY: 0 },
  hexagonal: { kind: 'hexagonal', side: 16, axis: 'y', index: 'odd' },
};

function randomLevel(random: Random, layout: string) {
  const row = () => Array.from({ length: SIDE }, () => random.pick([...'.........##~'])).join('');
  const rows = Array.from({ length: SIDE }, row);
  const origin = layout === 'orthogonal' ? { x: -96, y: 40 } : undefined;
  const level = levelOf(rows.join(' '), layout === 'orthogonal' ? random.pick([0.1, 1, 16]) : 32, origin);
  level.layout = LAYOUTS[layout];
  const groundAt = (point) => {
    const { x, y } = worldToLevelCell(level, point);
    return rows[y]?.[x] ?? '#';
  };
  return { level, groundAt };
}

function isInside(outline, { x, y }): boolean {
  const sides = outline.map((from, index) => {
    const to = outline[(index + 1) % outline.length];
    return Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
  });
  return new Set(sides).size === 1;
}

test.each([
  ['orthogonal', 'grid'],
  ['orthogonal', 'navmesh'],
  ['isometric', 'grid'],
  ['staggered', 'grid'],
  ['staggered', 'navmesh'],
  ['hexagonal', 'hex'],
  ['hexagonal', 'navmesh'],
])(
  'under random input on an %s %s, no body enters a wall or a shut door, and no bullet a wall',
  (layout, kind) => {
    const seen = { walked: 0, doors: 0, bullets: 0 };
    for (let seed = 1; seed <= 3; seed++) {
      const random = new Random(seed);
      const { level, groundAt } = randomLevel(random, layout);
      const game = gameOf(level, kind, { count: 8, isInvulnerable: true }, seed);
      const { radius, pace } = game.arena;
      const isInDoor = (point) =>
        [...game.doors.all].some(
          (door) => isShut(door) && door.outlines.some((leaf) => isInside(leaf, point)),
        );
      const isClear = ({ x, y }, reach: number) =>
        Array.from({ length: 12 }, (_, hour) => (hour * Math.PI) / 6)
          .map((angle) => ({ x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) }))
          .every((point) => groundAt(point) === '.' && !isInDoor(point));
      let input = {};
      for (let step = 0; step < 900; step++) {
        if (step % 20 === 0) {
          const walk = {
            heading: random.chance(0.5) ? (random.integer(0, 7) * Math.PI) / 4 : random.next() * 7,
            share: 1,
          };
          input = { walk, aim: random.next() * 7, isFiring: random.chance(0.3) };
        }
        if (random.chance(0.02)) game.buildDoor();
        if (random.chance(0.05)) game.useDoor();
        game.step(input);
        const { position } = game.player;
        const checks = {
          player: isClear(position, 0.99 * radius),
          stride: Math.hypot(position.x - game.before.x, position.y - game.before.y) < pace / 10,
          zombies:
            step % 5 > 0 ||
            [...game.world.guards.values()].every((zombie) => isClear(zombie.position, 0.9 * radius)),
          bullets: game.bullets.every((bullet) => groundAt(bullet.position) !== '#'),
        };
        if (Object.values(checks).includes(false)) expect.fail(JSON.stringify({ seed, step, ...checks }));
        if ([...game.doors.all].some(isShut)) seen.doors++;
        seen.bullets += game.bullets.length;
      }
      seen.walked += game.walked;
    }
    expect(seen.walked).toBeGreaterThan(40);
    expect(seen.doors).toBeGreaterThan(50);
    expect(seen.bullets).toBeGreaterThan(100);
  },
);

test.each(Object.keys(LAYOUTS))('the keys walk in screen directions on an %s level', (layout) => {
  const level = levelOf(Array(SIDE).fill('.'.repeat(SIDE)).join(' '), 32);
  level.layout = LAYOUTS[layout];
  for (const [codes, angle] of [
    [['KeyD'], 0],
    [['KeyW'], -90],
    [['KeyA', 'KeyS'], 135],
  ]) {
    const game = gameOf(level, layout === 'hexagonal' ? 'hex' : 'grid');
    const hands = new Hands();
    for (const code of codes) hands.press(code);
    play(
      game,
      0.2,
      hands.read(level, () => 0),
    );
    const [from, to] = [game.arena.start, game.player.position].map((point) => worldToScreen(level, point));
    expect((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI).toBeCloseTo(angle);
  }
});

test('the player fits through a passage one hexagon wide', () => {
  const level = levelOf('#.## #.## #.## #.## #.##', 32);
  level.layout = LAYOUTS.hexagonal;
  const { space, spots } = gameOf(level, 'hex').arena;
  expect(space).toBeInstanceOf(HexGrid);
  expect(new Set(spots.map((spot) => worldToLevelCell(level, spot).y)).size).toBe(5);
});

test('a tap between two frames counts once, and letting go of everything leaves nothing held', () => {
  const [level, hands] = [levelOf('.'), new Hands()];
  const read = () => hands.read(level, () => 0);
  hands.press('KeyD');
  hands.release('KeyD');
  expect([read().walk, read().walk]).toEqual([{ heading: 0, share: 1 }, undefined]);
  for (const code of ['KeyW', 'Space']) hands.press(code);
  hands.sticks.aim = { x: 1, y: 0 };
  hands.releaseAll();
  expect(read()).toMatchObject({ walk: undefined, isFiring: false });
});
