import './search.css';
import { computed } from '@preact/signals';
import { saveSpace } from 'polku';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { paintLevel } from '../picture/level-picture.js';
import type { Project } from '../project/project.js';
import { follow, revisions } from '../project/store.js';
import { baking, type Baking } from '../space/baked.js';
import { Overlay, Workspace } from '../ui/layout.js';
import { Busy, Problem } from '../ui/status.js';
import { levelCamera } from '../viewport/camera.js';
import { Viewport } from '../viewport/viewport.js';
import { choices } from './choices.js';
import { Director } from './director.js';
import { Inquiry, type Source } from './inquiry.js';
import { CodeSection } from './panels/code-section.js';
import { EndsSection } from './panels/ends-section.js';
import { KeySection } from './panels/key-section.js';
import { AlgorithmSection, UnitSection } from './panels/options-sections.js';
import { Results } from './panels/results.js';
import { SpaceSection } from './panels/space-section.js';
import { Stage } from './panels/stage.js';
import { Transport } from './panels/transport.js';

const NO_BAKING: Baking = { isBusy: false };

const chosenGraph = computed(() => choices.value.graphName);

export function SearchTab({ project }: { project: Project }): VNode {
  const graphSource = useGraphSource(project);
  const { bake, error: bakeError, isBusy } = graphSource ? NO_BAKING : baking.value;
  const source = graphSource ?? (bakeError ? undefined : bake);
  const director = useDirector(project, source);
  const inquiry = director?.inquiry;
  const isStale = isBusy || inquiry?.source !== source;
  const error = bakeError ? `The level cannot be baked. ${bakeError}` : inquiry?.error.value;
  follow('rules');
  const isHexagonal = project.level.layout.kind === 'hexagonal';
  const kind = graphSource?.kind ?? (isHexagonal && project.spaceKind === 'grid' ? 'hex' : project.spaceKind);
  const controls = (
    <>
      <SpaceSection project={project} kind={kind} graphName={graphSource?.graphName} />
      {inquiry && <EndsSection inquiry={inquiry} />}
      {inquiry && <AlgorithmSection kind={kind} />}
      {inquiry && <UnitSection inquiry={inquiry} />}
    </>
  );
  if (!director || !inquiry || error) {
    return (
      <Workspace controls={controls}>
        <Viewport
          label="Level"
          subject={project.level}
          camera={levelCamera}
          paint={(frame) => paintLevel(frame, project)}
        >
          <Overlay at="top-left">{error ? <Problem>{error}</Problem> : <Busy>Baking…</Busy>}</Overlay>
        </Viewport>
      </Workspace>
    );
  }
  return (
    <Workspace
      controls={controls}
      details={
        <>
          <Results inquiry={inquiry} isStale={isStale} />
          <KeySection />
          <CodeSection inquiry={inquiry} isStale={isStale} />
        </>
      }
      footer={<Transport director={director} />}
    >
      <Stage director={director} busyWith={isStale ? 'Baking…' : undefined} />
    </Workspace>
  );
}

function useGraphSource(project: Project): Source | undefined {
  const graphName = chosenGraph.value;
  return useMemo(() => {
    const graph = graphName === undefined ? undefined : project.graphs.get(graphName);
    return graph && { kind: 'graph', bytes: saveSpace(graph), graphName };
  }, [project, graphName, revisions.graphs.value]);
}

/** Each space gets workers of its own, so a long search of the last one holds nothing up. */
function useDirector(project: Project, source: Source | undefined): Director | undefined {
  const [director, setDirector] = useState<Director>();
  useLayoutEffect(() => {
    const opened = source && new Director(new Inquiry(project, source));
    setDirector(opened);
    return () => opened?.close();
  }, [project, source]);
  return director?.inquiry.project === project ? director : undefined;
}
