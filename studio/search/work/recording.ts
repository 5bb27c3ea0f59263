import type { Point, Box } from 'polku';
import { membersNear, type Bins } from './bins.js';

/** The step of what never happens. */
export const NEVER = 0x7fff_ffff;
export const NONE = -1;

/**
 * A whole search, which can be read at any step: after step n, n nodes have been examined. Nodes are numbered in
 * the order seen. Each has a version for every way to it that was the best for a time.
 */
export interface Recording {
  steps: number;
  /** Whether the search went on after these steps, with more nodes than are worth keeping. */
  isCut: boolean;
  /** The step at which each search of the query began. Most queries need one. */
  passes: number[];
  /** By step: the node examined, or NONE. */
  examined: Int32Array;
  /** By step: how many nodes are then open. */
  openCounts: Int32Array;
  nodes: {
    x: Float32Array;
    y: Float32Array;
    h: Float32Array;
    seenAt: Int32Array;
    /** When it stopped being open. A node that was dropped, and so never examined, has the negative. */
    leftAt: Int32Array;
    latestVersion: Int32Array;
  };
  versions: { since: Int32Array; parent: Int32Array; g: Float32Array; f: Float32Array; earlier: Int32Array };
  bins: Bins;
}

export interface NodeView extends Point {
  index: number;
  state: 'open' | 'closed';
  parent: number;
  g: number;
  h: number;
  f: number;
}

/** The nodes seen by a step are those below this number. */
export function seenBy({ nodes: { seenAt } }: Recording, step: number): number {
  let [low, high] = [0, seenAt.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (seenAt[middle] <= step) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For a node that has been seen. It is undefined once the node has been dropped. */
export function stateAt({ nodes }: Recording, index: number, step: number): NodeView['state'] | undefined {
  const leftAt = nodes.leftAt[index];
  if (Math.abs(leftAt) > step) return 'open';
  return leftAt < 0 ? undefined : 'closed';
}

export function versionAt({ nodes, versions }: Recording, index: number, step: number): number {
  let version = nodes.latestVersion[index];
  while (versions.since[version] > step) version = versions.earlier[version];
  return version;
}

/** For a node that has been seen, and not dropped. */
export function nodeAt(recording: Recording, index: number, step: number): NodeView {
  const { nodes, versions } = recording;
  const version = versionAt(recording, index, step);
  return {
    x: nodes.x[index],
    y: nodes.y[index],
    index,
    state: stateAt(recording, index, step) ?? 'open',
    parent: versions.parent[version],
    g: versions.g[version],
    h: nodes.h[index],
    f: versions.f[version],
  };
}

/** A node, its parent, and so on back to the start. */
export function chainOf(recording: Recording, index: number, step: number): number[] {
  const chain: number[] = [];
  for (let at = index; at !== NONE; at = recording.versions.parent[versionAt(recording, at, step)])
    chain.push(at);
  return chain;
}

/** The open and closed nodes in a box, or undefined if there are more than `most`. */
export function nodesIn(recording: Recording, box: Box, step: number, most: number): number[] | undefined {
  const { x, y } = recording.nodes;
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const seen = seenBy(recording, step);
  const found: number[] = [];
  for (const members of membersNear(recording.bins, box)) {
    for (const index of members) {
      if (index >= seen || x[index] < box.x || x[index] > right || y[index] < box.y || y[index] > bottom)
        continue;
      if (stateAt(recording, index, step) && found.push(index) > most) return undefined;
    }
  }
  return found;
}

/** The nearest node within a distance, or NONE. Of several in one place, the latest. */
export function nodeNear(recording: Recording, point: Point, reach: number, step: number): number {
  const { x, y } = recording.nodes;
  const box = { x: point.x - reach, y: point.y - reach, width: 2 * reach, height: 2 * reach };
  let [nearest, least] = [NONE, reach * reach];
  for (const index of nodesIn(recording, box, step, Infinity) ?? []) {
    const square = (x[index] - point.x) ** 2 + (y[index] - point.y) ** 2;
    if (square > least) continue;
    nearest = index;
    least = square;
  }
  return nearest;
}
