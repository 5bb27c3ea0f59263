import { createLevel, levelCellToWorld, Random, screenToWorld, worldToLevelCell, worldToScreen } from 'polku';
import { describe, expect, test } from 'vitest';
import { distance } from '../../src/core/point.js';
import { cellOutline, worldBounds } from '../../src/level/cells.js';
import { checkLevel } from '../../src/level/check.js';
import { ensure, ensureClose } from '../support/assertions.js';
import { expectMisuse } from '../support/misuse.js';
import { listOf, times } from '../support/property.js';

const plain = (options = {}) => createLevel({ width: 5, height: 4, values: new Uint8Array(20), ...options });
const levelWith = (layout) => ({
  ...plain(),
  cellWidth: 12,
  cellHeight: 10,
  origin: { x: -24, y: 30 },
  layout,
});
const DIAMONDS = { tileWidth: 64, tileHeight: 32, screenOrigin: { x: 100, y: 7 } };
const STAGGERS = ['x', 'y'].flatMap((axis) => ['odd', 'even'].map((index) => ({ axis, index })));
const LAYOUTS = [
  { kind: 'orthogonal' },
  { kind: 'oblique', skewX: 4, skewY: -3 },
  { kind: 'isometric', ...DIAMONDS },
  ...STAGGERS.map((stagger) => ({ kind: 'staggered', ...DIAMONDS, ...stagger })),
  ...STAGGERS.map((stagger) => ({ kind: 'hexagonal', side: 4, ...stagger })),
];

describe.each(LAYOUTS)('$kind $axis $index', (layout) => {
  const level = levelWith(layout);

  test('every position is inside the outline of its cell, and comes back from the screen', () => {
    const random = new Random(3);
    times(2000, () => {
      const point = { x: random.between(-100, 100), y: random.between(-100, 100) };
      const cell = worldToLevelCell(level, point);
      const corners = cellOutline(level, cell.x, cell.y);
      const isInside = corners.every((to, index) => {
        const from = corners.at(index - 1);
        return (to.x - from.x) * (point.y - from.y) >= (to.y - from.y) * (point.x - from.x);
      });
      ensure(
        isInside && Number.isInteger(cell.x) && Number.isInteger(cell.y),
        'it is in its cell',
        point,
        cell,
      );
      ensureClose(
        distance(worldToLevelCell(level, levelCellToWorld(level, cell)), cell),
        0,
        'the drift of a cell',
      );
      ensureClose(
        distance(screenToWorld(level, worldToScreen(level, point)), point),
        0,
        'the drift of a point',
      );
    });
  });

  test('the bounds touch the outermost corners', () => {
    const corners = listOf(20, (at) => cellOutline(level, at % 5, Math.floor(at / 5))).flat();
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    expect(worldBounds(level)).toEqual({
      left: Math.min(...xs),
      top: Math.min(...ys),
      right: Math.max(...xs),
      bottom: Math.max(...ys),
    });
  });
});

test('staggered diamonds that share a side on screen are neighbouring squares in the world', () => {
  const level = levelWith({ kind: 'staggered', ...DIAMONDS, axis: 'y', index: 'odd' });
  const centre = levelCellToWorld(level, { x: 2, y: 1 });
  const steps = [
    [2, 0],
    [3, 0],
    [3, 2],
    [2, 2],
  ]
    .map(([x, y]) => levelCellToWorld(level, { x, y }))
    .map(({ x, y }) => [x - centre.x, y - centre.y]);
  expect(steps).toEqual([
    [-12, 0],
    [0, -10],
    [12, 0],
    [0, 10],
  ]);
});

test('an oblique row is moved right by skewX, and a column down by skewY', () => {
  const level = levelWith({ kind: 'oblique', skewX: 4, skewY: -3 });
  expect(worldToScreen(level, { x: 24, y: 10 })).toEqual({ x: 28, y: 4 });
});

test('createLevel numbers objects, lists their layers, and keeps none of them', () => {
  const objects = [
    { type: 'key', x: 1, y: 1, properties: { lock: 1 } },
    { type: 'tree', x: 2, y: 2, id: 7, layer: 'plants' },
  ];
  const level = plain({ objects });
  objects[0].properties.lock = 2;
  expect(level.layers.map(({ id, name }) => [id, name])).toEqual([
    [1, 'ground'],
    [2, 'objects'],
    [3, 'plants'],
  ]);
  expect(level.objects).toMatchObject([
    { id: 8, layerId: 2, properties: { lock: 1 } },
    { id: 7, layerId: 3, rotation: 0 },
  ]);
});

test.each([
  ['level.width', (level) => (level.width = 0)],
  ['level.layout.kind', (level) => (level.layout = { kind: 'round' })],
  ['level.layout.axis', (level) => (level.layout = { kind: 'hexagonal', side: 1 })],
  ['level.layout.skewX', (level) => (level.layout = { kind: 'oblique', skewX: 1, skewY: 1 })],
  ['level.layers[0].values.length', (level) => (level.layers[0].width = 3)],
  [
    'level.layers[0].legend[1].surface.costFactor',
    (level) => (level.layers[0].legend[1].surface.costFactor = -1),
  ],
  ['level.objects[0].x', (level) => (level.objects[0].x = NaN)],
  ['level.objects[0].shape.kind', (level) => (level.objects[0].shape = {})],
  ['the id 1', (level) => level.objects.push(level.objects[0])],
  ['level.tilesets', (level) => delete level.tilesets],
])('a hand-made level is refused for %s', (name, spoil) => {
  const level = plain({ objects: [{ type: 'start', x: 0, y: 0 }] });
  spoil(level);
  expectMisuse(() => checkLevel(level), [name]);
});
