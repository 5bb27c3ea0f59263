import { POINT_QUERY, type Mirror } from '../core/mirror.js';
import { WaypointGraph } from './graph.js';
import type { Edit } from './map/atlas.js';
import type { Network } from './map/network.js';

const ONE_WAY = 1;
const OPEN = 2;

/** A whole graph but for its tags, in columns, which cross threads far sooner than objects. Oldest first. */
interface Snapshot {
  readonly ids: readonly string[];
  readonly coordinates: Float64Array;
  readonly areaNames: readonly (string | undefined)[];
  /** Four numbers for each edge: where its two ends come in `ids`, its area and its flags. */
  readonly edges: Int32Array;
  /** NaN where the cost is the length. */
  readonly costs: Float64Array;
}

/** A snapshot replaces any copy, and edits are replayed on it. */
export type WaypointUpdate = Snapshot | Edit[];

export const WAYPOINT_MIRROR: Mirror<WaypointGraph, WaypointUpdate> = {
  kind: 'waypoint graph',
  queries: { findPath: POINT_QUERY },
  serves: (space) => space instanceof WaypointGraph,
  feed: feedOf,
  apply: applyUpdate,
};

function feedOf({ atlas }: WaypointGraph): () => WaypointUpdate | undefined {
  let sentRevision = -Infinity;
  return () => {
    if (sentRevision === atlas.changes.revision) return undefined;
    const edits = atlas.editsSince(sentRevision);
    sentRevision = atlas.changes.revision;
    return edits ?? snapshotOf(atlas.network);
  };
}

function applyUpdate(previous: WaypointGraph | undefined, update: WaypointUpdate): WaypointGraph {
  if (!Array.isArray(update)) return graphOf(update);
  const copy = previous as WaypointGraph;
  for (const edit of update) copy.atlas.apply(edit);
  return copy;
}

function snapshotOf(network: Network): Snapshot {
  const indexByNode = new Int32Array(network.room);
  const coordinates = new Float64Array(2 * network.nodeById.size);
  [...network.nodeById.values()].forEach((node, index) => {
    indexByNode[node] = index;
    coordinates[2 * index] = network.coordinates[2 * node];
    coordinates[2 * index + 1] = network.coordinates[2 * node + 1];
  });
  const edges = new Int32Array(4 * network.edges.size);
  const costs = new Float64Array(network.edges.size);
  [...network.edges].forEach((edge, index) => {
    const { oneWay, cost = NaN, isOpen } = network.optionsOf(edge);
    edges[4 * index] = indexByNode[network.tailOf(2 * edge)];
    edges[4 * index + 1] = indexByNode[network.heads[2 * edge]];
    edges[4 * index + 2] = network.areaByEdge[edge];
    edges[4 * index + 3] = (oneWay ? ONE_WAY : 0) | (isOpen ? OPEN : 0);
    costs[index] = cost;
  });
  return {
    ids: [...network.nodeById.keys()],
    coordinates,
    areaNames: [...network.prices.areaNames],
    edges,
    costs,
  };
}

function graphOf({ ids, coordinates, areaNames, edges, costs }: Snapshot): WaypointGraph {
  const graph = new WaypointGraph();
  ids.forEach((id, index) =>
    graph.addWaypoint(id, { x: coordinates[2 * index], y: coordinates[2 * index + 1] }),
  );
  costs.forEach((cost, index) => {
    const flags = edges[4 * index + 3];
    graph.connect(ids[edges[4 * index]], ids[edges[4 * index + 1]], {
      oneWay: (flags & ONE_WAY) !== 0,
      cost: Number.isNaN(cost) ? undefined : cost,
      area: areaNames[edges[4 * index + 2]],
      isOpen: (flags & OPEN) !== 0,
    });
  });
  return graph;
}
