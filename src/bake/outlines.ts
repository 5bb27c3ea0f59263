import { fileUnder } from '../core/arrays.js';
import { PolkuError } from '../core/errors.js';
import type { Cell, Point } from '../core/point.js';
import { cellAt, cellCentre, cellOutline, type Geometry } from '../level/cells.js';
import { chained } from '../navmesh/build/outline.js';
import type { Ring } from '../navmesh/build/patch.js';
import { checkVertexCount } from '../navmesh/sources.js';

// Both tracers take a number for each cell, with a ring of 0 round the cells, and outline each number but 0.

/** Inside, a corner has the number of the cell to its lower right. */
export function outlinesOfSquares(
  name: string,
  kinds: Int32Array,
  width: number,
  cornerAt: (x: number, y: number) => Point,
): Map<number, Ring[]> {
  const stride = width + 2;
  const endsByKind = new Map<number, Map<number, number[]>>();
  let count = 0;
  // For each side of a cell: the step to the cell beyond, the step along it, and the corner that it starts at.
  for (const [out, along, start] of [
    [-stride, 1, 0],
    [1, stride, 1],
    [stride, -1, stride + 1],
    [-1, -stride, stride],
  ]) {
    for (let cell = 0; cell < kinds.length; cell++) {
      const kind = kinds[cell];
      if (kind === 0 || kinds[cell + out] === kind) continue;
      if (kinds[cell - along] === kind && kinds[cell - along + out] !== kind) continue;
      let end = cell + along;
      while (kinds[end] === kind && kinds[end + out] !== kind) end += along;
      const ends = endsByKind.get(kind) ?? new Map<number, number[]>();
      endsByKind.set(kind, ends);
      fileUnder(ends, cell + start, end + start);
      checkVertexCount(name, ++count);
    }
  }
  const ringOf = (chain: number[]): Ring => {
    const ring = [];
    for (const corner of chain) {
      const { x, y } = cornerAt((corner % stride) - 1, Math.floor(corner / stride) - 1);
      ring.push(x, y);
    }
    return ring;
  };
  return new Map(
    [...endsByKind].map(([kind, ends]) => [
      kind,
      chained(ends.keys(), (corner) => ends.get(corner)?.pop()).map(ringOf),
    ]),
  );
}

/** Walks clockwise along the sides that have another number beyond them. Side n begins at corner n. */
export function outlinesOfHexagons(name: string, kinds: Int32Array, geometry: Geometry): Map<number, Ring[]> {
  const stride = geometry.width + 2;
  const cellOf = (index: number): Cell => ({ x: (index % stride) - 1, y: Math.floor(index / stride) - 1 });
  const stepsByParity = [0, 1, 2, 3].map((parity) =>
    neighbourSteps(geometry, parity & 1, parity >> 1).map(({ x, y }) => y * stride + x),
  );
  const beyond = (index: number, side: number): number => {
    const { x, y } = cellOf(index);
    return index + stepsByParity[(x & 1) + 2 * (y & 1)][side];
  };
  const tracedSides = new Uint8Array(kinds.length);
  const ringsByKind = new Map<number, Ring[]>();
  let count = 0;
  kinds.forEach((kind, first) => {
    for (let firstSide = 0; kind !== 0 && firstSide < 6; firstSide++) {
      if (tracedSides[first] & (1 << firstSide) || kinds[beyond(first, firstSide)] === kind) continue;
      const ring = [];
      for (let index = first, side = firstSide; !(tracedSides[index] & (1 << side));) {
        tracedSides[index] |= 1 << side;
        checkVertexCount(name, ++count);
        const { x, y } = cellOf(index);
        const corner = cellOutline(geometry, x, y)[side];
        ring.push(corner.x, corner.y);
        const ahead = beyond(index, (side + 1) % 6);
        if (kinds[ahead] === kind) [index, side] = [ahead, (side + 5) % 6];
        else side = (side + 1) % 6;
      }
      fileUnder(ringsByKind, kind, ring);
    }
  });
  return ringsByKind;
}

/** From a hexagon to the one beyond each side, whose centre is as far past the side's middle. */
function neighbourSteps(geometry: Geometry, x: number, y: number): Cell[] {
  const centre = cellCentre(geometry, x, y);
  return cellOutline(geometry, x, y).map((from, side, corners) => {
    const to = corners[(side + 1) % 6];
    const neighbour = cellAt(geometry, { x: from.x + to.x - centre.x, y: from.y + to.y - centre.y });
    return { x: neighbour.x - x, y: neighbour.y - y };
  });
}

export function oneWayError(x: number, y: number): PolkuError {
  const remedy = 'Make it a wall, and join its two sides with a one-way link.';
  return new PolkuError(
    'invalid-map',
    `Cell (${x}, ${y}) is one-way, which a navmesh cannot hold. ${remedy}`,
  );
}
