import { checkEach } from '../../core/checks.js';
import { checkName } from '../checks.js';
import type { WaypointGraph } from '../graph.js';
import { NONE, type Network } from '../map/network.js';
import { atlasOf } from './atlas-of.js';

/** The likely mistakes in a graph. A closed edge counts as an edge, since it may open. */
export interface WaypointProblems {
  /** Ids that are referred to, but belong to no waypoint. */
  unknownIds: string[];
  /** Waypoints with no edge. */
  isolated: string[];
  /** Waypoints, alone or in groups, that one-way edges lead into and nothing leads out of. */
  deadEnds: string[];
}

/** Lists a graph's likely mistakes. `usedIds` are those that the game refers to, as in its patrols. */
export function checkWaypointGraph(graph: WaypointGraph, usedIds: readonly string[] = []): WaypointProblems {
  const { network } = atlasOf('graph', graph);
  checkEach('usedIds', usedIds, checkName);
  const idsWhere = (test: (node: number) => boolean): string[] =>
    [...network.nodeById.values()].filter(test).map((node) => network.ids[node]);
  return {
    unknownIds: [...new Set(usedIds)].filter((id) => !network.nodeById.has(id)),
    isolated: idsWhere((node) => network.fans.sizeOf(node) === 0),
    deadEnds: idsWhere(deadEndTest(network)),
  };
}

/**
 * A district is a group of nodes that can all reach each other, and an island is one that edges join in any
 * direction. A district with no way out is a dead end, unless it is larger than any other on its island: then it
 * is the town itself, and what leads into it is only an entrance.
 */
function deadEndTest(network: Network): (node: number) => boolean {
  // Kosaraju's method: flooding backwards, from the last node that a depth-first walk finishes, finds a district.
  const districts = groupsOf(network, finishingOrder(network).reverse(), (arc) =>
    network.isForwards(arc ^ 1),
  );
  const islands = groupsOf(network, network.nodeById.values(), () => true);
  const hasExit = new Uint8Array(network.room);
  for (const edge of network.edges) {
    const district = districts[network.tailOf(2 * edge)];
    if (district !== districts[network.heads[2 * edge]]) hasExit[district] = 1;
  }
  const sizes = new Int32Array(network.room);
  for (const node of network.nodeById.values()) sizes[districts[node]]++;
  const largestSizes = new Int32Array(network.room);
  const towns = new Int32Array(network.room);
  sizes.forEach((size, district) => {
    const island = islands[district];
    if (size === 0 || size < largestSizes[island]) return;
    towns[island] = size > largestSizes[island] ? district : NONE;
    largestSizes[island] = size;
  });
  return (node) => !hasExit[districts[node]] && towns[islands[node]] !== districts[node];
}

/** For each node, the first of the seeds that floods to it over the arcs allowed. */
function groupsOf(network: Network, seeds: Iterable<number>, allows: (arc: number) => boolean): Int32Array {
  const groups = new Int32Array(network.room).fill(NONE);
  for (const seed of seeds) {
    const flooded = [seed];
    for (const node of flooded) {
      if (groups[node] !== NONE) continue;
      groups[node] = seed;
      for (const arc of network.fans.arcsFrom(node)) if (allows(arc)) flooded.push(network.heads[arc]);
    }
  }
  return groups;
}

/** It keeps a stack of its own, since a long road would overflow the engine's. */
function finishingOrder(network: Network): number[] {
  const isEntered = new Uint8Array(network.room);
  const finished: number[] = [];
  // A node's complement stands for leaving it.
  const stack = [...network.nodeById.values()];
  for (let node = stack.pop(); node !== undefined; node = stack.pop()) {
    if (node < 0) finished.push(~node);
    if (node < 0 || isEntered[node]) continue;
    isEntered[node] = 1;
    stack.push(~node);
    for (const arc of network.fans.arcsFrom(node))
      if (network.isForwards(arc)) stack.push(network.heads[arc]);
  }
  return finished;
}
