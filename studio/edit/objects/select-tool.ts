import type { LevelObject, Point } from 'polku';
import type { Layer } from 'polku/debug';
import type { Project } from '../../project/project.js';
import { revisions } from '../../project/store.js';
import type { Drag, Pointer } from '../../viewport/frame.js';
import { distance, minus, nearest, plus, tidied } from '../geometry.js';
import { latticeOf } from '../lattice.js';
import { COLORS, dots, outlines } from '../marks.js';
import { dragPreview, isClick, placeOf, reachOf, selection, snaps, type EditTool } from '../state.js';
import { isProp } from '../terrain/props.js';
import { anyGround, previewOf } from '../terrain/prop-tool.js';
import { grabGraph, partAt } from '../waypoints/tools.js';
import { moveObject } from './actions.js';
import { report, select } from './draw-tools.js';
import { findObject, objectAt, replaceObject } from './edits.js';
import { boxOfObject, handlesOf, reshaped, withHandleAt } from './shapes.js';

/** A shape that is smaller on screen is only moved, since its handles would cover it. */
const LEAST_RESIZED_PIXELS = 20;

/** Reading it follows the selection and the level. */
export function selectedObject({ level }: Project): LevelObject | undefined {
  const chosen = selection.value;
  return chosen?.kind === 'object' && revisions.level.value >= 0 ? findObject(level, chosen.id) : undefined;
}

export function drawSelectedObject(project: Project, pixel: number, hasHandles: boolean): Layer[] {
  const object = selectedObject(project);
  if (!object) return [];
  return [
    ...outlines([object], pixel, COLORS.selected),
    ...dots(hasHandles ? gripsOf(project, object, pixel) : []),
  ];
}

export function selectTool(project: Project): EditTool {
  const objectUnder = (pointer: Pointer): LevelObject | undefined =>
    objectAt(project.level, pointer.world, reachOf(project, pointer));
  return {
    cursor: 'default',
    preview(pointer) {
      if (!pointer || revisions.level.value < 0 || grabHandle(project, pointer) || partAt(project, pointer))
        return undefined;
      const object = objectUnder(pointer);
      const isNew = object && object !== selectedObject(project);
      return isNew ? { drawing: outlines([object], pointer.pixel, COLORS.outline) } : undefined;
    },
    press(pointer) {
      const drag = grabHandle(project, pointer) ?? grabGraph(project, pointer);
      if (drag) return drag;
      const object = objectUnder(pointer);
      if (object) select(object);
      else selection.value = undefined;
      return object && grabObject(project, object, pointer);
    },
  };
}

function gripsOf(project: Project, object: LevelObject, pixel: number): Point[] {
  const { width, height } = boxOfObject(object);
  const isFixed = isProp(project, object) || Math.max(width, height) < LEAST_RESIZED_PIXELS * pixel;
  return isFixed ? [] : handlesOf(object);
}

function grabHandle(project: Project, press: Pointer): Drag | undefined {
  const object = selectedObject(project);
  if (!object?.shape) return undefined;
  const { shape } = object;
  const grips = gripsOf(project, object, press.pixel);
  const { width, height } = boxOfObject(object);
  const reach = Math.min(reachOf(project, press), Math.max(width, height) * 0.4);
  const handle = nearest(grips.keys(), (index) => distance(grips[index], press.world), reach);
  if (handle === undefined) return undefined;
  const resizedTo = (pointer: Pointer): LevelObject => {
    const point = placeOf(project, pointer, shape.kind === 'box' ? 'corner' : 'half');
    const next = isClick(press, pointer) ? undefined : withHandleAt(shape, handle, point);
    return next ? reshaped(object, next) : object;
  };
  return {
    move: (pointer) => (dragPreview.value = previewOf({ object: resizedTo(pointer) }, pointer.pixel)),
    end: (pointer) => replaceObject(project, 'resizing an object', resizedTo(pointer)),
  };
}

function grabObject(project: Project, object: LevelObject, press: Pointer): Drag {
  const lattice = latticeOf(project.level);
  const centre = lattice.centreAt(press.world);
  const goalOf = (pointer: Pointer): Point => {
    const by = minus(pointer.world, press.world);
    if (!snaps(pointer) || isProp(project, object)) return tidied(plus(object, by), lattice.cellSize);
    // Snapping moves it by whole cells, so that it keeps its place within one.
    return plus(object, minus(lattice.centreAt(plus(centre, by)), centre));
  };
  return {
    move(pointer) {
      const options = { anyGround: anyGround.value, preview: true };
      const outcome = isClick(press, pointer)
        ? undefined
        : moveObject(project, object, goalOf(pointer), options);
      dragPreview.value = outcome ? previewOf(outcome, pointer.pixel) : { drawing: [] };
    },
    end(pointer) {
      if (!isClick(press, pointer))
        report(moveObject(project, object, goalOf(pointer), { anyGround: anyGround.value }));
    },
  };
}
