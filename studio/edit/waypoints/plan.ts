import { WaypointGraph, writeWaypointGraphs, type Point, type WaypointEdgeOptions } from 'polku';

export interface Stop extends Point {
  id: string;
  tags?: string[];
}

export interface Edge extends WaypointEdgeOptions {
  from: string;
  to: string;
}

/** A graph as its file has it, where an edge has a cost only if it was given one. Edits make a new plan. */
export interface Plan {
  waypoints: readonly Stop[];
  edges: readonly Edge[];
}

export const EMPTY_PLAN: Plan = { waypoints: [], edges: [] };

const planByGraph = new WeakMap<WaypointGraph, { revision: number; plan: Plan }>();

export function planOf(graph: WaypointGraph): Plan {
  const known = planByGraph.get(graph);
  if (known?.revision === graph.revision) return known.plan;
  const { plan } = (JSON.parse(writeWaypointGraphs({ plan: graph })) as { graphs: { plan: Plan } }).graphs;
  planByGraph.set(graph, { revision: graph.revision, plan });
  return plan;
}

export function graphOf({ waypoints, edges }: Plan): WaypointGraph {
  const graph = new WaypointGraph();
  for (const { id, x, y, tags } of waypoints) graph.addWaypoint(id, { x, y }, { tags });
  for (const { from, to, ...options } of edges) graph.connect(from, to, options);
  return graph;
}

/** The first of `stem`, `stem 2` and so on that is not taken. */
export function freeName(stem: string, isTaken: (name: string) => boolean): string {
  let name = stem;
  for (let count = 2; isTaken(name); count++) name = `${stem} ${count}`;
  return name;
}

export function freeId({ waypoints }: Plan): string {
  const taken = new Set(waypoints.map(({ id }) => id));
  let count = waypoints.length + 1;
  while (taken.has(`w${count}`)) count++;
  return `w${count}`;
}

export function withStop(plan: Plan, stop: Stop): Plan {
  return { ...plan, waypoints: [...plan.waypoints, stop] };
}

/** With a new id, its edges follow. */
export function withStopChanged({ waypoints, edges }: Plan, id: string, change: Partial<Stop>): Plan {
  const renamed = (end: string): string => (end === id ? (change.id ?? id) : end);
  return {
    waypoints: waypoints.map((stop) => (stop.id === id ? { ...stop, ...change } : stop)),
    edges: edges.map((edge) => ({ ...edge, from: renamed(edge.from), to: renamed(edge.to) })),
  };
}

export function withoutStop({ waypoints, edges }: Plan, id: string): Plan {
  return {
    waypoints: waypoints.filter((stop) => stop.id !== id),
    edges: edges.filter(({ from, to }) => from !== id && to !== id),
  };
}

/** In place of any edge that shares a direction with it. One that is there already keeps its settings. */
export function withEdge(plan: Plan, edge: Edge): Plan {
  const isThere = plan.edges.some(
    (other) =>
      !other.oneWay === !edge.oneWay &&
      (hasEnds(other, edge) || (!edge.oneWay && hasEnds(other, reversed(edge)))),
  );
  return isThere ? plan : { ...plan, edges: [...plan.edges, edge] };
}

export function withEdgeChanged(plan: Plan, old: Edge, change: Partial<Edge>): Plan {
  const next = { ...old, ...change };
  const isInTheWay = (edge: Edge): boolean =>
    hasEnds(edge, next) || (hasEnds(edge, reversed(next)) && !(edge.oneWay && next.oneWay));
  const edges = plan.edges.flatMap((edge) => (hasEnds(edge, old) ? [next] : isInTheWay(edge) ? [] : [edge]));
  return { ...plan, edges };
}

export function withoutEdge(plan: Plan, ends: Edge): Plan {
  return { ...plan, edges: plan.edges.filter((edge) => !hasEnds(edge, ends)) };
}

export function hasEnds(edge: Edge, { from, to }: Edge): boolean {
  return edge.from === from && edge.to === to;
}

export function reversed({ from, to }: Edge): Edge {
  return { from: to, to: from };
}
