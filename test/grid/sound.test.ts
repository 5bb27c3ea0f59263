import fc from 'fast-check';
import { Grid, Random, type Point } from 'polku';
import { navMeshFromGrid } from 'polku/navmesh';
import { describe, expect, it } from 'vitest';
import { gridAcoustics } from '../../src/grid/sound.js';
import { ensure, ensureClose, explaining } from '../support/assertions.js';
import { at, distance } from '../support/geometry.js';
import { layouts } from '../support/maps.js';
import { forAll, listOf, seeds, times } from '../support/property.js';
import { cellsOf, inWorld, LEGEND, randomGrid, randomPlace } from './sight-maps.js';

const SPACES = {
  grid: gridAcoustics,
  navmesh: (grid: Grid) => navMeshFromGrid(grid).acoustics,
};

function isWall(grid: Grid, x: number, y: number): boolean {
  const { walkable, opaque } = grid.getCell(at(Math.floor(x), Math.floor(y)));
  return opaque && !walkable;
}

/** On open ground or its edge, but not where two walls touch, which is on both sides of them. */
function openPlaces(random: Random, grid: Grid, count: number): Point[] {
  const parts = random.pick([1, 2, 4, 1024]);
  return listOf(count, () => randomPlace(random, grid, parts)).filter(({ x, y }) => {
    const walls = [-1e-6, 1e-6].flatMap((dy) =>
      [-1e-6, 1e-6].map((dx) => Number(isWall(grid, x + dx, y + dy))),
    );
    return !['1111', '1001', '0110'].includes(walls.join(''));
  });
}

