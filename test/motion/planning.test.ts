import { Follower, Grid, PathQueue, Random } from 'polku';
import { describe, expect, test, vi } from 'vitest';
import { at, distance, lengthOf, pairsOf } from '../support/geometry.js';
import { copyOf, depthInWalls, isUnderway, walk } from '../support/movers.js';
import { times } from '../support/property.js';
import { sketch } from '../support/sketch.js';

const box = (x, y, width, height) => ({ kind: 'box' as const, x, y, width, height });

/** Two rooms with a near door at the top and a far one at the bottom. */
function rooms(options = {}) {
  const grid = new Grid({ width: 41, height: 30 });
  grid.addObstacle(box(20, 2, 1, 26));
  const [onArrive, onBlocked] = [vi.fn(), vi.fn()];
  const settings = { position: at(2.5, 8.5), radius: 0.4, speed: 4, onArrive, onBlocked, ...options };
  return { grid, settings, onArrive, onBlocked, goal: at(38.5, 8.5), plans: vi.spyOn(grid, 'findPath') };
}

const deepest = (grid, trail) => Math.max(...trail.map((point) => depthInWalls(grid, point, 0.4)));

describe('edits', () => {
  test('it goes round a door that shuts ahead, and plans for no other edit', () => {
    const { grid, settings, goal, plans, onArrive } = rooms();
    const hero = new Follower(grid, settings);
    hero.moveTo(goal);
    const trail = walk(hero, 0.1, (step) => {
      if (step === 20) grid.addObstacle(box(20, 0, 1, 2));
      if (step < 15) grid.setCell(at(step, 29), { walkable: false });
      if (step === 17) grid.setCell(at(19, 7), { walkable: false });
    });
    expect(deepest(grid, trail)).toBeLessThan(1e-6);
    expect([hero.position, plans.mock.calls.length, onArrive.mock.calls.length]).toEqual([goal, 2, 1]);
  });

  test('shut out, it goes as near as it can and tells once; ordered again when a door is open, it goes on', () => {
    const { grid, settings, goal, onBlocked, plans } = rooms();
    const door = grid.addObstacle(box(20, 0, 1, 30));
    const hero = new Follower(grid, settings);
    times(200, () => {
      hero.moveTo(goal);
      hero.step(0.1);
    });
    expect([hero.status, hero.position.x]).toEqual(['blocked', expect.closeTo(19.6, 4)]);
    expect([onBlocked.mock.calls.length, plans.mock.calls.length]).toEqual([1, 1]);
    grid.removeObstacle(door);
    times(200, () => {
      hero.moveTo(goal);
      hero.step(0.1);
    });
    expect([hero.status, hero.position, onBlocked.mock.calls.length]).toEqual(['arrived', goal, 1]);
  });

  test('on its way to a shut door, it notices that another has opened', () => {
    const { grid, settings, goal } = rooms();
    const door = grid.addObstacle(box(20, 0, 1, 30));
    const hero = new Follower(grid, settings);
    hero.moveTo(goal);
    walk(hero, 0.1, (step) => step === 10 && grid.removeObstacle(door));
    expect(hero.position).toEqual(goal);
  });

  test('it walks out of a wall that is put on it, without a jump', () => {
    const { grid, settings, goal } = rooms();
    const hero = new Follower(grid, settings);
    hero.moveTo(goal);
    const trail = walk(
      hero,
      0.1,
      (step) => step === 20 && grid.addObstacle({ kind: 'circle', ...hero.position, radius: 3 }),
    );
    expect(Math.max(...pairsOf(trail).map(([a, b]) => distance(a, b)))).toBeLessThan(0.4 + 1e-9);
    expect(hero.position).toEqual(goal);
  });
});

