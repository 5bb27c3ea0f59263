import { signal } from '@preact/signals';
import { WaypointGraph } from 'polku';
import type { Project } from '../../project/project.js';
import { follow } from '../../project/store.js';
import { transact } from '../transaction.js';
import { EMPTY_PLAN, freeName, graphOf, planOf, type Plan } from './plan.js';

const FIRST_NAME = 'routes';
const BYTES_PER_PART = 400;

export const chosenGraph = signal<string>();

/** The name of the graph that is being edited, unless the project has none. Reading it follows the graphs. */
export function graphNameOf({ graphs }: Project): string | undefined {
  const name = chosenGraph.value;
  follow('graphs');
  return name !== undefined && graphs.has(name) ? name : [...graphs.keys()].at(0);
}

export function currentGraph(project: Project): WaypointGraph | undefined {
  const name = graphNameOf(project);
  return name === undefined ? undefined : project.graphs.get(name);
}

export function currentPlan(project: Project): Plan {
  const graph = currentGraph(project);
  return graph ? planOf(graph) : EMPTY_PLAN;
}

/** Puts a new graph in place of the current one, so the old one serves for undoing. The first is made as needed. */
export function changePlan(project: Project, label: string, change: (plan: Plan) => Plan): void {
  const before = currentPlan(project);
  const graph = graphOf(change(before));
  if (JSON.stringify(planOf(graph)) === JSON.stringify(before)) return;
  const graphs = new Map(project.graphs).set(graphNameOf(project) ?? FIRST_NAME, graph);
  setGraphs(project, label, graphs, (before.waypoints.length + before.edges.length) * BYTES_PER_PART);
}

export function addGraph(project: Project, stem = FIRST_NAME, graph = new WaypointGraph()): void {
  const name = freeName(stem, (other) => project.graphs.has(other));
  setGraphs(project, 'adding a graph', new Map(project.graphs).set(name, graph));
  chosenGraph.value = name;
}

/** The name must not be another graph's. */
export function renameGraph(project: Project, name: string): void {
  const old = graphNameOf(project);
  if (old === undefined || old === name) return;
  const entries = [...project.graphs].map(([key, graph]) => [key === old ? name : key, graph] as const);
  setGraphs(project, 'renaming a graph', new Map(entries));
  chosenGraph.value = name;
}

export function deleteGraph(project: Project): void {
  const name = graphNameOf(project);
  if (name === undefined) return;
  setGraphs(project, 'deleting a graph', new Map([...project.graphs].filter(([key]) => key !== name)));
}

function setGraphs(project: Project, label: string, graphs: Project['graphs'], bytes?: number): void {
  transact(project, 'graphs', label, (edit) => edit.set(project, 'graphs', graphs, bytes));
}
