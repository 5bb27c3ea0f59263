import { Crowd, FlowField, Grid, PathQueue, Random, type Mover } from 'polku';
import { describe, expect, test, vi } from 'vitest';
import {
  DT,
  WALL_GIVE,
  DOOR,
  GOAL,
  box,
  rooms,
  placeOf,
  group,
  statusesOf,
  settle,
  settleCleanly,
} from '../support/crowds.js';
import { at, distance } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { closestPair, copyOf } from '../support/movers.js';
import { listOf, times } from '../support/property.js';

describe('adding and removing', () => {
  test('a new unit is idle at a copy of its position, and `units` is a live view in the order added', () => {
    const crowd = new Crowd(rooms());
    const { units } = crowd;
    crowd.step(DT);
    const position = at(3, 4);
    const [first, second, third] = [position, at(6, 4), at(9, 4)].map((position) => crowd.add({ position }));
    position.x = 15;
    crowd.remove(first);
    const fourth = crowd.add({ position: at(12, 4) });
    expect(first).toMatchObject({ position: at(3, 4), radius: 0.5, speed: 1, status: 'idle' });
    expect([...units].map((unit) => [second, third, fourth].indexOf(unit))).toEqual([0, 1, 2]);
  });

  test('units that come and go on the march neither move nor misdirect the others', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const random = new Random('turnover');
    const goals = new Map<Mover, ReturnType<typeof at>>();
    const removed = new Map();
    for (let index = 0; index < 40; index++) {
      const unit = crowd.add({ position: placeOf(index), speed: 3 });
      goals.set(unit, placeOf(index, 28));
      unit.moveTo(goals.get(unit));
      const places = new Map([...crowd.units].map((member) => [member, copyOf(member.position)]));
      if (index % 3 === 2) {
        const leaver = random.pick([...crowd.units]);
        crowd.remove(leaver);
        removed.set(leaver, copyOf(leaver.position));
      }
      crowd.step(DT);
      for (const [member, place] of places)
        expect(distance(member.position, place)).toBeLessThan(3 * DT + 1e-9);
    }
    settleCleanly(grid, crowd);
    expect(statusesOf(crowd)).toEqual(['arrived']);
    for (const unit of crowd.units) expect(distance(unit.position, goals.get(unit))).toBeLessThan(0.5);
    for (const [unit, position] of removed)
      expect(unit).toMatchObject({ position, velocity: at(0, 0), status: 'idle' });
  });

  test.each([2, 30])('%i put on one spot beside a wall step apart', (count) => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const units = group(crowd, count, { position: at(19, 5) });
    expect(settle(grid, crowd).depth).toBeLessThan(WALL_GIVE);
    expect(closestPair(units)).toBeGreaterThan(0.99);
    expect(statusesOf(crowd)).toEqual(['idle']);
  });

  test('units put on one spot and sent to one goal arrive apart', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const units = group(crowd, 20, { position: at(5, 5) });
    for (const unit of units) unit.moveTo(GOAL);
    settle(grid, crowd);
    expect(closestPair(units)).toBeGreaterThan(0.99);
    expect(statusesOf(crowd)).toEqual(['arrived']);
  });
});

