import { expect, test } from 'vitest';
import { linesOf } from '../../../studio/picture/object-art.js';

test.each([
  ['one two three', ['one two', 'three']],
  ['one\r\n\ntwo', ['one', '', 'two']],
  ['unbreakable word', ['unbreak', 'able', 'word']],
])('%j is wrapped to seven letters', (text, lines) => {
  expect(linesOf(text, (line) => line.length <= 7)).toEqual(lines);
});
