import { Crowd, FlowField, Grid, PathQueue, Random, type Mover } from 'polku';
import { describe, expect, test, vi } from 'vitest';
import { at, distance } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { closestPair, copyOf, depthInWalls, isUnderway } from '../support/movers.js';
import { listOf, times } from '../support/property.js';

const DT = 0.05;
/** A little over the share of its radius by which a unit may sink into a wall. */
const WALL_GIVE = 0.021;
const DOOR = box(20, 9, 1, 2);
const GOAL = at(32, 10);

function box(x, y, width, height) {
  return { kind: 'box' as const, x, y, width, height };
}

/** Two rooms, with a door two cells wide between them. */
function rooms(cellSize = 1) {
  const grid = new Grid({ width: 40, height: 20, cellSize });
  for (const y of [0, 11]) grid.addObstacle(box(20 * cellSize, y * cellSize, cellSize, 9 * cellSize));
  return grid;
}

const placeOf = (index, left = 2) => at(left + 2 * (index % 5), 2 + 2 * Math.floor(index / 5));

function group(crowd: Crowd, count, options = {}) {
  return listOf(count, (index) => crowd.add({ position: placeOf(index), speed: 3, ...options }));
}

const statusesOf = (crowd: Crowd) => [...new Set([...crowd.units].map(({ status }) => status))];

/** Steps until none is under way and all stand still, and returns the worst that happened meanwhile. */
function settle(grid, crowd: Crowd, { dt = DT, seconds = 120, beforeStep = undefined } = {}) {
  const worst = { closest: Infinity, depth: 0 };
  let isRestless = true;
  for (let step = 0; step * dt < seconds && isRestless; step++) {
    beforeStep?.(step);
    crowd.step(dt);
    const units = [...crowd.units];
    isRestless = units.some((unit) => isUnderway(unit) || unit.velocity.x !== 0 || unit.velocity.y !== 0);
    worst.closest = Math.min(worst.closest, closestPair(units));
    for (const { position, radius } of units)
      worst.depth = Math.max(worst.depth, depthInWalls(grid, position, radius) / radius);
  }
  expect(isRestless, `still restless, with statuses ${statusesOf(crowd).join()}`).toBe(false);
  return worst;
}

/** Also holds every step to the rules: no unit touches another or enters a wall. */
function settleCleanly(grid, crowd, options?) {
  const { closest, depth } = settle(grid, crowd, options);
  expect(closest).toBeGreaterThan(1);
  expect(depth).toBeLessThan(WALL_GIVE);
}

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

describe('edits', () => {
  test('a group turns to another door when its own shuts', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    grid.addObstacle(DOOR);
    const wall = grid.addObstacle(box(14, 3, 1, 14));
    for (const unit of group(crowd, 10)) unit.moveTo(at(17, 5));
    settleCleanly(grid, crowd, {
      beforeStep: (step) => step === 5 && grid.moveObstacle(wall, box(14, 0, 1, 17)),
    });
    expect(statusesOf(crowd)).toEqual(['arrived']);
    for (const { position } of crowd.units) expect(position.x).toBeGreaterThan(15);
  });

  test('a group that is shut out is blocked, and goes on when ordered again with the door open', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const door = grid.addObstacle(DOOR);
    const [onArrive, onBlocked] = [vi.fn(), vi.fn()];
    const units = group(crowd, 10, { onArrive, onBlocked });
    for (const unit of units) unit.moveTo(GOAL);
    times(600, () => crowd.step(DT));
    expect(statusesOf(crowd)).toEqual(['blocked']);
    grid.removeObstacle(door);
    for (const unit of units) unit.moveTo(GOAL);
    times(600, () => crowd.step(DT));
    expect(statusesOf(crowd)).toEqual(['arrived']);
    expect([onBlocked.mock.calls.length, onArrive.mock.calls.length]).toEqual([10, 10]);
  });

  test.each([
    ['one goal', 0],
    ['goals of their own', 0.2],
  ])('forty with %s behind a shut door come to rest', (_, spacing) => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    grid.addObstacle(DOOR);
    group(crowd, 40).forEach((unit, index) => unit.moveTo(at(30 + index * spacing, 10)));
    settleCleanly(grid, crowd);
    expect(statusesOf(crowd)).toEqual(['blocked']);
  });

  test.each(['idle', 'arrived'])('a unit walks out of a wall that is put on it, and is then %s', (status) => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const [hero] = group(crowd, 1, { position: at(5.5, 5.5) });
    if (status === 'arrived') hero.moveTo(at(15, 15));
    crowd.step(DT);
    grid.addObstacle(box(4, 4, 3, 3));
    settle(grid, crowd);
    expect(hero.status).toBe(status);
    expect(depthInWalls(grid, hero.position, 0.5) / 0.5).toBeLessThan(WALL_GIVE);
  });
});

