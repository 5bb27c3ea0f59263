import { canSee, Follower, Grid, Guard, loudnessAt, Memory, Random } from 'polku';
import { expect, test } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { forAll, listOf, seeds, times } from '../support/property.js';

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

test('memory agrees with a plain record, with few in sight or many, and on a clock that may go back', () => {
  forAll(seeds, { count: 40, mustSee: ['few', 'many'] }, (seed, saw) => {
    const random = new Random(seed);
    const [memory, record] = [new Memory(), new Map()];
    const ids = listOf(14, (id) => id);
    const position = { x: 1, y: 2 };
    const see = (time) => {
      const share = random.next();
      const seen = ids.filter(() => random.next() < share);
      saw(seen.length > 8 ? 'many' : 'few');
      memory.see(
        seen.map((id) => ({ id, position })),
        time,
      );
      for (const [id, known] of record) if (!seen.includes(id)) known.visibleSince = undefined;
      for (const id of seen) record.set(id, { id, time, visibleSince: record.get(id)?.visibleSince ?? time });
    };
    const hear = (time, id) => {
      memory.hear(id, position, time);
      if (record.get(id)?.visibleSince === undefined) record.set(id, { id, time, visibleSince: undefined });
    };
    const forget = (_, id) => (memory.forget(id), record.delete(id));
    const forgetBefore = (time) => {
      memory.forgetBefore(time - 2);
      for (const [id, known] of record) if (known.time < time - 2) record.delete(id);
    };
    for (let step = 0; step < 50; step++) {
      random.pick([see, hear, forget, forgetBefore])(step + random.between(-3, 3), random.pick(ids));
      const expected = [...record.values()];
      expect([...memory].map(({ id, time, visibleSince }) => ({ id, time, visibleSince }))).toEqual(expected);
      expect(ids.map((id) => memory.get(id)?.isVisible)).toEqual(
        ids.map((id) => record.get(id) && record.get(id).visibleSince !== undefined),
      );
      expect(memory.size).toBe(record.size);
    }
  });
});

test('a guard asks for its targets by itself, and of equally near ones goes for the lowest id', () => {
  const grid = new Grid({ width: 9, height: 1 });
  const twins = [7, 1].map((x) => ({ id: x, position: { x: x + 0.5, y: 0.5 } }));
  for (const order of [twins, twins.toReversed()]) {
    const mover = new Follower(grid, { position: { x: 4.5, y: 0.5 } });
    const targets = (viewer) => (viewer === guard ? order : []);
    const guard = new Guard({ space: grid, mover, targets, reactionTime: 0 });
    guard.step(0);
    guard.look();
    expect(guard.focus.id).toBe(1);
  }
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
