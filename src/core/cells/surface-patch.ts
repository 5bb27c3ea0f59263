import type { Bounds } from '../change-log.js';
import type { Cells } from './cells.js';

/** The surfaces that searches see in some rectangles, row by row. A map without factors or areas sends none. */
export interface SurfacePatch {
  readonly traits: Uint8Array;
  readonly factors: Float64Array | undefined;
  readonly areas: Uint16Array | undefined;
}

export function cellCount(rectangles: readonly Bounds[]): number {
  return rectangles.reduce(
    (sum, { left, top, right, bottom }) => sum + (right - left + 1) * (bottom - top + 1),
    0,
  );
}

/** Visits each row of each rectangle, as its first cell and the one after its last. */
export function forEachRun(
  { width }: Cells,
  rectangles: readonly Bounds[],
  visit: (start: number, end: number) => void,
): void {
  for (const { left, top, right, bottom } of rectangles) {
    for (let y = top; y <= bottom; y++) visit(y * width + left, y * width + right + 1);
  }
}

export function readSurfaces(cells: Cells, rectangles: readonly Bounds[]): SurfacePatch {
  const count = cellCount(rectangles);
  const traits = new Uint8Array(count);
  const factors = cells.factorMask ? new Float64Array(count) : undefined;
  const areas = cells.areaMask ? new Uint16Array(count) : undefined;
  let filled = 0;
  forEachRun(cells, rectangles, (start, end) => {
    traits.set(cells.traits.subarray(start, end), filled);
    factors?.set(cells.factors.subarray(start, end), filled);
    if (areas) for (let cell = start; cell < end; cell++) areas[filled + cell - start] = cells.areaAt(cell);
    filled += end - start;
  });
  return { traits, factors, areas };
}

export function writeSurfaces(cells: Cells, rectangles: readonly Bounds[], patch: SurfacePatch): void {
  const { traits, factors, areas } = patch;
  let index = 0;
  forEachRun(cells, rectangles, (start, end) => {
    for (let cell = start; cell < end; cell++, index++) {
      cells.write(cell, { traits: traits[index], factor: factors?.[index] ?? 1, area: areas?.[index] ?? 0 });
    }
  });
}