describe('goals', () => {
  test('one in a wall is snapped; one beside a wall in a shut room is not reached from outside', () => {
    const { grid } = sketch('...#../...#../...#..');
    const hero = new Follower(grid, { position: at(0.5, 1.5), radius: 0.4 });
    const statusFor = (goal) => (hero.moveTo(goal), walk(hero), hero.status);
    expect([at(3.2, 1.5), at(4.1, 1.5), at(1, 0.1), at(-30, 1)].map(statusFor)).toEqual([
      'arrived',
      'blocked',
      'arrived',
      'blocked',
    ]);
  });

  test('a moving one is planned for once an interval, and caught', () => {
    const { grid, settings, plans } = rooms({ repathInterval: 0.5, position: at(17.5, 14.5) });
    const goal = at(23.5, 8.5);
    const hero = new Follower(grid, settings);
    times(180, () => {
      goal.y += 0.01;
      hero.moveTo(goal);
      hero.step(1 / 60);
    });
    expect(plans.mock.calls.length).toBe(6);
    walk(hero);
    expect([hero.status, hero.position]).toEqual(['arrived', goal]);
  });

  test('a moving one takes no more searches while the way to it stays nearly straight', () => {
    const { grid, settings, goal, plans } = rooms({ repathInterval: 0 });
    const hero = new Follower(grid, settings);
    const trail = Array.from({ length: 180 }, () => {
      goal.y += 0.01;
      hero.moveTo(goal);
      hero.step(1 / 60);
      return copyOf(hero.position);
    });
    trail.push(...walk(hero));
    expect([plans.mock.calls.length, hero.status, hero.position]).toEqual([1, 'arrived', goal]);
    expect(deepest(grid, trail)).toBeLessThan(1e-9);
    expect(lengthOf(trail)).toBeLessThan(1.01 * grid.findPath(settings.position, goal, { radius: 0.4 }).cost);
  });

  test('a new order does not wait for the interval', () => {
    const { grid, settings, goal } = rooms({ repathInterval: 100 });
    const hero = new Follower(grid, settings);
    hero.moveTo(goal);
    hero.step(0.1);
    hero.moveTo(at(22.5, 25.5));
    hero.step(0.1);
    expect(hero.velocity.y).toBeGreaterThan(0);
  });

  test('one that fidgets within the stop distance is arrived at once', () => {
    const { grid, settings, onArrive } = rooms({ stopDistance: 2 });
    const hero = new Follower(grid, settings);
    times(100, (step) => {
      hero.moveTo(at(8 - step / 1000, 8.5));
      hero.step(0.1);
    });
    expect([hero.status, onArrive.mock.calls.length]).toEqual(['arrived', 1]);
  });

  test('an order given from onArrive is carried out', () => {
    const stops = [at(5.5, 8.5), at(5.5, 8.5), at(30.5, 3.5), at(2.5, 8.5)];
    const { grid, settings } = rooms({
      onArrive: () => stops.length > 0 && hero.moveTo(stops.splice(0, 2).at(-1)),
    });
    const hero = new Follower(grid, settings);
    hero.moveTo(at(3, 8));
    walk(hero);
    expect([stops, hero.position]).toEqual([[], at(2.5, 8.5)]);
  });
});

describe('looking ahead', () => {
  test('shortens the walk, but never takes it over ground that the path went round', () => {
    const grid = new Grid({ width: 30, height: 20 });
    grid.addObstacle(box(10, 4, 3, 12));
    grid.addObstacle(box(17, 0, 5, 13), { costFactor: 20 });
    const [eager, literal] = [true, false].map((lookAhead) => {
      const hero = new Follower(grid, { position: at(1.5, 8.5), radius: 0.3, lookAhead });
      hero.moveTo(at(28.5, 2.5));
      return walk(hero, 0.05);
    });
    expect(lengthOf(eager)).toBeLessThan(lengthOf(literal));
    expect(eager.filter(({ x, y }) => x > 17.1 && x < 21.9 && y < 12.9)).toEqual([]);
  });

  test('keeps out of a forbidden area', () => {
    const { grid } = sketch('..w../..w../.....', { legend: { w: { area: 'water' } } });
    const hero = new Follower(grid, { position: at(0.5, 0.5), radius: 0.3 });
    hero.moveTo(at(4.5, 0.5), { areaCosts: { water: Infinity } });
    expect(walk(hero).filter((point) => grid.getCell(grid.cellAt(point)).area)).toEqual([]);
    hero.moveTo(at(0.5, 0.5));
    expect(lengthOf(walk(hero))).toBeCloseTo(4, 6);
  });
});

describe('through a queue', () => {
  function queued(expansions) {
    const scene = rooms();
    const planner = new PathQueue(scene.grid, { expansions });
    return { ...scene, planner, hero: new Follower(scene.grid, { ...scene.settings, planner }) };
  }

  test('it stands until its path comes, and plans nothing itself', () => {
    const { hero, planner, goal, plans } = queued(2);
    hero.moveTo(goal);
    hero.step(1);
    expect([hero.status, hero.position]).toEqual(['planning', at(2.5, 8.5)]);
    walk(hero, 0.1, () => planner.step());
    expect([hero.position, plans.mock.calls.length]).toEqual([goal, 0]);
  });

  test('it walks on while a slow plan comes, and never turns back to where that began', () => {
    const { hero, planner, goal } = queued(10_000);
    const trail = [];
    times(140, (step) => {
      hero.moveTo(at(goal.x, goal.y + step / 100));
      if (step % 15 === 0) planner.step();
      hero.step(0.1);
      trail.push(copyOf(hero.position));
    });
    expect(pairsOf(trail).filter(([a, b]) => b.x < a.x - 1e-9)).toEqual([]);
    expect(hero.position.x).toBeCloseTo(goal.x, 6);
  });

  test('a stop cancels its request', () => {
    const { hero, planner, goal } = queued(10_000);
    hero.moveTo(goal);
    hero.stop();
    planner.step();
    hero.step(1);
    expect([hero.status, hero.position]).toEqual(['idle', at(2.5, 8.5)]);
  });

  test('it keeps out of walls that come and go on every frame', () => {
    const { grid, hero, planner, goal } = queued(20);
    const random = new Random('rubble');
    const rubble = grid.addObstacle(box(0, 29, 1, 1));
    hero.moveTo(goal);
    walk(hero, 0.1, () => {
      expect(depthInWalls(grid, hero.position, 0.4)).toBeLessThan(1e-6);
      const place = at(random.integer(0, 15), random.integer(0, 10));
      if (distance(place, hero.position) > 4) grid.moveObstacle(rubble, box(place.x, place.y, 2, 2));
      planner.step();
    });
    expect(hero.position).toEqual(goal);
  });
});

