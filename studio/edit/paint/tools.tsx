import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Project } from '../../project/project.js';
import { follow } from '../../project/store.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { NumberField, Slider, TextField } from '../../ui/fields.js';
import { Problem } from '../../ui/status.js';
import type { Pointer } from '../../viewport/frame.js';
import { boxRound } from '../../viewport/projection.js';
import { plus } from '../geometry.js';
import { latticeOf } from '../lattice.js';
import { lines } from '../marks.js';
import { outlineOf } from '../objects/shapes.js';
import { changeRules } from '../solids/edits.js';
import { dragPreview, type EditTool, type Preview } from '../state.js';
import { groundOf, type Ink } from './inks.js';
import { Painting, rectangleCorners } from './painting.js';
import { Stamp } from './stamp.js';

const MOST_SIZE = 64;
const INKS = [
  { value: 'wall', label: 'Wall' },
  { value: 'floor', label: 'Floor' },
  { value: 'cost', label: 'Cost' },
] as const;

const inkKind = signal<'wall' | 'floor' | 'cost'>('wall');
const factor = signal(3);
const area = signal('');
const size = signal(1);

const currentInk = (): Ink =>
  inkKind.value === 'cost'
    ? { kind: 'cost', factor: factor.value, area: area.value }
    : { kind: inkKind.value };

export function resizeBrush(direction: 1 | -1): void {
  size.value = Math.min(MOST_SIZE, Math.max(1, size.value + direction * Math.ceil(size.value / 8)));
}

export function brushTool(project: Project, inkOf = currentInk): EditTool {
  const stampBySize = new Map<number, Stamp>();
  const currentStamp = (): Stamp => {
    const stamp = stampBySize.get(size.value) ?? new Stamp(latticeOf(project.level), size.value);
    stampBySize.set(size.value, stamp);
    return stamp;
  };
  return {
    preview: (pointer) => pointer && { drawing: lines(currentStamp().outlineAt(pointer.world)) },
    press(pointer) {
      const [painting, stamp] = [new Painting(project, inkOf()), currentStamp()];
      const move = ({ world }: Pointer): void => painting.brushTo(world, stamp);
      move(pointer);
      return {
        move,
        end(last) {
          move(last);
          painting.commit();
        },
        cancel: () => painting.cancel(),
      };
    },
  };
}

export function eraserTool(project: Project): EditTool {
  return brushTool(project, () => ({ kind: 'eraser' }));
}

export function rectangleTool(project: Project): EditTool {
  const lattice = latticeOf(project.level);
  return {
    preview: (pointer) => cellPreview(project, pointer),
    press: ({ world: from }) => ({
      move({ world }) {
        const centres = rectangleCorners(lattice, from, world);
        const box = boxRound(
          centres.flatMap((centre) => lattice.corners.map((corner) => plus(centre, corner))),
        );
        dragPreview.value = { drawing: lines([outlineOf({ kind: 'box', ...box })]) };
      },
      end: ({ world }) => paintOnce(project, (painting) => painting.rectangle(from, world)),
    }),
  };
}

export function fillTool(project: Project): EditTool {
  return {
    preview: (pointer) => cellPreview(project, pointer),
    press: () => ({ end: ({ world }) => paintOnce(project, (painting) => painting.fill(world)) }),
  };
}

export function cellPreview({ level }: Project, pointer?: Pointer): Preview | undefined {
  if (!pointer) return undefined;
  const lattice = latticeOf(level);
  const corners = lattice.outline(lattice.cellAt(pointer.world));
  return { drawing: lines([[...corners, corners[0]]]) };
}

function paintOnce(project: Project, paint: (painting: Painting) => void): void {
  const painting = new Painting(project, currentInk());
  try {
    paint(painting);
  } catch (error) {
    painting.cancel();
    throw error;
  }
  painting.commit();
}

export function BrushOptions({ project }: { project: Project }): VNode {
  return (
    <>
      <SizeSlider />
      <InkOptions project={project} />
    </>
  );
}

export function EraserOptions({ project }: { project: Project }): VNode {
  return (
    <>
      <SizeSlider />
      <p class="hint">
        {groundOf(project)
          ? 'Turns walls and costs back into floor.'
          : 'Takes away what you have painted. To open one of the map’s own walls, paint Floor over it.'}
      </p>
    </>
  );
}

export function InkOptions({ project }: { project: Project }): VNode {
  follow('rules');
  const isOverArt = !groundOf(project);
  const hints = {
    wall: isOverArt && 'Paint goes on a layer of its own, so the map under it stays as it is.',
    floor:
      isOverArt &&
      `Opens ${project.terrain ? 'water and cliffs' : 'the walls that tiles make'}, but not solid objects.`,
    cost: 'Multiplies the cost of travel, so below 1 is a road. Walls stay walls.',
  };
  const isIgnored = project.rules.conventions === false;
  return (
    <>
      <Choice
        label="Paint"
        value={inkKind.value}
        options={INKS}
        onChange={(kind) => (inkKind.value = kind)}
      />
      {inkKind.value === 'cost' && (
        <>
          <NumberField
            label="Cost factor"
            min={0.01}
            max={1000}
            step={0.01}
            value={factor.value}
            onChange={(next) => (factor.value = next)}
          />
          <TextField
            label="Area name"
            hint="A name that a search can price or forbid"
            placeholder="Optional"
            value={area.value}
            onChange={(next) => (area.value = next)}
          />
        </>
      )}
      {hints[inkKind.value] && <p class="hint">{hints[inkKind.value]}</p>}
      {isIgnored && (
        <>
          <Problem kind="warning">Paint counts only while the conventions are on.</Problem>
          <Button
            label="Turn the conventions on"
            onClick={() =>
              changeRules(project, 'switching the conventions', { ...project.rules, conventions: undefined })
            }
          />
        </>
      )}
    </>
  );
}

function SizeSlider(): VNode {
  return (
    <Slider
      label="Size"
      hint="In cells ([ and ])"
      min={1}
      max={MOST_SIZE}
      value={size.value}
      onChange={(next) => (size.value = next)}
    />
  );
}
