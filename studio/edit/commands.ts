import type { Point } from 'polku';
import type { Project } from '../project/project.js';
import { notify } from '../shell/notices.js';
import { plus } from './geometry.js';
import { latticeOf } from './lattice.js';
import { deleteObject, duplicateObject, moveObject } from './objects/actions.js';
import { report } from './objects/draw-tools.js';
import { selectedObject } from './objects/select-tool.js';
import { selection } from './state.js';
import { anyGround } from './terrain/prop-tool.js';
import { changePlan, currentPlan } from './waypoints/graphs.js';
import { freeId, withoutEdge, withoutStop, withStop } from './waypoints/plan.js';
import { moveStop, selectedEdge, selectedStop } from './waypoints/tools.js';

export function deleteSelected(project: Project): void {
  const [object, stop, edge] = [selectedObject(project), selectedStop(project), selectedEdge(project)];
  const refusal = object && deleteObject(project, object).refusal;
  if (stop) changePlan(project, 'deleting a waypoint', (plan) => withoutStop(plan, stop.id));
  if (edge) changePlan(project, 'deleting an edge', (plan) => withoutEdge(plan, edge));
  if (refusal) notify(refusal, 'warning');
  else selection.value = undefined;
}

export function duplicateSelected(project: Project): void {
  const [object, stop] = [selectedObject(project), selectedStop(project)];
  if (object) report(duplicateObject(project, object, anyGround.value));
  if (!stop) return;
  const copy = { ...stop, ...plus(stop, latticeOf(project.level).pitch), id: freeId(currentPlan(project)) };
  changePlan(project, 'duplicating a waypoint', (plan) => withStop(plan, copy));
  selection.value = { kind: 'waypoint', id: copy.id };
}

/** By so many cells. Gives false if nothing that can move is selected. */
export function nudgeSelected(project: Project, cells: Point): boolean {
  const { pitch } = latticeOf(project.level);
  const by = { x: cells.x * pitch.x, y: cells.y * pitch.y };
  const [object, stop] = [selectedObject(project), selectedStop(project)];
  if (object) report(moveObject(project, object, plus(object, by), { anyGround: anyGround.value }));
  if (stop) moveStop(project, stop, plus(stop, by));
  return (object ?? stop) !== undefined;
}
