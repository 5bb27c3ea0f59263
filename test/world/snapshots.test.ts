import { readFileSync } from 'node:fs';
import * as polku from 'polku';
import { navMeshCodec, navMeshFromGrid } from 'polku/navmesh';
import { describe, expect, test } from 'vitest';
import { fixturePath } from '../fixtures/index.js';
import { expectMisuse } from '../support/misuse.js';
import { forAll, seeds, times } from '../support/property.js';
import { hashOf, play, roomsOf, startChase, STATES } from './chase.js';
import { record, SPACES, stageOf } from './stage.js';

const VERSION_AT = 16;
const { World, Random, WaypointGraph } = polku;
const CODE = { states: STATES, codecs: [navMeshCodec] };

/** The middles of the rooms, joined through their gaps. */
function streetsOf(across: number) {
  const graph = new WaypointGraph();
  times(across * across, (room) => {
    graph.addWaypoint(`${room}`, { x: (room % across) * 12 + 6.5, y: Math.floor(room / across) * 12 + 6.5 });
    if (room % across > 0) graph.connect(`${room}`, `${room - 1}`);
    if (room >= across) graph.connect(`${room}`, `${room - across}`);
  });
  return graph;
}

const PLACES = {
  grid: (across) => ({ space: roomsOf(polku, across) }),
  navmesh: (across) => ({ space: navMeshFromGrid(roomsOf(polku, across)) }),
  waypoints: (across) => ({ space: streetsOf(across), sight: roomsOf(polku, across) }),
};

const chaseOn = (kind: string, guardCount: number, seed = 7, across = 2) =>
  startChase(polku, { ...PLACES[kind](across), across, guardCount, seed });

/** What a game can see, which does not rely on the snapshot's leaving nothing out. */
const viewOf = (world) =>
  [...world.guards.values()].map(({ id, position, heading, machine, memory, data, health, mover }) =>
    structuredClone([
      id,
      position,
      heading,
      machine.stack,
      machine.path,
      [...memory],
      data,
      health,
      mover.velocity,
    ]),
  );

const plain = (events) => events.map(({ guard, target, ...rest }) => [guard.id, target?.id, rest]);

function expectSameFuture(world, steps: number) {
  const saved = world.snapshot();
  const copy = World.restore(saved, CODE);
  expect(hashOf(copy.snapshot())).toBe(hashOf(saved));
  const [events, copyEvents] = [world, copy].map(record);
  for (const each of [world, copy]) play(polku, each, steps);
  expect(viewOf(copy)).toEqual(viewOf(world));
  expect(plain(copyEvents)).toEqual(plain(events));
  expect(Buffer.compare(copy.snapshot(), world.snapshot())).toBe(0);
  return events;
}

