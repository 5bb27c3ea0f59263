import type { VNode } from 'preact';
import { paintLevel, paintMarkers } from '../picture/level-picture.js';
import type { Project } from '../project/project.js';
import { reportError } from '../shell/notices.js';
import { baking } from '../space/baked.js';
import { paintSpace } from '../space/space-picture.js';
import { Button } from '../ui/button.js';
import { Overlay } from '../ui/layout.js';
import { Busy } from '../ui/status.js';
import { levelCamera } from '../viewport/camera.js';
import { paintDrawing, type Frame, type Pointer, type Tool } from '../viewport/frame.js';
import { Viewport } from '../viewport/viewport.js';
import { takeMapKey } from './keys.js';
import { drawSelectedObject } from './objects/select-tool.js';
import { dragPreview, hovering, lastPlace, overlayOf, refusal, type EditTool } from './state.js';
import { SELECT, toolFor } from './tools.js';
import { drawPlan } from './waypoints/drawing.js';
import { currentPlan } from './waypoints/graphs.js';
import { drawSelectedPart } from './waypoints/tools.js';

export function EditMap({ project, tool }: { project: Project; tool: EditTool }): VNode {
  const paint = (frame: Frame): void => {
    const preview = dragPreview.value ?? tool.preview?.(hovering.value);
    refusal.value = preview?.refusal;
    paintLevel(frame, project, { hasMarkers: false });
    if (overlayOf(project).value) paintSpace(frame);
    paintMarkers(frame, project);
    paintDrawing(frame, [
      ...drawPlan(currentPlan(project)),
      ...drawSelectedObject(project, frame.pixel, toolFor(project) === SELECT),
      ...drawSelectedPart(project, frame.pixel),
      ...(preview?.drawing ?? []),
    ]);
  };
  return (
    <Viewport
      label="Level"
      subject={project.level}
      camera={levelCamera}
      paint={paint}
      tool={forViewport(project, tool)}
    >
      <Progress tool={tool} />
    </Viewport>
  );
}

function Progress({ tool }: { tool: EditTool }): VNode {
  const pending = tool.pending?.();
  return (
    <>
      <Overlay at="top-left">
        {pending && <Button label="Finish" hint="Finish (Enter)" look="primary" onClick={pending.finish} />}
        {pending?.takeBack && <Button label="Cancel" hint="Cancel (Escape)" onClick={pending.cancel} />}
        {refusal.value !== undefined && (
          <span class="chip edit-refusal" role="status">
            {refusal.value}
          </span>
        )}
      </Overlay>
      <Overlay at="bottom-left">{baking.value.isBusy && <Busy>Baking…</Busy>}</Overlay>
    </>
  );
}

/** Adds what every tool needs: following the pointer, the keys, tidying up after a drag, and telling of errors. */
function forViewport(project: Project, tool: EditTool): Tool {
  const ending = (end: () => void): void => {
    dragPreview.value = undefined;
    try {
      end();
    } catch (error) {
      reportError(error);
    }
  };
  return {
    cursor: tool.cursor ?? 'crosshair',
    hover(pointer) {
      hovering.value = pointer;
      if (pointer) lastPlace.value = pointer.world;
    },
    click: (pointer) => tool.click?.(pointer),
    key: (event, hasCrosshair) => takeMapKey(project, tool, event, hasCrosshair),
    press(pointer: Pointer) {
      // What is typed in a field belongs to the old selection, and in the history before this stroke.
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      [hovering.value, lastPlace.value] = [pointer, pointer.world];
      const drag = tool.press?.(pointer);
      return (
        drag && {
          move: (next) => drag.move?.(next),
          end: (last) => ending(() => drag.end?.(last)),
          cancel: () => ending(() => drag.cancel?.()),
        }
      );
    },
  };
}
