import { renderCanvas, type CanvasContext, type Drawing } from 'polku/debug';
import { expect, test } from 'vitest';
import { at } from '../support/geometry.js';

type Matrix = ReturnType<CanvasContext['getTransform']>;

/** What was painted, in the canvas's own pixels. */
interface Mark {
  color: unknown;
  alpha: number;
  places: number[][];
  width?: number;
  dashes?: number[];
  text?: string;
}

/** A canvas of 200 by 100 that lists what is painted on it. */
function recorder(camera: Partial<Matrix> = {}): { context: CanvasContext; marks: Mark[] } {
  const marks: Mark[] = [];
  const saved: (() => void)[] = [];
  let matrix: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0, ...camera };
  let dashes: number[] = [];
  let places: number[][] = [];
  const zoom = (): number => Math.hypot(matrix.a, matrix.b);
  const place = (x: number, y: number): number[] => [
    matrix.a * x + matrix.c * y + matrix.e,
    matrix.b * x + matrix.d * y + matrix.f,
  ];
  const context: CanvasContext = {
    canvas: { width: 200, height: 100 },
    ...{
      fillStyle: 'pink',
      strokeStyle: 'pink',
      globalAlpha: 1,
      lineWidth: 1,
      lineCap: 'butt',
      lineJoin: 'miter',
    },
    ...{ font: '10px serif', textAlign: 'start', textBaseline: 'alphabetic' },
    save() {
      const before = { settings: { ...context }, matrix, dashes };
      saved.push(() => {
        Object.assign(context, before.settings);
        ({ matrix, dashes } = before);
      });
    },
    restore: () => saved.pop()?.(),
    getTransform: () => matrix,
    setTransform: (a, b, c, d, e, f) => (matrix = { a, b, c, d, e, f }),
    setLineDash: (segments) => (dashes = segments),
    beginPath: () => (places = []),
    moveTo: (x, y) => places.push(place(x, y)),
    lineTo: (x, y) => places.push(place(x, y)),
    rect: (x, y, width, height) => places.push(place(x, y), place(x + width, y + height)),
    arc: (x, y, radius) => places.push([...place(x, y), radius * zoom()]),
    fill: () => marks.push({ color: context.fillStyle, alpha: context.globalAlpha, places }),
    stroke() {
      const line = { width: context.lineWidth * zoom(), dashes: dashes.map((length) => length * zoom()) };
      marks.push({ color: context.strokeStyle, alpha: context.globalAlpha, places, ...line });
    },
    fillText: (text, x, y) =>
      marks.push({ color: context.fillStyle, alpha: context.globalAlpha, places: [place(x, y)], text }),
    strokeText: () => undefined,
  };
  return { context, marks };
}

const DRAWING: Drawing = [
  { name: 'room', kind: 'boxes', color: 'tan', opacity: 0.5, items: [{ x: 0, y: 0, width: 10, height: 10 }] },
  { name: 'leap', kind: 'lines', color: 'red', width: 2, dashed: true, items: [[at(1, 1), at(2, 3)]] },
  { name: 'walk', kind: 'lines', color: 'blue', width: 3, items: [[at(2, 3), at(4, 3)]] },
  { name: 'dots', kind: 'circles', color: 'green', size: 4, items: [at(5, 5), at(500, 5)] },
  { name: 'note', kind: 'labels', color: 'black', size: 10, rise: 6, items: [{ x: 5, y: 5, text: '<inn>' }] },
];

test("the context's transform is the camera, and sizes in pixels do not zoom", () => {
  const { context, marks } = recorder({ a: 8, d: 8, e: 20, f: 10 });
  renderCanvas(context, DRAWING);
  expect(marks.map(({ color, places }) => [color, ...places])).toEqual([
    ['tan', [20, 10], [100, 90]],
    ['red', [28, 18], [36, 34]],
    ['blue', [36, 34], [52, 34]],
    ['green', [64, 50], [60, 50, 4]],
    ['black', [60, 44]],
  ]);
  expect(marks.slice(1, 3)).toMatchObject([
    { width: 2, dashes: [4, 6] },
    { width: 3, dashes: [] },
  ]);
  expect(marks[4].text).toBe('<inn>');
});

test('a view is centred in the canvas, whatever the transform', () => {
  const { context, marks } = recorder({ a: 3, e: 999 });
  renderCanvas(context, DRAWING, { view: { x: 0, y: 0, width: 10, height: 10 } });
  expect(marks[0].places).toEqual([
    [50, 0],
    [150, 100],
  ]);
});

test('a turned camera shows what is in its view', () => {
  const { context, marks } = recorder({ a: 0, b: 4, c: -4, d: 0, e: 100 });
  renderCanvas(context, DRAWING);
  expect([marks[3].places.at(-1), marks[4].places]).toEqual([[80, 20, 4], [[80, 14]]]);
});

test('a pixel ratio widens lines and lifts labels, but moves nothing else', () => {
  const { context, marks } = recorder({ a: 8, d: 8 });
  renderCanvas(context, DRAWING, { pixelRatio: 2 });
  expect([marks[1].width, marks[3].places.at(-1), marks[4].places]).toEqual([4, [40, 40, 8], [[40, 28]]]);
});

test("it paints at the context's alpha, and leaves its settings as they were", () => {
  const { context, marks } = recorder({ a: 8, d: 8 });
  context.globalAlpha = 0.5;
  const before = [{ ...context }, context.getTransform()];
  renderCanvas(context, DRAWING);
  expect(marks.map(({ alpha }) => alpha)).toEqual([0.25, 0.5, 0.5, 0.5, 0.5]);
  expect([{ ...context }, context.getTransform()]).toEqual(before);
});

test('a camera with no zoom paints nothing, and nor does a drawing with a bad last layer', () => {
  const flat = recorder({ a: 0, d: 0 });
  renderCanvas(flat.context, DRAWING);
  const { context, marks } = recorder();
  expect(() => renderCanvas(context, [...DRAWING, { ...DRAWING[0], opacity: 2 }])).toThrow(
    'drawing[5].opacity',
  );
  expect([flat.marks, marks]).toEqual([[], []]);
});
