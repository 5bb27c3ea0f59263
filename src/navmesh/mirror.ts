import type { Hop } from '../core/link.js';
import { POINT_QUERY, type Mirror } from '../core/mirror.js';
import { Builder, type Frame } from './build/builder.js';
import type { Patch } from './build/patch.js';
import { Chart } from './chart.js';
import type { Cuts } from './geometry/tiling.js';
import { NavMesh } from './navmesh.js';

/** By id: what is new or replaced, and undefined for what has gone. */
type Difference<Item> = readonly (readonly [number, Item | undefined])[];

/** A copy builds its own triangles. With the same cuts they are the same, and so are its paths. */
export interface NavMeshUpdate {
  /** If this is given, the update stands alone and replaces any copy. */
  readonly layout?: { readonly frame: Frame; readonly cuts: Cuts };
  readonly patches: Difference<Patch>;
  readonly links: Difference<readonly Hop[]>;
}

export const NAVMESH_MIRROR: Mirror<NavMesh, NavMeshUpdate> = {
  kind: 'navmesh',
  queries: { findPath: POINT_QUERY },
  serves: (space) => space instanceof NavMesh,
  feed: feedOf,
  apply: applyUpdate,
};

function feedOf({ chart }: NavMesh): () => NavMeshUpdate | undefined {
  const { builder, changes, hopsByLink } = chart;
  const sentPatches = new Map<number, Patch>();
  const sentLinks = new Map<number, readonly Hop[]>();
  let sentRevision = -1;
  let sentCuts: Cuts | undefined;
  return () => {
    if (sentRevision === changes.revision) return undefined;
    const { frame, cuts, patches } = builder;
    const layout = cuts === sentCuts ? undefined : { frame, cuts };
    if (layout) for (const sent of [sentPatches, sentLinks]) sent.clear();
    sentRevision = changes.revision;
    sentCuts = cuts;
    return { layout, patches: catchUp(sentPatches, patches), links: catchUp(sentLinks, hopsByLink) };
  };
}

function catchUp<Item>(sent: Map<number, Item>, now: ReadonlyMap<number, Item>): Difference<Item> {
  const difference: [number, Item | undefined][] = [];
  for (const id of sent.keys()) if (!now.has(id) && sent.delete(id)) difference.push([id, undefined]);
  for (const [id, item] of now) {
    if (sent.get(id) === item) continue;
    sent.set(id, item);
    difference.push([id, item]);
  }
  return difference;
}

function applyUpdate(previous: NavMesh | undefined, { layout, patches, links }: NavMeshUpdate): NavMesh {
  const builder =
    layout &&
    new Builder(
      patches.flatMap(([, patch]) => patch ?? []),
      layout.frame,
      layout.cuts,
    );
  const copy = builder ? NavMesh.fromChart(new Chart(builder)) : (previous as NavMesh);
  if (!builder) for (const [id, patch] of patches) copy.chart.setObstacle(id, patch);
  for (const [id, hops] of links) copy.chart.setLink(id, hops);
  return copy;
}
