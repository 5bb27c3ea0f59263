import { HexGrid } from 'polku';
import { at } from '../support/geometry.js';

/** The grid that test/fixtures/hex-v1.polku was saved from. Its door has id 2. */
export function sampleHexGrid(): HexGrid {
  const grid = HexGrid.fromText('..#..\n.~~.>\n..#..', {
    legend: { '~': { costFactor: 2.5, area: 'mud' } },
    orientation: 'flat',
    stagger: 'even',
    hexagon: { width: 16, height: 12, side: 8 },
    origin: at(-8, 0),
  });
  const dot = (cell) => ({ kind: 'circle', ...grid.cellCenter(cell), radius: 1 }) as const;
  grid.removeObstacle(grid.addObstacle(dot(at(0, 0))));
  grid.addObstacle(dot(at(2, 1)), { walkable: false, area: 'door' });
  grid.addCellLink(at(0, 0), at(4, 0), { cost: 200, oneWay: true });
  return grid;
}
