import { expandLSystem, generatePlant, renderPlantSvg } from 'polku/generate';
import { expect, test } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { listOf } from '../support/property.js';

const draw = (settings) => generatePlant({ seed: 1, heading: 0, step: 1, thickness: 0, ...settings });

test('algae grow by the Fibonacci numbers', () => {
  const grow = (generations) => expandLSystem({ axiom: 'A', rules: { A: 'AB', B: 'A' }, generations });
  expect(grow(4)).toBe('ABAABABA');
  expect(listOf(9, (generations) => grow(generations).length)).toEqual([1, 2, 3, 5, 8, 13, 21, 34, 55]);
});

test('the Koch curve has its known length and height', () => {
  const { segments, bounds } = draw({ axiom: 'F', rules: { F: 'F+F--F+F' }, angle: Math.PI / 3 });
  expect(segments).toHaveLength(256);
  expect(bounds.x + bounds.width).toBeCloseTo(81, 9);
  expect(bounds.y).toBeCloseTo((-81 * Math.sqrt(3)) / 6, 9);
});

test('the dragon curve ends where it should, and never repeats an edge', () => {
  const { segments } = draw({
    axiom: 'F',
    rules: { F: 'F+G', G: 'F-G' },
    angle: Math.PI / 2,
    generations: 10,
  });
  const middles = segments.map(({ from, to }) => `${Math.round(from.x + to.x)},${Math.round(from.y + to.y)}`);
  expect(new Set(middles).size).toBe(1024);
  expect(Math.hypot(segments.at(-1).to.x, segments.at(-1).to.y)).toBeCloseTo(32, 9);
});

test('choices follow their weights', () => {
  const rules = { A: [{ to: 'x', weight: 3 }, { to: 'z', weight: 0 }, 'y'] };
  const symbols = expandLSystem({ seed: 1, axiom: 'A'.repeat(4000), rules });
  expect(symbols.replaceAll('y', '').length / 4000).toBeCloseTo(0.75, 1);
  expect(symbols).not.toContain('z');
});

test('a branch is shorter and thinner, and the turtle returns from it', () => {
  const { segments, leaves } = draw({ axiom: 'F[F*]fF', thickness: 4, taper: 0.5, shrink: 0.5 });
  expect(segments.map(({ from, to, width, depth }) => [from.x, to.x, width, depth])).toEqual([
    [0, 1, 4, 0],
    [1, 1.5, 2, 1],
    [2, 3, 4, 0],
  ]);
  expect(leaves).toMatchObject([{ x: 1.5, y: 0, angle: 0, size: 6 }]);
});

test.each(['tree', 'blossom', 'willow', 'pine', 'bush', 'fern'])(
  '%s repeats by seed, and lies in its bounds',
  (preset) => {
    const [first, second, third] = [7, 8, '7'].map((seed) =>
      generatePlant({ seed, preset, angle: undefined }),
    );
    expect(renderPlantSvg(third)).toBe(renderPlantSvg(first));
    expect(renderPlantSvg(second)).not.toBe(renderPlantSvg(first));
    const { x: left, y: top, width, height } = first.bounds;
    const [right, bottom] = [left + width, top + height];
    const points = [...first.segments.map(({ to }) => to), ...first.leaves];
    expect(first.leaves.length).toBeGreaterThan(50);
    expect(points.filter(({ x, y }) => !(x >= left && x <= right && y >= top && y <= bottom))).toEqual([]);
  },
);

test('a rule may be typed with spaces, line ends and any minus, and a seedling may be empty', () => {
  const grown = (rule, generations) => draw({ axiom: 'X', rules: { X: rule }, generations });
  expect(grown('\ufeffF [−X]\r\n\t[–X] ', 3)).toEqual(grown('F[-X][-X]', 3));
  expect(grown('FX', 0).segments).toEqual([]);
});

test('text stays text in the SVG', () => {
  const text = '"/><b>&\0';
  const svg = renderPlantSvg(draw({ axiom: 'F*', stemColor: text, leafColors: [text] }), {
    title: text,
    background: text,
  });
  expect(svg.split('&#34;/&#62;&#60;b&#62;&#38;\ufffd')).toHaveLength(5);
  expect(svg).not.toContain('<b>');
});

test('runaway systems and mistakes end in a clear error', () => {
  expectMisuse(
    () => draw({ axiom: 'F', rules: { F: 'FF' }, generations: 99 }),
    ['runs away', '20 or less'],
    'too-large',
  );
  expectMisuse(() => draw({ axiom: 'F[F' }), ['never closed']);
  expectMisuse(() => draw({ axiom: 'F]' }), ['closes no']);
  expectMisuse(() => draw({ axiom: 'A', rules: { A: 'B-A-B', B: [{ to: 'A+B+A' }] } }), ['draws']);
  expectMisuse(() => draw({ axiom: 'X', rules: { X: 'XX', Y: 'F' } }), ['blank', '"FG"', 'draws']);
  expectMisuse(() => draw({ axiom: 'F', rules: new Map([['F', 'FF']]) }), ['plain object']);
  expectMisuse(() => draw({ angle: 25 }), ['radians']);
  expectMisuse(() => draw({ axiom: 'F', rules: { FF: 'F' } }), ['one character']);
  expectMisuse(() => expandLSystem({ axiom: 'F', rules: { F: ['F', 'G'] } }), ['seed']);
});
