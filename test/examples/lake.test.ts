import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lake, openGame } from '../../examples/lake/game.js';

const STILL = { x: 0, y: 0 };

function wait(game, seconds) {
  for (let step = 0; step < 20 * seconds; step++) {
    if (step % 60 === 0) game.shout();
    game.step(STILL, 0.05);
  }
}

test('the manual shows this very game, and it is 30 lines', () => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
  expect(read('docs/first-game.md')).toContain(read('examples/lake/game.ts'));
  expect(read('examples/lake/game.ts').match(/.+/g).length).toBeLessThanOrEqual(30);
});

test('a shut door holds off the zombies, and a resumed game goes on as the first does', () => {
  const game = openGame();
  expect(game.world.guards.size).toBe(500);
  const house = lake.level.objects.find(({ type }) => type === 'house');
  game.player.setPosition(house);
  wait(game, 12);
  game.useDoor();
  wait(game, 30);
  expect(game.player.health).toBe(100);

  const resumed = openGame(game.world.snapshot());
  for (const each of [game, resumed]) {
    each.useDoor();
    wait(each, 15);
  }
  expect(game.player.health).toBeLessThan(100);
  expect(Buffer.compare(resumed.world.snapshot(), game.world.snapshot())).toBe(0);
});
