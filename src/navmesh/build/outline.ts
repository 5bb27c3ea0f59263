import { boundsOf } from '../geometry/plane.js';
import type { Ring } from './patch.js';
import { Vertices } from './vertices.js';

/** The same cover without the sides that two rings share. The rings must all wind the same way. */
export function outlineOfAll(rings: readonly Ring[]): Ring[] {
  const vertices = new Vertices(boundsOf(rings), 0);
  const endsByStart: number[][] = [];
  for (const ring of rings) {
    const corners = [];
    for (let at = 0; at < ring.length; at += 2) corners.push(vertices.weld(ring[at], ring[at + 1]));
    while (endsByStart.length < vertices.xs.length) endsByStart.push([]);
    let from = corners[corners.length - 1];
    for (const to of corners) {
      const opposite = endsByStart[to].lastIndexOf(from);
      if (opposite >= 0) endsByStart[to].splice(opposite, 1);
      else if (from !== to) endsByStart[from].push(to);
      from = to;
    }
  }
  return chained(endsByStart.keys(), (from) => endsByStart[from].pop()).map((chain) =>
    chain.flatMap((vertex) => [vertices.xs[vertex], vertices.ys[vertex]]),
  );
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
