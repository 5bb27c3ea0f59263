import { Crowd, FlowField, Follower, Grid, type Mover } from 'polku';
import { describe, expect, test, vi } from 'vitest';
import { at, distance } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { depthInWalls, isUnderway, walk } from '../support/movers.js';
import { listOf, times } from '../support/property.js';
import { poolOf, useThreads } from '../workers/harness.js';

const [START, GOAL] = [at(2.5, 8.5), at(38.5, 8.5)];
const box = (x, y, width, height) => ({ kind: 'box' as const, x, y, width, height });
const NEAR_DOOR = box(20, 0, 1, 2);
const deepest = (grid, trail) => Math.max(...trail.map((point) => depthInWalls(grid, point, 0.4)));

/** Two rooms with a near door at the top and a far one at the bottom. */
function rooms() {
  const grid = new Grid({ width: 41, height: 30 });
  grid.addObstacle(box(20, 2, 1, 26));
  const [onArrive, onBlocked] = [vi.fn(), vi.fn()];
  const settings = { position: START, radius: 0.4, speed: 4, onArrive, onBlocked };
  return { grid, settings, onArrive, onBlocked, plans: vi.spyOn(grid, 'findPath') };
}

test('a refused order changes nothing in a crowd', () => {
  const placesAfter = (meddle) => {
    const crowd = new Crowd(new Grid({ width: 41, height: 30 }));
    const units = listOf(6, (index) => crowd.add({ position: at(2 + index, 2 + index), turnRate: 2 }));
    for (const unit of units) unit.moveTo(at(12, 4));
    times(300, () => (crowd.step(0.05), units.forEach(meddle)));
    return units.map(({ position, heading }) => ({ ...position, heading }));
  };
  const meddled = placesAfter((unit) => {
    expect(() => unit.moveTo(at(NaN, 0))).toThrow('goal.x');
    expect(() => unit.moveTo(GOAL, { snap: -1 })).toThrow('snap');
  });
  expect(meddled).toEqual(placesAfter(() => undefined));
});

describe('through a worker pool', () => {
  useThreads();

  function pooled() {
    const scene = rooms();
    const planner = poolOf(scene.grid);
    return { ...scene, planner, hero: new Follower(scene.grid, { ...scene.settings, planner }) };
  }

  /** Steps units to their ends, and waits for the workers whenever one is planning. */
  async function play(units: Mover[], step: () => void) {
    for (let count = 0; units.some(isUnderway); count++) {
      if (count > 50_000) throw new Error('The units never stopped.');
      if (units.some(({ status }) => status === 'planning')) await new Promise((wake) => setTimeout(wake, 1));
      step();
    }
  }

  test('a follower stands until its path comes, and plans nothing itself', async () => {
    const { hero, plans, onArrive } = pooled();
    hero.moveTo(GOAL);
    hero.step(1);
    expect([hero.status, hero.position]).toEqual(['planning', START]);
    await play([hero], () => hero.step(0.1));
    expect([hero.position, plans.mock.calls.length, onArrive.mock.calls.length]).toEqual([GOAL, 0, 1]);
  });

  test('it does not walk through a door that shut while a worker searched', async () => {
    const { grid, hero, planner } = pooled();
    await planner.findPath(START, GOAL);
    hero.moveTo(GOAL);
    await Promise.resolve();
    grid.addObstacle(NEAR_DOOR);
    let depth = 0;
    await play([hero], () => {
      hero.step(0.1);
      depth = Math.max(depth, depthInWalls(grid, hero.position, 0.4));
    });
    expect(depth).toBeLessThan(1e-6);
    expect(hero.position).toEqual(GOAL);
  });

  test('only the last order counts, and a stop is not undone by a late path', async () => {
    const { hero, planner, onArrive } = pooled();
    hero.moveTo(GOAL);
    hero.stop();
    await planner.findPath(START, GOAL);
    hero.step(1);
    expect([hero.status, hero.position]).toEqual(['idle', START]);
    hero.moveTo(GOAL);
    hero.moveTo(at(25, 25));
    await play([hero], () => hero.step(0.1));
    expect([hero.position, onArrive.mock.calls.length]).toEqual([at(25, 25), 1]);
  });

  test('it plans for itself if the pool closes, meanwhile or before', async () => {
    const { hero, planner } = pooled();
    hero.moveTo(GOAL);
    planner.close();
    await play([hero], () => hero.step(0.1));
    expect(hero.position).toEqual(GOAL);
    hero.moveTo(START);
    await play([hero], () => hero.step(0.1));
    expect(hero.position).toEqual(START);
  });

  test('a crowd plans nothing itself either', async () => {
    const { grid, settings, planner, plans, onArrive } = pooled();
    const crowd = new Crowd(grid, { planner });
    const units = listOf(10, (index) => crowd.add({ ...settings, position: at(2.5, 2.5 + index) }));
    for (const unit of units) unit.moveTo(GOAL);
    await play(units, () => crowd.step(0.1));
    expect([onArrive.mock.calls.length, plans.mock.calls.length]).toEqual([10, 0]);
    for (const { position } of units) expect(distance(position, GOAL)).toBeLessThan(4);
  });
});

