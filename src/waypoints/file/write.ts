import { checkObject } from '../../core/checks.js';
import { describe, invalidArgument } from '../../core/errors.js';
import { atlasOf } from '../extras/atlas-of.js';
import { WaypointGraph } from '../graph.js';
import { FORMAT, VERSION } from './format.js';

/** Named graphs as one JSON text, with a line for each waypoint and edge. Defaults are left out. */
export function writeWaypointGraphs(graphs: Readonly<Record<string, WaypointGraph>>): string {
  checkObject('graphs', graphs);
  if (graphs instanceof WaypointGraph || Symbol.iterator in graphs || graphs instanceof Promise)
    throw invalidArgument('graphs', graphs, 'a plain object of graphs by name, such as { town: graph }');
  const entries = Object.entries(graphs).map(
    ([name, graph]) => `${JSON.stringify(name)}: ${graphText(name, graph)}`,
  );
  const fields = [`"format": "${FORMAT}"`, `"version": ${VERSION}`, `"graphs": ${block('{}', entries, 1)}`];
  return `${block('{}', fields, 0)}\n`;
}

function graphText(name: string, graph: WaypointGraph): string {
  const { network } = atlasOf(`graphs[${describe(name)}]`, graph);
  const waypoints = graph
    .waypoints()
    .map(({ id, x, y, tags }) => line({ id, x, y, tags: tags.length > 0 ? tags : undefined }));
  const edges = Array.from(network.edges, (edge) => {
    const { oneWay, cost, area, isOpen } = network.optionsOf(edge);
    return line({
      ...network.idsOf(edge),
      oneWay: oneWay || undefined,
      cost,
      area,
      isOpen: isOpen ? undefined : false,
    });
  });
  return block('{}', [`"waypoints": ${block('[]', waypoints, 3)}`, `"edges": ${block('[]', edges, 3)}`], 2);
}

function block(brackets: '{}' | '[]', items: readonly string[], depth: number): string {
  if (items.length === 0) return brackets;
  const newLine = `\n${'  '.repeat(depth)}`;
  return `${brackets[0]}${newLine}  ${items.join(`,${newLine}  `)}${newLine}${brackets[1]}`;
}

function line(fields: Record<string, unknown>): string {
  const textOf = (value: unknown): string =>
    Array.isArray(value) ? `[${value.map(textOf).join(', ')}]` : JSON.stringify(value);
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `{ ${given.map(([key, value]) => `"${key}": ${textOf(value)}`).join(', ')} }`;
}
