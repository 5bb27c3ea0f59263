import { Grid } from 'polku';
import { describe, expect, test } from 'vitest';
import { applyPaste, readPatches } from '../../src/formats/patches.js';
import { readScenario } from '../../src/formats/scenario.js';
import { fixture, SAVED_FORMS } from '../fixtures/index.js';

const yard = fixture('yard.map.scen');
const gate = fixture('gate.scen');
const gatePatches = fixture('gate.patch');

const withoutLineNumbers = (value) =>
  JSON.stringify(value, (key, field) => (key === 'line' ? undefined : field));

test.each(SAVED_FORMS)('scenarios and patches read the same with %s', (_, save) => {
  for (const text of [yard, gate]) {
    expect(withoutLineNumbers(readScenario(save(text)))).toBe(withoutLineNumbers(readScenario(text)));
  }
  expect(readPatches(save(gatePatches))).toEqual(readPatches(gatePatches));
});

describe('a static scenario', () => {
  test.each(['1', '1.0'])('of version %s gives its map and queries', (version) => {
    const scenario = readScenario(yard.replace('version 1', `version ${version}\n`));
    expect(scenario).toMatchObject({ kind: 'static', source: 'maps/own/yard.map', width: 7, height: 5 });
    expect(scenario.queries).toHaveLength(4);
    expect(scenario.queries[1]).toEqual({
      line: 4,
      from: { x: 4, y: 0 },
      to: { x: 6, y: 2 },
      length: 2.82843,
      pastes: [],
    });
  });

  test('may name a map with spaces', () => {
    expect(readScenario(yard.replaceAll('own/', 'my own 2/')).source).toBe('maps/my own 2/yard.map');
  });

  test.each([
    ['version 1', 'version 3', /^Line 1 has version "3"/],
    ['version 1\n', '', /^Line 1 .* where the "version" line should be/],
    ['\t2.82843', '', /^Line 3 has 8 fields, not 9\. It should be/],
    ['2.82843', '2.82843\t1', /^Line 3 has 10 fields, not 9/],
    ['2.82843', '2,82843', /^Line 3 has "2,82843" as the length/],
    ['2.82843', '-2', /^Line 3 has "-2" as the length/],
    ['4\t0\t6', '-4\t0\t6', /^Line 3 has "-4" as the start's x/],
    ['4\t0\t6', '4\t0.5\t6', /^Line 3 has "0.5" as the start's y/],
    ['4\t0\t6', '4\t0\t7', /^Line 3 has the goal at 7,2, .*x must be 0 to 6, and y 0 to 4/],
    ['7\t5\t4', '8\t5\t4', /^Line 3 says that the map is 8×5, but line 2 says 7×5/],
    ['1\tmaps/own/yard', '1\tother', /^Line 3 names the map "other.map"/],
    [yard, 'version 1\n', /^The file ends at line 1, before the first query/],
  ])('names the line and the cause when %j becomes %j', (good, bad, message) => {
    expect(() => readScenario(yard.replace(good, bad))).toThrow(message);
  });

  test('says that it is cut off, wherever in the last line the cut falls', () => {
    const end = yard.trimEnd().length;
    for (let length = yard.lastIndexOf('\n', end - 1) + 2; length < end; length++) {
      expect(() => readScenario(yard.slice(0, length))).toThrow(/^Line 5 .*cut off/);
    }
  });
});

describe('a dynamic scenario', () => {
  test('gives each query the pastes that come before it', () => {
    const scenario = readScenario(gate);
    expect(scenario).toMatchObject({ kind: 'dynamic', source: 'gate.patch', width: 5, height: 3 });
    expect(scenario.queries.map(({ pastes }) => pastes)).toEqual([
      [],
      [{ line: 8, patch: 0, at: { x: 2, y: 0 } }],
      [{ line: 10, patch: 1, at: { x: 2, y: 0 } }],
    ]);
  });

  test.each([
    ['P 1 0 2 0', 'X 1 0 2 0', /^Line 8 begins with "X"/],
    ['P 1 0 2 0', 'P 1 0 2', /^Line 8 has 4 fields, not 5/],
    ['P 1 0 2 0', 'P 1 0 2 3', /^Line 8 has the corner at 2,3, which is off the map/],
    ['cost 1 octile', 'cost 2 octile manhattan', /^Line 4 .*Only "cost 1 octile"/],
    ['height 3', 'height 3000000', /^Line 2: .*too large/],
    ['Q 2 0 1 4 1 4.82843\n', '', /^The file ends at line 10.*cut off/],
    ['4.82843\n', '4.', /^Line 11 stops inside its length.*cut off/],
  ])('names the line and the cause when %j becomes %j', (good, bad, message) => {
    expect(() => readScenario(gate.replace(good, bad))).toThrow(message);
  });
});

describe('patches', () => {
  const patches = readPatches(gatePatches);

  test('paste floor as well as walls', () => {
    const grid = new Grid({ width: 5, height: 3 });
    const walls = () => [0, 1, 2].map((y) => grid.getCell({ x: 2, y }).walkable === false);
    applyPaste(grid, { line: 8, patch: 0, at: { x: 2, y: 0 } }, patches);
    expect(walls()).toEqual([true, true, false]);
    applyPaste(grid, { line: 9, patch: 1, at: { x: 2, y: 0 } }, patches);
    expect(walls()).toEqual([false, true, false]);
  });

  test.each([
    [{ line: 8, patch: 2, at: { x: 0, y: 0 } }, /^Line 8 pastes patch 2, but there are 2/],
    [{ line: 8, patch: 0, at: { x: 0, y: 2 } }, /^Line 8 pastes a 1×2 patch at 0,2, which runs off/],
  ])('that do not fit change nothing: %j', (paste, message) => {
    const grid = new Grid({ width: 5, height: 3 });
    const { revision } = grid;
    expect(() => applyPaste(grid, paste, patches)).toThrow(message);
    expect(grid.revision).toBe(revision);
  });

  test.each([
    ['patch 1', 'patch 2', /^Line 9 is "patch 2"/],
    ['patches 2', 'patches 1', /^Line 9 comes after the last patch/],
    ['patches 2', 'patches 999999999999', /^The file ends at line 13.*cut off/],
    ['@\n@', '@\n@@', /^Line 8 has 2 cells, but the header says 1/],
  ])('name the line and the cause when %j becomes %j', (good, bad, message) => {
    expect(() => readPatches(gatePatches.replace(good, bad))).toThrow(message);
  });

  test('say that the file is cut off, wherever the cut falls', () => {
    for (let length = 1; length < gatePatches.trimEnd().length; length++) {
      expect(() => readPatches(gatePatches.slice(0, length)), `after ${length} characters`).toThrow(
        /cut off/,
      );
    }
  });
});
