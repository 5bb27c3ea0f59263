import { signal } from '@preact/signals';
import type { Point } from 'polku';
import type { DrawingLayer } from 'polku/debug';
import type { Project } from '../../project/project.js';
import type { Drag, Pointer } from '../../viewport/frame.js';
import { between, distance, distanceToSegment, nearest } from '../geometry.js';
import { COLORS, dots, lines, ring } from '../marks.js';
import {
  dragPreview,
  isClick,
  isOnMap,
  placeOf,
  reachOf,
  selection,
  type EditTool,
  type Preview,
} from '../state.js';
import { ARROW_AT, drawArrows, endsOf, GRAPH_COLOR, stopsOf } from './drawing.js';
import { changePlan, currentPlan } from './graphs.js';
import { freeId, hasEnds, withEdge, withStop, withStopChanged, type Edge, type Stop } from './plan.js';

const RING_PIXELS = 10;

export const isOneWay = signal(false);

export function selectedStop(project: Project): Stop | undefined {
  const chosen = selection.value;
  return chosen?.kind === 'waypoint' ? stopsOf(currentPlan(project)).get(chosen.id) : undefined;
}

export function selectedEdge(project: Project): Edge | undefined {
  const chosen = selection.value;
  return chosen?.kind === 'edge'
    ? currentPlan(project).edges.find((edge) => hasEnds(edge, chosen))
    : undefined;
}

export function drawSelectedPart(project: Project, pixel: number): DrawingLayer[] {
  const part = selectedStop(project) ?? selectedEdge(project);
  return part ? highlight(project, part, pixel, COLORS.selected) : [];
}

export function moveStop(project: Project, { id }: Stop, { x, y }: Point): void {
  changePlan(project, 'moving a waypoint', (plan) => withStopChanged(plan, id, { x, y }));
}

/** The waypoint under a pointer, or else the edge. */
export function partAt(project: Project, pointer: Pointer): Stop | Edge | undefined {
  const plan = currentPlan(project);
  const { world } = pointer;
  const reach = reachOf(project, pointer);
  const edges = (): Edge[] =>
    plan.edges.filter((edge) => distanceToSegment(world, ...endsOf(plan, edge)) <= reach * 0.7);
  // Two opposite edges lie on one line, so their arrows tell them apart.
  return (
    stopAt(project, pointer) ??
    nearest(edges(), (edge) => distance(world, between(...endsOf(plan, edge), ARROW_AT)))
  );
}

/** Selects the waypoint or edge under a press, and drags a waypoint. */
export function grabGraph(project: Project, press: Pointer): Drag | undefined {
  const part = partAt(project, press);
  if (!part) return undefined;
  if (!('id' in part)) {
    selection.value = { kind: 'edge', from: part.from, to: part.to };
    return {};
  }
  selection.value = { kind: 'waypoint', id: part.id };
  const plan = currentPlan(project);
  const neighbours = plan.edges.flatMap(({ from, to }) =>
    from === part.id ? to : to === part.id ? from : [],
  );
  return {
    move(pointer) {
      const place = isClick(press, pointer) ? part : placeOf(project, pointer, 'centre');
      const spokes = neighbours.map((id) => [stopsOf(plan).get(id) as Stop, place]);
      dragPreview.value = {
        drawing: [...lines(spokes, COLORS.selected, 2), ...dots([place], COLORS.selected, 5)],
      };
    },
    end(pointer) {
      if (!isClick(press, pointer)) moveStop(project, part, placeOf(project, pointer, 'centre'));
    },
  };
}

export function waypointTool(project: Project): EditTool {
  return {
    preview(pointer) {
      if (!pointer) return undefined;
      const part = partAt(project, pointer);
      const place = placeOf(project, pointer, 'centre');
      return {
        drawing: part
          ? highlight(project, part, pointer.pixel, COLORS.outline)
          : dots([place], GRAPH_COLOR, 3),
      };
    },
    press: (press) => grabGraph(project, press) ?? { end: (pointer) => reach(project, pointer) },
  };
}

/** A drag joins two waypoints, and each click joins the next to the one before. */
export function connectTool(project: Project): EditTool {
  const lastId = signal<string>();
  const last = (): Stop | undefined =>
    lastId.value === undefined ? undefined : stopsOf(currentPlan(project)).get(lastId.value);
  const band = (from: Stop | undefined, pointer: Pointer): Preview => {
    const to = stopAt(project, pointer) ?? placeOf(project, pointer, 'centre');
    const segments = from && from !== to ? [[from, to]] : [];
    const arrows = drawArrows(runsOneWay(pointer) ? segments : [], COLORS.selected);
    return {
      drawing: [...lines(segments, COLORS.selected, 2, true), ...arrows, ...dots([to], COLORS.selected)],
    };
  };
  const stop = (): void => {
    lastId.value = undefined;
  };
  return {
    preview: (pointer) => pointer && band(last(), pointer),
    pending: () => last() && { finish: stop, cancel: stop },
    press(press) {
      const grabbed = stopAt(project, press);
      const isDragged = (pointer: Pointer): boolean => grabbed !== undefined && !isClick(press, pointer);
      return {
        move: (pointer) => (dragPreview.value = band(isDragged(pointer) ? grabbed : last(), pointer)),
        end(pointer) {
          const reached = reach(project, pointer, isDragged(pointer) ? grabbed : last());
          lastId.value = isDragged(pointer) || reached === lastId.value ? undefined : reached;
        },
      };
    },
  };
}

/** Selects the waypoint under a pointer, which is made if there is none, and joins another to it. Gives its id. */
function reach(project: Project, pointer: Pointer, from?: Stop): string | undefined {
  const known = stopAt(project, pointer);
  if (!known && !isOnMap(project, pointer.world)) return undefined;
  const to = known ?? { id: freeId(currentPlan(project)), ...placeOf(project, pointer, 'centre') };
  const edge = from && from.id !== to.id && { from: from.id, to: to.id, oneWay: runsOneWay(pointer) };
  changePlan(project, edge ? 'connecting waypoints' : 'placing a waypoint', (plan) => {
    const placed = known ? plan : withStop(plan, to);
    return edge ? withEdge(placed, edge) : placed;
  });
  selection.value = { kind: 'waypoint', id: to.id };
  return to.id;
}

function runsOneWay({ shiftKey }: Pointer): boolean {
  return isOneWay.value !== shiftKey;
}

/** Also the one that snapping would put a new one on. */
function stopAt(project: Project, pointer: Pointer): Stop | undefined {
  const { waypoints } = currentPlan(project);
  const snapped = placeOf(project, pointer, 'centre');
  return (
    nearest(waypoints, (stop) => distance(stop, pointer.world), reachOf(project, pointer)) ??
    waypoints.find(({ x, y }) => x === snapped.x && y === snapped.y)
  );
}

function highlight(project: Project, part: Stop | Edge, pixel: number, color: string): DrawingLayer[] {
  if ('id' in part) return lines([ring(part, RING_PIXELS * pixel)], color, 2);
  const ends = endsOf(currentPlan(project), part);
  return [
    ...lines([ends], color, 3),
    ...drawArrows(part.oneWay ? [ends] : [], color),
    ...dots(ends, GRAPH_COLOR, 5),
  ];
}
