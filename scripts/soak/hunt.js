// The world of a game: guards, their targets, noises and listeners, most of which come and go.
import { Follower, GUARD_PRESETS, World } from 'polku';
import { Roster } from './roster.js';

const EVENTS = ['state', 'activity', 'attack', 'call', 'hear', 'phase', 'signal'];
const PRESETS = Object.keys(GUARD_PRESETS);
const RADII = [0, 0.3];

export function startHunt({ space, sight, anywhere }, random, tally) {
  const world = new World({ space, sight, seed: 1, muffling: 0.5, scale: 1 });
  world.on('state', ({ guard }) => tally('chases', Number(guard.state === 'alert')));
  world.on('attack', () => tally('attacks'));
  world.on('hear', () => tally('noises heard'));

  const addGuard = (options) => {
    tally('guards spawned');
    const preset = random.pick(PRESETS);
    return world.addGuard({ position: anywhere(), preset, radius: random.pick(RADII), ...options });
  };
  const addTarget = () => {
    tally('targets spawned');
    return world.addTarget({ position: anywhere(), data: { loot: random.next() } });
  };
  const removeGuard = (guard) => world.removeGuard(guard);
  const removeTarget = (target) => world.removeTarget(target);

  // What a guard or a mover piles up shows only in one that lives through the whole game.
  addGuard({ preset: 'zombie', radius: 0.3 });
  addGuard({ preset: 'sentry', radius: 0, route: [anywhere(), anywhere(), anywhere()] });
  const player = addTarget();
  const legs = new Follower(space, { position: player.position, speed: 4 });

  // This one sees a target once, and then never gives up looking for it, while it hears all the others.
  const brooder = addGuard({ preset: 'zombie', faction: 'brooders', searchTime: 1e6, hearing: 4 });
  world.setHostile('guards', 'brooders', false);
  world.on('state', ({ guard }) => {
    if (guard === brooder && guard.state === 'evasion') guard.configure({ sightRange: 0, nearRange: 0 });
  });

  const guards = new Roster(random, 2, addGuard, removeGuard).fill();
  const targets = new Roster(random, 1, addTarget, removeTarget).fill();
  // These last for a few steps. They make the count of spawns high enough for a few bytes each to show.
  const addExtra = () => addGuard({ faction: `gang ${random.next()}` });
  const extras = new Roster(random, 1, addExtra, removeGuard);
  const decoys = new Roster(random, 1, addTarget, removeTarget);
  const listen = () => {
    tally('listeners');
    return world.on(random.pick(EVENTS), () => tally('events'));
  };
  const listeners = new Roster(random, 8, listen, (stop) => stop());

  return {
    world,
    step(dt, tick) {
      if (tick % 8 === 0) for (const roster of [extras, decoys, listeners]) roster.turnOver();
      if (tick % 200 === 0) for (const roster of [guards, targets]) roster.turnOver();
      if (tick % 200 === 50) guards.any().health = random.next();
      if (tick % 40 === 0) world.makeNoise(anywhere(), random.between(2, 8), { source: decoys.any() });
      if (legs.status !== 'moving') legs.moveTo(anywhere());
      legs.step(dt);
      player.setPosition(legs.position);
      world.step(dt);
    },
  };
}
