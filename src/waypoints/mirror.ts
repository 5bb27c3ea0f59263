import { POINT_QUERY, type Mirror } from '../core/mirror.js';
import { waypointCodec, writeGraph, type SavedGraph } from './codec.js';
import { WaypointGraph } from './graph.js';
import type { Edit } from './map/atlas.js';

/** A whole graph replaces any copy, and edits are replayed on it. */
export type WaypointUpdate = SavedGraph | Edit[];

export const WAYPOINT_MIRROR: Mirror<WaypointGraph, WaypointUpdate> = {
  kind: 'waypoint graph',
  queries: { findPath: POINT_QUERY },
  serves: (space) => space instanceof WaypointGraph,
  feed: feedOf,
  apply: applyUpdate,
};

function feedOf(graph: WaypointGraph): () => WaypointUpdate | undefined {
  const { atlas } = graph;
  let sentRevision = -Infinity;
  return () => {
    if (sentRevision === atlas.changes.revision) return undefined;
    const edits = atlas.editsSince(sentRevision);
    sentRevision = atlas.changes.revision;
    return edits ?? writeGraph(graph);
  };
}

function applyUpdate(previous: WaypointGraph | undefined, update: WaypointUpdate): WaypointGraph {
  if (!Array.isArray(update)) return waypointCodec.read(update);
  const copy = previous as WaypointGraph;
  for (const edit of update) copy.atlas.apply(edit);
  return copy;
}
