import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../../studio/generate/recipe/link.js';
import { numberOrText } from '../../../studio/generate/recipe/settings.js';

const FIXTURES = JSON.parse(readFileSync(new URL('./links-v1.json', import.meta.url), 'utf8'));

test.each(FIXTURES)('version 1 reads and writes $link', ({ link, recipe }) => {
  expect(readLink(link)).toEqual(recipe);
  expect(writeLink(recipe)).toBe(link);
});

test('any values come back as they were, and a browser leaves the link as it is', () => {
  const tricky = fc.constantFrom(
    '7',
    '007',
    'true',
    'null',
    '',
    '"',
    '[',
    '{}',
    'a+b c',
    '%',
    '\ud800',
    'x&v=2',
  );
  const value = fc.oneof(tricky, fc.string({ unit: 'binary' }), fc.jsonValue({ maxDepth: 3 }));
  const group = fc.dictionary(fc.oneof(fc.constantFrom('F', '__proto__', 'a.b', '+'), fc.string()), value);
  const settings = fc.record({ seed: value, axiom: value, rules: group });
  fc.assert(
    fc.property(settings, (given) => {
      const link = writeLink({ generator: 'plant', settings: given });
      expect(new URL(link, 'https://example.com').hash).toBe(link);
      expect(JSON.stringify(readLink(link).settings)).toBe(JSON.stringify(given));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each(FIXTURES)('every cut of $link is noticed', ({ link }) => {
  for (let length = '#generate?'.length; length < link.length; length++)
    expect(() => readLink(link.slice(0, length))).toThrow(/damaged/);
});

test.each([
  ['generator=cave&seed=7&v=2', /version 2, newer/],
  ['a.b.c=%&v=2', /version 2, newer/],
  ['generator=maze&seed=7&v=1', /generator must be one of terrain, cave/],
  ['generator=cave&v=1', /no seed/],
  ['generator=cave&seed=7&seed=8&v=1', /"seed" twice/],
  ['generator=cave&seed=7&rules=1&rules.rooms=2&v=1', /"rules.rooms" twice/],
  ['generator=cave&seed=%E4&v=1', /"seed" cannot be read/],
  ['generator=cave&seed=7&rule={"birth&v=1', /"rule" cannot be read/],
  ['generator=cave&seed=7&fill=[1e999]&v=1', /"fill" cannot be read/],
  ['generator=cave&seed=7&fill&v=1', /"fill" is not a name and a value/],
  ['generator=cave&seed=7&a.b.c=1&v=1', /more than one dot/],
])('%s is refused', (query, message) => {
  expect(() => readLink(`#generate?${query}`)).toThrow(message);
});

test('links that are too long or too deep are refused', () => {
  const linkOf = (seed) => `#generate?generator=cave&seed=${seed}&v=1`;
  expect(() => readLink(linkOf('x'.repeat(1e6)))).toThrow(/too long/);
  expect(() => readLink(linkOf('['.repeat(2e4) + ']'.repeat(2e4)))).toThrow(/cannot be read/);
});

test('a seed is a number only in its shortest form', () => {
  expect(['7', '-1.5', '007', '1e3', '7.0', 'NaN'].map(numberOrText)).toEqual([
    7,
    -1.5,
    '007',
    '1e3',
    '7.0',
    'NaN',
  ]);
});
