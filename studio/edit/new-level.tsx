import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { createProject } from '../project/project.js';
import { replaceProject } from '../project/store.js';
import { Button } from '../ui/button.js';
import { NumberField, Select } from '../ui/fields.js';
import { Dialog } from '../ui/layout.js';
import { levelCamera } from '../viewport/camera.js';
import { blankLevel, type BlankSettings } from './blank-level.js';
import { isIn3d } from './state.js';
import { chosenTool, TOOL_GROUPS } from './tools.js';

const SIDES = { min: 1, max: 4096 };
const LAYOUTS = [
  { value: 'orthogonal', label: 'Squares' },
  { value: 'isometric', label: 'Isometric' },
  { value: 'hexagonal', label: 'Hexagons' },
] as const;
const FILLINGS = [
  { value: 'floor', label: 'Open floor' },
  { value: 'room', label: 'Floor, with a wall round it' },
  { value: 'wall', label: 'Solid rock, to carve' },
] as const;

const settings = signal<BlankSettings>({
  width: 48,
  height: 32,
  cellSize: 16,
  layout: 'orthogonal',
  filling: 'floor',
});

export function NewLevelDialog({ onClose }: { onClose: () => void }): VNode {
  const { width, height, cellSize, layout, filling } = settings.value;
  const change = (parts: Partial<BlankSettings>): void => {
    settings.value = { ...settings.value, ...parts };
  };
  const create = (): void => {
    replaceProject(
      createProject({ name: 'level', level: blankLevel(settings.value) }),
      'starting a new level',
    );
    [chosenTool.value, isIn3d.value] = [TOOL_GROUPS.Paint[0], false];
    levelCamera.fit();
    onClose();
  };
  return (
    <Dialog title="New level" onClose={onClose}>
      <NumberField label="Columns" {...SIDES} value={width} onChange={(next) => change({ width: next })} />
      <NumberField label="Rows" {...SIDES} value={height} onChange={(next) => change({ height: next })} />
      <NumberField
        label="Cell size"
        hint="In your game’s units, such as pixels"
        min={1}
        max={256}
        value={cellSize}
        onChange={(next) => change({ cellSize: next })}
      />
      <Select label="Layout" value={layout} options={LAYOUTS} onChange={(next) => change({ layout: next })} />
      <Select
        label="Start with"
        value={filling}
        options={FILLINGS}
        onChange={(next) => change({ filling: next })}
      />
      <div class="row edit-dialog-end">
        <p class="hint">Undo brings back the level that you have now.</p>
        <Button label="Create" look="primary" onClick={create} />
      </div>
    </Dialog>
  );
}
