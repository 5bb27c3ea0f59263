import { Grid, Random } from 'polku';
import { expect, test } from 'vitest';
import { at } from '../support/geometry.js';
import { listOf, times } from '../support/property.js';

test.each([1e-100, 1e100])('stopWithin stays exact where two factors of %d multiply', (factor) => {
  const random = new Random(factor);
  times(40, () => {
    const rows = listOf(16, () => listOf(16, () => Number(random.chance(0.25))));
    const grid = Grid.fromMatrix(rows, { legend: { 0: { costFactor: factor, area: 'all' } } });
    const options = { areaCosts: { all: factor }, stopWithin: 5, snap: 3 };
    const [found, best] = ['astar', 'dijkstra'].map(
      (algorithm) =>
        grid.findCellPath(at(0, 0), at(13, 11), { ...options, algorithm }).cost / factor / factor,
    );
    expect(found).toBeCloseTo(best, 9);
  });
});
