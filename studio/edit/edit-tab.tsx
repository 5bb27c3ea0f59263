import './edit.css';
import { FilePlus2, Keyboard } from 'lucide';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { TerrainView } from '../generate/view3d/terrain-view.js';
import type { Project } from '../project/project.js';
import { revisions } from '../project/store.js';
import { Button } from '../ui/button.js';
import { Choice } from '../ui/choice.js';
import { Overlay, Section, Workspace } from '../ui/layout.js';
import { KeysDialog, useEditKeys } from './keys.js';
import { EditMap } from './map.js';
import { NewLevelDialog } from './new-level.js';
import { ObjectInspector } from './objects/inspector.js';
import { selectedObject } from './objects/select-tool.js';
import { Readout } from './readout.js';
import { SolidsPanel } from './solids/panel.js';
import { SpacePanel } from './space-panel.js';
import { hovering, isIn3d, lastPlace, selection, type EditTool } from './state.js';
import { ToolBox } from './tool-box.js';
import { toolFor } from './tools.js';
import { EdgeInspector, StopInspector } from './waypoints/inspector.js';
import { GraphPanel } from './waypoints/panel.js';
import { selectedEdge, selectedStop } from './waypoints/tools.js';

const VIEWS = [
  { value: false, label: 'Map' },
  { value: true, label: '3D' },
];
const HINT_IN_3D = 'Choose a tool to go on editing.';

export function EditTab({ project }: { project: Project }): VNode {
  const kind = toolFor(project);
  const tool = useMemo(() => kind.create(project), [kind, project]);
  const [dialog, setDialog] = useState<'keys' | 'new'>();
  const close = (): void => setDialog(undefined);
  useEditKeys(project, tool, () => setDialog('keys'));
  useLayoutEffect(() => {
    selection.value = hovering.value = lastPlace.value = undefined;
  }, [project]);

  const controls = (
    <div class="edit-controls">
      <ToolBox project={project} />
      {kind.Options && (
        <Section title={kind.label}>
          <kind.Options project={project} />
        </Section>
      )}
      <Inspector project={project} />
      <div class="edit-actions row fill">
        <Button label="New level" icon={FilePlus2} onClick={() => setDialog('new')} />
        <Button label="Keys" hint="List the keys (?)" icon={Keyboard} onClick={() => setDialog('keys')} />
      </div>
    </div>
  );
  const details = (
    <>
      {kind.hasGraphs && <GraphPanel project={project} />}
      <SpacePanel project={project} />
      <SolidsPanel project={project} />
    </>
  );
  const footer = (
    <div class="edit-footer">
      <span class="hint">{project.terrain && isIn3d.value ? HINT_IN_3D : kind.hint}</span>
      <Readout project={project} />
    </div>
  );
  return (
    <Workspace {...{ controls, details, footer }}>
      <Stage project={project} tool={tool} />
      {dialog === 'keys' && <KeysDialog onClose={close} />}
      {dialog === 'new' && <NewLevelDialog onClose={close} />}
    </Workspace>
  );
}

function Stage({ project, tool }: { project: Project; tool: EditTool }): VNode {
  const { terrain } = project;
  return (
    <>
      {terrain && isIn3d.value ? (
        <TerrainView terrain={terrain} revision={revisions.level.value} />
      ) : (
        <EditMap project={project} tool={tool} />
      )}
      {terrain && (
        <Overlay at="top-right">
          <Choice
            label="View"
            value={isIn3d.value}
            options={VIEWS}
            onChange={(next) => (isIn3d.value = next)}
          />
        </Overlay>
      )}
    </>
  );
}

function Inspector({ project }: { project: Project }): VNode | null {
  const [object, stop, edge] = [selectedObject(project), selectedStop(project), selectedEdge(project)];
  if (object) return <ObjectInspector project={project} object={object} />;
  if (stop) return <StopInspector project={project} stop={stop} />;
  return edge ? <EdgeInspector project={project} edge={edge} /> : null;
}
