import { signal } from '@preact/signals';
import type { LevelObject } from 'polku';
import type { Terrain } from 'polku/generate';
import type { VNode } from 'preact';
import type { Project } from '../../project/project.js';
import { notify } from '../../shell/notices.js';
import { Choice } from '../../ui/choice.js';
import { Checkbox, Select, Slider } from '../../ui/fields.js';
import type { Pointer } from '../../viewport/frame.js';
import { COLORS, lines, ring } from '../marks.js';
import type { EditTool } from '../state.js';
import { nameAmong, optionsAmong } from './prop-tool.js';
import { mostRadiusOf, Sculpting, type Brush, type Effect } from './sculpting.js';

/** Between the touches of a brush that is held still. */
const HELD_MS = 60;
/** Until one is chosen, the radius is this share of the map's side. */
const FIRST_RADIUS = 1 / 32;
const RADIUS_STEP = 1.25;
const MODES = [
  { value: 'raise', label: 'Raise' },
  { value: 'lower', label: 'Lower' },
  { value: 'flatten', label: 'Flatten' },
  { value: 'smooth', label: 'Smooth' },
] as const;

const mode = signal<(typeof MODES)[number]['value']>('raise');
const chosenSurface = signal('path');
const chosenDetail = signal('');
const isErasing = signal(false);
const chosenRadius = signal<number>();
const strength = signal(50);
const hardness = signal(30);

function brushFor(terrain: Terrain): Brush {
  const wanted = chosenRadius.value ?? Math.ceil(terrain.recipe.size * FIRST_RADIUS);
  const radius = Math.max(1, Math.min(wanted, mostRadiusOf(terrain)));
  return { radius, strength: strength.value / 100, hardness: hardness.value / 100 };
}

export function resizeTerrainBrush(terrain: Terrain, direction: 1 | -1): void {
  const { radius } = brushFor(terrain);
  chosenRadius.value = direction > 0 ? Math.ceil(radius * RADIUS_STEP) : Math.floor(radius / RADIUS_STEP);
}

export function sculptTool(project: Project): EditTool {
  const opposites = { raise: 'lower', lower: 'raise', flatten: 'flatten', smooth: 'smooth' } as const;
  return terrainBrushTool(project, (_, { shiftKey }) => ({
    kind: shiftKey ? opposites[mode.value] : mode.value,
  }));
}

export function surfaceTool(project: Project): EditTool {
  return terrainBrushTool(project, ({ splat }) => ({
    kind: 'surface',
    surface: nameAmong(splat, chosenSurface.value),
  }));
}

export function detailTool(project: Project): EditTool {
  return terrainBrushTool(project, ({ details }, { shiftKey }) => ({
    kind: 'detail',
    detail: nameAmong(details, chosenDetail.value),
    erase: isErasing.value !== shiftKey,
  }));
}

function terrainBrushTool(
  project: Project,
  effectOf: (terrain: Terrain, pointer: Pointer) => Effect,
): EditTool {
  const terrain = project.terrain as Terrain;
  return {
    preview(pointer) {
      if (!pointer) return undefined;
      const brush = brushFor(terrain);
      const core = lines([ring(pointer.world, brush.radius * brush.hardness)], COLORS.outline, 1, true);
      return { drawing: [...lines([ring(pointer.world, brush.radius)]), ...core] };
    },
    press(pointer) {
      const sculpting = new Sculpting(project, effectOf(terrain, pointer), brushFor(terrain), pointer.world);
      let [place, timer] = [pointer.world, 0];
      const touch = (): void => {
        sculpting.touch(place);
        timer = window.setTimeout(touch, HELD_MS);
      };
      touch();
      return {
        move: ({ world }) => sculpting.dragTo((place = world)),
        end() {
          clearTimeout(timer);
          warnOf(sculpting.commit());
        },
        cancel() {
          clearTimeout(timer);
          sculpting.cancel();
        },
      };
    },
  };
}

function warnOf(stranded: readonly LevelObject[]): void {
  if (stranded.length === 0) return;
  const types = [...new Set(stranded.map(({ type }) => type))].join(', ');
  notify(`Now drowned or left dry: ${types}. Move them with Select, or undo.`, 'warning');
}

export function SculptOptions({ project }: { project: Project }): VNode {
  return (
    <>
      <Choice label="Sculpting" value={mode.value} options={MODES} onChange={(next) => (mode.value = next)} />
      <BrushSliders project={project} />
    </>
  );
}

export function SurfaceOptions({ project }: { project: Project }): VNode {
  const { splat } = project.terrain as Terrain;
  return (
    <>
      <Select
        label="Paint with"
        value={nameAmong(splat, chosenSurface.value)}
        options={optionsAmong(splat)}
        onChange={(name) => (chosenSurface.value = name)}
      />
      <BrushSliders project={project} />
    </>
  );
}

export function DetailOptions({ project }: { project: Project }): VNode {
  const { details } = project.terrain as Terrain;
  return (
    <>
      <Select
        label="Paint with"
        value={nameAmong(details, chosenDetail.value)}
        options={optionsAmong(details)}
        onChange={(name) => (chosenDetail.value = name)}
      />
      <BrushSliders project={project} />
      <Checkbox
        label="Erase it"
        hint="Or hold Shift"
        value={isErasing.value}
        onChange={(next) => (isErasing.value = next)}
      />
    </>
  );
}

function BrushSliders({ project }: { project: Project }): VNode {
  const terrain = project.terrain as Terrain;
  return (
    <>
      <Slider
        label="Radius"
        hint="In metres ([ and ])"
        min={1}
        max={mostRadiusOf(terrain)}
        value={brushFor(terrain).radius}
        onChange={(next) => (chosenRadius.value = next)}
      />
      <Slider
        label="Strength"
        hint="In percent"
        min={1}
        max={100}
        value={strength.value}
        onChange={(next) => (strength.value = next)}
      />
      <Slider
        label="Hardness"
        hint="The percentage of the radius that has the full effect"
        min={0}
        max={100}
        value={hardness.value}
        onChange={(next) => (hardness.value = next)}
      />
    </>
  );
}
