import { checkList } from '../../core/checks.js';
import { badFile, describe, invalidArgument, PolkuError } from '../../core/errors.js';
import { isRecord } from '../../core/json.js';
import { checkCoordinate, checkEdgeOptions, checkName } from '../checks.js';
import { checkWaypointGraph, type WaypointProblems } from '../extras/check.js';
import { WaypointGraph } from '../graph.js';
import type { Waypoint, WaypointEdge } from '../types.js';
import { FORMAT, VERSION } from './format.js';
import { parseJson } from './json.js';

/** Told of each id in an edge that no waypoint has. The edge is left out, unless this throws. */
type OnUnknownId = (name: string, id: string) => void;

/** The graphs in a text from `writeWaypointGraphs`, by name. Any fault throws with the code 'invalid-file'. */
export function readWaypointGraphs(text: string): Record<string, WaypointGraph> {
  return mapGraphs(text, (where, data) =>
    readGraph(where, data, (name, id) => {
      throw invalidArgument(name, id, 'the id of a waypoint in the same graph');
    }),
  );
}

/** As `checkWaypointGraph` for each graph in a text. It lists the unknown ids in edges, which reading refuses. */
export function checkWaypointFile(text: string): Record<string, WaypointProblems> {
  return mapGraphs(text, (where, data) => {
    const unknownIds: string[] = [];
    const graph = readGraph(where, data, (_, id) => unknownIds.push(id));
    return checkWaypointGraph(graph, unknownIds);
  });
}

function mapGraphs<Result>(
  text: string,
  read: (where: string, data: unknown) => Result,
): Record<string, Result> {
  if (typeof text !== 'string')
    throw invalidArgument('text', text, "a string: the file's text, not yet parsed");
  const file = parseJson(text);
  const graphs = at('the waypoint file', () => readHeader(file));
  return Object.fromEntries(
    Object.entries(graphs).map(([name, data]) => [name, read(`the graph ${describe(name)}`, data)]),
  );
}

function readHeader(file: unknown): object {
  checkRecord('its content', file);
  const { format, version } = file;
  if (format !== FORMAT) throw invalidArgument('format', format, `"${FORMAT}"`);
  if (version !== VERSION) {
    const isNewer = typeof version === 'number' && version > VERSION;
    throw invalidArgument(
      'version',
      version,
      isNewer ? `${VERSION} unless Polku is updated` : `the number ${VERSION}`,
    );
  }
  const { graphs } = fieldsOf(file, ['format', 'version', 'graphs']);
  checkRecord('graphs', graphs);
  return graphs;
}

function readGraph(where: string, data: unknown, onUnknownId: OnUnknownId): WaypointGraph {
  const graph = new WaypointGraph();
  const { waypoints, edges } = at(where, () => {
    const { waypoints, edges = [] } = fieldsOf(data, ['waypoints', 'edges']);
    checkList('waypoints', waypoints);
    checkList('edges', edges);
    return { waypoints: waypoints as unknown[], edges: edges as unknown[] };
  });
  waypoints.forEach((item, index) => at(`waypoints[${index}] of ${where}`, () => readWaypoint(graph, item)));
  edges.forEach((item, index) => at(`edges[${index}] of ${where}`, () => readEdge(graph, item, onUnknownId)));
  return graph;
}

function readWaypoint(graph: WaypointGraph, item: unknown): void {
  const { id, x, y, tags } = fieldsOf(item, ['id', 'x', 'y', 'tags']) as Waypoint;
  checkCoordinate('x', x);
  checkCoordinate('y', y);
  graph.addWaypoint(id, { x, y }, { tags });
}

function readEdge(graph: WaypointGraph, item: unknown, onUnknownId: OnUnknownId): void {
  const edge = fieldsOf(item, ['from', 'to', 'oneWay', 'cost', 'area', 'isOpen']) as WaypointEdge;
  const { from, to } = edge;
  const { nodeById, edges } = graph.atlas.network;
  checkName('from', from);
  checkName('to', to);
  checkEdgeOptions(edge);
  if (!nodeById.has(from)) onUnknownId('from', from);
  if (!nodeById.has(to)) onUnknownId('to', to);
  if (!nodeById.has(from) || !nodeById.has(to)) return;
  const countBefore = edges.size;
  graph.connect(from, to, edge);
  if (edges.size > countBefore) return;
  throw badFile(
    `an earlier edge already joins ${describe(from)} and ${describe(to)}. Remove one, or make them one-way and opposite.`,
  );
}

function checkRecord(name: string, value: unknown): asserts value is Record<string, unknown> {
  if (!isRecord(value)) throw invalidArgument(name, value, 'an object');
}

/** An unknown key is refused, since a misspelt one such as "oneway" would otherwise be lost without a word. */
function fieldsOf<Key extends string>(value: unknown, keys: readonly Key[]): Record<Key, unknown> {
  checkRecord('the entry', value);
  const stranger = Object.keys(value).find((key) => !keys.includes(key as Key));
  if (stranger === undefined) return value;
  throw badFile(`the key ${describe(stranger)} is unknown. The keys are ${keys.join(', ')}.`);
}

/** Reports what the checks of arguments find as a fault at a place in the file. */
function at<Result>(where: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof PolkuError ? badFile(`In ${where}, ${error.message}`) : error;
  }
}
