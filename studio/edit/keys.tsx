import type { Point } from 'polku';
import type { VNode } from 'preact';
import type { Project } from '../project/project.js';
import { notify } from '../shell/notices.js';
import { useShortcuts } from '../shell/shortcuts.js';
import { Dialog } from '../ui/layout.js';
import { isDragging } from '../viewport/gestures.js';
import { deleteSelected, duplicateSelected, nudgeSelected } from './commands.js';
import { resizeBrush } from './paint/tools.js';
import { isIn3d, isSnapping, overlayOf, selection, type EditTool } from './state.js';
import { resizeTerrainBrush } from './terrain/brush-tools.js';
import { chosenTool, SELECT, TOOL_GROUPS, toolFor, TOOLS, type ToolKind } from './tools.js';

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** In cells. */
const FINE_NUDGE = 1 / 8;

const EDITING_KEYS = {
  '[  ]': 'Smaller or larger brush',
  G: 'Snap to the grid. Holding Alt swaps it',
  N: 'Show the grid or navmesh',
  Arrows: 'Nudge what you have clicked by a cell, or less with Shift',
  'Ctrl+D': 'Duplicate',
  Delete: 'Delete, or take back a corner',
  Enter: 'Finish a polygon, line or route',
  Escape: 'Cancel a stroke, or deselect',
  'Ctrl+Z': 'Undo, or redo with Shift',
};
const MAP_KEYS = {
  Space: 'Hold it to drag the view',
  '+  −  0': 'Zoom in, zoom out, fit',
  Arrows: 'Move the map under a crosshair',
  Enter: 'Click at the crosshair. Hold it to drag with the arrows',
  'Alt+Arrows': 'Nudge while the crosshair shows',
};

export function chooseTool(project: Project, tool: ToolKind): void {
  const obstacle = tool.obstacle?.(project);
  if (obstacle) {
    notify(obstacle, 'warning');
    return;
  }
  // What has just been drawn stays selected for adjusting.
  if (tool !== SELECT && tool !== chosenTool.value) selection.value = undefined;
  [chosenTool.value, isIn3d.value] = [tool, false];
}

/** The keys that work wherever the focus is. */
export function useEditKeys(project: Project, tool: EditTool, showKeys: () => void): void {
  const pending = tool.pending?.();
  const resize = (direction: 1 | -1) => (): void => {
    if (project.terrain && TOOL_GROUPS.Terrain.includes(toolFor(project)))
      resizeTerrainBrush(project.terrain, direction);
    else resizeBrush(direction);
  };
  const remove = pending?.takeBack ?? ((): void => deleteSelected(project));
  const deselect = selection.value && ((): unknown => (selection.value = undefined));
  const actions = {
    ...Object.fromEntries(TOOLS.map((kind) => [kind.key, () => chooseTool(project, kind)])),
    '[': resize(-1),
    ']': resize(1),
    g: () => (isSnapping.value = !isSnapping.value),
    n: () => (overlayOf(project).value = !overlayOf(project).value),
    '?': showKeys,
    delete: remove,
    backspace: remove,
    'ctrl+d': () => duplicateSelected(project),
    escape: pending?.cancel ?? deselect,
  };
  // A stroke under way has changed the level, but is not yet in the history.
  const betweenStrokes = (action?: () => unknown): (() => void) | undefined =>
    action &&
    (() => {
      if (!isDragging.value) action();
    });
  useShortcuts(
    Object.fromEntries(Object.entries(actions).map(([key, action]) => [key, betweenStrokes(action)])),
  );
  // The corners of an unfinished shape are not in the history, but are what was last done.
  useShortcuts({ 'ctrl+z': betweenStrokes(pending?.takeBack) }, { capture: true });
}

/** The keys that are taken from the map's crosshair, unless that is in use. */
export function takeMapKey(
  project: Project,
  tool: EditTool,
  event: KeyboardEvent,
  hasCrosshair: boolean,
): boolean {
  const [arrow, pending] = [ARROWS[event.key], tool.pending?.()];
  const isMoving = toolFor(project) === SELECT || selection.value?.kind === 'waypoint';
  if (arrow && (event.altKey || (!hasCrosshair && isMoving))) {
    const step = event.shiftKey ? FINE_NUDGE : 1;
    return nudgeSelected(project, { x: arrow.x * step, y: arrow.y * step });
  }
  if (event.key !== 'Enter' || hasCrosshair || !pending) return false;
  pending.finish();
  return true;
}

export function KeysDialog({ onClose }: { onClose: () => void }): VNode {
  const tools = Object.fromEntries(TOOLS.map(({ key, label }) => [key.toUpperCase(), label]));
  return (
    <Dialog title="Keys" onClose={onClose}>
      <KeyList title="Tools" keys={tools} isShort />
      <KeyList title="Editing" keys={EDITING_KEYS} />
      <KeyList title="On the map" keys={MAP_KEYS} />
    </Dialog>
  );
}

function KeyList({
  title,
  keys,
  isShort,
}: {
  title: string;
  keys: Record<string, string>;
  isShort?: boolean;
}): VNode {
  return (
    <section class={`edit-keys ${isShort ? 'short' : ''}`}>
      <h3>{title}</h3>
      <dl>
        {Object.entries(keys).map(([names, meaning]) => (
          <div key={names}>
            <dt>
              {names.split('  ').map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
