import { readFileSync } from 'node:fs';
import { Grid, HexGrid, loadSpace, prepareGrid, Random, saveSpace, traceCellSearch, World } from 'polku';
import { describe, expect, test } from 'vitest';
import { seal, unseal } from '../../../src/core/envelope.js';
import { buildLandmarks } from '../../../src/grid/prepared/build-landmarks.js';
import { GridIndex, layoutOf } from '../../../src/grid/prepared/grid-index.js';
import { LandmarkBound } from '../../../src/grid/prepared/landmarks.js';
import { surveyOf } from '../../../src/grid/prepared/survey.js';
import { Trial } from '../../../src/grid/prepared/trial.js';
import { fixturePath } from '../../fixtures/index.js';
import { errorOf, explaining } from '../../support/assertions.js';
import { at } from '../../support/geometry.js';
import { DIAGONALS } from '../../support/model.js';
import { listOf } from '../../support/property.js';
import { spoil } from '../../support/spoil.js';
import { forceIndex } from './forced.js';
import { ACROSS, rooms } from './rooms.js';

const box = (x, y, width = 1, height = 1) => ({ kind: 'box', x, y, width, height }) as const;
const muddy = () => rooms({ isMuddy: true });
const workOf = (grid, options?) => grid.findCellPath(...ACROSS, options).expanded;

describe('the method', () => {
  test('is labels on even ground, which need no search', () => {
    const grid = rooms();
    const { cost } = grid.findCellPath(...ACROSS);
    expect(prepareGrid(grid).method).toBe('labels');
    expect(grid.findCellPath(...ACROSS)).toMatchObject({ cost: expect.closeTo(cost, 9), expanded: 1 });
    expect(grid.findPath(at(1.5, 1.5), at(62.5, 62.5), { radius: 0.4 }).expanded).toBe(1);
  });

  test('is landmarks where costs vary', () => {
    const grid = muddy();
    const plain = workOf(grid);
    expect(prepareGrid(grid).method).toBe('landmarks');
    expect(workOf(grid)).toBeLessThan(plain / 3);
  });

  const addLedge = (grid) => grid.addObstacle(box(9, 9, 3, 3), { oneWay: 'east' });
  const addSlide = (grid) => grid.addCellLink(at(9, 9), at(12, 12), { cost: 20, oneWay: true });
  test.each([
    ['cells on even ground', rooms, addLedge],
    ['cells where costs vary', muddy, addLedge],
    ['links', rooms, addSlide],
  ])('landmarks serve a map that was prepared with one-way %s, also once loaded', (_, make, add) => {
    const grid = make();
    add(grid);
    const plain = workOf(grid);
    forceIndex(grid, 16);
    expect(workOf(grid)).toBeLessThan(0.7 * plain);
    expect(workOf(loadSpace(saveSpace(grid)))).toBe(workOf(grid));
  });

  test('is still landmarks beside a cell of enormous cost', () => {
    const grid = muddy();
    grid.setCell(at(3, 3), { costFactor: 1e100 });
    const plain = grid.findCellPath(...ACROSS);
    prepareGrid(grid);
    expect(workOf(grid)).toBeLessThan(plain.expanded / 3);
    expect(grid.findCellPath(...ACROSS).cost).toBeCloseTo(plain.cost, 9);
    expect(grid.findCellPath(ACROSS[1], at(3, 3)).cost).toBe(1e100);
  });

  test.each(['#', '.', '.#.'])('serves a map as small as %s', (text) => {
    const grid = Grid.fromText(text);
    const plain = grid.findCellPath(at(0, 0), at(0, 0));
    expect(prepareGrid(grid).bytes).toBeLessThanOrEqual(64 * text.length);
    expect(grid.findCellPath(at(0, 0), at(0, 0))).toEqual(plain);
  });

  test.each([0.02, 0.1, 0.2, 0.35])('takes at most 64 bytes a cell where %f are walls at random', (share) => {
    const random = new Random(share);
    const grid = Grid.fromMatrix(listOf(90, () => listOf(90, () => Number(random.chance(share)))));
    const plainBytes = saveSpace(grid).length;
    const { bytes } = prepareGrid(grid);
    expect(bytes).toBeLessThanOrEqual(64 * 90 * 90);
    expect(saveSpace(grid).length - plainBytes).toBeLessThanOrEqual(bytes);
  });

  test.each([1, 2])('takes at most 64 bytes a cell with %i links for each cell', (count) => {
    const grid = muddy();
    for (let link = 0; link < count * 64 * 64; link++)
      grid.addCellLink(at(link % 63, (link >> 6) % 64), at((link % 63) + 1, (link >> 6) % 64), {
        cost: 1000,
      });
    const { method, bytes } = prepareGrid(grid);
    expect(bytes).toBeLessThanOrEqual(64 * 64 * 64);
    expect(method).toBe(count === 1 ? 'landmarks' : 'none');
  });

  test.each(DIAGONALS)('rules landmarks out unbuilt only where they would lose (%s)', (diagonals) => {
    const random = new Random(diagonals);
    const verdicts = [0, 0.01, 0.1, 0.3].map((share) => {
      const grid = Grid.fromMatrix(
        listOf(90, () => listOf(90, () => Number(random.chance(share)))),
        { diagonals },
      );
      const survey = surveyOf(grid.board.cells);
      const trial = new Trial(grid, survey);
      const landmarks = buildLandmarks(layoutOf(grid.board), survey, 1, 16);
      const work = trial.workOfLandmarks(new GridIndex(grid.board, { survey, landmarks, labels: undefined }));
      expect(trial.leastLandmarkWork).toBeLessThanOrEqual(work);
      return trial.leastLandmarkWork >= trial.plainWork;
    });
    expect(verdicts.slice(0, 2)).toEqual([true, true]);
  });

  test('leaves a named algorithm as it is', () => {
    const grid = rooms();
    const choices = [{ algorithm: 'astar' }, { algorithm: 'dijkstra' }, { heuristicWeight: 2 }];
    const plain = choices.map((options) => grid.findCellPath(...ACROSS, options));
    prepareGrid(grid);
    expect(choices.map((options) => grid.findCellPath(...ACROSS, options))).toEqual(plain);
  });
});

