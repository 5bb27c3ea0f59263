import type { LevelObject, Point } from 'polku';
import type { DrawingLayer } from 'polku/debug';
import { isRegion } from '../../picture/objects.js';
import type { Project } from '../../project/project.js';
import { follow } from '../../project/store.js';
import type { Drag, Pointer } from '../../viewport/frame.js';
import { distance, minus, nearest, plus, tidied } from '../geometry.js';
import { latticeOf } from '../lattice.js';
import { COLORS, dots, outlines } from '../marks.js';
import { dragPreview, isClick, placeOf, reachOf, selection, snaps, type EditTool } from '../state.js';
import { isProp, isScattered } from '../terrain/props.js';
import { anyGround, previewOf } from '../terrain/prop-tool.js';
import { grabGraph, partAt } from '../waypoints/tools.js';
import { moveObject, type Outcome } from './actions.js';
import { report, select } from './draw-tools.js';
import { findObject, objectAt, replaceObject, showObject } from './edits.js';
import { boxOfObject, handlesOf, reshaped, withHandleAt } from './shapes.js';

/** A shape that is smaller on screen is only moved, since its handles would cover it. */
const LEAST_RESIZED_PIXELS = 20;

/** Reading it follows the selection and the level. */
export function selectedObject({ level }: Project): LevelObject | undefined {
  const chosen = selection.value;
  follow('level');
  return chosen?.kind === 'object' ? findObject(level, chosen.id) : undefined;
}

export function drawSelectedObject(project: Project, pixel: number, hasHandles: boolean): DrawingLayer[] {
  const object = selectedObject(project);
  if (!object) return [];
  return [
    ...outlines([object], pixel, COLORS.selected),
    ...dots(hasHandles ? gripsOf(project, object, pixel) : []),
  ];
}

export function selectTool(project: Project): EditTool {
  const objectUnder = (pointer: Pointer): LevelObject | undefined => {
    const { level } = project;
    const reach = reachOf(project, pointer);
    const found = objectAt(level, pointer.world, reach);
    if (!found || !isScattered(project, found)) return found;
    // In a forest some tree is always in reach, which must not hide what was put there on purpose.
    const objects = level.objects.filter((object) => !isScattered(project, object));
    return objectAt({ ...level, objects }, pointer.world, reach / 2) ?? found;
  };
  const click = (pointer: Pointer): void => {
    const object = objectUnder(pointer);
    if (object) select(object);
    else selection.value = undefined;
  };
  return {
    cursor: 'default',
    click,
    preview(pointer) {
      follow('level');
      if (!pointer || grabHandle(project, pointer) || partAt(project, pointer)) return undefined;
      const object = objectUnder(pointer);
      const isNew = object && object !== selectedObject(project);
      return isNew ? { drawing: outlines([object], pointer.pixel, COLORS.outline) } : undefined;
    },
    press(pointer) {
      const drag = grabHandle(project, pointer) ?? grabGraph(project, pointer);
      if (drag) return drag;
      const object = objectUnder(pointer);
      const isHeld = object && (object === selectedObject(project) || !isScenery(project, object));
      // Enter does not pan, so it is a click at once.
      if (isHeld || pointer.device === 'keyboard') click(pointer);
      return isHeld ? grabObject(project, object, pointer) : undefined;
    },
  };
}

/** Rooms and forests cover most of a map, so a drag over them pans until one has been clicked. */
function isScenery(project: Project, object: LevelObject): boolean {
  return isRegion(object) || isScattered(project, object);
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
    const next = withHandleAt(shape, handle, point);
    return next ? reshaped(object, next) : object;
  };
  return showingDrag(project, press, {
    preview: (pointer) => ({ object: resizedTo(pointer) }),
    finish: (pointer) => replaceObject(project, 'resizing an object', resizedTo(pointer)),
  });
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
  const move = (pointer: Pointer, preview: boolean): Outcome =>
    moveObject(project, object, goalOf(pointer), { anyGround: anyGround.value, preview });
  return showingDrag(project, press, {
    preview: (pointer) => move(pointer, true),
    finish: (pointer) => report(move(pointer, false)),
  });
}

/** The level shows the object as it would be, but both steps see the level as it was. A click does nothing. */
function showingDrag(
  project: Project,
  press: Pointer,
  { preview, finish }: { preview: (pointer: Pointer) => Outcome; finish: (pointer: Pointer) => void },
): Drag {
  let takeBack: (() => void) | undefined;
  const cancel = (): void => {
    takeBack?.();
    takeBack = undefined;
  };
  return {
    cancel,
    move(pointer) {
      cancel();
      const outcome = isClick(press, pointer) ? undefined : preview(pointer);
      takeBack = outcome && showObject(project, outcome.object);
      dragPreview.value = outcome ? previewOf(outcome, pointer.pixel) : { drawing: [] };
    },
    end(pointer) {
      cancel();
      if (!isClick(press, pointer)) finish(pointer);
    },
  };
}
