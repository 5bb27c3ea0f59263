import { boundsOf, extentOf, grown } from '../geometry/plane.js';
import { arrange, type Side } from './arrangement.js';
import { FLOOR, type Patch, type Ring } from './patch.js';
import { Vertices } from './vertices.js';

/** As a share of the size of the whole. Meshes from other tools are mostly in single precision. */
const WELD = 1e-6;
const OUTLINE: Patch = { id: 0, rings: [], ground: FLOOR, isFloor: true };

/** The same cover without the sides that two rings share, or nearly do. The rings must all wind the same way. */
export function outlineOfAll(rings: readonly Ring[]): Ring[] {
  if (rings.length === 0) return [];
  const bounds = boundsOf(rings);
  const exact = new Vertices(bounds, 0);
  const shared = rings.flatMap((ring) => {
    const corners: number[] = [];
    for (let at = 0; at < ring.length; at += 2) corners.push(exact.weld(ring[at], ring[at + 1]));
    return corners.map((to, at) => ({ from: corners[(at || corners.length) - 1], to }));
  });
  // Most sides are gone by now, which leaves few for the dearer test of which ones nearly meet.
  const pieces = outlineOf(exact, shared).map((ring) => ({ patch: OUTLINE, ring }));
  const size = extentOf(bounds);
  const { vertices, sides } = arrange(grown(bounds, size / 64), pieces, 4 * WELD * size);
  return outlineOf(
    vertices,
    sides.filter(({ patch }) => patch),
  );
}

function outlineOf({ xs, ys }: Vertices, sides: readonly Pick<Side, 'from' | 'to'>[]): Ring[] {
  const endsByStart = xs.map((): number[] => []);
  for (const { from, to } of sides) {
    const opposite = endsByStart[to].lastIndexOf(from);
    if (opposite >= 0) endsByStart[to].splice(opposite, 1);
    else if (from !== to) endsByStart[from].push(to);
  }
  return chained(endsByStart.keys(), (from) => endsByStart[from].pop()).map((chain) => {
    const ring = [];
    for (const vertex of chain) ring.push(xs[vertex], ys[vertex]);
    return ring;
  });
}

/** Joins sides into closed chains. As many must leave each vertex as come to it, so a chain ends where it began. */
export function chained(starts: Iterable<number>, takeEnd: (from: number) => number | undefined): number[][] {
  const chains = [];
  for (const start of starts) {
    const chain = [];
    for (let vertex = takeEnd(start); vertex !== undefined; vertex = takeEnd(vertex)) chain.push(vertex);
    if (chain.length > 0) chains.push(chain);
  }
  return chains;
}
