import {
  Follower,
  Grid,
  Guard,
  GUARD_STATES,
  StateMachine,
  World,
  type GuardStates,
  type WorldGuard,
} from 'polku';

// Each line that is marked must fail to compile, and no other.

const machine = new StateMachine({
  initial: 'patrol',
  context: { fear: 0 },
  states: {
    patrol: {
      update(context, itself, dt) {
        context.fear += dt;
        itself.push('flee');
        // @ts-expect-error There is no such state.
        itself.push('fly');
      },
    },
    flee: { on: { safe: 'patrol', hurt: { push: 'flee' } } },
    // @ts-expect-error There is no such state.
    hide: { parent: 'fly' },
  },
});
machine.change('flee');
// @ts-expect-error There is no such state.
machine.change('fly');
// @ts-expect-error There is no such state.
new StateMachine({ initial: 'fly', states: { flee: {} } });

const space = new Grid({ width: 9, height: 9 });
const position = { x: 1, y: 1 };
const states = {
  alert: { ...GUARD_STATES.alert },
  dance: { update: (guard: WorldGuard<{ steps: number }>) => void guard.data.steps++ },
};
const world = new World({ space, states });
const dancer = world.addGuard({ position, data: { steps: 0 } });
dancer.machine.push('dance');
dancer.machine.popTo('normal');
world.space.addObstacle({ kind: 'circle', x: 4, y: 4, radius: 1 });
world.on('attack', ({ guard, target, kind }) => (guard.data.steps += target.id + kind.length));
World.restore(world.snapshot(), { states }).guards.get(dancer.id)?.machine.push('dance');
// @ts-expect-error There is no such state.
dancer.machine.push('waltz');
// @ts-expect-error Only an attack has a target.
world.on('state', ({ target }) => target);
// @ts-expect-error There is no such event.
world.on('atack', () => undefined);

new World({
  space,
  states: {
    alert: { ...GUARD_STATES.alert, on: { hurt: { push: 'flee' } } },
    flee: {
      enter: (guard) => guard.world.makeNoise(guard.position, 5),
      update: (_, itself) => itself.popTo('alert'),
      // @ts-expect-error There is no such state.
      exit: (_, itself) => itself.popTo('alret'),
    },
  },
});

const shared: GuardStates<WorldGuard, 'flee'> = { flee: { update: (_, itself) => itself.popTo('alert') } };
World.restore(new World({ space, states: shared }).snapshot(), { states: shared });

const mover = new Follower(space, { position });
new Guard({
  space,
  mover,
  targets: () => [],
  states: { nap: { enter: (guard) => guard.face(1) } },
}).machine.push('nap');
