import { signal } from '@preact/signals';
import type { Terrain } from 'polku/generate';
import type { VNode } from 'preact';
import type { Project } from '../../project/project.js';
import { Checkbox, Select, Slider } from '../../ui/fields.js';
import type { Pointer } from '../../viewport/frame.js';
import { tidied } from '../geometry.js';
import { COLORS, outlines } from '../marks.js';
import { placeProp, type Outcome } from '../objects/actions.js';
import { report } from '../objects/draw-tools.js';
import { dragPreview, hovering, type EditTool, type Preview } from '../state.js';

export const SCALES = { min: 0.05, max: 20, step: 0.01 };
const MOST_SLID_SCALE = 5;

export const anyGround = signal(false);
const chosenEntry = signal('house');
const degrees = signal(0);
const scale = signal(1);

/** The chosen name if this terrain has it, and otherwise its first. */
export function nameAmong(entries: object, chosen: string): string {
  return Object.hasOwn(entries, chosen) ? chosen : Object.keys(entries)[0];
}

export function optionsAmong(entries: object): { value: string; label: string }[] {
  return Object.keys(entries).map((name) => ({ value: name, label: name }));
}

export function previewOf({ object, refusal, others = [] }: Outcome, pixel: number): Preview {
  const drawing = [
    ...outlines(others, pixel, COLORS.warning),
    ...outlines([object], pixel, refusal ? COLORS.refused : COLORS.selected),
  ];
  return { drawing, refusal };
}

export function propTool(project: Project): EditTool {
  const place = ({ world }: Pointer, preview: boolean): Outcome => {
    const entry = nameAmong((project.terrain as Terrain).recipe.catalogue, chosenEntry.value);
    const rotation = (degrees.value * Math.PI) / 180;
    return placeProp(project, entry, tidied(world, 1), {
      rotation,
      scale: scale.value,
      anyGround: anyGround.value,
      preview,
    });
  };
  const previewAt = (pointer: Pointer): Preview => previewOf(place(pointer, true), pointer.pixel);
  return {
    preview: (pointer) => pointer && previewAt(pointer),
    press: () => ({
      move: (pointer) => (dragPreview.value = previewAt(pointer)),
      end(pointer) {
        report(place(pointer, false));
        // The preview would tell that what has just been placed is in the way.
        hovering.value = undefined;
      },
    }),
  };
}

export function PropOptions({ project }: { project: Project }): VNode {
  const { catalogue } = (project.terrain as Terrain).recipe;
  return (
    <>
      <Select
        label="Kind"
        value={nameAmong(catalogue, chosenEntry.value)}
        options={optionsAmong(catalogue)}
        onChange={(name) => (chosenEntry.value = name)}
      />
      <Slider
        label="Turn by"
        hint="Clockwise, in degrees"
        min={0}
        max={360}
        value={degrees.value}
        onChange={(next) => (degrees.value = next)}
      />
      <Slider
        label="Scale by"
        {...SCALES}
        max={MOST_SLID_SCALE}
        value={scale.value}
        onChange={(next) => (scale.value = next)}
      />
      <AnyGroundOption />
    </>
  );
}

export function AnyGroundOption(): VNode {
  return (
    <Checkbox
      label="Allow on any ground"
      hint="Such as a hut on the ice"
      value={anyGround.value}
      onChange={(next) => (anyGround.value = next)}
    />
  );
}
