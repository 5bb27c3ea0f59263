import { Grid, World } from 'polku';
import { NavMesh } from 'polku/navmesh';
import { describe, expect, test } from 'vitest';
import { distance } from '../support/geometry.js';
import { listOf, times } from '../support/property.js';
import { DT, SPACES, stageOf } from './stage.js';

const CORRIDOR = `
  .....##########
  P.....A.....B..
  .....##########`;

const SHORE = listOf(9, () => '......~.....').join('\n');

/** How far the most restless of some guards walks in ten seconds. */
function unrest({ run }, guards) {
  const speeds = run(10, () => guards.map(({ mover }) => Math.hypot(mover.velocity.x, mover.velocity.y)));
  return Math.max(...guards.map((_, index) => speeds.reduce((sum, each) => sum + each[index] * DT, 0)));
}

describe.each(SPACES)('guards in each other’s way, on %s', (_, makeSpace) => {
  test('get back to their posts in a corridor, whatever order a chase has left them in', () => {
    times(12, (seed) => {
      const { world, at, run } = stageOf(CORRIDOR, makeSpace, { seed });
      const guards = [at.A, at.B].map((position) => world.addGuard({ position }));
      const player = world.addTarget({ position: at.P });
      run(10);
      player.isHidden = true;
      run(50);
      for (const guard of guards)
        expect(distance(guard.position, guard.post), `seed ${seed}`).toBeLessThan(0.5);
    });
  });

  test('trade posts in one, and patrol past a guard that cannot move', () => {
    const { world, at, run, until } = stageOf(CORRIDOR, makeSpace);
    const [first, second] = [at.A, at.B].map((position) => world.addGuard({ position }));
    [first.post, second.post] = [at.B, at.A];
    run(40);
    expect(distance(first.position, at.B) + distance(second.position, at.A)).toBeLessThan(0.5);
    second.configure({ speed: 0 });
    first.configure({ route: [at.P, at.B] });
    until(() => distance(first.position, at.P) < 0.1);
  });

  test('go back to a post that they were pushed away from', () => {
    const { world, run } = stageOf('.'.repeat(30), makeSpace);
    const [pushed, pusher] = [9.5, 5.5].map((x) => world.addGuard({ position: { x, y: 0.5 } }));
    pushed.post = { x: 11.5, y: 0.5 };
    run(4);
    pusher.post = { x: 25.5, y: 0.5 };
    run(40);
    for (const guard of [pushed, pusher]) expect(distance(guard.position, guard.post)).toBeLessThan(0.5);
  });

  test('come to rest round a post that they share', () => {
    const stage = stageOf(SHORE, makeSpace);
    const guards = listOf(14, () => stage.world.addGuard({ position: { x: 3, y: 4 } }));
    stage.run(40);
    expect(unrest(stage, guards)).toBeLessThan(0.5);
  });

  test('come to rest on the shore before a target that they cannot reach', () => {
    const stage = stageOf(SHORE, makeSpace);
    stage.world.addTarget({ position: { x: 9, y: 5 } });
    const guards = [3, 4, 5].map((y) => stage.world.addGuard({ position: { x: 2, y } }));
    stage.run(30);
    expect(guards.map(({ activity }) => activity)).toEqual(['chase', 'chase', 'chase']);
    expect(unrest(stage, guards)).toBeLessThan(0.5);
  });

  test('step apart, though they start on one spot and within reach', () => {
    const { world, run } = stageOf(SHORE, makeSpace);
    world.addTarget({ position: { x: 3, y: 4 } });
    const guards = listOf(6, () => world.addGuard({ position: { x: 3.5, y: 4 }, reactionTime: 0 }));
    run(10);
    const gaps = guards.flatMap((one, index) =>
      guards.slice(index + 1).map((other) => distance(one.position, other.position)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(0.75);
  });

  test.each([0, 0.4])('step out of a wall that they start in, with radius %d', (radius) => {
    const { world, until } = stageOf('...\n.#.\n...', makeSpace);
    world.addTarget({ position: { x: 2.5, y: 0.5 } });
    const guard = world.addGuard({ position: { x: 1.8, y: 1.5 }, radius });
    until(() => guard.activity === 'melee', 5);
  });
});

test('a hairpin turn is not taken for being stuck', () => {
  const space = NavMesh.fromShapes({
    walkable: [{ kind: 'box', x: 0, y: 0, width: 30, height: 60 }],
    obstacles: [
      {
        kind: 'line',
        points: [
          { x: 10, y: -1 },
          { x: 10, y: 26.5 },
        ],
      },
    ],
  });
  const world = new World({ space });
  const guard = world.addGuard({ position: { x: 9.9, y: 25 }, radius: 0, variation: 0 });
  world.makeNoise({ x: 10.1, y: 1 }, 100);
  expect(Math.min(...listOf(700, () => (world.step(DT), guard.position.y)))).toBe(1);
});

test('a guard crosses a link to get at a target that it sees', () => {
  const space = Grid.fromText(SHORE, { legend: { '~': { walkable: false, opaque: false } } });
  space.addCellLink({ x: 5, y: 0 }, { x: 7, y: 0 });
  const world = new World({ space });
  world.addTarget({ position: { x: 9, y: 5 } });
  const guard = world.addGuard({ position: { x: 3, y: 5 } });
  times(300, () => world.step(DT));
  expect(guard.activity).toBe('melee');
});
