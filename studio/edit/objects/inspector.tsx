import { Copy, Trash2 } from 'lucide';
import type { LevelObject, Point, Shape } from 'polku';
import type { TerrainPlacementOptions } from 'polku/generate';
import type { VNode } from 'preact';
import { useReducer } from 'preact/hooks';
import type { Project } from '../../project/project.js';
import { follow } from '../../project/store.js';
import { notify } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { Checkbox, NumberField, TextField } from '../../ui/fields.js';
import { Section } from '../../ui/layout.js';
import { deleteSelected, duplicateSelected } from '../commands.js';
import { AnyGroundOption, anyGround, SCALES } from '../terrain/prop-tool.js';
import { isProp } from '../terrain/props.js';
import { moveObject, relabelObject } from './actions.js';
import { report } from './draw-tools.js';
import { replaceObject, setOpaque, setSolid, surfaceOfObject } from './edits.js';
import { handlesOf, reshaped } from './shapes.js';

const LENGTHS = { min: 0.001, max: 1e9, step: 0.001 };
const PLACES = { ...LENGTHS, min: -1e9 };

/** As many digits as a narrow box has room for. */
const shown = (value: number): number =>
  Number(Math.abs(value) < 1e4 ? value.toPrecision(5) : value.toFixed());

interface Props {
  project: Project;
  object: LevelObject;
}

export function ObjectInspector({ project, object }: Props): VNode {
  const { shape, properties } = object;
  const isCatalogued = isProp(project, object);
  const relabel = (labels: { name?: string; type?: string }): void => {
    const { refusal } = relabelObject(project, object, labels);
    if (refusal) notify(refusal, 'warning');
  };
  const move = (to: Point, options?: TerrainPlacementOptions): void =>
    report(moveObject(project, object, to, { ...options, anyGround: anyGround.value }));
  return (
    <Section title="Selected object">
      <TextField label="Name" value={object.name} onChange={(name) => relabel({ name: name.trim() })} />
      <TextField
        label="Type"
        value={object.type}
        isDisabled={isCatalogued}
        onChange={(type) => relabel({ type: type.trim() })}
      />
      <PositionFields point={object} onChange={move} />
      {!isCatalogued && <SizeFields project={project} object={object} />}
      {isCatalogued && shape && (
        <div class="edit-pair">
          <NumberField
            label="Rotation"
            hint="Clockwise, in degrees"
            {...{ min: -360, max: 360 }}
            value={Math.round((object.rotation * 180) / Math.PI) % 360}
            onChange={(degrees) => move(object, { rotation: (degrees * Math.PI) / 180 })}
          />
          <NumberField
            label="Scale"
            {...SCALES}
            value={typeof properties.scale === 'number' ? Number(properties.scale.toFixed(2)) : 1}
            onChange={(scale) => move(object, { scale })}
          />
        </div>
      )}
      {shape && !object.text && <SurfaceFields project={project} object={object} />}
      {isCatalogued && <AnyGroundOption />}
      <SelectionButtons project={project} />
    </Section>
  );
}

export function PositionFields({
  point,
  onChange,
}: {
  point: Point;
  onChange: (point: Point) => void;
}): VNode {
  return (
    <div class="edit-pair">
      <NumberField
        label="X"
        {...PLACES}
        value={shown(point.x)}
        onChange={(x) => onChange({ x, y: point.y })}
      />
      <NumberField
        label="Y"
        {...PLACES}
        value={shown(point.y)}
        onChange={(y) => onChange({ x: point.x, y })}
      />
    </div>
  );
}

export function SelectionButtons({ project }: { project: Project }): VNode {
  return (
    <div class="row fill">
      <Button
        label="Duplicate"
        hint="Duplicate (Ctrl+D)"
        icon={Copy}
        onClick={() => duplicateSelected(project)}
      />
      <Button label="Delete" hint="Delete (Delete)" icon={Trash2} onClick={() => deleteSelected(project)} />
    </div>
  );
}

function SizeFields({ project, object }: Props): VNode | null {
  const { shape } = object;
  const resize = (next: Shape): void => replaceObject(project, 'resizing an object', reshaped(object, next));
  if (!shape || 'points' in shape || handlesOf(object).length === 0) return null;
  if (shape.kind === 'circle')
    return (
      <NumberField
        label="Radius"
        {...LENGTHS}
        value={shown(shape.radius)}
        onChange={(radius) => resize({ ...shape, radius })}
      />
    );
  return (
    <div class="edit-pair">
      <NumberField
        label="Width"
        {...LENGTHS}
        value={shown(shape.width)}
        onChange={(width) => resize({ ...shape, width })}
      />
      <NumberField
        label="Height"
        {...LENGTHS}
        value={shown(shape.height)}
        onChange={(height) => resize({ ...shape, height })}
      />
    </div>
  );
}

function SurfaceFields({ project, object }: Props): VNode {
  // Rendering again puts a refused tick back.
  const [, refuse] = useReducer((count: number) => count + 1, 0);
  follow('rules');
  const { walkable, opaque } = surfaceOfObject(project, object);
  const unlessOverruled = (isDone: boolean): void => {
    if (isDone) return;
    refuse(undefined);
    notify('A setting under “What is solid” overrules this. Change it there.', 'warning');
  };
  return (
    <div class="edit-pair">
      <Checkbox
        label="Solid"
        value={!walkable}
        onChange={(isSolid) => unlessOverruled(setSolid(project, object, isSolid))}
      />
      <Checkbox
        label="See-through"
        value={!opaque}
        onChange={(isClear) => unlessOverruled(setOpaque(project, object, !isClear))}
      />
    </div>
  );
}
