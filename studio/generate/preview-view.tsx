import { signal } from '@preact/signals';
import { Box, Check, Gamepad2, Map as MapIcon, PencilRuler } from 'lucide';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { paintLevel } from '../picture/level-picture.js';
import { follow, isDraft, project } from '../project/store.js';
import { showTab } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { Choice } from '../ui/choice.js';
import { Overlay } from '../ui/layout.js';
import { Busy, Problem } from '../ui/status.js';
import { Camera } from '../viewport/camera.js';
import type { Frame } from '../viewport/frame.js';
import { Viewport } from '../viewport/viewport.js';
import { adoptPreview, isCurrent } from './current-level.js';
import { chosenStage, isMaking, isStopped, preview, problem, result, stageView } from './preview.js';
import { stopMaking, thumbnails, tryAgain, type View } from './preview.js';
import { linkProblem, recipe } from './recipe/current.js';
import { TerrainView } from './view3d/terrain-view.js';

const VIEWS = [
  { value: false, label: 'Map', icon: MapIcon },
  { value: true, label: '3D', icon: Box },
];

const camera = new Camera();
const wants3d = signal(false);

export function PreviewView(): VNode {
  const stage = chosenStage.value;
  const terrain = stage === undefined ? result.value?.world?.terrain : undefined;
  const hasTerrain = (preview.value?.recipe ?? recipe.value).generator === 'terrain';
  const isLoadingStage = stage !== undefined && stageView.value?.stage !== stage && !problem.value;
  const choose3d = (isWanted: boolean): void => {
    wants3d.value = isWanted;
    if (isWanted) chosenStage.value = undefined;
  };
  return (
    <div class="generate-preview">
      <div class="generate-bar">
        {hasTerrain && (
          <Choice
            label="View"
            value={wants3d.value && stage === undefined}
            options={VIEWS}
            onChange={choose3d}
          />
        )}
        <NextSteps />
      </div>
      <div class="generate-picture" aria-busy={isMaking.value || isLoadingStage}>
        {terrain && wants3d.value ? <TerrainView terrain={terrain} /> : <FlatView />}
        <div class="generate-messages">
          {linkProblem.value && (
            <div class="generate-message">
              <Problem>{linkProblem.value}</Problem>
              <Button label="Dismiss" onClick={() => (linkProblem.value = undefined)} />
            </div>
          )}
          {problem.value && (
            <div class="generate-message">
              <Problem kind={isStopped.value ? 'warning' : 'error'}>{problem.value}</Problem>
              {isStopped.value && <Button label="Go on" onClick={tryAgain} />}
            </div>
          )}
        </div>
        {preview.value && (isMaking.value || isLoadingStage) && (
          <div class="generate-delayed">
            <Overlay at="bottom-left">
              <Busy>{isMaking.value ? 'Generating…' : 'Drawing the stage…'}</Busy>
              {isMaking.value && <Button label="Stop" onClick={stopMaking} />}
            </Overlay>
          </div>
        )}
      </div>
    </div>
  );
}

function FlatView(): VNode {
  const stage = chosenStage.value;
  const stages = preview.value?.stages ?? [];
  // A thumbnail stands in for what is still on its way.
  const thumbnail = thumbnails.value.at(stage ?? stages.length - 1)?.picture;
  const full =
    stage === undefined ? result.value : stageView.value?.stage === stage ? stageView.value.view : undefined;
  const view: View | undefined = full ?? (thumbnail && { picture: thumbnail });
  const { width = 1, height = 1 } = result.value?.world?.level ?? view?.picture ?? {};
  const box = useMemo(() => ({ x: 0, y: 0, width, height }), [width, height]);
  if (!view) return <Waiting />;
  const paint = (frame: Frame): void => {
    if (!view.picture) {
      paintLevel(frame, view.world);
      return;
    }
    // Noise has a pixel a cell, and its cells are shown as they are.
    frame.context.imageSmoothingEnabled = preview.value?.recipe.generator !== 'noise' || frame.pixel > 0.25;
    frame.context.imageSmoothingQuality = 'high';
    frame.context.drawImage(view.picture, 0, 0, width, height);
  };
  const label = stage === undefined ? 'Preview' : `Preview of the stage ${stages[stage].label}`;
  return (
    <Viewport label={label} subject={view.picture ? box : view.world.level} camera={camera} paint={paint} />
  );
}

function Waiting(): VNode {
  return (
    <div class="generate-waiting">
      <div>
        {isMaking.value && <Busy>Generating…</Busy>}
        {isMaking.value && !preview.value && (
          <div class="generate-delayed long">
            <Button label="Stop" onClick={stopMaking} />
          </div>
        )}
      </div>
    </div>
  );
}

function NextSteps(): VNode {
  const isLevel = preview.value?.stages.at(-1)?.isWorld ?? true;
  if (!isLevel) return <p class="hint">This is a picture, so the other tabs keep their level.</p>;
  if (isDraft.value || isCurrent.value) {
    return (
      <>
        <p class="hint" />
        <Button label="Edit" hint="Edit this world" icon={PencilRuler} onClick={() => showTab('edit')} />
        <Button
          label="Play"
          hint="Play on this world"
          icon={Gamepad2}
          look="primary"
          onClick={() => showTab('play')}
        />
      </>
    );
  }
  follow('name');
  return (
    <>
      <p class="hint">
        The current level is another one: <strong>{project.value?.name}</strong>
      </p>
      <Button
        label="Use this world"
        hint="Replace the current level. Undo brings it back"
        icon={Check}
        look="primary"
        isDisabled={isMaking.value || !result.value}
        onClick={adoptPreview}
      />
    </>
  );
}