describe('making way', () => {
  test('idle units that fill a door let another through', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const idlers = [19.4, 20.5, 21.6].flatMap((x) =>
      [9.5, 10.5].map((y) => crowd.add({ position: at(x, y), radius: 0.45, speed: 3 })),
    );
    const [hero] = group(crowd, 1);
    hero.moveTo(GOAL);
    settleCleanly(grid, crowd, { seconds: 30 });
    expect(distance(hero.position, GOAL)).toBeLessThan(0.1);
    expect(idlers.filter(({ status }) => status !== 'idle')).toEqual([]);
  });

  test('an idle unit in the bend of a narrow passage is pushed on round it', () => {
    const grid = Grid.fromText('#######\n#......\n#.##...\n#.##...\n#.##...');
    const crowd = new Crowd(grid);
    const [, hero] = [1.5, 4.5].map((y) => crowd.add({ position: at(1.5, y), radius: 0.4, speed: 4 }));
    hero.moveTo(at(5.5, 4.5));
    settleCleanly(grid, crowd);
    expect(hero.status).toBe('arrived');
  });

  test('one that has arrived steps aside and goes back, without arriving again', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const onArrive = vi.fn();
    const post = at(20.5, 10);
    const sentry = crowd.add({ position: at(18, 10), speed: 3, onArrive });
    sentry.moveTo(post);
    settle(grid, crowd);
    group(crowd, 1, { radius: 0.8 })[0].moveTo(GOAL);
    let furthest = 0;
    settleCleanly(grid, crowd, {
      beforeStep: () => (furthest = Math.max(furthest, distance(sentry.position, post))),
    });
    expect(furthest).toBeGreaterThan(0.5);
    expect(distance(sentry.position, post)).toBeLessThan(0.1);
    expect([statusesOf(crowd), onArrive.mock.calls.length]).toEqual([['arrived'], 1]);
  });

  test('one with no speed is walked round, and carries out its order once it has some', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const statue = crowd.add({ position: at(10, 10), speed: 0 });
    const hero = crowd.add({ position: at(5, 10), speed: 3 });
    statue.moveTo(at(10, 3));
    hero.moveTo(at(15, 10));
    times(200, () => crowd.step(DT));
    expect([statue.position, hero.status]).toEqual([at(10, 10), 'arrived']);
    statue.speed = 2;
    settleCleanly(grid, crowd);
    expect(distance(statue.position, at(10, 3))).toBeLessThan(0.1);
  });

  test('a group too big for a dead end fills it and comes to rest', () => {
    const grid = new Grid({ width: 30, height: 20 });
    for (const y of [0, 10]) grid.addObstacle(box(20, y, 10, y ? 10 : 9));
    const crowd = new Crowd(grid);
    const units = group(crowd, 20, { radius: 0.45 });
    for (const unit of units) unit.moveTo(at(29.5, 9.5));
    settleCleanly(grid, crowd);
    expect(units.filter(({ position }) => position.x > 20).length).toBeGreaterThan(7);
  });
});

describe('kinds of unit', () => {
  test('mixed sizes and speeds share a door, and one too wide for it is blocked', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const random = new Random('mixed');
    const units = listOf(20, (index) =>
      crowd.add({ position: placeOf(index), radius: random.between(0.1, 0.9), speed: random.between(2, 6) }),
    );
    const giant = crowd.add({ position: at(4, 16), radius: 1.5, speed: 0.5 });
    units.forEach((unit, index) => unit.moveTo(placeOf(index, 28)));
    giant.moveTo(at(32, 16));
    settleCleanly(grid, crowd);
    expect(units.filter(({ status }) => status !== 'arrived')).toEqual([]);
    expect(giant.status).toBe('blocked');
  });

  test.each([
    [{ acceleration: 2 }, DT],
    [{ turnRate: 2 }, DT],
    [{ slowingDistance: 4 }, DT],
    [{ lookAhead: false }, DT],
    [{ radius: 0.02 }, DT],
    [{ speed: 100 }, DT],
    [{}, 1],
    [{}, 10],
  ])('units with %j reach their goals in steps of %f s', (options, dt) => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const units = group(crowd, 10, options);
    units.forEach((unit, index) => unit.moveTo(placeOf(index, 28)));
    settleCleanly(grid, crowd, { dt });
    units.forEach(({ position }, index) => expect(distance(position, placeOf(index, 28))).toBeLessThan(0.1));
  });

  test('a world in pixels plays out as the same one in cells does', () => {
    const [small, large] = [1, 32].map((size) => {
      const crowd = new Crowd(rooms(size));
      const units = listOf(10, (index) => {
        const { x, y } = placeOf(index);
        return crowd.add({ position: at(x * size, y * size), radius: size / 2, speed: 3 * size });
      });
      for (const unit of units) unit.moveTo(at(GOAL.x * size, GOAL.y * size));
      times(400, () => crowd.step(DT));
      return units.map(({ position }) => at(position.x / size, position.y / size));
    });
    small.forEach((place, index) => expect(distance(place, large[index])).toBeLessThan(1e-6));
  });

  test('one stops short by its stop distance', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const [hero] = group(crowd, 1, { stopDistance: 3 });
    hero.moveTo(GOAL);
    settle(grid, crowd);
    expect([hero.status, distance(hero.position, GOAL)]).toEqual(['arrived', expect.closeTo(3, 1)]);
  });

  test('a heading turns at its rate on every step, from the start', () => {
    const crowd = new Crowd(rooms());
    const hero = crowd.add({ position: at(10, 2), speed: 3, turnRate: 1 });
    hero.moveTo(at(10, 18));
    crowd.step(DT);
    times(10, () => {
      const { heading } = hero;
      crowd.step(DT);
      expect(hero.heading - heading).toBeCloseTo(DT, 9);
    });
  });
});

