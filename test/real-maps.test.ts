import { Grid } from 'polku';
import { describe, expect, test } from 'vitest';
import { readMovingAiMap } from '../src/formats/moving-ai-map.js';
import { applyPaste, readPatches } from '../src/formats/patches.js';
import { readScenario } from '../src/formats/scenario.js';
import { hasPublicData, readPublicText, sample } from './public-data.js';

const TOLERANCE = 0.011;
/** Walking every path of the largest scenario takes tens of millions of steps. */
const PATIENT = { timeout: 600_000 };

/** The counts guard against a reader that drops lines. */
const QUERIES_BY_MAP = {
  '16room_000': 1860,
  AR0011SR: 1280,
  Aftershock: 1810,
  Aurora: 2990,
  Berlin_0_256: 930,
  Paris_0_1024: 3820,
  arena: 160,
  brc202d: 2519,
  den520d: 888,
  ht_chantry: 470,
  'maze512-32-0': 5760,
  'maze512-4-0': 9730,
  'random512-20-0': 1780,
};

/** The length of a walk over the file's own characters, with no help from the grid. Throws at an illegal step. */
function walkedLength(rows, cells) {
  const isFloor = (x, y) => '.GS'.includes(rows[y]?.[x] ?? '@');
  let length = 0;
  cells.forEach(({ x, y }, index) => {
    const last = cells[Math.max(0, index - 1)];
    const isOneStep = index === 0 || Math.max(Math.abs(x - last.x), Math.abs(y - last.y)) === 1;
    if (!(isOneStep && isFloor(x, y) && isFloor(last.x, y) && isFloor(x, last.y))) {
      throw new Error(`The step from ${last.x},${last.y} to ${x},${y} is illegal.`);
    }
    length += Math.hypot(x - last.x, y - last.y);
  });
  return length;
}

function expectShortestWalk(grid, rows, { line, from, to, length }, options = {}) {
  const { cells, cost } = grid.findCellPath(from, to, options);
  const where = `line ${line}`;
  expect([cells[0], cells.at(-1)], where).toEqual([from, to]);
  expect(Math.abs(cost - length), where).toBeLessThanOrEqual(TOLERANCE);
  expect(walkedLength(rows, cells), where).toBeCloseTo(cost, 6);
}

describe.skipIf(!hasPublicData('grids'))('Moving AI maps (in POLKU_DATA)', PATIENT, () => {
  test.each(Object.entries(QUERIES_BY_MAP))('%s has the published lengths', (name, count) => {
    const text = readPublicText('grids', `${name}.map`);
    const grid = readMovingAiMap(text);
    const rows = text.split(/\r?\n/).slice(4);
    const { queries } = readScenario(readPublicText('grids', `${name}.map.scen`));
    expect(queries).toHaveLength(count);
    for (const query of sample(queries, 100)) expectShortestWalk(grid, rows, query);
    // The cell-by-cell searches are too slow to run on every query.
    for (const algorithm of ['astar', 'dijkstra']) {
      for (const query of [queries[count >> 1], queries[count - 1]])
        expectShortestWalk(grid, rows, query, { algorithm });
    }
  });
});

describe.skipIf(!hasPublicData('dynamic'))('a map that changes between queries (in POLKU_DATA)', () => {
  test('dao_arena2 has the published lengths', () => {
    const { width, height, source, queries } = readScenario(readPublicText('dynamic', 'dao_arena2.scen'));
    const patches = readPatches(readPublicText('dynamic', source));
    const grid = new Grid({ width, height });
    const rows = Array.from({ length: height }, () => Array(width).fill('.'));
    const checked = new Set(sample(queries, 400));
    expect(queries).toHaveLength(2000);
    for (const query of queries) {
      for (const paste of query.pastes) {
        applyPaste(grid, paste, patches);
        patches[paste.patch].rows.forEach((row, y) =>
          rows[paste.at.y + y].splice(paste.at.x, row.length, ...row),
        );
      }
      if (checked.has(query)) expectShortestWalk(grid, rows, query);
    }
  });
});
