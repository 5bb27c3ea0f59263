import { describe, expect, test } from 'vitest';
import { distance } from '../support/geometry.js';
import { listOf } from '../support/property.js';
import { DT, SPACES, stageOf } from './stage.js';

const HOUSE = `
  ######################
  #G.......P...........#
  #....................#
  #########D############
  #.......#L#..........#
  #.......#.#..........#
  #.......A......B.....#
  #.......###..........#
  ######################
  #H...................#
  ######################`;

const MOAT = `
  ................
  .G....~~~.......
  ......~~~.P.....
  ......~~~.......`.replace('................', '......~~~.......');

describe.each(SPACES)('hunting on %s', (_, makeSpace) => {
  function scene(settings = {}, sketch = HOUSE) {
    const stage = stageOf(sketch, makeSpace);
    const player = stage.world.addTarget({ position: stage.at.P });
    const guard = stage.world.addGuard({ position: stage.at.G, sightRange: 12, ...settings });
    return { ...stage, player, guard };
  }

  test('it chases, strikes, loses, searches, gives up and goes back', () => {
    const { at, guard, player, until, statesOf, activitiesOf, eventsOf } = scene();
    until(() => eventsOf('attack').length > 0);
    expect(guard.machine.stack).toEqual(['normal', 'alert']);
    expect(distance(guard.position, at.P)).toBeLessThanOrEqual(guard.radius + guard.settings.reach);
    player.setPosition(at.H);
    until(() => guard.state === 'evasion', 0.3);
    expect(guard.machine.stack).toEqual(['normal', 'alert', 'evasion']);
    until(() => guard.activity === 'search');
    expect(distance(guard.position, at.P)).toBeLessThan(0.1);
    const searched = until(() => guard.state === 'normal');
    expect(searched).toBeGreaterThanOrEqual(guard.settings.searchTime - DT);
    expect(searched).toBeLessThan(guard.settings.searchTime * 1.2);
    until(() => guard.activity === 'stand');
    expect(distance(guard.position, at.G)).toBeLessThan(0.1);
    expect(guard.machine.stack).toEqual(['normal']);
    expect(statesOf(guard)).toEqual(['alert', 'evasion', 'normal']);
    expect(activitiesOf(guard)).toEqual(['stand', 'chase', 'melee', 'pursue', 'search', 'return', 'stand']);
  });

  test('it never sees through a wall, nor beyond its range', () => {
    const { at, guard, player, run, statesOf } = scene({ sightRange: 7.9 });
    run(2);
    player.setPosition({ x: at.G.x, y: at.G.y + 3 });
    run(2);
    expect([statesOf(guard), [...guard.memory], guard.position]).toEqual([[], [], at.G]);
    player.setPosition({ x: at.G.x + 7.9, y: at.G.y });
    run(1);
    expect(statesOf(guard)).toEqual(['alert']);
  });

  test('it sees only within its cone, or very near', () => {
    const { at, guard, player, run } = scene({ heading: Math.PI, viewAngle: 2, nearRange: 1.5 });
    run(2);
    expect(guard.state).toBe('normal');
    player.setPosition({ x: at.G.x + 1.4, y: at.G.y });
    run(1);
    expect(guard.state).toBe('alert');
    expect(Math.abs(guard.heading)).toBeLessThan(0.01);
  });

  test('a glimpse shorter than its reaction time is remembered, but not acted on', () => {
    const { at, guard, player, run, until } = scene({ reactionTime: 1, variation: 0 });
    run(0.9);
    player.setPosition(at.H);
    run(2);
    expect(guard.state).toBe('normal');
    expect(guard.memory.get(player.id)).toMatchObject({ position: at.P, sense: 'sight', isVisible: false });
    player.setPosition(at.P);
    const delay = until(() => guard.state === 'alert');
    expect(delay).toBeGreaterThanOrEqual(1);
    expect(delay).toBeLessThan(1 + guard.settings.senseInterval + 2 * DT);
  });

  test.each(['pursue', 'search'])('it pops back to alert at its next look, from %s', (activity) => {
    const { at, guard, player, until, statesOf } = scene({ reactionTime: 2 });
    until(() => guard.state === 'alert');
    player.setPosition(at.H);
    until(() => guard.activity === activity);
    player.setPosition({ x: 7, y: 2 });
    until(() => guard.state === 'alert', 0.25);
    expect(guard.machine.stack).toEqual(['normal', 'alert']);
    expect(statesOf(guard)).toEqual(['alert', 'evasion', 'alert']);
  });

  test('where an unseen target goes makes no difference to it', () => {
    const trails = [
      { x: 1.5, y: 9.5 },
      { x: 20.5, y: 9.5 },
    ].map((hideout) => {
      const { guard, player, until, run } = scene();
      until(() => guard.state === 'alert');
      player.setPosition(hideout);
      return run(20, () => ({ ...guard.position, heading: guard.heading, activity: guard.activity }));
    });
    expect(trails[0]).toEqual(trails[1]);
  });

  test('it searches out of sight first, and only where it can walk', () => {
    const firstSpots = listOf(8, (seed) => {
      const { world, at, until, run } = stageOf(HOUSE, makeSpace, { seed });
      const player = world.addTarget({ position: at.L });
      const guard = world.addGuard({ position: at.P, searchTime: 10 });
      until(() => guard.state === 'alert');
      player.setPosition(at.H);
      until(() => guard.activity === 'search');
      until(() => guard.mover.status === 'moving');
      until(() => guard.mover.status !== 'moving');
      const first = { ...guard.position };
      expect(run(6, () => guard.mover.status)).not.toContain('blocked');
      expect(world.sight.hasLineOfSight(at.L, first)).toBe(false);
      expect(distance(at.L, first)).toBeLessThanOrEqual(guard.settings.searchRadius + 0.1);
      return Math.round(first.x);
    });
    expect(new Set(firstSpots).size).toBeGreaterThan(3);
  });

  test('a door shut in its face ends the chase, and it searches on its own side', () => {
    const { world, at, shut, until, run, statesOf } = stageOf(HOUSE, makeSpace);
    world.addTarget({ position: at.L });
    const guard = world.addGuard({ position: at.P, speed: 1 });
    until(() => guard.state === 'alert');
    shut('D');
    expect(Math.max(...run(25, () => guard.position.y))).toBeLessThan(3);
    expect(statesOf(guard)).toEqual(['alert', 'evasion', 'normal']);
    expect(distance(guard.position, at.P)).toBeLessThan(0.1);
  });

  test('shut out from its post, it waits, and goes back when the door opens', () => {
    const { world, at, shut, until, run } = stageOf(HOUSE, makeSpace);
    const guard = world.addGuard({ position: at.P });
    world.makeNoise(at.B, 30);
    until(() => distance(guard.position, at.B) < 0.1);
    const door = shut('D');
    run(20);
    expect([guard.activity, guard.mover.status]).toEqual(['stand', expect.stringMatching(/blocked|moving/)]);
    world.space.removeObstacle(door);
    until(() => distance(guard.position, at.P) < 0.1);
  });

  test('across water it sees, goes to the shore, and cannot strike', () => {
    const { guard, run, statesOf, eventsOf } = scene({}, MOAT);
    run(15);
    expect(statesOf(guard)).toEqual(['alert']);
    expect(guard.position.x).toBeGreaterThan(5.4);
    expect(guard.position.x).toBeLessThan(5.62);
    expect(eventsOf('attack')).toEqual([]);
  });

  test('an archer shoots across it, no sooner than its cooldown allows', () => {
    const { at, player, guard, run, eventsOf } = scene({ shotRange: 6, cooldown: 1 }, MOAT);
    run(12);
    const attacks = eventsOf('attack');
    expect(attacks.length).toBeGreaterThanOrEqual(9);
    expect(attacks[0]).toMatchObject({ kind: 'ranged', position: at.P, targetId: player.id });
    expect(attacks[0].target).toBe(player);
    const waits = attacks.slice(1).map(({ time }, index) => time - attacks[index].time);
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(1);
    expect(new Set(waits.map((wait) => Math.round(wait / DT))).size).toBeGreaterThan(1);
    expect(distance(guard.position, at.P) - guard.radius).toBeCloseTo(5.9, 0);
  });

  test('it changes between chasing, shooting and striking by the distance', () => {
    const { guard, player, until } = scene({ shotRange: 4, speed: 1 });
    until(() => guard.activity === 'chase');
    const steps = [
      [3, 'ranged'],
      [0.7, 'melee'],
      [3, 'ranged'],
      [7, 'chase'],
      [0.7, 'melee'],
      [7, 'chase'],
    ];
    for (const [away, activity] of steps) {
      player.setPosition({ x: guard.position.x + away, y: guard.position.y });
      until(() => guard.activity === activity, 0.3);
    }
  });

  test('it never attacks a target that has just gone out of sight or reach', () => {
    for (const place of ['H', 'G']) {
      const { at, guard, player, until, run, eventsOf } = scene({ senseInterval: 5, variation: 0 });
      until(() => eventsOf('attack').length > 0);
      run(guard.settings.cooldown - 2 * DT);
      player.setPosition(at[place]);
      run(0.5);
      expect(eventsOf('attack')).toHaveLength(1);
    }
  });

  test('it catches a slower target that runs away', () => {
    const { at, player, run, eventsOf } = scene({ position: { x: 6.5, y: 1.5 }, speed: 3.5 });
    run(5, () => player.setPosition({ x: player.position.x + 2 * DT, y: at.P.y }));
    expect(eventsOf('attack').length).toBeGreaterThan(0);
  });

  test('an archer backs away, and keeps shooting', () => {
    const { at, guard, run, eventsOf } = scene({ preset: 'archer', position: { x: 8, y: 1.5 } });
    run(6);
    expect(distance(guard.position, at.P)).toBeGreaterThan(4);
    expect(eventsOf('attack').map(({ kind }) => kind)).toEqual(listOf(4, () => 'ranged'));
  });

  test('a pack surrounds its target without overlapping, and fills a gap', () => {
    const { world, run, until } = stageOf(listOf(20, () => '.'.repeat(20)).join('\n'), makeSpace);
    world.addTarget({ position: { x: 12, y: 10 }, radius: 0.4 });
    const pack = listOf(12, (index) =>
      world.addGuard({ position: { x: 4 + (index % 2), y: 7 + (index >> 1) } }),
    );
    run(12);
    const strikers = pack.filter(({ activity }) => activity === 'melee');
    expect(strikers.length).toBeGreaterThanOrEqual(5);
    const gaps = pack.flatMap((one, index) =>
      pack.slice(index + 1).map((other) => distance(one.position, other.position)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(0.79);
    for (const striker of strikers) world.removeGuard(striker);
    until(() => [...world.guards.values()].filter(({ activity }) => activity === 'melee').length >= 4, 8);
  });

  test('it calls those in earshot, who run to where the target was seen', () => {
    const { world, at, guard, player, until, run, eventsOf } = scene({
      position: { x: 9.5, y: 2.5 },
      speed: 0,
    });
    const near = world.addGuard({ position: at.A, sightRange: 0 });
    const far = world.addGuard({ position: at.B, sightRange: 0 });
    const walledOff = world.addGuard({ position: { x: 9.5, y: 9.5 } });
    world.setHostile('guards', 'cats', false);
    const stranger = world.addGuard({ position: { x: 10.5, y: 6.5 }, sightRange: 0, faction: 'cats' });
    until(() => near.activity === 'investigate', 1.5);
    expect(eventsOf('call', guard)).toMatchObject([{ targetId: player.id, position: at.P }]);
    expect(near.memory.get(player.id)).toMatchObject({ sense: 'hearing', position: at.P });
    expect(near.mover.speed).toBeGreaterThan(2.5);
    run(1);
    for (const other of [far, walledOff, stranger]) expect(eventsOf('hear', other)).toEqual([]);
  });

  test('one that has answered a call takes no time to react, until it has given up', () => {
    const { at, guard, player, until } = scene({ reactionTime: 1.5, speed: 0.1 });
    player.isHidden = true;
    guard.hear({ position: at.P, isCall: true });
    until(() => guard.activity === 'investigate');
    player.isHidden = false;
    until(() => guard.state === 'alert', 0.25);
    player.isHidden = true;
    guard.configure({ speed: 3 });
    until(() => guard.state === 'evasion');
    until(() => guard.state === 'normal');
    player.isHidden = false;
    expect(until(() => guard.state === 'alert')).toBeGreaterThan(1.5);
  });

  test('it does not go to look at the last step of a target that it saw removed', () => {
    const { world, at, guard, player, until, run, eventsOf } = scene();
    until(() => guard.state === 'alert');
    world.makeNoise(at.P, 20, { source: player });
    world.removeTarget(player);
    run(2);
    expect(eventsOf('hear')).toEqual([]);
  });

  test('a noise redirects its search', () => {
    const { world, at, guard, player, until } = scene();
    until(() => guard.state === 'alert');
    player.setPosition(at.H);
    until(() => guard.activity === 'search');
    world.makeNoise(at.B, 40);
    until(() => guard.activity === 'pursue', 0.7);
    until(() => guard.activity === 'search');
    expect(distance(guard.position, at.B)).toBeLessThan(0.1);
  });

  test('it stands down when its target is removed before its eyes, and searches if the target hides', () => {
    for (const [vanish, state] of [
      [({ world, player }) => world.removeTarget(player), 'normal'],
      [({ player }) => (player.isHidden = true), 'evasion'],
    ]) {
      const stage = scene();
      stage.until(() => stage.guard.state === 'alert');
      vanish(stage);
      stage.run(0.3);
      expect(stage.statesOf(stage.guard)).toEqual(['alert', state]);
    }
  });

  test('of several targets it takes the nearest, and leaves it only for one much nearer, or when it loses it', () => {
    const { world, at, guard, player, run, statesOf } = scene({ speed: 0 });
    const other = world.addTarget({ position: { x: 10.5, y: 2.5 } });
    const focusAfter = (move) => (move(), run(0.6), guard.focus.id);
    expect(focusAfter(() => undefined)).toBe(player.id);
    expect(focusAfter(() => other.setPosition({ x: 8.5, y: 2.5 }))).toBe(player.id);
    expect(focusAfter(() => other.setPosition({ x: 4.5, y: 2.5 }))).toBe(other.id);
    expect(focusAfter(() => other.setPosition(at.H))).toBe(player.id);
    expect(statesOf(guard)).toEqual(['alert']);
  });
});