describe('orders', () => {
  test('a step of no time moves nothing, a stop holds, and a unit put elsewhere carries on', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const [hero, halted] = group(crowd, 2);
    for (const unit of [hero, halted]) unit.moveTo(GOAL);
    times(20, () => crowd.step(DT));
    const places = [hero, halted].map(({ position }) => copyOf(position));
    crowd.step(0);
    expect([hero.position, halted.position]).toEqual(places);
    halted.stop();
    hero.setPosition(at(18, 18));
    settleCleanly(grid, crowd);
    expect([halted.status, halted.position]).toEqual(['idle', places[1]]);
    expect(distance(hero.position, GOAL)).toBeLessThan(0.1);
  });

  test('a route that crosses itself is walked point by point', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const [hero] = group(crowd, 1);
    const left = [at(2, 5), at(12, 5), at(12, 9), at(7, 9), at(7, 2)];
    hero.follow(left);
    settle(grid, crowd, {
      beforeStep: () => left.length > 0 && distance(hero.position, left[0]) < 0.2 && left.shift(),
    });
    expect([hero.status, left]).toEqual(['arrived', []]);
  });

  test('a goal that moves on every step is caught', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const units = group(crowd, 10);
    settleCleanly(grid, crowd, {
      beforeStep: (step) => units.forEach((unit) => unit.moveTo(at(32, 2 + Math.min(step / 20, 12)))),
    });
    expect(statusesOf(crowd)).toEqual(['arrived']);
    for (const { position } of units) expect(distance(position, at(32, 14))).toBeLessThan(3);
  });
});

describe('callbacks', () => {
  test('each unit tells of its arrival once, though it is ordered again on every step', () => {
    const crowd = new Crowd(rooms());
    const spies = listOf(15, () => vi.fn());
    const units = spies.map((onArrive, index) => crowd.add({ position: placeOf(index), speed: 3, onArrive }));
    times(800, () => {
      for (const unit of units) unit.moveTo(GOAL);
      crowd.step(DT);
    });
    expect(spies.map(({ mock }) => mock.calls.length)).toEqual(listOf(15, () => 1));
  });

  test('a unit tells once that it is blocked, though the map changes far away', () => {
    const grid = rooms();
    grid.addObstacle(DOOR);
    const crowd = new Crowd(grid);
    const onBlocked = vi.fn();
    const [hero] = group(crowd, 1, { onBlocked });
    times(400, (step) => {
      grid.setCell(at(39, 19), { walkable: step % 2 === 0 });
      hero.moveTo(GOAL);
      crowd.step(DT);
    });
    expect(onBlocked).toHaveBeenCalledOnce();
  });

  test('they may add, remove and order units', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const heirs = [];
    const units = listOf(20, (index) =>
      crowd.add({
        position: placeOf(index),
        speed: 3,
        onArrive: () => {
          crowd.remove(units[index]);
          heirs[index] = crowd.add({ position: units[index].position, speed: 3 });
          heirs[index].moveTo(placeOf(index, 28));
        },
      }),
    );
    for (const unit of units) unit.moveTo(at(unit.position.x + 1, unit.position.y));
    settleCleanly(grid, crowd);
    expect(crowd.units.size).toBe(20);
    times(20, (index) => expect(distance(heirs[index].position, placeOf(index, 28))).toBeLessThan(0.5));
  });

  /** Two units that will both arrive in the next step. */
  function pair(onFirst) {
    const crowd = new Crowd(rooms());
    const onSecond = vi.fn();
    const units = [onFirst, onSecond].map((onArrive, index) =>
      crowd.add({ position: placeOf(index), onArrive }),
    );
    for (const unit of units) unit.moveTo(unit.position);
    return { crowd, second: units[1], onSecond };
  }

  test('one that an earlier callback removes is not called', () => {
    const { crowd, second, onSecond } = pair(() => crowd.remove(second));
    times(2, () => crowd.step(DT));
    expect([crowd.units.size, onSecond.mock.calls.length]).toEqual([1, 0]);
  });

  test('if one throws, the rest are called in the next step', () => {
    const { crowd, onSecond } = pair(() => {
      throw new Error('Boom');
    });
    expect(() => crowd.step(DT)).toThrow('Boom');
    times(2, () => crowd.step(DT));
    expect(onSecond).toHaveBeenCalledOnce();
  });
});

