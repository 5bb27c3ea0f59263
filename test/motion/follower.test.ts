import { Follower, Grid, PolkuError } from 'polku';
import { describe, expect, test, vi } from 'vitest';
import { at, distance, lengthOf, pairsOf } from '../support/geometry.js';
import { copyOf, depthInWalls, walk } from '../support/movers.js';
import { times } from '../support/property.js';
import { sketch } from '../support/sketch.js';

const openGround = () => new Grid({ width: 200, height: 200, origin: at(-100, -100) });
const near = ({ x, y }) => at(expect.closeTo(x, 6), expect.closeTo(y, 6));

describe('a route of its own', () => {
  test('a fast mover carries its stride round a corner, and does not overshoot', () => {
    const onArrive = vi.fn();
    const hero = new Follower(openGround(), { position: at(0, 0), speed: 30, onArrive });
    hero.follow([at(0, 0), at(45, 0), at(45, 40)]);
    expect(walk(hero, 1).slice(1)).toEqual([at(30, 0), at(45, 15), at(45, 40)]);
    times(3, () => hero.step(1));
    expect([hero.status, hero.velocity, onArrive.mock.calls.length]).toEqual(['arrived', at(0, 0), 1]);
  });

  test('one that crosses itself is walked point by point', () => {
    const route = [at(0, 0), at(10, 0), at(10, 4), at(5, 4), at(5, -3)];
    const hero = new Follower(openGround(), { position: at(0, 0), speed: 2, radius: 0.5 });
    hero.follow(route);
    const trail = walk(hero, 0.25);
    expect(lengthOf(trail)).toBeCloseTo(26, 9);
    expect([0, 20, 28, 38, 52].map((step) => trail[step])).toEqual(route.map(near));
  });

  test('a shut leg gets a detour, and a point out of reach ends the walk', () => {
    const { grid } = sketch('..#..#./..#..#./.....#.');
    const hero = new Follower(grid, { position: at(0.5, 0.5), radius: 0.4 });
    hero.follow([at(4.5, 0.5), at(3.5, 0.5), at(6.5, 0.5), at(0.5, 0.5)]);
    const trail = walk(hero, 0.05);
    expect(Math.max(...trail.map((point) => depthInWalls(grid, point, 0.4)))).toBeLessThan(1e-6);
    expect(trail.some((point) => distance(point, at(3.5, 0.5)) < 0.05)).toBe(true);
    expect([hero.status, hero.position]).toEqual(['blocked', near(at(4.6, 0.5))]);
  });

  test('is copied, and may be a path with links', () => {
    const { grid } = sketch('..#..');
    grid.addCellLink(at(1, 0), at(3, 0));
    const path = grid.findPath(at(0.5, 0.5), at(4.5, 0.5));
    const hero = new Follower(grid, { position: at(0.5, 0.5) });
    hero.follow(path);
    path.points.at(-1).x = 0;
    expect(walk(hero, 0.5).map(({ x }) => x)).toEqual([0.5, 1, 3.5, 4, 4.5]);
  });
});

describe('its gait', () => {
  const speedsOf = (trail, dt) => pairsOf(trail).map(([a, b]) => distance(a, b) / dt);

  test('it speeds up and brakes within its acceleration', () => {
    const hero = new Follower(openGround(), { position: at(0, 0), speed: 10, acceleration: 5 });
    hero.moveTo(at(40, 0));
    const speeds = [0, ...speedsOf(walk(hero, 0.02), 0.02), 0];
    expect(Math.max(...speeds)).toBeCloseTo(10, 6);
    expect(Math.max(...pairsOf(speeds).map(([a, b]) => Math.abs(a - b) / 0.02))).toBeLessThan(5 * 1.3);
    expect(speeds.length * 0.02).toBeCloseTo(6, 0);
    expect(hero.position).toEqual(at(40, 0));
  });

  test('it slows over the last stretch only, and still gets there', () => {
    const hero = new Follower(openGround(), { position: at(0, 0), speed: 4, slowingDistance: 8 });
    hero.moveTo(at(20, 0));
    const speeds = speedsOf(walk(hero), 0.1);
    expect(speeds.slice(0, 30)).toEqual(Array(30).fill(expect.closeTo(4, 6)));
    expect(pairsOf(speeds.slice(31)).every(([a, b]) => b < a)).toBe(true);
    expect(speeds.at(-1)).toBeLessThan(0.5);
    expect(hero.position).toEqual(at(20, 0));
  });

  test('its stop distance is measured along the way, so it does not stop behind a wall', () => {
    const { grid } = sketch('.#./.#./.#./...');
    const hero = new Follower(grid, { position: at(0.5, 0.5), radius: 0.5, stopDistance: 2.5 });
    hero.moveTo(at(2.5, 0.5));
    walk(hero);
    expect([hero.status, hero.position]).toEqual(['arrived', near(at(2.5, 3))]);
  });

  test('its heading turns the short way, no faster than its turn rate', () => {
    const hero = new Follower(openGround(), { position: at(0, 0), heading: 3, turnRate: 1 });
    hero.moveTo(at(-10, -10));
    const headings = [];
    walk(hero, 0.1, () => headings.push(hero.heading));
    const turns = pairsOf(headings).map(([a, b]) => (b - a + 4 * Math.PI) % (2 * Math.PI));
    expect(Math.max(...turns)).toBeCloseTo(0.1, 9);
    expect(hero.heading).toBeCloseTo((-3 * Math.PI) / 4, 9);
  });

  test('its speed can be changed, and it can be stopped', () => {
    const hero = new Follower(openGround(), { position: at(0, 0), speed: 0 });
    hero.moveTo(at(0, 10));
    hero.step(1);
    hero.speed = 3;
    hero.step(1);
    expect([hero.position, hero.velocity, hero.heading]).toEqual([near(at(0, 3)), at(0, 3), Math.PI / 2]);
    hero.stop();
    hero.step(1);
    expect([hero.status, hero.position, hero.velocity]).toEqual(['idle', near(at(0, 3)), at(0, 0)]);
  });
});

