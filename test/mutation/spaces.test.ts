import { Grid, loadSpace, saveSpace } from 'polku';
import { navMeshCodec } from 'polku/navmesh';
import { describe, expect, test } from 'vitest';
import { forceIndex } from '../grid/prepared/forced.js';
import { SAMPLES } from '../saving/samples.js';
import { at } from '../support/geometry.js';
import { expectMisuse } from '../support/misuse.js';
import { useSpace } from './sound-space.js';
import { forged, testBinary, valueOf } from './trial.js';

const MAZE = `
....#.........
.##.#.######..
.#..#......#..
.#.####.##.#..
.#......#..#..
.########.###.
..........#...`.trim();

const SPACES = { load: (bytes) => loadSpace(bytes, { codecs: [navMeshCodec] }), save: saveSpace };

function preparedFile(landmarkCount: number, isEven: boolean) {
  const grid = Grid.fromText(MAZE);
  if (!isEven) grid.setCell(at(5, 2), { costFactor: 3 });
  if (!isEven) grid.addCellLink(at(0, 0), at(13, 6), { cost: 30 });
  forceIndex(grid, landmarkCount);
  return saveSpace(grid);
}

describe.each(Object.keys(SAMPLES))('a saved %s', (kind) => {
  testBinary({ ...SPACES, file: saveSpace(SAMPLES[kind]()), count: 100, use: useSpace });
});

// To know that an index's distances are the least would take as long as to build it.
describe.each([
  ['labels', preparedFile(0, true)],
  ['labels and landmarks', preparedFile(2, true)],
  ['landmarks', preparedFile(2, false)],
])('a grid that is prepared with %s', (_, file) => {
  testBinary({ ...SPACES, file, count: 120, use: (space, random) => useSpace(space, random, true) });
});

describe('labels that add up, but would lead through a wall, are refused', () => {
  const grid = Grid.fromText(MAZE);
  forceIndex(grid, 0);
  const file = saveSpace(grid);
  const refuse = (change) => expectMisuse(() => loadSpace(forged(file, change)), ['label'], 'invalid-file');

  test('where every corner claims to be the one hub', () => {
    refuse(({ space: { index } }) => {
      const count = index.labels.starts.length - 2;
      index.labels = {
        starts: Int32Array.from({ length: count + 2 }, (_, corner) => Math.max(corner - 1, 0)),
        hubs: new Uint16Array(count),
        nexts: new Uint16Array(count),
        lengths: new Float64Array(count),
      };
    });
  });

  test('where they are those of a map with the same corners and fewer walls', () => {
    const [open, shut] = ['.', '#'].map((middle) => {
      const rooms = Grid.fromText(`.......\n.#####.\n.#####${middle}\n.#####.\n.......`);
      forceIndex(rooms, 0);
      return saveSpace(rooms);
    });
    const { labels } = valueOf(open).space.index;
    expect(labels.starts).toHaveLength(valueOf(shut).space.index.labels.starts.length);
    const swapped = forged(shut, ({ space }) => (space.index.labels = labels));
    expectMisuse(() => loadSpace(swapped), ['label'], 'invalid-file');
  });
});
