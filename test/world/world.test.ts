import { Grid, GUARD_PRESETS, GUARD_STATES, HexGrid, WaypointGraph, World } from 'polku';
import { describe, expect, test } from 'vitest';
import { deepFreeze } from '../support/assertions.js';
import { distance } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { listOf, times } from '../support/property.js';
import { DT, stageOf } from './stage.js';

const FIELD = `
  ............
  .G........P.
  .H........Q.
  ............`;

function scene(settings = {}, options = {}) {
  const stage = stageOf(FIELD, undefined, options);
  const player = stage.world.addTarget({ position: stage.at.P });
  return { ...stage, player, guard: stage.world.addGuard({ position: stage.at.G, ...settings }) };
}

describe('a world', () => {
  test('sets factions on each other until they make peace, and lets one change sides', () => {
    const { world, at, until, run, eventsOf } = stageOf(FIELD);
    const [red, blue] = [
      ['red', at.G],
      ['blue', at.P],
    ].map(([faction, position]) => world.addGuard({ position, faction }));
    until(() => eventsOf('attack', red).length > 0 && eventsOf('attack', blue).length > 0);
    expect(eventsOf('attack', red)[0].target).toBe(blue);
    const statesAfter = (change) => (change(), run(0.7), [red.state, blue.state]);
    expect(statesAfter(() => world.setHostile('red', 'blue', false))).toEqual(['normal', 'normal']);
    expect(statesAfter(() => world.setHostile('blue', 'red', true))).toEqual(['alert', 'alert']);
    expect(statesAfter(() => (blue.faction = 'red'))).toEqual(['normal', 'normal']);
  });

  test('lets handlers add and remove guards and targets, and tells nothing more of those removed', () => {
    const { world, at, player, run, eventsOf } = scene({ shotRange: 20, reactionTime: 0, senseInterval: 0 });
    const second = world.addGuard({ position: at.H, shotRange: 20, reactionTime: 0, senseInterval: 0 });
    const victims = [];
    world.on('attack', ({ guard, target }) => {
      victims.push(target.id);
      world.removeTarget(target);
      world.removeGuard(guard);
      world.addGuard({ position: target.position });
    });
    run(2);
    expect([victims, [...world.guards.keys()], world.targets.size]).toEqual([
      [player.id],
      [second.id, second.id + 1],
      0,
    ]);
    expect([eventsOf('attack', second), second.state]).toEqual([[], 'normal']);
  });

  test('keeps the settings of alike guards apart, and leaves the given ones to the caller', () => {
    const { world, at } = stageOf(FIELD);
    const given = { speed: 2, route: [], areaCosts: { mud: 2 } };
    const [one, other] = [at.G, at.H].map((position) => world.addGuard({ position, speed: 2 }));
    const wader = world.addGuard({ position: at.P, ...given });
    expect(() => (one.settings.speed = 9)).toThrow(TypeError);
    expect(() => one.settings.route.push(at.P)).toThrow(TypeError);
    one.configure({ speed: 5, route: [at.Q] });
    given.areaCosts.mud = 3;
    given.route.push(at.Q);
    expect([one, other, wader].map(({ settings }) => settings)).toMatchObject([
      { speed: 5, route: [at.Q], areaCosts: undefined },
      { speed: 2, route: [], areaCosts: undefined },
      { speed: 2, route: [], areaCosts: { mud: 2 } },
    ]);
  });

  test('lets a hook add guards and remove its own', () => {
    const split = {
      update(guard) {
        guard.world.removeGuard(guard);
        guard.moveTo(guard.post);
        times(2, () => guard.world.addGuard({ position: guard.position }));
      },
    };
    const { world, run } = scene({}, { states: { normal: split } });
    expect(run(3 * DT, () => world.guards.size)).toEqual([2, 4, 8]);
  });

  test('ends a subscription at once, and loses no event to a handler that throws', () => {
    const { world, until, guard, eventsOf } = scene();
    const calls = [];
    world.on('state', () => stop());
    const stop = world.on('state', () => calls.push('late'));
    world.on('state', () => world.step(1));
    expectMisuse(() => until(() => guard.state === 'alert'), ['inside its own step'], 'invalid-state');
    expect(eventsOf('call')).toEqual([]);
    world.step(DT);
    expect([calls, eventsOf('call').length]).toEqual([[], 1]);
  });

  test('spreads looks over the frames, also after a long one', () => {
    const { world, at, run } = stageOf(FIELD);
    const guards = listOf(600, () => world.addGuard({ position: at.G, radius: 0 }));
    world.step(3);
    const counts = run(1, () => guards.filter(({ hasJustLooked }) => hasJustLooked).length);
    expect(counts.reduce((sum, count) => sum + count)).toBe(600 * 5);
    expect(Math.max(...counts)).toBeLessThan(135);
  });

  test('varies a pack by its seed, and not at all if told so', () => {
    const pack = (seed, variation) => {
      const { world, at, run } = stageOf(FIELD, undefined, { seed });
      world.addTarget({ position: at.P });
      const guards = listOf(5, () => world.addGuard({ position: at.G, radius: 0, variation }));
      run(1);
      return guards.map(({ mover }) => mover.speed);
    };
    const [first, other, again] = [7, 8, 7].map((seed) => pack(seed, 0.3));
    expect([new Set([...first, ...other]).size, again]).toEqual([10, first]);
    expect(first.every((speed) => speed <= 3 && speed >= 2.1)).toBe(true);
    expect(pack(7, 0)).toEqual([3, 3, 3, 3, 3]);
  });

  test('scales defaults and presets to its cells, but not what a guard is given itself', () => {
    const world = new World({ space: new Grid({ width: 9, height: 9, cellSize: 32 }) });
    const { settings, radius } = world.addGuard({ position: { x: 50, y: 50 }, preset: 'boss', reach: 7 });
    expect([settings.speed, settings.searchRadius, settings.phases[0].shotRange]).toEqual([64, 160, 256]);
    expect([settings.reach, settings.cooldown, radius]).toEqual([7, 1.6, 12.8]);
    const scaled = World.restore(new World({ space: world.space, scale: 10 }).snapshot());
    const streets = new World({ space: new WaypointGraph(), sight: world.space });
    const speeds = [scaled, streets].map(
      (each) => each.addGuard({ position: { x: 50, y: 50 } }).settings.speed,
    );
    expect(speeds).toEqual([30, 96]);
  });

  test.each(Object.keys(GUARD_PRESETS))('has a %s that is plain data, and hunts', (name) => {
    const preset = deepFreeze(JSON.parse(JSON.stringify(GUARD_PRESETS[name])));
    const { guard, until, eventsOf } = scene({ preset, position: { x: 5, y: 1.5 } });
    expect(guard.settings).toEqual(scene({ preset: name }).guard.settings);
    until(() => eventsOf('attack').length > 0, 6);
  });

  test('has a boss whose tactics change with its health', () => {
    const { guard, run, eventsOf } = scene({ preset: 'boss' });
    const tactics = [1, 0.6, 0.3].map((health) => {
      guard.health = health;
      guard.mover.setPosition(guard.post);
      run(6);
      return [guard.phase, eventsOf('attack').at(-1).kind, eventsOf('call').length];
    });
    expect(tactics).toEqual([
      [0, 'melee', 0],
      [1, 'ranged', 1],
      [2, 'melee', 1],
    ]);
    expect(eventsOf('phase').map(({ phase }) => phase)).toEqual([1, 2]);
  });

  test('changes the speed of a guard that is on its way', () => {
    const { guard, until, run } = scene({ variation: 0 });
    until(() => guard.activity === 'chase');
    guard.configure({ speed: 1 });
    const { x } = guard.position;
    run(1);
    expect(guard.position.x - x).toBeCloseTo(1, 3);
  });

  test('lets new settings cut short the waits and the route of the old', () => {
    const { at, guard, run, eventsOf, until } = scene({ senseInterval: 1000, cooldown: Infinity });
    guard.configure({ route: [{ ...at.H, wait: Infinity }], areaCosts: { mud: 2 } });
    run(3);
    guard.configure({ route: [at.G, at.Q], areaCosts: undefined });
    until(() => distance(guard.position, at.G) < 0.1, 2);
    guard.configure({ senseInterval: 0.1 });
    until(() => eventsOf('attack').length === 1, 6);
    guard.configure({ cooldown: 1 });
    until(() => eventsOf('attack').length === 2, 1.3);
    expect(guard.settings.areaCosts).toBeUndefined();
    expectMisuse(() => guard.configure({ radius: 2 }), ['"radius"']);
  });

  test('searches for longer than it remembers others, but not after a truce', () => {
    const { world, guard, player, run, until } = scene({ searchTime: Infinity, memoryTime: 1 });
    until(() => guard.state === 'alert');
    player.isHidden = true;
    run(10);
    expect(guard.activity).toBe('search');
    world.setHostile('guards', 'players', false);
    until(() => guard.state === 'normal', 0.3);
  });

  test('has guards whose stacks never grow, however a state is left', () => {
    const stun = { update: (_, machine) => machine.timeInState > 0.3 && machine.change('normal') };
    const { guard, run, until } = scene({}, { states: { stun } });
    times(40, (hit) => {
      until(() => guard.state === 'alert');
      times(2, () => guard.machine[hit % 2 ? 'change' : 'push']('stun'));
      run(0.2);
      expect(guard.machine.stack).toEqual(hit % 2 ? ['normal', 'stun'] : ['normal', 'alert', 'stun']);
    });
  });

  test("keeps time in every state, and updates the game's own on every step", () => {
    const plain = scene({ sightRange: 0 });
    for (const [age, time] of plain.run(1, () => [plain.guard.machine.timeInState, plain.world.time]))
      expect(age).toBeCloseTo(time, 9);
    const steps = [];
    const normal = { ...GUARD_STATES.normal, update: (_guard, _machine, dt) => steps.push(dt) };
    scene({ sightRange: 0 }, { states: { normal } }).run(1);
    expect(steps).toEqual(listOf(30, () => DT));
  });

  test('takes a state in place of a built-in one, which keeps its parent and its events', () => {
    const melee = { update: (guard) => guard.signal('boom', { by: guard.id }) };
    const { guard, until, eventsOf } = scene({}, { states: { normal: {}, melee } });
    expect(guard.machine.path).toEqual(['normal']);
    until(() => eventsOf('signal').length > 0);
    expect([guard.machine.path, eventsOf('attack')]).toEqual([['alert', 'melee'], []]);
    expect(eventsOf('signal')).toMatchObject([{ name: 'boom', data: { by: guard.id } }]);
  });

  test('takes new states, and built-in ones that are added to', () => {
    const states = {
      alert: { ...GUARD_STATES.alert, on: { hurt: { push: 'flee' } } },
      flee: {
        enter: (guard) => guard.moveTo(guard.post),
        update: (guard, machine) => guard.mover.status === 'arrived' && machine.pop(),
      },
    };
    const { at, guard, until, statesOf } = scene({ sightRange: 20 }, { states });
    until(() => guard.activity === 'melee');
    guard.machine.send('hurt');
    until(() => guard.state === 'alert');
    expect(distance(guard.position, at.G)).toBeLessThan(0.3);
    until(() => guard.activity === 'melee');
    expect(statesOf(guard)).toEqual(['alert', 'flee', 'alert']);
  });

  test("can look by Bresenham's rule, which sees past a corner that the exact one touches", () => {
    const states = ['exact', 'bresenham'].map((sightRule) => {
      const { world, at, run } = stageOf('G#\n.P', undefined, { sightRule });
      world.addTarget({ position: at.P });
      const guard = world.addGuard({ position: at.G });
      run(1);
      return guard.state;
    });
    expect(states).toEqual(['normal', 'alert']);
  });

  test('looks from cell to cell on hexes too', () => {
    const states = ['...', '.#.'].map((row) => {
      const space = HexGrid.fromText(row);
      const world = new World({ space, sightRule: 'bresenham' });
      world.addTarget({ position: space.cellCenter({ x: 2, y: 0 }) });
      const guard = world.addGuard({ position: space.cellCenter({ x: 0, y: 0 }), radius: 0 });
      times(30, () => world.step(DT));
      return guard.state;
    });
    expect(states).toEqual(['alert', 'normal']);
  });

  test('walks a waypoint graph, and sees by a grid', () => {
    const graph = new WaypointGraph();
    [
      [1, 1],
      [1, 8],
      [8, 8],
      [8, 1],
    ].forEach(([x, y], index) => {
      graph.addWaypoint(`${index}`, { x, y });
      if (index > 0) graph.connect(`${index - 1}`, `${index}`);
    });
    expectMisuse(() => new World({ space: graph }), ['sight', 'waypoint graph']);
    const world = new World({ space: graph, sight: new Grid({ width: 10, height: 10 }) });
    const guard = world.addGuard({ position: { x: 1, y: 1 }, sightRange: 12 });
    world.addTarget({ position: { x: 8, y: 1 } });
    const lowest = Math.max(...listOf(300, () => (world.step(DT), guard.position.y)));
    expect([Math.round(lowest), guard.activity]).toEqual([8, 'melee']);
  });

  test('refuses what is wrong by name, and has then changed nothing', () => {
    const { world, at, guard, player } = scene();
    const before = world.snapshot();
    const add = (settings) => () => world.addGuard({ position: at.G, ...settings });
    const mistakes = {
      'position.x': add({ position: { x: NaN, y: 0 } }),
      radius: add({ radius: -1 }),
      sightRange: add({ sightRange: '8' }),
      variation: add({ variation: 2 }),
      heading: add({ heading: Infinity }),
      zombie: add({ preset: 'ghoul' }),
      'preset.speed': add({ preset: { speed: -1 } }),
      'route[1].wait': add({ route: [at.G, { ...at.P, wait: -1 }] }),
      'phases[1].health': add({ phases: [{ health: 0.2 }, { health: 0.5 }] }),
      'areaCosts.mud': add({ areaCosts: { mud: 0 } }),
      faction: add({ faction: 3 }),
      cooldown: () => guard.configure({ speed: 9, cooldown: NaN }),
      'point.y': () => player.setPosition({ x: 1 }),
      range: () => world.makeNoise(at.P, -1),
      muffling: () => world.makeNoise(at.P, 5, { muffling: 2 }),
      attack: () => world.on('atack', () => undefined),
      dt: () => world.step(-1),
      'states.dance.enter': () => new World({ space: world.space, states: { dance: { enter: 1 } } }),
    };
    for (const [name, mistake] of Object.entries(mistakes)) expectMisuse(mistake, [name]);
    for (const stranger of [99, player.id, scene().guard])
      expectMisuse(() => world.removeGuard(stranger), ['guard'], 'unknown-id');
    expect(world.snapshot()).toEqual(before);
  });
});