describe('edits', () => {
  test('labels come back when a door that has shut opens again', () => {
    const [grid, plain] = [rooms(), rooms()];
    prepareGrid(grid);
    const { x, y } = grid.findCellPath(...ACROSS).cells[40];
    const [door] = [grid, plain].map((each) => each.addObstacle(box(x, y)));
    // A map that was even goes without its landmarks too.
    expect(grid.findCellPath(...ACROSS)).toEqual(plain.findCellPath(...ACROSS));
    grid.removeObstacle(door);
    expect(workOf(grid)).toBe(1);
  });

  test('landmarks go on helping when a door shuts', () => {
    const [grid, plain] = [muddy(), muddy()];
    prepareGrid(grid);
    for (const each of [grid, plain]) each.addObstacle(box(28, 28, 2, 2));
    expect(workOf(grid)).toBeLessThan(workOf(plain) / 3);
  });

  test('the few landmarks that are kept give the same bound at the start, and no higher one elsewhere', () => {
    const grid = muddy();
    const survey = surveyOf(grid.board.cells);
    const bound = new LandmarkBound(buildLandmarks(layoutOf(grid.board), survey, 1, 16), survey, 64);
    const random = new Random('narrow');
    const draw = () => listOf(2, () => 8 * random.integer(0, 7) + random.integer(1, 7));
    const losses = listOf(100, () => {
      const places = listOf(2, draw);
      const measureBoth = () =>
        places.map(([x, y]) => {
          bound.measure(x, y);
          return bound.value;
        });
      bound.reset(false);
      bound.addGoal(...draw());
      const byAll = measureBoth();
      bound.narrow(...places[0]);
      const byFew = measureBoth();
      expect(byFew[0]).toBe(byAll[0]);
      return byAll[1] - byFew[1];
    });
    expect(Math.min(...losses)).toBe(0);
    expect(Math.max(...losses)).toBeGreaterThan(0);
  });

  const band = box(24, 0, 16, 64);
  test.each([
    ['a higher cost', (grid) => void grid.addObstacle(band, { costFactor: 100 })],
    ['one-way cells', (grid) => void grid.addObstacle(band, { oneWay: 'west' })],
    [
      'a dear area',
      (grid) => {
        grid.addObstacle(band, { area: 'bog' });
        return { areaCosts: { bog: 100 } };
      },
    ],
    ['blocked cells', () => ({ blockedCells: listOf(64, (y) => at(44, y)) })],
    [
      'a lost link',
      (grid) => {
        const link = grid.addCellLink(at(12, 12), at(52, 52), { cost: 70 });
        prepareGrid(grid);
        grid.removeLink(link);
      },
    ],
  ])('landmarks are dropped from a search that is made much dearer by %s', (_, hinder) => {
    const grid = muddy();
    prepareGrid(grid);
    const search = traceCellSearch(grid, ...ACROSS, hinder(grid));
    // Each is a node's estimate against the plain one, which is the octile distance.
    const gains = [];
    while (!search.step(20)) {
      const { x, y, h } = search.nodes().at(-1);
      const [across, down] = [62 - x, 62 - y].map(Math.abs);
      if (h > 0) gains.push(h / (Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down)));
    }
    expect(gains[0]).toBeGreaterThan(1.5);
    expect(Math.max(...gains.slice(0.75 * gains.length))).toBeCloseTo(1, 6);
  });

  test.each([
    ['a dearer cell', { costFactor: 6 }],
    ['a one-way cell', { oneWay: 'east' }],
  ])('%s ends the use of landmarks only in a search that meets it', (_, surface) => {
    const workWith = (grid, { x, y }) => {
      grid.addObstacle(box(x, y), surface);
      return workOf(grid);
    };
    const prepared = (grid) => (prepareGrid(grid), grid);
    const [onTheWay, aside] = [muddy().findCellPath(...ACROSS).cells[20], at(62, 1)];
    expect(workWith(prepared(muddy()), aside)).toBeLessThan(workWith(muddy(), aside) / 3);
    expect(workWith(prepared(muddy()), onTheWay)).toBeGreaterThan(0.9 * workWith(muddy(), onTheWay));
  });

  test.each([
    ['an opened wall', (grid) => grid.setCell(at(8, 8), {})],
    ['a lower cost', (grid) => grid.setCell(at(3, 3), { costFactor: 0.5 })],
    ['a link', (grid) => grid.addCellLink(at(2, 2), at(60, 60))],
  ])('%s sets the index aside until the grid is prepared again', (_, edit) => {
    const [grid, plain] = [muddy(), muddy()];
    prepareGrid(grid);
    [grid, plain].forEach(edit);
    expect(grid.findCellPath(...ACROSS)).toEqual(plain.findCellPath(...ACROSS));
    prepareGrid(grid);
    const trip = [at(30, 30), at(62, 62)] as const;
    expect(grid.findCellPath(...trip).expanded).toBeLessThan(plain.findCellPath(...trip).expanded);
  });

  test('more than the log holds are noticed too', () => {
    const grid = rooms();
    prepareGrid(grid);
    const { x, y } = grid.findCellPath(...ACROSS).cells[40];
    grid.setCell(at(x, y), { walkable: false });
    for (let count = 0; count < 2000; count++) grid.setCell(at(1, 1), {});
    expect(grid.findCellPath(...ACROSS).cells).not.toContainEqual(at(x, y));
  });

  test('preparing is none', () => {
    const grid = rooms();
    const { revision } = grid;
    prepareGrid(grid);
    expect(grid.revision).toBe(revision);
  });
});

