import { signal } from '@preact/signals';
import type { LevelObject, Point, Shape } from 'polku';
import type { VNode } from 'preact';
import type { Project } from '../../project/project.js';
import { notify } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { Checkbox, TextField } from '../../ui/fields.js';
import type { Pointer } from '../../viewport/frame.js';
import { boxRound } from '../../viewport/projection.js';
import { distance } from '../geometry.js';
import { latticeOf } from '../lattice.js';
import { COLORS, dots, lines } from '../marks.js';
import { dragPreview, isClick, isOnMap, isSnapping, placeOf, reachOf, selection } from '../state.js';
import type { EditTool, Preview } from '../state.js';
import { placePoint, type Outcome } from './actions.js';
import { addCollider, addDoor } from './edits.js';
import { outlineOf } from './shapes.js';

const USUAL_TYPES = ['start', 'goal', 'spawn', 'key'];

const pointType = signal('start');

const spotAt = (point: Point): Preview => ({ drawing: dots([point], COLORS.outline, 3) });

export function select({ id }: LevelObject): void {
  selection.value = { kind: 'object', id };
}

/** Selects what was placed, or tells why it was not. */
export function report({ object, refusal }: Outcome): void {
  if (refusal) notify(refusal, 'warning');
  else select(object);
}

export function boxTool(project: Project, add = addCollider): EditTool {
  const lattice = latticeOf(project.level);
  return draggedShapeTool(project, 'corner', add, (from, to) => {
    const box = boxRound([from, to].map((pointer) => placeOf(project, pointer, 'corner')));
    if (!isClick(from, to) && box.width > 0 && box.height > 0) return { kind: 'box', ...box };
    // A click, or a drag along one row, takes whole cells.
    return {
      kind: 'box',
      ...boxRound([from, to].flatMap(({ world }) => lattice.outline(lattice.cellAt(world)))),
    };
  });
}

export function doorTool(project: Project): EditTool {
  return boxTool(project, addDoor);
}

export function circleTool(project: Project): EditTool {
  return draggedShapeTool(project, 'half', addCollider, (from, to) => {
    const centre = placeOf(project, from, 'half');
    const radius = isClick(from, to) ? 0 : distance(centre, placeOf(project, to, 'half'));
    return { kind: 'circle', ...centre, radius: radius || latticeOf(project.level).cellSize / 2 };
  });
}

function draggedShapeTool(
  project: Project,
  snapTo: 'corner' | 'half',
  add: typeof addCollider,
  shapeOf: (from: Pointer, to: Pointer) => Shape,
): EditTool {
  return {
    preview: (pointer) => pointer && spotAt(placeOf(project, pointer, snapTo)),
    press: (from) => ({
      move: (to) =>
        (dragPreview.value = { drawing: lines([outlineOf(shapeOf(from, to))], COLORS.selected, 2) }),
      end(to) {
        if (!isClick(from, to) || isOnMap(project, to.world)) select(add(project, shapeOf(from, to)));
      },
    }),
  };
}

/** A click for each point. One drag is enough for a straight wall. */
export function chainTool(project: Project, kind: 'polygon' | 'line'): EditTool {
  const points = signal<Point[]>([]);
  const fewest = kind === 'line' ? 2 : 3;
  const placeAt = (pointer: Pointer): Point => placeOf(project, pointer, 'half');
  const drawn = (chain: Point[]): Preview => {
    const closed = kind === 'polygon' && chain.length > 2 ? [...chain, chain[0]] : chain;
    return {
      drawing: [
        ...lines(chain.length > 1 ? [closed] : [], COLORS.selected, 2),
        ...dots(chain, COLORS.outline, 3),
      ],
    };
  };
  const finish = (): void => {
    if (points.value.length < fewest) {
      notify(`A ${kind} needs at least ${fewest} points.`, 'warning');
      return;
    }
    select(addCollider(project, { kind, points: points.value }));
    points.value = [];
  };
  const click = (pointer: Pointer): void => {
    const [chain, point] = [points.value, placeAt(pointer)];
    const isOn = (other?: Point): boolean =>
      other !== undefined &&
      (distance(other, point) === 0 || distance(other, pointer.world) <= reachOf(project, pointer) / 2);
    const isClosing = chain.length > 2 && isOn(chain[0]);
    if (isClosing && kind === 'line') points.value = [...chain, { ...chain[0] }];
    if (!isClosing && !isOn(chain.at(-1))) points.value = [...chain, point];
    else if (chain.length >= fewest) finish();
  };
  return {
    preview: (pointer) => drawn(pointer ? [...points.value, placeAt(pointer)] : points.value),
    pending: () =>
      points.value.length === 0
        ? undefined
        : {
            finish,
            cancel: () => (points.value = []),
            takeBack: () => (points.value = points.value.slice(0, -1)),
          },
    press(from) {
      const isFirst = points.value.length === 0;
      return {
        move: (to) =>
          (dragPreview.value = drawn([...(isFirst ? [placeAt(from)] : points.value), placeAt(to)])),
        end(to) {
          const isStroke = isFirst && !isClick(from, to) && distance(placeAt(from), placeAt(to)) > 0;
          if (!isStroke) click(to);
          else points.value = [placeAt(from), placeAt(to)];
          if (isStroke && kind === 'line') finish();
        },
      };
    },
  };
}

export function pointTool(project: Project): EditTool {
  return {
    preview: (pointer) =>
      pointer && { drawing: dots([placeOf(project, pointer, 'centre')], COLORS.selected) },
    press: () => ({
      end(pointer) {
        if (isOnMap(project, pointer.world))
          report(placePoint(project, pointType.value, placeOf(project, pointer, 'centre')));
      },
    }),
  };
}

export function SnapOption(): VNode {
  return (
    <Checkbox
      label="Snap to the grid"
      hint="G switches it, and so does holding Alt"
      value={isSnapping.value}
      onChange={(next) => (isSnapping.value = next)}
    />
  );
}

export function PointOptions(): VNode {
  const choose = (type: string): void => {
    pointType.value = type.trim() || pointType.value;
  };
  return (
    <>
      <TextField label="Point type" value={pointType.value} onChange={choose} />
      <div class="row fill">
        {USUAL_TYPES.map((type) => (
          <Button key={type} label={type} isPressed={type === pointType.value} onClick={() => choose(type)} />
        ))}
      </div>
      <SnapOption />
    </>
  );
}