describe('special ground', () => {
  function linked() {
    const grid = rooms();
    grid.addObstacle(DOOR);
    grid.addCellLink(at(15, 10), at(25, 10));
    const crowd = new Crowd(grid);
    for (const unit of group(crowd, 20)) unit.moveTo(GOAL);
    return { crowd, worst: settle(grid, crowd) };
  }

  test('a group crosses a link', () => {
    const { crowd, worst } = linked();
    expect(statusesOf(crowd)).toEqual(['arrived']);
    expect(worst.depth).toBeLessThan(WALL_GIVE);
    for (const { position } of crowd.units) expect(distance(position, GOAL)).toBeLessThan(5);
  });

  test('none comes out of a link on top of another', () => {
    expect(linked().worst.closest).toBeGreaterThan(0.9);
  });

  test('a one-way door lets a group in, and none out', () => {
    const grid = rooms();
    for (const y of [9, 10]) grid.setCell(at(20, y), { oneWay: 'east' });
    const crowd = new Crowd(grid);
    const units = group(crowd, 10);
    for (const unit of units) unit.moveTo(GOAL);
    settleCleanly(grid, crowd);
    expect(statusesOf(crowd)).toEqual(['arrived']);
    for (const unit of units) unit.moveTo(at(5, 10));
    times(600, () => crowd.step(DT));
    expect(statusesOf(crowd)).toEqual(['blocked']);
    for (const { position } of units) expect(position.x).toBeGreaterThanOrEqual(21);
  });

  test('no unit is jostled into an area that it is forbidden', () => {
    const grid = new Grid({ width: 40, height: 20 });
    grid.addObstacle(box(18, 0, 4, 17), { area: 'lava' });
    const crowd = new Crowd(grid);
    const units = group(crowd, 15);
    for (const unit of units) unit.moveTo(GOAL, { areaCosts: { lava: Infinity } });
    const areas = new Set();
    settleCleanly(grid, crowd, {
      beforeStep: () => units.forEach(({ position }) => areas.add(grid.getCell(grid.cellAt(position)).area)),
    });
    expect([statusesOf(crowd), areas.has('lava')]).toEqual([['arrived'], false]);
  });

  test('a unit that stands in a forbidden area walks out of it', () => {
    const grid = rooms();
    grid.addObstacle(box(8, 0, 3, 9), { area: 'lava' });
    const crowd = new Crowd(grid);
    const [hero] = group(crowd, 1, { position: at(9.5, 2.5) });
    hero.moveTo(GOAL, { areaCosts: { lava: Infinity } });
    settle(grid, crowd);
    expect(hero.status).toBe('arrived');
  });
});

describe('planners and fields', () => {
  test('a group waits for a queue, and shares what it plans', () => {
    const grid = rooms();
    const planner = new PathQueue(grid, { expansions: 20 });
    const crowd = new Crowd(grid, { planner });
    const plans = vi.spyOn(grid, 'findPath');
    const units = group(crowd, 30);
    for (const unit of units) unit.moveTo(GOAL);
    crowd.step(DT);
    expect([statusesOf(crowd), units[0].position]).toEqual([['planning'], placeOf(0)]);
    expect(planner.size).toBeLessThan(10);
    settleCleanly(grid, crowd, { beforeStep: () => planner.step() });
    expect([statusesOf(crowd), plans.mock.calls.length]).toEqual([['arrived'], 0]);
  });

  test('removing the units whose plans the rest wait for strands nobody', () => {
    const grid = rooms();
    const planner = new PathQueue(grid);
    const crowd = new Crowd(grid, { planner });
    const units = group(crowd, 15);
    for (const unit of units) unit.moveTo(GOAL);
    for (const unit of units.slice(0, 10)) crowd.remove(unit);
    expect(planner.size).toBe(0);
    settle(grid, crowd, { beforeStep: () => planner.step() });
    expect(statusesOf(crowd)).toEqual(['arrived']);
  });

  test('a field takes each unit to the nearer of its goals, with no search', () => {
    const grid = rooms();
    const crowd = new Crowd(grid);
    const goals = [at(30.5, 10.5), at(3.5, 16.5)];
    const field = new FlowField(grid, goals, { radius: 0.5 });
    const plans = vi.spyOn(grid, 'findPath');
    const onArrive = vi.fn();
    const units = listOf(20, (index) =>
      crowd.add({ position: placeOf(index >> 1, index % 2 ? 2 : 28), speed: 3, onArrive }),
    );
    settleCleanly(grid, crowd, { beforeStep: () => units.forEach((unit) => unit.followField(field)) });
    units.forEach(({ position }, index) => expect(distance(position, goals[index % 2])).toBeLessThan(3.5));
    expect([onArrive.mock.calls.length, plans.mock.calls.length]).toEqual([20, 0]);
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