describe("when the game's physics owns the position", () => {
  test.each([1, 0.15])('a body that takes up %f of its velocity a step arrives', (grip) => {
    const { grid, settings, goal, onArrive } = rooms();
    const hero = new Follower(grid, settings);
    const [body, velocity] = [at(2.5, 8.5), at(0, 0)];
    hero.moveTo(goal);
    for (let step = 0; step < 3000 && isUnderway(hero); step++) {
      hero.step(1 / 60, Object.freeze(copyOf(body)));
      expect(hero.position).toEqual(body);
      for (const axis of ['x', 'y']) {
        velocity[axis] += (hero.velocity[axis] - velocity[axis]) * grip;
        const moved = { ...body, [axis]: body[axis] + velocity[axis] / 60 };
        if (depthInWalls(grid, moved, 0.4) < 0.01) Object.assign(body, moved);
      }
    }
    expect(distance(body, goal)).toBeLessThan(0.15);
    expect(onArrive).toHaveBeenCalledOnce();
  });

  test('a body knocked ahead goes on from there, and one knocked behind a wall finds a new way', () => {
    const { grid, settings, goal } = rooms();
    const hero = new Follower(grid, settings);
    hero.moveTo(goal);
    hero.step(0.1, at(25, 12));
    expect(hero.velocity.x).toBeGreaterThan(3);
    hero.step(0.1, at(19, 26));
    expect(hero.velocity.y).toBeGreaterThan(3);
  });
});

describe('recovering', () => {
  test('put behind a wall in the middle of a route, it goes round', () => {
    const { grid, settings } = rooms({ position: at(22.5, 8.5) });
    const hero = new Follower(grid, settings);
    hero.follow([at(35, 8)]);
    hero.step(0.1);
    hero.setPosition(at(15, 8));
    expect(deepest(grid, walk(hero))).toBeLessThan(1e-6);
    expect(hero.position).toEqual(at(35, 8));
  });

  test('a door that shuts only for a moment does not end a route', () => {
    const { grid, settings } = rooms({ position: at(2.5, 1) });
    const hero = new Follower(grid, settings);
    hero.follow([at(30, 1), at(30, 10)]);
    let door;
    walk(hero, 0.1, (step) => {
      if (step === 3) door = grid.addObstacle(box(20, 0, 1, 30));
      if (step === 5) grid.removeObstacle(door);
    });
    expect([hero.status, hero.position]).toEqual(['arrived', at(30, 10)]);
  });

  test('standing still, it shuffles out of a wall that is put on it', () => {
    const { grid, settings } = rooms();
    const hero = new Follower(grid, settings);
    grid.addObstacle(box(0, 8, 4, 2));
    times(10, () => hero.step(0.1));
    expect([hero.status, hero.position]).toEqual(['idle', at(2.5, expect.closeTo(7.6, 6))]);
  });

  test('a patrol goes on when its next stop is already within the stop distance', () => {
    const stops = [at(9, 8.5), at(15, 8.5)];
    const onArrive = () => stops.length > 0 && hero.moveTo(stops.shift());
    const { grid, settings } = rooms({ stopDistance: 2, onArrive });
    const hero = new Follower(grid, settings);
    hero.moveTo(at(10, 8.5));
    times(100, () => hero.step(0.1));
    expect(hero.position.x).toBeCloseTo(13, 6);
  });

  test('a body that is knocked from its goal can be sent back', () => {
    const { grid, settings } = rooms();
    const hero = new Follower(grid, settings);
    hero.moveTo(at(2.5, 8.5));
    hero.step(0.1, at(2.5, 8.5));
    hero.step(0.1, at(12, 8.5));
    hero.moveTo(at(2.5, 8.5));
    hero.step(0.1, at(12, 8.5));
    expect(hero.velocity).toEqual(at(-4, 0));
  });

  test('a nudge on every frame does not restart a slow search', () => {
    const { grid, settings, goal } = rooms();
    const planner = new PathQueue(grid, { expansions: 4 });
    const hero = new Follower(grid, { ...settings, planner });
    hero.moveTo(goal);
    times(30, () => {
      hero.setPosition(at(hero.position.x + 0.001, hero.position.y));
      planner.step();
      hero.step(0.01);
    });
    expect(hero.status).toBe('moving');
  });
});
