import { Crowd, FlowField, Grid, PathQueue, Random } from 'polku';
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
import { depthInWalls } from '../support/movers.js';
import { listOf, times } from '../support/property.js';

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

test('a lone unit gets wherever findPath does, among one-way cells', () => {
  times(60, (seed) => {
    const random = new Random(seed);
    const grid = new Grid({ width: 14, height: 14 });
    const cell = () => at(random.integer(0, 13), random.integer(0, 13));
    times(30, () => grid.setCell(cell(), { walkable: false }));
    times(25, () => grid.setCell(cell(), { oneWay: random.pick(['east', 'west', 'north', 'south']) }));
    const radius = random.pick([0.1, 0.3, 0.5]);
    const [position, goal] = [cell(), cell()].map((end) => grid.nearest(grid.cellCenter(end), { radius }));
    const crowd = new Crowd(grid);
    const unit = crowd.add({ position, radius, speed: 3 });
    unit.moveTo(goal);
    times(400, () => crowd.step(0.05));
    if (grid.isReachable(position, goal, { radius })) expect(unit.status, `seed ${seed}`).toBe('arrived');
    expect(unit.status, `seed ${seed}`).not.toBe('moving');
  });
});