describe('following a field', () => {
  function guided(goals = [GOAL], options = {}) {
    const scene = rooms();
    const field = new FlowField(scene.grid, goals, { radius: 0.4, ...options });
    return { ...scene, field, hero: new Follower(scene.grid, scene.settings) };
  }

  test('it walks to the goal that is nearest on foot, with no search, and tells once', () => {
    const { hero, field, plans, onArrive } = guided([at(21.5, 14.5), at(8.5, 29.5)]);
    const lookUps = vi.spyOn(field, 'pathFrom');
    times(100, () => {
      hero.followField(field);
      hero.step(0.1);
    });
    expect(hero.position).toEqual(at(8.5, 29.5));
    expect([plans, lookUps, onArrive].map(({ mock }) => mock.calls.length)).toEqual([0, 1, 1]);
  });

  test('it goes round a door that shuts, and carries on from where it is put', () => {
    const { grid, hero, field } = guided();
    hero.followField(field);
    const trail = walk(hero, 0.1, (step) => {
      if (step === 20) grid.addObstacle(NEAR_DOOR);
      if (step === 40) hero.setPosition(at(19, 3));
    });
    expect(deepest(grid, trail)).toBeLessThan(1e-6);
    expect(hero.position).toEqual(GOAL);
  });

  test('shut out, it tells once, and goes on when ordered again with a door open', () => {
    const { grid, hero, field, onBlocked } = guided();
    const door = grid.addObstacle(box(20, 0, 1, 30));
    times(20, () => {
      hero.followField(field);
      hero.step(0.1);
    });
    expect(hero.status).toBe('blocked');
    grid.removeObstacle(door);
    hero.followField(field);
    walk(hero);
    expect([hero.position, onBlocked.mock.calls.length]).toEqual([GOAL, 1]);
  });

  test('it takes a link', () => {
    const { grid, hero, field } = guided();
    grid.addCellLink(at(4, 8), at(36, 8));
    hero.followField(field);
    expect(walk(hero).length).toBeLessThan(13);
    expect(hero.position).toEqual(GOAL);
  });

  test('it keeps out of an area that the field forbids', () => {
    const { grid, hero, field } = guided([at(17.5, 8.5)], { areaCosts: { lava: Infinity } });
    grid.addObstacle(box(8, 0, 3, 15), { area: 'lava' });
    hero.followField(field);
    expect(walk(hero).filter((point) => grid.getCell(grid.cellAt(point)).area).length).toBe(0);
    expect(hero.status).toBe('arrived');
  });

  test('a field for another map is refused', () => {
    expectMisuse(() => guided().hero.followField(guided().field), ['field']);
  });
});

test('a field for a narrower unit is refused', () => {
  const grid = new Grid({ width: 9, height: 9 });
  const hero = new Follower(grid, { position: at(1, 1), radius: 0.4 });
  expectMisuse(() => hero.followField(new FlowField(grid, at(7, 7))), ['radius', '0.4']);
});
