import { Grid, World } from 'polku';
import { expect, test } from 'vitest';
import { times } from '../support/property.js';

test('a guard that never gives up on one target still forgets the others', () => {
  const world = new World({ space: new Grid({ width: 9, height: 9 }) });
  const settings = { viewAngle: Infinity, searchTime: Infinity, memoryTime: 2.5 };
  const guard = world.addGuard({ position: { x: 4, y: 4 }, ...settings });
  const quarry = world.addTarget({ position: { x: 6, y: 4 } });
  const passSecond = () => times(10, () => world.step(0.1));
  passSecond();
  quarry.isHidden = true;

  const passers = [];
  times(60, () => {
    const passer = world.addTarget({ position: { x: 1, y: 1 }, isHidden: true });
    passers.push(passer.id);
    world.makeNoise(passer.position, 50, { source: passer });
    world.removeTarget(passer);
    passSecond();
  });
  expect(guard.focus.id).toBe(quarry.id);
  expect([...guard.memory].map(({ id }) => id)).toEqual([quarry.id, ...passers.slice(-2)]);
});
