import { bakeGrid, Grid, WaypointGraph } from 'polku';
import { generateDungeon } from 'polku/generate';
import { describe, expect, it } from 'vitest';
import { codeFor } from '../../../studio/search/query/code.js';
import { explain } from '../../../studio/search/query/explain.js';
import { duration, excess } from '../../../studio/search/query/figures.js';
import { DEFAULT_SETTINGS, optionsOf, rivalRuns } from '../../../studio/search/query/options.js';
import { marksOf, suggestEnds } from '../../../studio/search/query/suggest.js';
import { surveyOf } from '../../../studio/search/query/survey.js';
import { ENDS, SPACES } from './spaces.js';

const cell = (x, y) => ({ x: x + 0.5, y: y + 0.5 });
const suggested = (space, marks = {}) => suggestEnds(space, surveyOf(space), marks, 1);

describe('the options', () => {
  const areaCosts = new Map(Object.entries({ mud: 3, road: 1, gone: 2 }));
  const changed = { ...DEFAULT_SETTINGS, heuristicWeight: 2, radius: 1, snap: 3, smooth: false, areaCosts };

  it.each(['grid', 'hex', 'navmesh', 'graph'] as const)('are none by default on a %s', (kind) => {
    expect(optionsOf(DEFAULT_SETTINGS, kind, ['mud'])).toStrictEqual({});
  });

  it('leave out what has no effect', () => {
    const shared = { heuristicWeight: 2, areaCosts: { mud: 3 } };
    const areas = ['mud', 'road'];
    expect(optionsOf(changed, 'grid', areas)).toStrictEqual({ ...shared, radius: 1, snap: 3, smooth: false });
    expect(optionsOf(changed, 'navmesh', areas)).toStrictEqual({ ...shared, radius: 1, snap: 3 });
    expect(optionsOf(changed, 'graph', areas)).toStrictEqual(shared);
    expect(optionsOf({ ...changed, algorithm: 'bfs' }, 'graph', [])).toStrictEqual({ algorithm: 'bfs' });
  });

  it('give the weight to one rival alone', () => {
    const weights = rivalRuns(changed, 'grid', []).map(({ options }) => options.heuristicWeight ?? 1);
    expect(weights).toEqual([1, 1, 1, 1, 1, 2]);
  });
});

describe('the suggested ends', () => {
  it("are a level's start and exit", () => {
    const level = generateDungeon({ seed: 4 });
    const grid = bakeGrid(level);
    const cellOf = (type) => grid.cellAt(level.objects.find((object) => object.type === type));
    const { start, goal } = suggested(grid, marksOf(level.objects));
    expect([grid.cellAt(start), grid.cellAt(goal)]).toEqual([cellOf('start'), cellOf('exit')]);
  });

  it.each(Object.entries(SPACES))('are joined and far apart on a %s', (_, create) => {
    for (let seed = 0; seed < 5; seed++) {
      const space = create(seed);
      const { start, goal } = suggested(space);
      expect(space.findPath(start, goal)).toMatchObject({ status: 'found' });
      expect(Math.hypot(start.x - goal.x, start.y - goal.y)).toBeGreaterThan(17);
    }
  });

  it('pass over a start that is shut in', () => {
    const grid = Grid.fromText('.#..........\n##..........\n............');
    const { start, goal } = suggested(grid, { start: cell(0, 0), goal: cell(5, 1) });
    expect(grid.findPath(start, goal).cost).toBeGreaterThan(10);
    expect(grid.isReachable(start, goal)).toBe(true);
  });

  it('are numbers where there is no ground', () => {
    for (const space of [Grid.fromText('#'), new WaypointGraph()]) {
      const { start, goal } = suggested(space, { start: cell(0, 0) });
      expect(space.findPath(start, goal).reason).toBe('start-blocked');
    }
  });
});

describe('an explanation', () => {
  const space = Grid.fromText('...#...#...#.\n.......~...#.\n...#...#...##\n#>###########\n...##########', {
    legend: { '~': { area: 'water' }, '>': { oneWay: 'south' } },
  });
  const dry = { areaCosts: { water: Infinity } };
  it.each([
    [cell(3, 0), cell(1, 1), {}, 'The start is inside a wall.'],
    [cell(1, 1), cell(-4, 1), {}, 'The goal is off the map.'],
    [cell(1, 1), cell(0, 0), { radius: 0.8 }, 'The goal is too near a wall for a radius of 0.8.'],
    [cell(1, 1), cell(7, 1), dry, 'The goal is in an area that you have forbidden.'],
    [cell(1, 1), cell(5, 1), { radius: 0.8 }, 'too narrow for a radius of 0.8.'],
    [cell(1, 1), cell(9, 1), dry, 'crosses an area that you have forbidden.'],
    [cell(1, 4), cell(1, 1), {}, 'run from the goal to the start.'],
    [cell(1, 1), cell(12, 0), {}, 'Walls cut the goal off'],
    [cell(1, 1), cell(12, 0), { partial: true }, 'The path ends as near as it can, 1.5'],
  ])('names the cause, from %j to %j with %j', (start, goal, options, words) => {
    const trip = { space, bounds: surveyOf(space).bounds, start, goal, options };
    expect(explain(trip, space.findPath(start, goal, options))).toContain(words);
  });
});

describe('the code', () => {
  it.each(["it's", 'a\\', '`${1}`', '\n\r\u2028', '</script>', '__proto__', '\ud800', '*/ ö 😀'])(
    'keeps the name %j as text',
    async (name) => {
      const rules = { solid: [name], costs: Object.fromEntries([[name, 2]]) };
      const options = { areaCosts: Object.fromEntries([[name, Infinity]]) };
      const code = codeFor(
        { kind: 'grid', file: name, exportName: 'Map', rules },
        { ...ENDS, runs: [{ name: 'A*', options }] },
      );
      const given = [];
      const AsyncFunction = (async () => {}).constructor;
      await AsyncFunction(
        'readLevelFile',
        'bakeGrid',
        'console',
        code.replace(/^import .*/gm, ''),
      )(
        (file) => given.push(file),
        (_, used) => given.push(used) && { findPath: (...query) => given.push(...query) },
        { log() {} },
      );
      const entriesOf = (value) => JSON.stringify(value, (_, each) => (each === Infinity ? '∞' : each));
      expect(entriesOf(given)).toBe(entriesOf([name, rules, ENDS.start, ENDS.goal, options]));
      expect(code).not.toContain('</');
    },
  );

  it('passes nothing that is a default, or that the baker ignores', () => {
    const request = { ...ENDS, runs: [{ name: 'Auto', options: {} }] };
    const origin = { file: 'a.tmj', exportName: 'Map' };
    const onGrid = codeFor({ ...origin, kind: 'grid', rules: { diagonals: 'no-corner-cutting' } }, request);
    expect(onGrid).toContain('bakeGrid(level);');
    expect(onGrid).toContain('findPath(start, goal);');
    const onMesh = codeFor({ ...origin, kind: 'navmesh', rules: { diagonals: 'never' } }, request);
    expect(onMesh).toContain('bakeNavMesh(level);');
  });
});

it('writes times and excesses briefly', () => {
  expect([0.0123, 0.999, 12.6, 1540].map(duration)).toEqual(['12 µs', '1 ms', '13 ms', '1.5 s']);
  expect([10 + 1e-12, 10.001, 11, 35].map((cost) => excess(cost, 10))).toEqual([
    'best',
    '+<0.1%',
    '+10.0%',
    '+250%',
  ]);
});
