import './play.css';
import '../viewport/viewport.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Project } from '../project/project.js';
import { showTab } from '../shell/route.js';
import { baking, type Bake } from '../space/baked.js';
import { Button } from '../ui/button.js';
import { Workspace } from '../ui/layout.js';
import { Busy, Problem } from '../ui/status.js';
import { Hud } from './hud.js';
import { Controls, Details } from './panels.js';
import { Runner } from './runner.js';

const KEYS = [
  ['WASD', 'walk'],
  ['Mouse', 'aim and shoot'],
  ['Arrows', 'aim'],
  ['Space', 'shoot'],
  ['E', 'use a door'],
  ['B', 'build a door'],
];

export function PlayTab({ project }: { project: Project }): VNode {
  const { isBusy, bake, error } = baking.value;
  if (bake && !isBusy && error === undefined) return <Play project={project} bake={bake} />;
  return (
    <div class="placeholder">
      {isBusy ? (
        <Busy>Preparing the level…</Busy>
      ) : (
        <>
          <Problem>This level cannot be played: {error}</Problem>
          <Button label="Go to Edit" onClick={() => showTab('edit')} />
        </>
      )}
    </div>
  );
}

function Play({ project, bake }: { project: Project; bake: Bake }): VNode {
  const runner = useMemo(() => new Runner(project, bake), [project, bake]);
  return (
    <Workspace
      key={runner}
      controls={<Controls runner={runner} />}
      details={<Details runner={runner} kind={bake.kind} />}
    >
      <Stage runner={runner} />
    </Workspace>
  );
}

function Stage({ runner }: { runner: Runner }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => runner.start(canvas.current as HTMLCanvasElement), [runner]);
  return (
    <div class="play">
      <div class="viewport">
        <canvas ref={canvas} tabIndex={0} role="application" aria-label="Game" aria-describedby="play-keys" />
        <Hud runner={runner} />
      </div>
      <p id="play-keys" class="stage-footer play-keys">
        {KEYS.map(([key, deed]) => (
          <span key={key}>
            <kbd>{key}</kbd> {deed}{' '}
          </span>
        ))}
      </p>
    </div>
  );
}
