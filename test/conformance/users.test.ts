import { setTimeout as pause } from 'node:timers/promises';
import { Crowd, Follower, PathCache, PathQueue, type Mover } from 'polku';
import { beforeEach, describe, expect, it } from 'vitest';
import { at, distance, pairsOf } from '../support/geometry.js';
import { closestPair, copyOf, isUnderway, walk } from '../support/movers.js';
import { listOf } from '../support/property.js';
import { poolOf, useThreads } from '../workers/harness.js';
import { hallOf, PLACES, WORLDS, type World } from './worlds.js';

const { home, shed, work, well, closet } = PLACES;
const TRIPS = Object.values(PLACES).flatMap((from) => [work, shed].map((to) => [from, to] as const));
const DT = 0.05;

useThreads();

describe.each(WORLDS)('on %s', (_, create) => {
  let world: World;
  let space: World['space'];
  beforeEach(() => {
    world = create();
    space = world.space;
  });
  const sendOff = (goal, settings = {}, options = {}) => {
    const hero = new Follower(space, { position: home, speed: 4, radius: 0.5, ...settings });
    hero.moveTo(goal, options);
    return hero;
  };
  const expectAt = (mover: Mover, goal) => {
    expect(mover.status).toBe('arrived');
    expect(distance(mover.position, goal)).toBeLessThan(1e-6);
  };

  describe('a follower', () => {
    it('walks to its goal at its speed, clear of walls', () => {
      const hero = sendOff(work);
      const trail = walk(hero, DT);
      expectAt(hero, work);
      for (const point of trail) world.ensureOpen(point, point, 0.5);
      expect(Math.max(...pairsOf(trail).map(([a, b]) => distance(a, b)))).toBeLessThan(4 * DT + 1e-9);
      expect(trail.length).toBeLessThan(34 / 4 / DT + 3);
    });

    it('keeps out of a forbidden area', () => {
      expect(hallOf(walk(sendOff(work, {}, { areaCosts: { toll: Infinity } })))).toBe('far');
    });

    it('goes round when a door shuts ahead of it, and is blocked when both do', () => {
      const hero = sendOff(work);
      expect(hallOf(walk(hero, DT, (step) => step === 20 && world.setShut('near', true)))).toBe('far');
      expectAt(hero, work);
      hero.moveTo(home);
      expect(hallOf(walk(hero, DT, (step) => step === 20 && world.setShut('far', true)))).toBeUndefined();
      expect(hero.status).toBe('blocked');
    });

    it('comes near a goal that is out of reach', () => {
      const hero = sendOff(closet);
      walk(hero);
      expect(hero.status).toBe('blocked');
      expect(distance(hero.position, closet)).toBeLessThanOrEqual(distance(work, closet) + 1e-9);
    });

    it('catches a goal that moves', () => {
      const quarry = sendOff(well, { position: work, speed: 1 });
      const hero = sendOff(quarry.position);
      walk(hero, DT, () => {
        quarry.step(DT);
        hero.moveTo(quarry.position);
      });
      expectAt(hero, quarry.position);
      expect(quarry.status).toBe('moving');
    });

    it('arrives when physics owns its position', () => {
      const hero = sendOff(well);
      const body = copyOf(home);
      for (let step = 0; step < 1000 && isUnderway(hero); step++) {
        hero.step(DT, body);
        body.x += hero.velocity.x * DT;
        body.y += hero.velocity.y * DT;
      }
      expect(hero.status).toBe('arrived');
      expect(distance(body, well)).toBeLessThan(0.25);
    });
  });

  it('a crowd gets past itself, with no overlap, and comes to rest', () => {
    const crowd = new Crowd(space);
    const units = listOf(16, (index) => {
      const [start, goal] = index % 2 ? [home, work] : [work, home];
      const unit = crowd.add({ position: at(start.x, start.y + 1.5 * (index >> 1)), speed: 3, radius: 0.5 });
      unit.moveTo(goal);
      return { unit, goal };
    });
    const movers = units.map(({ unit }) => unit);
    const isRestless = (unit) => isUnderway(unit) || unit.velocity.x !== 0 || unit.velocity.y !== 0;
    for (let step = 0; movers.some(isRestless); step++) {
      expect(step * DT).toBeLessThan(60);
      crowd.step(DT);
      expect(closestPair(movers)).toBeGreaterThan(1);
      if (space.wallsFor({})) for (const { position } of movers) world.ensureOpen(position, position, 0.48);
    }
    for (const { unit, goal } of units) {
      expect(unit.status).toBe('arrived');
      expect(distance(unit.position, goal)).toBeLessThan(6);
    }
  });

  describe('a queue', () => {
    it('answers as the space does, within its budget', () => {
      const queue = new PathQueue(space, { expansions: 20 });
      const requests = TRIPS.map(([from, to]) => queue.request(from, to, { radius: 0.5 }));
      while (queue.size > 0) expect(queue.step()).toBeLessThanOrEqual(20);
      expect(requests.map(({ path }) => path)).toEqual(
        TRIPS.map(([from, to]) => space.findPath(from, to, { radius: 0.5 })),
      );
    });

    it('delivers only open paths while the doors swing', () => {
      const queue = new PathQueue(space, { expansions: 3 });
      let legs = 0;
      const onPath = ({ points }) => {
        for (const [a, b] of pairsOf(points)) world.ensureOpen(a, b);
        legs += pairsOf(points).length;
      };
      for (const [from, to] of TRIPS) queue.request(from, to, { onPath });
      for (let step = 0; queue.size > 0; step++) {
        expect(step).toBeLessThan(20_000);
        world.setShut('near', step % 7 < 3);
        queue.step();
      }
      expect(legs).toBeGreaterThan(TRIPS.length);
    });

    it('plans again for a follower whose start is covered while it waits', () => {
      const planner = new PathQueue(space);
      const hero = sendOff(work, { planner, position: at(20, 8), radius: 0 }, { snap: 0 });
      world.setShut('near', true);
      walk(hero, DT, () => planner.step());
      expectAt(hero, work);
    });

    it('plans for a follower, from a cache that edits empty', () => {
      const cache = new PathCache(space);
      const planner = new PathQueue(space, { expansions: 5, cache });
      for (const hall of ['near', 'far']) {
        const hero = sendOff(work, { planner });
        expect(hallOf(walk(hero, DT, () => planner.step()))).toBe(hall);
        expectAt(hero, work);
        world.setShut('near', true);
      }
    });
  });

  describe('a worker pool', () => {
    it('answers as the space does, after every edit', async () => {
      const pool = poolOf(space, 2);
      const options = { radius: 0.5, areaCosts: { toll: 2 }, partial: true };
      const ask = (finder) => TRIPS.map(([from, to]) => finder.findPath(from, to, options));
      for (const [door, isShut] of [
        ['far', false],
        ['near', true],
        ['far', true],
        ['near', false],
      ] as const) {
        world.setShut(door, isShut);
        expect(await Promise.all(ask(pool))).toStrictEqual(ask(space));
      }
    });

    it('plans for a crowd', async () => {
      const crowd = new Crowd(space, { planner: poolOf(space) });
      const unit = crowd.add({ position: home, speed: 8 });
      unit.moveTo(well);
      for (let step = 0; isUnderway(unit); step++) {
        if (step === 3) world.setShut('far', true);
        if (unit.status === 'planning') await pause(1);
        crowd.step(DT);
      }
      expect(unit.status).toBe('arrived');
      expect(distance(unit.position, well)).toBeLessThan(0.1);
    });
  });
});
