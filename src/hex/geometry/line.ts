import { lineOf } from '../../core/cells/line.js';
import type { Cell } from '../../core/point.js';
import { stepsOver, type Tiling } from './tiling.js';

/**
 * The cells that hold a straight line at each whole step along it. Where it runs along a side, the cell is the
 * later of the two, whichever end it starts from, unless that one is off the map.
 */
export function hexLine(tiling: Tiling, from: Cell, to: Cell): Cell[] {
  const [fromA, fromB] = [tiling.aOf(from.x, from.y), tiling.bOf(from.x, from.y)];
  const [a, b] = [tiling.aOf(to.x, to.y) - fromA, tiling.bOf(to.x, to.y) - fromB];
  const steps = stepsOver(a, b);
  const placeAt = (step: number, bias: 0 | -1): [a: number, b: number] => {
    const rounded = (whole: number): number =>
      steps && Math.floor((2 * step * whole + steps + bias) / (2 * steps));
    const rows = rounded(b);
    // A steep line takes a row at each step. On any other, a step between rows goes half as far across.
    const across =
      Math.abs(b) === steps ? 2 * rounded((a - b) / 2) + rows : Math.sign(a) * (2 * step - Math.abs(rows));
    return [fromA + across, fromB + rows];
  };
  return lineOf(steps, (step) => {
    const later = placeAt(step, 0);
    return tiling.cellOf(...(tiling.indexOf(...later) < 0 ? placeAt(step, -1) : later));
  });
}
