import { ArrowLeftRight, Trash2 } from 'lucide';
import type { VNode } from 'preact';
import type { Project } from '../../project/project.js';
import { notify } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { Checkbox, TextField } from '../../ui/fields.js';
import { Section } from '../../ui/layout.js';
import { deleteSelected } from '../commands.js';
import { distance } from '../geometry.js';
import { PositionFields, SelectionButtons } from '../objects/inspector.js';
import { selection } from '../state.js';
import { endsOf, stopsOf } from './drawing.js';
import { changePlan, currentPlan } from './graphs.js';
import { reversed, withEdgeChanged, withStopChanged, type Edge, type Stop } from './plan.js';
import { moveStop } from './tools.js';

const MOST_COST = 1e100;

export function StopInspector({ project, stop }: { project: Project; stop: Stop }): VNode {
  const rename = (text: string): void => {
    const id = text.trim();
    if (id === stop.id) return;
    if (id === '') notify('A waypoint needs an id.', 'warning');
    else if (stopsOf(currentPlan(project)).has(id))
      notify(`Another waypoint is already called ${id}.`, 'warning');
    else {
      changePlan(project, 'renaming a waypoint', (plan) => withStopChanged(plan, stop.id, { id }));
      selection.value = { kind: 'waypoint', id };
    }
  };
  const retag = (text: string): void => {
    const tags = [...new Set(text.split(',').map((tag) => tag.trim()))].filter(Boolean);
    changePlan(project, 'tagging a waypoint', (plan) => withStopChanged(plan, stop.id, { tags }));
  };
  return (
    <Section title="Selected waypoint">
      <TextField label="Id" value={stop.id} onChange={rename} />
      <TextField
        label="Tags"
        placeholder="shop, patrol"
        value={stop.tags?.join(', ') ?? ''}
        onChange={retag}
      />
      <PositionFields point={stop} onChange={(point) => moveStop(project, stop, point)} />
      <SelectionButtons project={project} />
    </Section>
  );
}

export function EdgeInspector({ project, edge }: { project: Project; edge: Edge }): VNode {
  const change = (parts: Partial<Edge>): void =>
    changePlan(project, 'changing an edge', (plan) => withEdgeChanged(plan, edge, parts));
  const price = (text: string): void => {
    const cost = text.trim() === '' ? undefined : Number(text);
    if (cost === undefined || (cost >= 0 && cost <= MOST_COST)) change({ cost });
    else notify('A cost must be a number, 0 or more. Leave it empty to use the length.', 'warning');
  };
  const reverse = (): void => {
    change(reversed(edge));
    selection.value = { kind: 'edge', ...reversed(edge) };
  };
  const length = Number(distance(...endsOf(currentPlan(project), edge)).toPrecision(4));
  return (
    <Section title="Selected edge">
      <p class="edit-name">{`${edge.from} ${edge.oneWay ? '→' : '↔'} ${edge.to}`}</p>
      <TextField
        label="Edge cost"
        placeholder={`Its length, ${length}`}
        value={String(edge.cost ?? '')}
        onChange={price}
      />
      <TextField
        label="Area"
        hint="A name that a search can price or forbid"
        value={edge.area ?? ''}
        onChange={(area) => change({ area: area.trim() || undefined })}
      />
      <div class="edit-pair">
        <Checkbox label="One-way" value={edge.oneWay === true} onChange={(oneWay) => change({ oneWay })} />
        <Checkbox
          label="Closed"
          value={edge.isOpen === false}
          onChange={(isClosed) => change({ isOpen: !isClosed })}
        />
      </div>
      <div class="row fill">
        <Button label="Reverse" icon={ArrowLeftRight} isDisabled={!edge.oneWay} onClick={reverse} />
        <Button label="Delete" hint="Delete (Delete)" icon={Trash2} onClick={() => deleteSelected(project)} />
      </div>
    </Section>
  );
}