describe('links', () => {
  function atLink(options = {}) {
    const { grid } = sketch('...#...');
    const id = grid.addCellLink(at(2, 0), at(4, 0));
    const onLink = vi.fn();
    const hero = new Follower(grid, { position: at(0.5, 0.5), onLink, ...options });
    hero.moveTo(at(6.5, 0.5));
    return { grid, id, hero, onLink };
  }

  test('it waits at one if asked, tells once, and goes on when resumed', () => {
    const { hero, id, onLink } = atLink({ pauseAtLinks: true });
    times(50, () => hero.step(0.1));
    expect(onLink.mock.calls).toEqual([[{ id, from: at(2.5, 0.5), to: at(4.5, 0.5) }]]);
    expect([hero.position, hero.velocity, hero.link.id]).toEqual([at(2.5, 0.5), at(0, 0), id]);
    hero.setPosition(at(3.5, 0.5));
    hero.resume();
    expect([hero.position, hero.link]).toEqual([at(4.5, 0.5), undefined]);
    walk(hero);
    expect(hero.position).toEqual(at(6.5, 0.5));
  });

  test('it does not take one that has been removed', () => {
    const { grid, id, hero } = atLink();
    hero.step(0.5);
    grid.removeLink(id);
    walk(hero);
    expect([hero.status, hero.position.x]).toEqual(['blocked', expect.closeTo(3, 4)]);
  });

  test('a body waits until the game has carried it across', () => {
    const { hero, onLink } = atLink();
    const body = at(0.5, 0.5);
    times(100, (step) => {
      if (step === 50) body.x = hero.link.to.x;
      hero.step(0.1, body);
      body.x += hero.velocity.x * 0.1;
    });
    expect([hero.status, body.x, onLink.mock.calls.length]).toEqual(['arrived', expect.closeTo(6.5, 1), 1]);
  });
});

describe('misuse', () => {
  const make = (options) => () => new Follower(openGround(), { position: at(0, 0), ...options });
  const use = (action) => () => action(make({})());
  const followLinks = (...links) =>
    use((hero) => hero.follow({ points: [at(0, 0), at(1, 0), at(2, 0)], links }));
  test.each([
    ['space', () => new Follower(undefined, { position: at(0, 0) })],
    ['options', () => new Follower(openGround(), undefined)],
    ['position.x', make({ position: at(NaN, 0) })],
    ['speed', make({ speed: -1 })],
    ['radius', make({ radius: Infinity })],
    ['acceleration', make({ acceleration: 0 })],
    ['turnRate', make({ turnRate: NaN })],
    ['onArrive', make({ onArrive: 'later' })],
    ['planner', make({ planner: { space: openGround() } })],
    ['speed', use((hero) => (hero.speed = NaN))],
    ['dt', use((hero) => hero.step(-1))],
    ['body.y', use((hero) => hero.step(1, { x: 0 }))],
    ['goal', use((hero) => hero.moveTo(null))],
    ['snap', use((hero) => hero.moveTo(at(1, 1), { snap: -1 }))],
    ['route[1].x', use((hero) => hero.follow([at(0, 0), {}]))],
    ['route', use((hero) => hero.follow({ cells: [] }))],
    ['route.links[0].index', followLinks({ index: 2, id: 1 })],
    ['route.links[1].index', followLinks({ index: 1, id: 1 }, { index: 0, id: 2 })],
    ['route.links[0].id', followLinks({ index: 0 })],
  ])('a bad %s is named', (name, action) => {
    expect(action).toThrow(PolkuError);
    expect(action).toThrow(`${name} must be`);
  });

  test('a rejected order changes nothing, and no input is kept', () => {
    const [position, goal] = [at(0, 0), at(3, 0)];
    const hero = new Follower(openGround(), { position });
    hero.moveTo(goal);
    expect(() => hero.moveTo(at(9, 9), { radius: -1 })).toThrow(PolkuError);
    goal.x = 50;
    walk(hero);
    expect([copyOf(hero.position), position]).toEqual([at(3, 0), at(0, 0)]);
  });
});
