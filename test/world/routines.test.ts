import { loudnessAt } from 'polku';
import { describe, expect, test } from 'vitest';
import { distance } from '../support/geometry.js';
import { SPACES, stageOf } from './stage.js';

const ROOMS = `
  ###############
  #A...G#N.....B#
  #.....#.......#
  #.....#.......#
  #.....#.......#
  #E....D......C#
  ###############`;

describe.each(SPACES)('a calm guard on %s', (_, makeSpace) => {
  function scene(settings = () => ({}), options = {}) {
    const stage = stageOf(ROOMS, makeSpace, options);
    return { ...stage, guard: stage.world.addGuard({ position: stage.at.G, ...settings(stage.at) }) };
  }

  /** The marks that it comes to, in order. */
  function visits({ at, guard, run }, seconds: number) {
    const marks = run(
      seconds,
      () => [...'ABCE'].find((mark) => distance(guard.position, at[mark]) < 0.1) ?? '',
    );
    return marks.join('').replace(/(.)\1+/g, '$1');
  }

  test('stands at its post, and goes back to it if it is moved', () => {
    const { at, guard, run } = scene(() => ({ heading: 2 }));
    run(3);
    expect([guard.position, guard.heading, guard.activity]).toEqual([at.G, 2, 'stand']);
    guard.mover.setPosition(at.B);
    run(15);
    expect(distance(guard.position, at.G)).toBeLessThan(0.1);
    expect(guard.heading).toBe(2);
  });

  test('sweeps its gaze through its angle', () => {
    const { guard, run } = scene(() => ({ heading: 1, sweepAngle: 2 }));
    const headings = run(8, () => guard.heading);
    expect(Math.min(...headings)).toBeCloseTo(0, 2);
    expect(Math.max(...headings)).toBeCloseTo(2, 2);
  });

  test('wanders near its post, and not to the far side of the wall', () => {
    const { at, guard, run } = scene(() => ({ wanderRadius: 2, restTime: 0.2 }));
    const places = run(60, () => ({ ...guard.position }));
    expect(Math.max(...places.map((place) => distance(place, at.G)))).toBeLessThanOrEqual(2.05);
    expect(new Set(places.map(({ x, y }) => `${Math.floor(x)},${Math.floor(y)}`)).size).toBeGreaterThan(3);
  });

  test.each([
    ['loop', /^AECAEC/],
    ['back-and-forth', /^AECEAE/],
  ])('patrols in a %s', (routeOrder, order) => {
    const stage = scene((at) => ({ route: [at.A, at.E, at.C], routeOrder, walkPace: 1 }));
    expect(visits(stage, 30)).toMatch(order);
  });

  test('waits at a stop, and takes up its patrol where it left off', () => {
    const stage = scene((at) => ({ route: [{ ...at.A, wait: 2 }, at.E, at.C], variation: 0 }));
    const { world, at, guard, until } = stage;
    until(() => distance(guard.position, at.A) < 0.03);
    expect(until(() => distance(guard.position, at.A) > 0.03)).toBeCloseTo(2.05, 1);
    world.makeNoise(at.G, 10);
    until(() => guard.activity === 'investigate');
    until(() => guard.activity === 'patrol');
    expect(visits(stage, 20)).toMatch(/^EC/);
  });

  test('passes over a stop that a door has shut off', () => {
    const stage = scene((at) => ({ route: [at.A, at.B, at.E], walkPace: 1 }));
    stage.shut('D');
    expect(visits(stage, 20)).toMatch(/^AEAE/);
  });

  test('takes up a new routine when it is configured', () => {
    const { at, guard, run } = scene();
    const changes = [{}, { wanderRadius: 2 }, { route: [at.A, at.E] }, { route: [], wanderRadius: 0 }];
    const activities = changes.map((change) => (guard.configure(change), run(6), guard.activity));
    expect(activities).toEqual(['stand', 'wander', 'patrol', 'stand']);
  });

  // From N to G is 2 through the wall, and 1 + 2 × hypot(0.5, 3.5) round it.
  const ROUND = 1 + 2 * Math.hypot(0.5, 3.5);

  test('goes to look at a noise that comes round through the door, and goes back', () => {
    const { world, at, guard, until, activitiesOf, statesOf } = scene();
    world.makeNoise(at.N, 1.1 * ROUND);
    expect(until(() => guard.activity === 'investigate')).toBeGreaterThanOrEqual(guard.settings.reactionTime);
    until(() => distance(guard.position, at.N) < 0.1);
    until(() => distance(guard.position, at.G) < 0.1 && guard.activity === 'stand');
    expect(activitiesOf(guard)).toEqual(['stand', 'investigate', 'return', 'stand']);
    expect(statesOf(guard)).toEqual([]);
  });

  test.each([
    ['that fades on the way round', 0.95 * ROUND, {}, {}, false, false],
    ['that keen ears catch', 0.95 * ROUND, { hearing: 1.2 }, {}, false, true],
    ['if it is deaf', Infinity, { hearing: 0 }, {}, false, false],
    ['behind a shut door', 100, {}, {}, true, false],
    ['through a thin wall', 4.1, {}, { muffling: 0.5 }, true, true],
    ['through a thicker one', 4.1, {}, { muffling: 0.6 }, true, false],
  ])('hears a noise %s, or not', (_, range, settings, options, isShut, isHeard) => {
    const { world, at, shut, run, eventsOf } = scene(() => settings, options);
    if (isShut) shut('D');
    world.makeNoise(at.N, range);
    run(1);
    expect(eventsOf('hear')).toHaveLength(Number(isHeard));
  });

  test('a noise fades with the distance that it travels', () => {
    const { world, at } = scene();
    const noise = { position: at.N, range: 20 };
    expect(loudnessAt(world.space, noise, at.N)).toBe(1);
    expect(loudnessAt(world.space, noise, at.B)).toBeCloseTo(1 - 6 / 20, 9);
    expect(loudnessAt(world.space, noise, at.G)).toBeCloseTo(1 - ROUND / 20, 1);
    expect(loudnessAt(world.space, { ...noise, muffling: 0.75 }, at.G)).toBeCloseTo(1 - 8 / 20, 9);
    expect(loudnessAt(world.space, { ...noise, range: 0 }, at.N)).toBe(0);
  });

  test('remembers where and when it heard an enemy, until its memory fades, and ignores a friend', () => {
    const { world, at, guard, run, eventsOf } = scene(() => ({ sightRange: 0, memoryTime: 3 }));
    const friend = world.addTarget({ position: at.A, faction: 'guards' });
    const thief = world.addTarget({ position: at.E });
    world.makeNoise(at.A, 20, { source: friend });
    run(1);
    expect(eventsOf('hear')).toEqual([]);
    world.makeNoise(at.E, 20, { source: thief });
    const { time } = world;
    run(2.9);
    expect([...guard.memory]).toMatchObject([{ id: thief.id, position: at.E, sense: 'hearing', time }]);
    run(0.4);
    expect([...guard.memory]).toEqual([]);
  });

  test('of two noises at once it goes to the louder', () => {
    for (const order of ['AE', 'EA']) {
      const { world, at, run, eventsOf } = scene();
      for (const mark of order) world.makeNoise(at[mark], 10);
      run(1);
      expect(eventsOf('hear')).toMatchObject([{ position: at.A, loudness: 0.6 }]);
    }
  });
});
