/** The other side of checking a snapshot: whatever a game can do to a world, its snapshot must still open. */
import { World } from 'polku';
import { expect, test } from 'vitest';
import { ensure } from '../support/assertions.js';
import { at } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { listOf, times } from '../support/property.js';
import { STATES } from '../world/chase.js';
import { areSameBytes, tryCases } from './trial.js';
import { PLACES, restore } from './worlds.js';

const EXTREMES = [
  ...['speed', 'walkPace', 'turnRate', 'reactionTime', 'senseInterval', 'memoryTime', 'restTime'],
  ...['cooldown', 'searchTime', 'searchRadius', 'variation', 'reach'],
]
  .map((key) => ({ [key]: 0 }))
  .concat(
    ['turnRate', 'sightRange', 'memoryTime', 'shotRange', 'cooldown', 'callRange', 'searchTime'].map(
      (key) => ({ [key]: Infinity }),
    ),
  );

function deedsIn(world, random) {
  const anywhere = () => at(random.between(-1, 13), random.between(-1, 7));
  const route = () =>
    listOf(random.integer(0, 3), () => ({ ...anywhere(), wait: random.pick([0, Infinity]) }));
  const guard = () => random.pick([...world.guards.values()]);
  const target = world.addTarget({ position: anywhere() });
  const add = () =>
    world.addGuard({
      position: anywhere(),
      radius: random.pick([0, 0.2, 0.4, 0.4, 1]),
      preset: random.pick(['zombie', 'sentry', 'archer', 'boss']),
      route: route(),
      data: { stuns: 0 },
      ...random.pick(EXTREMES),
    });
  times(3, add);
  return [
    () => (add(), world.removeGuard(guard())),
    () => target.setPosition(anywhere()),
    () => (target.isHidden = !target.isHidden),
    () => world.makeNoise(anywhere(), 20, random.pick([{}, { source: target }])),
    () => world.sight.addObstacle({ kind: 'circle', ...anywhere(), radius: 0.6 }),
    () => guard().configure(random.pick([random.pick(EXTREMES), { route: route() }])),
    () => (guard().health = random.pick([1e300, 0.4, -1])),
    () => guard().machine.change(random.pick(['normal', 'melee', 'search', 'patrol'])),
    () => guard().machine.push('stunned'),
    () => guard().signal('wave', route()),
    () => guard().moveTo(anywhere(), random.pick([0, 2])),
    () => guard().mover.moveTo(anywhere(), random.pick([{ stopWithin: 2 }, { radius: 0, snap: Infinity }])),
    () => guard().mover.follow(route()),
    () => guard().mover.setPosition(anywhere()),
    () => guard().mover.slipThrough?.(random.pick([1, Infinity])),
    () => (guard().mover.speed = random.pick([0, 1000])),
    () => guard().mover.stop(),
  ];
}

test.each(Object.keys(PLACES))('a world on a %s is restored after any deeds', (kind) => {
  tryCases(kind, 5, ['read'], (random) => ({
    change: 'none',
    check() {
      const world = new World({ ...PLACES[kind](), states: STATES });
      const deeds = deedsIn(world, random);
      times(24, (turn) => {
        random.pick(deeds)();
        if (random.chance(0.7)) world.step(random.pick([0, 0.02, 0.2, 0.2, 1]));
        if (turn % 4 < 3) return;
        const saved = world.snapshot();
        ensure(areSameBytes(restore(saved).snapshot(), saved), 'it comes back the same');
      });
      return 'read';
    },
  }));
});

test('a unit that is ordered to go as a point is saved', () => {
  const world = new World(PLACES.grid());
  const { id, mover } = world.addGuard({ position: at(0.5, 0.5) });
  world.step(0.1);
  mover.moveTo(at(11.5, 5.5), { radius: 0 });
  world.step(0.01);
  expect(restore(world.snapshot()).guards.get(id).mover.status).toBe('moving');
});

test('a world that could not be restored is not saved', () => {
  const world = new World(PLACES.grid());
  world.addGuard({ position: at(0.5, 0.5) }).post = at(1e200, 0);
  expectMisuse(() => world.snapshot(), ['cannot be saved', '1e+200'], 'invalid-state');
});
