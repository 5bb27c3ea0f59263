import { fileUnder } from '../../core/arrays.js';
import { between, copyPoint, distance, type Point } from '../../core/point.js';
import type { WaypointGraph } from '../../waypoints/graph.js';
import type { WaypointEdge as Edge } from '../../waypoints/types.js';
import type { Drawing } from '../drawing.js';
import { COLORS, colorsOfAreas } from '../palette.js';
import { drawAreaNames, largestOf } from './ground.js';
import { arrowAlong, figure, pins } from './marks.js';

/** Labels sit early on an edge, clear of its arrow and of that of an opposite edge. */
const LABEL_AT = 0.25;

export function drawWaypoints(graph: WaypointGraph, areaColors: Record<string, string>): Drawing {
  const waypoints = graph.waypoints();
  const pointById = new Map(waypoints.map((waypoint) => [waypoint.id, waypoint]));
  const endsOf = ({ from, to }: Edge): Point[] =>
    [from, to].map((id) => copyPoint(pointById.get(id) as Point));
  const lengthOf = (edge: Edge): number => distance(...(endsOf(edge) as [Point, Point]));
  const labelOn = (edge: Edge, text: string): Point & { text: string } => {
    const [from, to] = endsOf(edge);
    return { ...between(from, to, LABEL_AT), text };
  };
  const drawEdges = (name: string, color: string, edges: Edge[], dashed: boolean): Drawing => {
    const arrows = edges.filter(({ oneWay }) => oneWay).map((edge) => arrowAlong(endsOf(edge)));
    return [
      { name, kind: 'lines', color, width: 1.75, dashed, items: edges.map(endsOf) },
      { name, kind: 'arrows', color, size: 7, items: arrows },
    ];
  };

  const edges = graph.edges();
  const open = edges.filter(({ isOpen }) => isOpen);
  const closed = edges.filter(({ isOpen }) => !isOpen);
  const edgesByArea = new Map<string, Edge[]>();
  for (const edge of edges) if (edge.area !== undefined) fileUnder(edgesByArea, edge.area, edge);
  const costs = edges
    .filter((edge) => Math.abs(edge.cost - lengthOf(edge)) > 1e-9 * lengthOf(edge))
    .map((edge) => labelOn(edge, figure(edge.cost)));
  const ids = waypoints.map(({ x, y, id }) => ({ x, y, text: id }));
  return [
    ...[...colorsOfAreas(edgesByArea.keys(), areaColors)].map(([area, color]) => {
      const items = (edgesByArea.get(area) ?? []).map(endsOf);
      return { name: `area:${area}`, kind: 'lines' as const, color, opacity: 0.3, width: 9, items };
    }),
    ...drawEdges('edge', COLORS.edge, open, false),
    ...drawEdges('closed-edge', COLORS.shut, closed, true),
    ...pins('waypoint', COLORS.wall, waypoints, 4),
    { name: 'id', kind: 'labels', color: COLORS.ink, size: 12, rise: 14, items: ids },
    { name: 'edge-cost', kind: 'labels', color: COLORS.dear, size: 11, items: costs },
    {
      ...drawAreaNames([...edgesByArea].map(([area, edges]) => labelOn(largestOf(edges, lengthOf), area))),
      rise: -15,
    },
  ];
}
