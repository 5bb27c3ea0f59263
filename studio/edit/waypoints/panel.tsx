import { signal } from '@preact/signals';
import { Plus, Trash2 } from 'lucide';
import { bakeWaypoints, checkWaypointGraph, type WaypointGraph } from 'polku';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Project } from '../../project/project.js';
import { notify, reportError } from '../../shell/notices.js';
import { baking } from '../../space/baked.js';
import { Button } from '../../ui/button.js';
import { Checkbox, NumberField, Select, TextField } from '../../ui/fields.js';
import { Section } from '../../ui/layout.js';
import { Problem } from '../../ui/status.js';
import { latticeOf } from '../lattice.js';
import { SnapOption } from '../objects/draw-tools.js';
import { Stopped } from '../../workers/workshop.js';
import { Probe } from '../probe/probe.js';
import { selection } from '../state.js';
import {
  addGraph,
  changePlan,
  chosenGraph,
  currentGraph,
  currentPlan,
  deleteGraph,
  graphNameOf,
  renameGraph,
} from './graphs.js';
import { isOneWay } from './tools.js';

const MOST_LISTED = 12;

/** Both in cells, so that they suit the next level too. */
const longestEdge = signal<number>();
const unitRadius = signal(0.25);

export function ConnectOptions(): VNode {
  return (
    <>
      <Checkbox
        label="Draw one-way edges"
        hint="Or hold Shift"
        value={isOneWay.value}
        onChange={(next) => (isOneWay.value = next)}
      />
      <SnapOption />
    </>
  );
}

export function GraphPanel({ project }: { project: Project }): VNode {
  const [name, graph] = [graphNameOf(project), currentGraph(project)];
  const rename = (text: string): void => {
    const next = text.trim();
    if (next === '') notify('A graph needs a name.', 'warning');
    else if (next !== name && project.graphs.has(next))
      notify(`Another graph is already called ${next}.`, 'warning');
    else renameGraph(project, next);
  };
  const choose = (next: string): void => {
    chosenGraph.value = next;
    selection.value = undefined;
  };
  return (
    <Section title="Waypoint graphs">
      {name === undefined && <p class="hint">Your first waypoint starts a graph.</p>}
      {name !== undefined && project.graphs.size > 1 && (
        <Select
          label="Graph"
          value={name}
          options={[...project.graphs.keys()].map((key) => ({ value: key, label: key }))}
          onChange={choose}
        />
      )}
      {name !== undefined && (
        <TextField label="Graph name" value={name} onChange={rename}>
          <Button label="Delete this graph" icon={Trash2} isIconOnly onClick={() => deleteGraph(project)} />
        </TextField>
      )}
      <div class="row fill">
        <Button label="New graph" icon={Plus} onClick={() => addGraph(project)} />
        <Button
          label="From objects"
          hint="Makes a graph of the level’s points, lines and references"
          onClick={() => takeFromObjects(project)}
        />
      </div>
      {graph && <Findings project={project} graph={graph} />}
      {graph && <AutoConnect project={project} />}
    </Section>
  );
}

function takeFromObjects(project: Project): void {
  try {
    const graph = bakeWaypoints(project.level, {
      ...project.rules,
      onWarning: (text) => notify(text, 'warning'),
    });
    if (graph.waypoints().length > 0) addGraph(project, 'objects', graph);
    else notify('The level has no points or lines to make waypoints of.', 'warning');
  } catch (error) {
    reportError(error);
  }
}

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

function Findings({ project, graph }: { project: Project; graph: WaypointGraph }): VNode {
  const { waypoints, edges } = currentPlan(project);
  const { isolated, deadEnds } = useMemo(() => checkWaypointGraph(graph), [graph]);
  const isSound = waypoints.length > 0 && isolated.length + deadEnds.length === 0;
  return (
    <>
      <p class="hint">
        {`${counted(waypoints.length, 'waypoint')}, ${counted(edges.length, 'edge')}.`}
        {isSound && ' No problems found.'}
      </p>
      <Finding title="Not connected" ids={isolated} />
      <Finding title="No way out of" ids={deadEnds} />
    </>
  );
}

function Finding({ title, ids }: { title: string; ids: readonly string[] }): VNode | null {
  if (ids.length === 0) return null;
  return (
    <Problem kind="warning">
      {title}:
      {ids.slice(0, MOST_LISTED).map((id) => (
        <button
          key={id}
          class="edit-link"
          title="Select it"
          onClick={() => (selection.value = { kind: 'waypoint', id })}
        >
          {id}
        </button>
      ))}
      {ids.length > MOST_LISTED && ` and ${ids.length - MOST_LISTED} more`}
    </Problem>
  );
}

function AutoConnect({ project }: { project: Project }): VNode {
  const [working, setWorking] = useState<Probe>();
  useEffect(() => () => working?.close(), [working]);
  const { bake, isBusy } = baking.value;
  const { level } = project;
  const { cellSize } = latticeOf(level);
  const longest = longestEdge.value ?? Math.max(12, Math.round(Math.max(level.width, level.height) / 3));
  const connect = async (probe: Probe): Promise<void> => {
    if (!bake) return;
    const plan = currentPlan(project);
    const options = { maxDistance: longest * cellSize, radius: unitRadius.value * cellSize };
    const joined = await probe.connect(bake, plan, options);
    const count = joined.edges.length - plan.edges.length;
    if (currentPlan(project) !== plan) notify('The graph changed in the meantime. Try again.', 'warning');
    else if (count === 0)
      notify('No more waypoints are in a straight, open line within that distance.', 'warning');
    else {
      changePlan(project, 'connecting automatically', () => joined);
      notify(`Added ${counted(count, 'edge')}.`);
    }
  };
  const start = (): void => {
    const probe = new Probe();
    setWorking(probe);
    connect(probe)
      .catch((error: unknown) => error instanceof Stopped || reportError(error))
      .finally(() => setWorking(undefined));
  };
  return (
    <>
      <NumberField
        label="Longest edge"
        hint="In cells"
        min={1}
        max={100_000}
        value={longest}
        onChange={(next) => (longestEdge.value = next)}
      />
      <NumberField
        label="Unit radius"
        hint="In cells: the room that an edge needs on each side"
        min={0}
        max={1000}
        step={0.05}
        value={unitRadius.value}
        onChange={(next) => (unitRadius.value = next)}
      />
      <Button
        label={working ? 'Stop connecting' : 'Connect automatically'}
        hint="Joins each pair between which a unit can walk straight"
        isDisabled={!working && (isBusy || !bake)}
        onClick={working ? () => setWorking(undefined) : start}
      />
    </>
  );
}