describe.each(Object.entries(SPACES))('sound on a %s', (_, acousticsOf) => {
  it('goes as far as the shortest path where only walls stop feet, within any limit', () => {
    const mustSee = ['straight', 'round', 'too far', 'shut off'];
    forAll(fc.tuple(seeds, layouts), { count: 200, mustSee }, ([seed, layout], saw) => {
      const random = new Random(seed);
      const grid = randomGrid(random, layout, 20);
      const [source, ...listeners] = openPlaces(random, grid, 40).map((place) => inWorld(grid, place));
      if (!source) return;
      const bare = new Grid({ width: grid.width, height: grid.height, ...layout });
      for (const cell of cellsOf(grid)) bare.setCell(cell, { walkable: !isWall(grid, cell.x, cell.y) });
      const mesh = navMeshFromGrid(bare);
      const lengths = listeners.map((listener) => {
        const path = mesh.findPath(source, listener);
        return path.status === 'found' ? path.cost : Infinity;
      });
      grid.addCellLink(random.pick(cellsOf(grid)), random.pick(cellsOf(grid)));
      const acoustics = acousticsOf(grid);
      for (const limit of [random.between(0, 15) * grid.cellSize, Infinity]) {
        acoustics.distancesFrom(source, listeners, limit).forEach((heard, index) => {
          const [length, listener] = [lengths[index], listeners[index]];
          const isStraight = length < distance(source, listener) + 1e-9;
          saw(
            length === Infinity ? 'shut off' : length > limit ? 'too far' : isStraight ? 'straight' : 'round',
          );
          explaining({}, { source, listener, limit }, () =>
            ensureClose(heard, length > limit ? Infinity : length, 'the distance', 1e-7),
          );
        });
      }
    });
  });

  it('counts the stretches of wall on a line', () => {
    forAll(fc.tuple(seeds, layouts), { count: 150, mustSee: ['0', '1', '3'] }, ([seed, layout], saw) => {
      const random = new Random(seed);
      const grid = randomGrid(random, layout);
      const open = cellsOf(grid).filter(({ x, y }) => !isWall(grid, x, y));
      if (open.length === 0) return;
      const acoustics = acousticsOf(grid);
      times(20, () => {
        const [from, to] = listOf(2, () => random.pick(open)).map(({ x, y }) =>
          at(x + random.next(), y + random.next()),
        );
        const shares = listOf(15, (edge) => [
          (edge - from.x) / (to.x - from.x),
          (edge - from.y) / (to.y - from.y),
        ]);
        const inside = shares
          .flat()
          .filter((share) => share > 0 && share < 1)
          .sort((a, b) => a - b)
          .map((share) =>
            isWall(
              grid,
              from.x + (share + 1e-9) * (to.x - from.x),
              from.y + (share + 1e-9) * (to.y - from.y),
            ),
          );
        const count = inside.filter((isIn, index) => isIn && !inside[index - 1]).length;
        saw(String(count));
        ensure(
          acoustics.wallsBetween(inWorld(grid, from), inWorld(grid, to)) === count,
          `there are ${count}`,
          from,
          to,
        );
      });
    });
  });

  it('is exactly the straight distance across water and smoke, up to the limit itself', () => {
    const acoustics = acousticsOf(Grid.fromText('.~%.\n.~%.\n.~%.\n.~%.\n.~%.', { legend: LEGEND }));
    const ends = [at(0.5, 0.5), at(3.5, 4.5)] as const;
    expect([5, 4.999].map((limit) => acoustics.distancesFrom(ends[0], [ends[1]], limit)[0])).toEqual([
      5,
      Infinity,
    ]);
    expect(acoustics.distancesFrom(ends[0], ends, 0)).toEqual([0, Infinity]);
    expect(acoustics.wallsBetween(...ends)).toBe(0);
  });

  it('does not leak between two walls that touch at a corner', () => {
    const acoustics = acousticsOf(Grid.fromText('...#\n..#.\n.#..\n#...'));
    for (const [from, to] of [
      [at(1.5, 1.5), at(2.5, 2.5)],
      [at(0.5, 2), at(3.5, 2)],
      [at(2, 3.5), at(2, 0.5)],
    ]) {
      expect(acoustics.distancesFrom(from, [to], Infinity)).toEqual([Infinity]);
      expect(acoustics.wallsBetween(from, to)).toBe(1);
    }
  });

  it('does not count a wall that the line only brushes', () => {
    const acoustics = acousticsOf(Grid.fromText('...\n.#.\n...'));
    for (const y of [1, 2]) expect(acoustics.wallsBetween(at(0.5, y), at(2.5, y))).toBe(0);
    expect(acoustics.wallsBetween(at(0.5, 1.5), at(1.5, 0.5))).toBe(0);
  });

  it('sounds from the near side of a wall that a source is on or just in, and not from deep inside', () => {
    const acoustics = acousticsOf(Grid.fromText('..#..#####.\n'.repeat(5)));
    const listeners = [at(0.5, 2.5), at(4.5, 2.5)];
    for (const x of [2, 2.1]) {
      const [near, far] = acoustics.distancesFrom(at(x, 2.5), listeners, 9);
      expect([near, far]).toEqual([expect.closeTo(1.5, 6), Infinity]);
      expect(listeners.map((listener) => acoustics.wallsBetween(at(x, 2.5), listener))).toEqual([0, 1]);
    }
    expect(acoustics.distancesFrom(at(-0.1, 2.5), listeners, 9)[0]).toBeCloseTo(0.5, 6);
    expect(acoustics.distancesFrom(at(7.5, 2.5), listeners, 9)).toEqual([Infinity, Infinity]);
    expect(acoustics.wallsBetween(at(7.5, 2.5), listeners[0])).toBe(2);
    expect(acoustics.wallsBetween(at(7.5, 2.5), at(7.5, 2.4))).toBe(1);
  });

  it('takes all that is off the map for wall, however far', () => {
    const acoustics = acousticsOf(Grid.fromText('.#.', { cellSize: 0.5 }));
    const inside = at(0.25, 0.25);
    for (const far of [5, 1e18, Number.MAX_VALUE]) {
      expect(acoustics.distancesFrom(at(far, far), [inside], Infinity)).toEqual([Infinity]);
      expect(acoustics.distancesFrom(inside, [at(-far, 0.25)], Infinity)).toEqual([Infinity]);
      expect(acoustics.wallsBetween(inside, at(far, 0.25))).toBe(2);
      expect(acoustics.wallsBetween(at(far, 0.25), inside)).toBe(2);
      expect(acoustics.wallsBetween(at(-far / 4, 0.25), at(far / 4 + 2, 0.25))).toBe(3);
      expect(acoustics.wallsBetween(at(-far, far), at(far, far))).toBe(1);
    }
  });
});

describe('sound on an edited grid', () => {
  it('follows edits, and gives what a grid that was never asked before gives', () => {
    forAll(seeds, { count: 60 }, (seed) => {
      const random = new Random(seed);
      const grid = randomGrid(random, {}, 20);
      const acoustics = gridAcoustics(grid);
      times(10, () => {
        grid.setCell(random.pick(cellsOf(grid)), { walkable: random.chance(0.5) });
        const [source, ...listeners] = listOf(20, () => randomPlace(random, grid, 4));
        const query = [source, listeners, random.between(0, 30)] as const;
        expect(acoustics.distancesFrom(...query)).toEqual(gridAcoustics(grid).distancesFrom(...query));
      });
    });
  });
});
