import { checkEach, checkNonNegative, checkPositive } from '../../core/checks.js';
import { invalidArgument } from '../../core/errors.js';
import type { Random } from '../../core/random.js';
import { checkBetween } from '../../core/settings.js';
import { viewOf, writeBits } from './bits.js';

/** `fill` is the chance of state 1, or a weight for each state. */
export function randomCells(
  random: Random,
  count: number,
  fill: number | readonly number[] = 0.5,
): Uint8Array {
  const cells = new Uint8Array(count);
  if (typeof fill !== 'object') {
    checkBetween('fill', fill, 0, 1);
    const view = viewOf(cells);
    for (let cell = 0; cell < count; cell += 32)
      writeBits(view, cell, Math.min(count - cell, 32), randomBits(random, fill));
    return cells;
  }
  checkEach('fill', fill, checkNonNegative);
  if (fill.length > 256) throw invalidArgument('fill', fill, 'a list of at most 256 weights');
  let total = 0;
  const limits = fill.map((weight) => (total += weight));
  checkPositive('The sum of the weights in fill', total);
  for (let cell = 0; cell < count; cell++) {
    const drawn = random.next() * total;
    while (limits[cells[cell]] <= drawn && limits[cells[cell]] < total) cells[cell]++;
  }
  return cells;
}

/** Compares 32 random numbers with the chance, a binary digit at a time. About six digits settle them all. */
function randomBits(random: Random, chance: number): number {
  let bits = 0;
  for (let unsettled = -1, rest = chance; unsettled !== 0 && rest > 0;) {
    const settled = unsettled & (random.next() * 0x1_0000_0000);
    unsettled ^= settled;
    rest *= 2;
    if (rest < 1) continue;
    rest -= 1;
    bits |= settled;
  }
  return bits;
}

export function copyOfCells(cells: ArrayLike<number>, count: number): Uint8Array {
  if (!(Array.isArray(cells) || ArrayBuffer.isView(cells)) || cells.length !== count)
    throw invalidArgument('cells', cells, `an array of width × height (${count}) states`);
  const copy = new Uint8Array(cells);
  const stray = cells instanceof Uint8Array ? -1 : copy.findIndex((state, cell) => state !== cells[cell]);
  if (stray >= 0) throw invalidArgument(`cells[${stray}]`, cells[stray], 'a whole number from 0 to 255');
  return copy;
}