describe('misuse', () => {
  test.each([
    ['position', at(NaN, 0)],
    ['radius', 0],
    ['speed', -1],
    ['acceleration', 0],
    ['turnRate', -1],
    ['stopDistance', NaN],
    ['onArrive', 'later'],
  ])('a bad %s adds no unit', (name, value) => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    expectMisuse(() => crowd.add({ position: at(5, 5), [name]: value }), [name]);
    const [hero] = group(crowd, 1, { position: at(5, 5) });
    settle(grid, crowd);
    expect([crowd.units.size, hero.position]).toEqual([1, at(5, 5)]);
  });

  test('bad arguments are named, and leave the last order standing', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const [hero] = group(crowd, 1);
    hero.moveTo(GOAL);
    expectMisuse(() => new Crowd(undefined), ['space']);
    expectMisuse(() => new Crowd(grid, { planner: new PathQueue(rooms()) }), ['planner']);
    for (const dt of [-1, NaN, Infinity]) expectMisuse(() => crowd.step(dt), ['dt']);
    expectMisuse(() => hero.moveTo(at(1, NaN)), ['goal']);
    expectMisuse(() => hero.moveTo(at(1, 1), { snap: -1 }), ['snap']);
    expectMisuse(() => hero.follow([at(1, 1), null]), ['route']);
    expectMisuse(() => hero.followField(new FlowField(rooms(), GOAL)), ['field']);
    expectMisuse(() => hero.setPosition(at(Infinity, 0)), ['point']);
    expectMisuse(() => (hero.speed = NaN), ['speed']);
    settle(grid, crowd);
    expect(distance(hero.position, GOAL)).toBeLessThan(0.1);
  });

  test('a removed unit takes no orders, and only a member can be removed', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const [gone, kept] = group(crowd, 2);
    crowd.remove(gone);
    expectMisuse(() => gone.moveTo(GOAL), ['removed'], 'unknown-id');
    expectMisuse(() => gone.follow([GOAL]), ['removed'], 'unknown-id');
    expectMisuse(() => gone.followField(new FlowField(grid, GOAL)), ['removed'], 'unknown-id');
    expectMisuse(() => crowd.remove(gone), ['not in the crowd'], 'unknown-id');
    expectMisuse(() => new Crowd(grid).remove(kept), ['not in the crowd'], 'unknown-id');
    gone.setPosition(at(9, 9));
    crowd.step(DT);
    expect(kept.position).toEqual(placeOf(1));
  });
});

test('a unit that is held up by one with no speed gives up, and tells once', () => {
  const crowd = new Crowd(Grid.fromText('.........'));
  const onBlocked = vi.fn();
  crowd.add({ position: at(4.5, 0.5), radius: 0.4, speed: 0 });
  const walker = crowd.add({ position: at(0.5, 0.5), radius: 0.4, speed: 3, onBlocked });
  walker.moveTo(at(8.5, 0.5));
  times(400, () => crowd.step(0.05));
  expect([walker.status, onBlocked.mock.calls.length]).toEqual(['blocked', 1]);
});
