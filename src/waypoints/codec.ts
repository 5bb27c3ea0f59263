import { checkAreaNames, checkFields, ensure, readSaved } from '../core/binary/checks.js';
import { checkList } from '../core/checks.js';
import type { Codec } from '../core/codec.js';
import { checkWholeBetween } from '../core/settings.js';
import { WaypointGraph } from './graph.js';

const ONE_WAY = 1;
const OPEN = 2;

/** A whole graph in columns, which pack and cross threads far sooner than objects. Oldest first. */
export interface SavedGraph {
  readonly ids: readonly string[];
  readonly coordinates: Float64Array;
  /** By place in `ids`, for the waypoints that have any. */
  readonly tags: ReadonlyMap<number, readonly string[]>;
  /** Those that edges lie in, in the order of first use. Area 1 is the first, and 0 is none. */
  readonly areas: readonly string[];
  /** Four numbers for each edge: where its two ends come in `ids`, its area and its flags. */
  readonly edges: Int32Array;
  /** NaN where the cost is the length. */
  readonly costs: Float64Array;
}

export const waypointCodec: Codec<WaypointGraph> = {
  kind: 'waypoint graph',
  serves: (space) => space instanceof WaypointGraph,
  write: writeGraph,
  read: (data) => readSaved('waypoint graph', () => readGraph(data as SavedGraph)),
  logOf: (graph) => graph.atlas.changes,
};

/** Ties go by age and never by a node's or an edge's number, so the numbers need not be kept. */
export function writeGraph({ atlas }: WaypointGraph): SavedGraph {
  const { network } = atlas;
  const indexByNode = new Int32Array(network.room);
  const coordinates = new Float64Array(2 * network.nodeById.size);
  const tags = new Map<number, string[]>();
  [...network.nodeById.values()].forEach((node, index) => {
    indexByNode[node] = index;
    coordinates[2 * index] = network.coordinates[2 * node];
    coordinates[2 * index + 1] = network.coordinates[2 * node + 1];
    const own = atlas.tags.of(node);
    if (own.length > 0) tags.set(index, own);
  });
  const numberByArea = new Map<string, number>();
  const edges = new Int32Array(4 * network.edges.size);
  const costs = new Float64Array(network.edges.size);
  [...network.edges].forEach((edge, index) => {
    const { oneWay, cost = NaN, area, isOpen } = network.optionsOf(edge);
    if (area !== undefined && !numberByArea.has(area)) numberByArea.set(area, numberByArea.size + 1);
    edges[4 * index] = indexByNode[network.tailOf(2 * edge)];
    edges[4 * index + 1] = indexByNode[network.heads[2 * edge]];
    edges[4 * index + 2] = area === undefined ? 0 : (numberByArea.get(area) as number);
    edges[4 * index + 3] = (oneWay ? ONE_WAY : 0) | (isOpen ? OPEN : 0);
    costs[index] = cost;
  });
  return {
    ids: [...network.nodeById.keys()],
    coordinates,
    tags,
    areas: [...numberByArea.keys()],
    edges,
    costs,
  };
}

/** The graph's own methods check the names and numbers. */
function readGraph(saved: SavedGraph): WaypointGraph {
  checkColumns(saved);
  const { ids, coordinates, tags, areas, edges, costs } = saved;
  const graph = new WaypointGraph();
  ids.forEach((id, index) =>
    graph.addWaypoint(id, { x: coordinates[2 * index], y: coordinates[2 * index + 1] }),
  );
  for (const [index, own] of tags) {
    checkWholeBetween('a tagged waypoint', index, 0, ids.length - 1);
    graph.setTags(ids[index], own);
  }
  costs.forEach((cost, index) => {
    const area = edges[4 * index + 2];
    const flags = edges[4 * index + 3];
    checkWholeBetween("an edge's area", area, 0, areas.length);
    checkWholeBetween("an edge's flags", flags, 0, ONE_WAY | OPEN);
    graph.connect(ids[edges[4 * index]], ids[edges[4 * index + 1]], {
      oneWay: (flags & ONE_WAY) !== 0,
      cost: Number.isNaN(cost) ? undefined : cost,
      area: area > 0 ? areas[area - 1] : undefined,
      isOpen: (flags & OPEN) !== 0,
    });
  });
  ensure('edges', edges, graph.atlas.network.edges.size === costs.length, 'all different');
  return graph;
}

function checkColumns(saved: SavedGraph): void {
  checkFields('graph', saved, ['ids', 'coordinates', 'tags', 'areas', 'edges', 'costs']);
  const { ids, coordinates, tags, areas, edges, costs } = saved;
  checkList('ids', ids);
  checkAreaNames(areas);
  ensure('tags', tags, tags instanceof Map, 'a Map');
  ensure('costs', costs, costs instanceof Float64Array, 'a Float64Array');
  const isPlaced = coordinates instanceof Float64Array && coordinates.length === 2 * ids.length;
  ensure('coordinates', coordinates, isPlaced, 'two numbers for each waypoint');
  ensure(
    'edges',
    edges,
    edges instanceof Int32Array && edges.length === 4 * costs.length,
    'four numbers for each cost',
  );
}