describe('a restored world', () => {
  test('goes on bit for bit for 1,000 steps, from 500 guards in mid-chase', () => {
    const world = chaseOn('grid', 500, 7, 6);
    play(polku, world, 150);
    const states = [...world.guards.values()].map(({ state }) => state);
    expect(states.filter((state) => state === 'alert').length).toBeGreaterThan(100);
    expect(states.filter((state) => state === 'evasion').length).toBeGreaterThan(20);
    expectSameFuture(world, 1000);
  });

  test.each(Object.keys(PLACES))('goes on the same from any moment, on a %s', (kind) => {
    const mustSee = ['attack', 'call', 'hear', 'phase', 'stunned', 'search'];
    forAll(seeds, { count: 5, mustSee }, (seed, saw) => {
      const random = new Random(seed);
      const world = chaseOn(kind, 20, seed);
      times(4, () => {
        // Doors swing on every twentieth step, so some of these come between an edit and the step that meets it.
        for (const { type, to } of expectSameFuture(world, random.pick([1, 20, 40, 60, 100])))
          saw(to ?? type);
      });
    });
  });

  test.each(['grid', 'navmesh'])(
    'is no different for having been saved, looked at or asked, on a %s',
    (kind) => {
      const [quiet, busy] = [chaseOn(kind, 20), chaseOn(kind, 20)];
      play(polku, quiet, 200);
      times(200, (step) => {
        play(polku, busy, 1);
        if (step % 7 === 0) busy.snapshot();
        for (const { mover, position } of busy.guards.values()) {
          if (mover.heading > 2) busy.space.findPath(position, { x: 20, y: 3 }, { radius: step / 400 });
        }
      });
      expect(hashOf(busy.snapshot())).toBe(hashOf(quiet.snapshot()));
    },
  );

  test('keeps a custom state and its data on a navmesh, and runs no hook again', () => {
    const calls = [];
    const states = {
      dance: {
        enter: () => calls.push('enter'),
        update: (guard) => guard.data.steps.push(guard.random.integer(1, 6)),
        exit: () => calls.push('exit'),
      },
    };
    const { world, at, run } = stageOf('G....', navMeshFromGrid, { states });
    const data = { steps: [], bag: new Map([['gold', Infinity]]), name: 'Åke' };
    const guard = world.addGuard({ position: at.G, data });
    guard.machine.push('dance');
    run(1);
    const copy = World.restore(world.snapshot(), { states, codecs: [navMeshCodec] });
    const twin = copy.guards.get(guard.id);
    expect([twin.machine.stack, twin.machine.timeInState]).toEqual([
      ['normal', 'dance'],
      guard.machine.timeInState,
    ]);
    for (const each of [world, copy]) times(10, () => each.step(0.1));
    expect(twin.data).toEqual({ ...data, steps: guard.data.steps });
    expect([guard.data.steps.length, data.steps.length, calls]).toEqual([40, 0, ['enter']]);
  });

  test('keeps ids, truces and shared data, and gives out no id twice', () => {
    const { world, at, shut } = stageOf('G.D.P');
    const [gone, guard] = [world.addGuard({ position: at.G }), world.addGuard({ position: at.G })];
    const player = world.addTarget({ position: at.P, radius: 0.2, faction: 'monks' });
    const last = world.addTarget({ position: at.P });
    world.removeGuard(gone);
    world.removeTarget(last);
    world.setHostile('monks', 'guards', false);
    world.data.door = shut('D');
    guard.data.pact = player.data.pact = { kept: true };
    const copy = World.restore(world.snapshot());
    expect([[...copy.guards.keys()], [...copy.targets.keys()]]).toEqual([[guard.id], [player.id]]);
    expect(copy.targets.get(player.id)).toMatchObject({ position: at.P, radius: 0.2, faction: 'monks' });
    expect(copy.guards.get(guard.id).data.pact).toBe(copy.targets.get(player.id).data.pact);
    copy.space.removeObstacle(copy.data.door);
    expect([copy.sight.hasLineOfSight(at.G, at.P), world.sight.hasLineOfSight(at.G, at.P)]).toEqual([
      true,
      false,
    ]);
    times(20, () => copy.step(0.1));
    expect(copy.guards.get(guard.id).state).toBe('normal');
    expect(copy.addTarget({ position: at.P }).id).toBe(last.id + 1);
  });

  test.each(SPACES)('has the same obstacles to look up, on %s', (_, makeSpace) => {
    const { world, shut } = stageOf('A.B.C', makeSpace);
    const [door, gone] = [shut('A'), shut('B')];
    const mud = world.space.addObstacle({ kind: 'circle', x: 3, y: 0, radius: 1 }, { area: 'mud' });
    world.space.removeObstacle(gone);
    world.space.moveObstacle(door, { kind: 'box', x: 1, y: 0, width: 1, height: 1 });
    expect([...polku.obstaclesOf(World.restore(world.snapshot(), CODE).space)]).toEqual([
      [door, { walkable: false, opaque: true, costFactor: 1 }],
      [mud, { walkable: true, opaque: false, costFactor: 1, area: 'mud' }],
    ]);
  });

  test('delivers the events that were still to come when a handler saved it', () => {
    const { world, at, run } = stageOf('G...P');
    world.addTarget({ position: at.P });
    world.addGuard({ position: at.G });
    let saved;
    world.on('state', () => (saved ??= world.snapshot()));
    run(1);
    const copy = World.restore(saved);
    const events = record(copy);
    copy.step(0);
    expect(events.map(({ type }) => type)).toEqual(['activity', 'call']);
  });

  test.each(Object.keys(PLACES))('opens from a version 1 file, on a %s', (kind) => {
    const world = World.restore(readFileSync(fixturePath(`snapshot-1-${kind}.bin`)), CODE);
    const guards = [...world.guards.values()].map(({ id, position, machine, data }) => ({
      id,
      position,
      path: machine.path,
      data,
    }));
    expect(guards).toEqual(JSON.parse(readFileSync(fixturePath('snapshot-1.json'), 'utf8'))[kind]);
    expect(new Set([...world.targets.values()].map(({ health }) => health))).toEqual(new Set([0.75]));
    const doors = [...world.doors.values()].map(({ isOpen, data }) => `${isOpen} ${data.lock}`);
    expect(doors).toEqual(kind === 'waypoints' ? [] : ['false 1', 'true 1']);
    expect(expectSameFuture(world, 300).map(({ type }) => type)).toContain('attack');
  });
});

describe('refusals', () => {
  const saved = () => chaseOn('grid', 2).snapshot();

  test('a cut-off, altered, newer or foreign snapshot', () => {
    const bytes = saved();
    const refuse = (spoilt, cause) =>
      expectMisuse(() => World.restore(spoilt, CODE), [cause], 'invalid-file');
    for (const length of [5, 40, bytes.length - 1]) refuse(bytes.slice(0, length), 'cut off');
    refuse(bytes.with(200, bytes[200] ^ 1), 'altered');
    refuse(bytes.with(VERSION_AT, 2), 'newer');
    refuse(polku.saveSpace(roomsOf(polku, 1)), 'saved space');
    for (let at = 0; at < bytes.length; at += 13) refuse(bytes.with(at, bytes[at] ^ 16), 'snapshot');
  });

  test('a missing state or codec is named', () => {
    expectMisuse(() => World.restore(saved()), ['"stunned"', 'states']);
    expectMisuse(() => World.restore(chaseOn('navmesh', 2).snapshot(), { states: STATES }), ['navMeshCodec']);
  });

  test('what cannot be saved is named, and the world goes on', () => {
    const { world, at, grid, run } = stageOf('G...P');
    const guard = world.addGuard({ position: at.G, data: { weapon: { fire: () => 1 } } });
    expectMisuse(() => world.snapshot(), ['guards', 'data.weapon.fire']);
    guard.data = {};
    guard.mover.followField(new polku.FlowField(grid, [at.P], { radius: 0.4 }));
    expectMisuse(() => world.snapshot(), ['flow field'], 'invalid-state');
    run(1);
    expect(World.restore(world.snapshot()).time).toBe(world.time);
  });
});