describe('saving', () => {
  test('a file of version 1 keeps its labels and its landmarks', () => {
    const grid = loadSpace(readFileSync(fixturePath('prepared-grid-v1.polku')));
    const plain = rooms({ side: 32 });
    const trip = [at(1, 1), at(30, 30)] as const;
    const { cost } = plain.findCellPath(...trip);
    expect(grid.findCellPath(...trip)).toMatchObject({ cost: expect.closeTo(cost, 9), expanded: 1 });
    const { count, unit, distances } = grid.board.index.tables.landmarks;
    // The first landmark is the first floor cell.
    expect(distances[(30 * 32 + 30) * count] * unit).toBeCloseTo(cost, 1);
  });

  test.each(['...\n.#.\n...', '.~.\n.#.\n...'])(
    'an index that is spoilt behind a right checksum is refused, or harmless to %j',
    (text) => {
      const grid = Grid.fromText(text, { legend: { '~': { costFactor: 2 } } });
      if (text.includes('~')) grid.addCellLink(at(0, 0), at(2, 2), { cost: 1 });
      forceIndex(grid, text.includes('~') ? 2 : 0);
      const format = { name: 'saved space', magic: 'SPAC', version: 1 };
      const { value } = unseal(format, saveSpace(grid));
      const outcomes = new Set();
      for (const change of spoil(value.space.index, 'index')) {
        explaining({}, { change }, () => {
          let copy;
          try {
            copy = loadSpace(seal(format, value));
          } catch (error) {
            outcomes.add(error.code);
            return;
          }
          outcomes.add(copy.findCellPath(at(0, 1), at(2, 1)).status);
        });
      }
      expect(outcomes).toEqual(new Set(['invalid-file', 'found']));
    },
  );

  test('a snapshot holds the index', () => {
    const space = rooms();
    prepareGrid(space);
    expect(workOf(World.restore(new World({ space }).snapshot()).space)).toBe(1);
  });
});

test('misuse is refused', () => {
  for (const space of [undefined, {}, new HexGrid({ width: 3, height: 3 })])
    expect(errorOf(() => prepareGrid(space))).toMatchObject({
      code: 'invalid-argument',
      message: expect.stringContaining('a Grid'),
    });
  const tooLarge = new Grid({ width: 4097, height: 4096 });
  expect(errorOf(() => prepareGrid(tooLarge))).toMatchObject({
    code: 'too-large',
    message: expect.stringContaining('4097×4096'),
  });
});
