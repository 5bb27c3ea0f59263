import type { Point } from 'polku';
import type { DrawingLayer } from 'polku/debug';
import { between } from '../geometry.js';
import { COLORS, dots, lines } from '../marks.js';
import type { Edge, Plan, Stop } from './plan.js';

export const GRAPH_COLOR = '#6cc4ff';
/** Past the middle, so that the arrows of two opposite edges stand apart. */
export const ARROW_AT = 0.65;
const COST_AT = 0.35;

const stopsByPlan = new WeakMap<Plan, Map<string, Stop>>();
const drawingByPlan = new WeakMap<Plan, DrawingLayer[]>();

export function stopsOf(plan: Plan): Map<string, Stop> {
  const stops = stopsByPlan.get(plan) ?? new Map(plan.waypoints.map((stop) => [stop.id, stop]));
  stopsByPlan.set(plan, stops);
  return stops;
}

export function endsOf(plan: Plan, { from, to }: Edge): [Point, Point] {
  const stops = stopsOf(plan);
  return [stops.get(from) as Stop, stops.get(to) as Stop];
}

export function drawArrows(segments: readonly (readonly Point[])[], color: string): DrawingLayer[] {
  const items = segments.map(([from, to]) => ({
    ...between(from, to, ARROW_AT),
    heading: Math.atan2(to.y - from.y, to.x - from.x),
  }));
  return [
    { name: 'shade', kind: 'arrows', color: COLORS.shade, size: 10, items },
    { name: 'arrow', kind: 'arrows', color, size: 7, items },
  ];
}

export function drawPlan(plan: Plan): DrawingLayer[] {
  const known = drawingByPlan.get(plan);
  if (known) return known;
  const { waypoints, edges } = plan;
  const segments = (test: (edge: Edge) => boolean | undefined): Point[][] =>
    edges.filter(test).map((edge) => endsOf(plan, edge));
  const ids = waypoints.map(({ x, y, id }) => ({ x, y, text: id }));
  const costs = edges.flatMap((edge) =>
    edge.cost === undefined
      ? []
      : { ...between(...endsOf(plan, edge), COST_AT), text: String(Number(edge.cost.toPrecision(4))) },
  );
  const drawing: DrawingLayer[] = [
    ...lines(
      segments(({ isOpen }) => isOpen !== false),
      GRAPH_COLOR,
      2,
    ),
    ...lines(
      segments(({ isOpen }) => isOpen === false),
      COLORS.refused,
      2,
      true,
    ),
    ...drawArrows(
      segments(({ oneWay }) => oneWay),
      GRAPH_COLOR,
    ),
    ...dots(waypoints, GRAPH_COLOR, 5),
    { name: 'id', kind: 'labels', color: COLORS.shade, size: 12, rise: 17, items: ids },
    { name: 'cost', kind: 'labels', color: '#7d4a24', size: 11, items: costs },
  ];
  drawingByPlan.set(plan, drawing);
  return drawing;
}
