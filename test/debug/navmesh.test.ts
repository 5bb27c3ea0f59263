import { Random, traceSearch, type Point, type Shape } from 'polku';
import { boundsOf, drawSearch, drawSpace, type Drawing } from 'polku/debug';
import { NavMesh } from 'polku/navmesh';
import { expect, test } from 'vitest';
import { box } from '../support/crowds.js';
import { at, lengthOf, side } from '../support/geometry.js';
import { forAll, listOf, seeds } from '../support/property.js';
import { itemsOf, namesOf, textsOf } from './layers.js';

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const areaOf = (drawing: Drawing, name: string): number =>
  sum(itemsOf(drawing, name, 'polygons').map(([a, b, c]) => Math.abs(side(a, b, c)) / 2));
const yard = (obstacles: Shape[] = []): NavMesh =>
  NavMesh.fromShapes({ walkable: [box(0, 0, 100, 50)], obstacles });

test('each kind of ground covers its own area', () => {
  const mesh = yard([box(10, 10, 10, 10)]);
  mesh.addObstacle(box(30, 10, 10, 2), { walkable: false, opaque: false });
  mesh.addObstacle(box(50, 10, 10, 3), { opaque: true });
  mesh.addObstacle(box(70, 10, 10, 4), { area: 'swamp', costFactor: 3 });
  const drawing = drawSpace(mesh);
  const areas = ['floor', 'see-through', 'cover', 'cost', 'area:swamp'].map((name) => areaOf(drawing, name));
  expect(areas).toEqual([5000 - 100 - 20, 20, 30, 40, 40].map((area) => expect.closeTo(area, 2)));
  expect(textsOf(drawing, 'area-name')).toEqual(['swamp']);
  const [{ x, y }] = itemsOf(drawing, 'area-name', 'labels');
  expect([x > 70 && x < 80, y > 10 && y < 14]).toEqual([true, true]);
});

test('walls are drawn round the edge and the obstacles, and never between triangles, even after edits', () => {
  forAll(seeds, { count: 20 }, (seed) => {
    const random = new Random(seed);
    const crateAt = (slot: number): Shape => ({
      ...box(5 + 10 * (slot % 9) + random.between(0, 3), 5 + 10 * Math.floor(slot / 9), 3, 4),
      rotation: random.between(0, 3),
    });
    const mesh = yard(listOf(30, crateAt));
    mesh.moveObstacle(mesh.addObstacle(crateAt(31)), crateAt(34));
    expect(sum(itemsOf(drawSpace(mesh), 'wall', 'lines').map(lengthOf))).toBeCloseTo(300 + 31 * 14, 1);
  });
});

test('a backdrop frames the mesh, unless it is an overlay', () => {
  const { x, width } = boundsOf(drawSpace(yard()));
  expect([x < 0, x + width > 100]).toEqual([true, true]);
  expect(namesOf(drawSpace(yard(), { overlay: true }))).toEqual(['mesh', 'wall']);
});

test('a link is one line, with an arrow only if it is one-way', () => {
  const mesh = yard();
  const ends: Point[][] = [
    [at(5, 5), at(95, 5)],
    [at(5, 45), at(5, 25)],
  ];
  ends.forEach(([from, to], index) => mesh.addLink(from, to, { oneWay: index === 1 }));
  const drawing = drawSpace(mesh);
  expect(itemsOf(drawing, 'link', 'lines')).toEqual(ends);
  expect(itemsOf(drawing, 'link', 'arrows')).toMatchObject([{ x: 5, heading: -Math.PI / 2 }]);
});

test('a search is drawn as a tree from its start', () => {
  const search = traceSearch(yard([box(40, 10, 20, 30)]), at(5, 20), at(95, 25));
  search.step(Infinity);
  const lines = itemsOf(drawSearch(search), 'parent', 'lines');
  expect(lines).toHaveLength(search.nodes().length - 1);
  expect(lines).toContainEqual([at(5, 20), at(expect.closeTo(40, 2), expect.closeTo(10, 2))]);
});
