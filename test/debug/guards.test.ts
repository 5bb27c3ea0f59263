import { canSee, Grid, Random, World, type Point } from 'polku';
import { drawGuards, renderSvg } from 'polku/debug';
import { navMeshFromGrid } from 'polku/navmesh';
import { expect, test } from 'vitest';
import { at } from '../support/geometry.js';
import { itemsOf, namesOf, textsOf } from './layers.js';

const YARD = `\
............
...#........
.......##...
............
....#.......
............`;

function isInside(outline: Point[], { x, y }: Point): boolean {
  const crossings = outline.filter((from, index) => {
    const to = outline[(index + 1) % outline.length];
    return from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
  });
  return crossings.length % 2 === 1;
}

test.each([
  ['a cone', (grid) => grid, { sightRange: 7, viewAngle: 2 }],
  ['a cone and a near range on a navmesh', navMeshFromGrid, { sightRange: 7, viewAngle: 1, nearRange: 2.5 }],
  ['endless sight all round', (grid) => grid, { sightRange: Infinity }],
])('the view drawn for %s is what the guard can see', (_, spaceOf, vision) => {
  const space = spaceOf(Grid.fromText(YARD));
  const guard = new World({ space }).addGuard({ position: at(2.5, 3.2), heading: -0.2, ...vision });
  const [view] = itemsOf(drawGuards([guard]), 'view', 'polygons');
  const random = new Random(1);
  const points = Array.from({ length: 2000 }, () => at(random.between(0, 12), random.between(0, 6)));
  const seen = points.filter((point) => canSee(space, guard, point, guard.settings));
  const wrong = points.filter((point) => isInside(view, point) !== seen.includes(point));
  expect(seen.length).toBeGreaterThan(400);
  expect(wrong.length).toBeLessThan(20);
});

test('a rule of sight that casts no rays is followed too', () => {
  const world = new World({ space: Grid.fromText('...#..'), sightRule: 'bresenham' });
  const guard = world.addGuard({ position: at(0.5, 0.5), viewAngle: 0.01 });
  const [[end]] = itemsOf(drawGuards([guard]), 'view', 'polygons');
  expect(end.x).toBeGreaterThan(2.99);
  expect(end.x).toBeLessThan(4.01);
});

test('a guard shows its state, and where it last knew its target to be', () => {
  const world = new World({ space: Grid.fromText(YARD) });
  const target = world.addTarget({ position: at(9.5, 3.5) });
  const guard = world.addGuard({ position: at(1.5, 3.5), speed: 0 });
  const drawAfterSecond = () => {
    for (let step = 0; step < 10; step++) world.step(0.1);
    return drawGuards(world.guards.values());
  };
  const alert = drawAfterSecond();
  expect(itemsOf(alert, 'state:alert', 'circles')).toEqual([{ ...at(1.5, 3.5), radius: guard.radius }]);
  expect(itemsOf(alert, 'sighting', 'lines')).toEqual([[at(1.5, 3.5), at(9.5, 3.5)]]);
  expect(textsOf(alert, 'activity')).toEqual(['chase']);

  target.setPosition(at(11.5, 0.5));
  const evasion = drawAfterSecond();
  expect(namesOf(evasion)).toEqual(['view', 'last-known', 'state:evasion', 'heading', 'activity']);
  expect(itemsOf(evasion, 'last-known', 'circles')).toEqual([at(9.5, 3.5)]);
  expect(renderSvg(evasion)).toContain('data-layer="state:evasion"');
  expect(namesOf(drawGuards([guard], { cones: false, labels: false }))).toEqual([
    'last-known',
    'state:evasion',
    'heading',
  ]);
});

test('misuse is named', () => {
  const world = new World({ space: Grid.fromText(YARD) });
  world.addGuard({ position: at(1, 1) });
  expect(() => drawGuards(world as never)).toThrow(/guards must be a list of guards/);
  expect(() => drawGuards(world.guards as never)).toThrow(/guards\[0\] must be a Guard/);
  expect(() => drawGuards([], { cones: 1 as never })).toThrow(/cones/);
});

test('with `paths`, a guard shows the way that it has left to go', () => {
  const world = new World({ space: Grid.fromText(YARD) });
  const guard = world.addGuard({ position: at(7.5, 4.5) });
  world.makeNoise(at(7.5, 0.5), 20);
  for (let step = 0; step < 12; step++) world.step(0.05);
  const [way] = itemsOf(drawGuards([guard], { paths: true }), 'planned', 'lines');
  expect(way.length).toBeGreaterThan(2);
  expect([way[0], way.at(-1)]).toEqual([at(guard.position.x, guard.position.y), at(7.5, 0.5)]);
  expect(namesOf(drawGuards([guard]))).not.toContain('planned');
});
