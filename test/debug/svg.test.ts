import { boundsOf, renderSvg, type Drawing, type DrawingLayer } from 'polku/debug';
import { expect, test } from 'vitest';
import { at } from '../support/geometry.js';

const VIEW = { x: 0, y: 0, width: 10, height: 10 };
const ROOM: DrawingLayer = { name: 'room', kind: 'boxes', color: '#123456', items: [VIEW] };

function labels(...items: [number, number, string][]): DrawingLayer {
  return {
    name: 'note',
    kind: 'labels',
    color: 'black',
    size: 10,
    items: items.map(([x, y, text]) => ({ x, y, text })),
  };
}

const valuesOf = (svg: string, attribute: string): string[] =>
  Array.from(svg.matchAll(new RegExp(` ${attribute}="([^"]*)"`, 'g')), ([, value]) => value);
const textsIn = (svg: string): string[] =>
  Array.from(svg.matchAll(/<text[^>]*>([^<]*)<\/text>/g), ([, text]) => text);
const tagsIn = (svg: string): string[] => Array.from(svg.matchAll(/<(\w+)/g), ([, tag]) => tag);
const decoded = (text: string): string => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

test('places are in world units, and line widths and dots in pixels', () => {
  const drawing: Drawing = [
    { ...ROOM, opacity: 0.5 },
    { name: 'way', kind: 'lines', color: 'red', width: 2, items: [[at(1, 1), at(2, 3)]] },
    { name: 'dots', kind: 'circles', color: 'red', size: 4, items: [at(5, 5), { x: 5, y: 5, radius: 2 }] },
  ];
  const svg = renderSvg(drawing, { view: VIEW, scale: 20 });
  expect(svg).toMatch(/^<svg [^>]*width="200" height="200" viewBox="0 0 10 10"/);
  expect(valuesOf(svg, 'data-layer')).toEqual(['room', 'way', 'dots']);
  expect(valuesOf(svg, 'd')).toEqual([
    'M0 0h10v10h-10z',
    'M1 1 2 3',
    'M4.8 5a0.2 0.2 0 0 1 0.4 0a0.2 0.2 0 0 1 -0.4 0M3 5a2 2 0 0 1 4 0a2 2 0 0 1 -4 0',
  ]);
  expect([valuesOf(svg, 'stroke-width'), valuesOf(svg, 'opacity')]).toEqual([['0.1'], ['0.5']]);
});

test.each([1e-6, 1, 1e9])('a world %d wide makes a picture of the same size', (side) => {
  const svg = renderSvg([{ ...ROOM, items: [{ x: -side, y: 3 * side, width: side, height: side / 2 }] }]);
  expect([valuesOf(svg, 'width')[0], valuesOf(svg, 'height')[0]]).toEqual(['824', '424']);
  expect(Number(/h([^v]+)v/.exec(valuesOf(svg, 'd')[0])?.[1]) / side).toBeCloseTo(1, 4);
});

test('nothing, a point and a level line all have bounds that can be shown', () => {
  const line = (...items: { x: number; y: number }[]): DrawingLayer => ({
    ...ROOM,
    kind: 'lines',
    width: 1,
    items: [items],
  });
  for (const drawing of [[], [line()], [line(at(3, 3))], [line(at(0, 3), at(9, 3))]]) {
    const view = boundsOf(drawing);
    expect(Math.min(view.width, view.height)).toBeGreaterThan(0);
    expect(renderSvg(drawing) + renderSvg(drawing, { view })).not.toMatch(/NaN|Infinity/);
  }
});

test("a user's text stays text", () => {
  const text = `Tom & "Jerry's" </text><b>inn</b> 🏠`;
  const svg = renderSvg([ROOM, { ...labels([5, 5, text]), name: text, color: text }], { background: text });
  expect(tagsIn(svg)).toEqual(['svg', 'rect', 'path', 'g', 'text']);
  expect(textsIn(svg).map(decoded)).toEqual([text]);
  expect(valuesOf(svg, 'data-layer').map(decoded)).toEqual(['room', text]);
  expect(valuesOf(svg, 'color').map(decoded)).toEqual([text, ROOM.color, text]);
});

test('characters that XML cannot hold are replaced', () => {
  expect(textsIn(renderSvg([labels([0, 0, 'a\u0000b\ud800'])]))).toEqual(['a\ufffdb\ufffd']);
});

test('a label is left out if it would cover an earlier one, and comes back on zooming in', () => {
  const drawing = [labels([5, 5, 'first']), labels([5.5, 5, 'second'], [5, 9, 'third'], [50, 5, 'outside'])];
  expect(textsIn(renderSvg(drawing, { view: VIEW, scale: 10 }))).toEqual(['first', 'third']);
  expect(textsIn(renderSvg(drawing, { view: VIEW, scale: 100 }))).toEqual(['first', 'second', 'third']);
});

test('labels of any size, in a picture of any size, are still kept apart', () => {
  const drawing = [labels([5, 5, 'first'], [5, 5, 'second'], [9, 9, 'third'])];
  expect(textsIn(renderSvg(drawing, { scale: 1e18 }))).toEqual(['first', 'third']);
  expect(textsIn(renderSvg([{ ...drawing[0], size: 1e5 } as DrawingLayer]))).toEqual(['first']);
});

test("a game's own objects count only for what is drawn of them", () => {
  const sprite = { x: 2, y: 2, width: 64, height: '100%', radius: 1, heading: 0, text: '' };
  const crate = { ...VIEW, radius: 50 };
  const marks = ['circles', 'arrows', 'labels'].map((kind) => ({ ...ROOM, kind, size: 3, items: [sprite] }));
  expect(boundsOf([{ ...ROOM, items: [crate] }, ...marks] as Drawing)).toEqual(VIEW);
});

test('the margin grows to hold a long name at the edge', () => {
  const [viewBox] = valuesOf(renderSvg([ROOM, labels([0, 5, 'a'.repeat(40)])], { scale: 10 }), 'viewBox');
  expect(parseFloat(viewBox)).toBeLessThan(-10);
});

test('what is out of view or too fine is left out, but a line across the view is not', () => {
  const items = [
    [at(-5, 5), at(15, 5)],
    [at(-5, -5), at(15, -5)],
  ];
  const drawing: Drawing = [{ name: 'fine', kind: 'lines', color: 'red', width: 1, minScale: 8, items }];
  expect(valuesOf(renderSvg(drawing, { view: VIEW, scale: 8 }), 'd')).toEqual(['M-5 5 15 5']);
  expect(valuesOf(renderSvg(drawing, { view: VIEW, scale: 7 }), 'd')).toEqual([]);
});

test('polygons are all wound one way, so that none cuts a hole in another', () => {
  const triangle = [at(0, 0), at(4, 0), at(0, 4)];
  const svg = renderSvg([{ ...ROOM, kind: 'polygons', items: [triangle, triangle.toReversed()] }]);
  expect(valuesOf(svg, 'd')).toEqual(['M0 0 4 0 0 4z'.repeat(2)]);
});
