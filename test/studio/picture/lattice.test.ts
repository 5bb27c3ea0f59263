import { Random, screenToWorld, worldToLevelCell } from 'polku';
import { describe, expect, test } from 'vitest';
import { latticeOfLayer } from '../../../studio/picture/lattice.js';
import { readFrom } from '../../formats/harness.js';
import { LAYOUTS, showcase } from './maps.js';

describe.each([...LAYOUTS.slice(3), { orientation: 'oblique', skewx: 5, skewy: -3 }])(
  'on $orientation $staggeraxis $staggerindex',
  (layout) => {
    const open = async () => {
      const level = await readFrom(showcase(layout));
      const lattice = latticeOfLayer(level, level.layers[1]);
      return { lattice, cellAt: (point) => worldToLevelCell(level, screenToWorld(level, point)) };
    };

    test('just inside each side is the cell, and just outside it the neighbour', async () => {
      const { lattice, cellAt } = await open();
      for (const [x, y] of [4, 5].flatMap((x) => [6, 7].map((y) => [x, y]))) {
        const centre = lattice.centreOf(x, y);
        lattice.neighbourSteps(x, y).forEach((step, side) => {
          const [from, to] = [lattice.outline[side], lattice.outline[(side + 1) % lattice.outline.length]];
          const at = (share) => ({
            x: centre.x + (share * (from.x + to.x)) / 2,
            y: centre.y + (share * (from.y + to.y)) / 2,
          });
          expect([cellAt(at(0.98)), cellAt(at(1.02))]).toEqual([
            { x, y },
            { x: x + step.x, y: y + step.y },
          ]);
        });
      }
    });

    test('the range of a box holds the cell at any point of it', async () => {
      const { lattice, cellAt } = await open();
      const random = new Random(1);
      let checked = 0;
      for (let round = 0; round < 600; round++) {
        const [x, y, width, height] = [300, 200, 60, 60].map((most) => random.between(0, most));
        const cell = cellAt({ x: x + width * random.pick([0, 1]), y: y + height * random.pick([0, 1]) });
        if (Math.min(cell.x, cell.y) < 0 || Math.max(cell.x, cell.y) > 15) continue;
        const { left, top, right, bottom } = lattice.cellsIn({ x, y, width, height });
        expect(cell.x >= left && cell.x < right && cell.y >= top && cell.y < bottom).toBe(true);
        checked++;
      }
      expect(checked).toBeGreaterThan(80);
    });
  },
);
