import { canSee, Follower, Grid, Guard, loudnessAt, Memory, Random } from 'polku';
import { expect, test } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { forAll, seeds, times } from '../support/property.js';

const OPEN = { hasLineOfSight: () => true };

test('a view cone holds the points whose dot product says so', () => {
  forAll(seeds, { count: 500, mustSee: ['true', 'false'] }, (seed, saw) => {
    const random = new Random(seed);
    const place = () => ({ x: random.between(-5, 5), y: random.between(-5, 5) });
    const [position, point, heading] = [place(), place(), random.between(-10, 10)];
    const vision = {
      sightRange: random.between(0, 12),
      viewAngle: random.between(0, 2 * Math.PI),
      nearRange: 2,
    };
    const [dx, dy] = [point.x - position.x, point.y - position.y];
    const gap = Math.hypot(dx, dy);
    const isAhead = dx * Math.cos(heading) + dy * Math.sin(heading) >= gap * Math.cos(vision.viewAngle / 2);
    const isSeen = canSee(OPEN, { position, heading }, point, vision);
    saw(String(isSeen));
    expect(isSeen).toBe(gap <= vision.sightRange && (isAhead || gap <= 2));
    expect(canSee({ hasLineOfSight: () => false }, { position, heading }, point)).toBe(false);
  });
});

test('memory keeps where and when each target was last seen or heard', () => {
  const memory = new Memory();
  const thief = { id: 4, position: { x: 0, y: 0 } };
  memory.see([thief], 1);
  thief.position.x = 3;
  expect(memory.get(4).position).toEqual({ x: 0, y: 0 });
  memory.see([thief], 3);
  memory.hear(4, { x: 9, y: 9 }, 3.5);
  const sighting = { position: { x: 3, y: 0 }, velocity: { x: 1.5, y: 0 }, time: 3, sense: 'sight' };
  expect(memory.get(4)).toMatchObject({ ...sighting, isVisible: true, visibleSince: 1 });
  memory.see([], 4);
  expect(memory.get(4)).toMatchObject({ ...sighting, isVisible: false, visibleSince: undefined });
  memory.hear(4, { x: 9, y: 9 }, 5);
  memory.hear(7, { x: 1, y: 1 }, 6);
  expect(memory.get(4)).toMatchObject({ position: { x: 9, y: 9 }, time: 5, sense: 'hearing' });
  memory.forgetBefore(6);
  expect([...memory].map(({ id }) => id)).toEqual([7]);
  expectMisuse(() => memory.see([{ id: 1, position: { x: NaN, y: 0 } }], 7), ['position.x']);
});

test("a guard works with the game's own entities and physics, and no world", () => {
  const grid = Grid.fromText('..........\n########..\n..........');
  const body = { x: 0.5, y: 0.5 };
  const hero = { id: 1, position: { x: 0.5, y: 2.5 } };
  const mover = new Follower(grid, { position: body, radius: 0.3 });
  const events = [];
  const guard = new Guard({
    space: grid,
    mover,
    targets: () => [hero],
    onEvent: (event) => events.push(event),
  });
  const run = (steps: number) =>
    times(steps, () => {
      guard.step(0.05);
      mover.step(0.05, body);
      body.x += mover.velocity.x * 0.05;
      body.y += mover.velocity.y * 0.05;
    });
  run(20);
  expect(guard.state).toBe('normal');
  guard.hear({
    position: hero.position,
    loudness: loudnessAt(grid, { position: hero.position, range: 30 }, body),
  });
  run(300);
  expect(events.at(-1)).toEqual({ type: 'attack', kind: 'melee', targetId: 1, position: hero.position });
  expect(body.y).toBeGreaterThan(2);
});
