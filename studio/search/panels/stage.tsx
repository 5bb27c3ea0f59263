import { LayoutGrid, Maximize, Plus, Route } from 'lucide';
import type { VNode } from 'preact';
import { useShortcuts } from '../../shell/shortcuts.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { Overlay } from '../../ui/layout.js';
import { Busy } from '../../ui/status.js';
import { Camera, levelCamera } from '../../viewport/camera.js';
import { Viewport } from '../../viewport/viewport.js';
import { changeSettings, isComparing } from '../choices.js';
import type { Director } from '../director.js';
import { count } from '../query/figures.js';
import { ALGORITHMS } from '../query/options.js';
import { NodeCard } from './node-card.js';
import { costOf, STATUSES } from './results.js';

/** Its views are far smaller than the level's own, so they keep their own zoom. */
const comparisonCamera = new Camera();

/** `busyWith` says what the picture is waiting for. */
export function Stage({ director, busyWith }: { director: Director; busyWith?: string }): VNode {
  const runs = director.inquiry.request.value?.runs ?? [];
  useShortcuts({
    s: () => director.placeAtPointer('start'),
    g: () => director.placeAtPointer('goal'),
    c: () => (isComparing.value = !isComparing.value),
  });
  return (
    <div class="search-stage">
      <div class="search-top">
        <Choice
          label="View"
          value={isComparing.value}
          onChange={(value) => (isComparing.value = value)}
          options={[
            { value: false, label: 'One search', icon: Route },
            { value: true, label: 'Compare', icon: LayoutGrid, hint: 'Every algorithm, side by side (C)' },
          ]}
        />
        {busyWith ? <Busy>{busyWith}</Busy> : <Headline director={director} />}
        {runs.length > 1 && (
          <Button
            label="Fit"
            hint="Fit (0)"
            icon={Maximize}
            isIconOnly
            look="quiet"
            onClick={() => comparisonCamera.fit()}
          />
        )}
      </div>
      <div class={runs.length > 1 ? 'search-views several' : 'search-views'}>
        {runs.length > 1 ? (
          runs.map(({ name }, run) => (
            <figure key={run}>
              <figcaption>
                <strong>{name}</strong>
                <Progress director={director} run={run} />
              </figcaption>
              <View director={director} run={run} label={name} />
            </figure>
          ))
        ) : (
          <View director={director} run={0} label="Search" />
        )}
        {runs.length === ALGORITHMS.length && (
          <div class="search-vacancy">
            <Button
              label="Add weighted A*"
              icon={Plus}
              onClick={() => changeSettings({ heuristicWeight: 2 })}
            />
            <p class="hint">It trades a little cost for speed.</p>
          </div>
        )}
        <Overlay at="bottom-left">
          <NodeCard director={director} />
        </Overlay>
      </div>
    </div>
  );
}

function View(props: { director: Director; run: number; label: string }): VNode {
  const { director, run } = props;
  return (
    <Viewport
      label={props.label}
      subject={director.inquiry.project.level}
      camera={isComparing.value ? comparisonCamera : levelCamera}
      hasZoomButtons={!isComparing.value}
      paint={(frame) => director.paint(frame, run)}
      tool={director.toolFor(run)}
    />
  );
}

/** The gist, for where the panels are scrolled out of view. */
function Headline({ director }: { director: Director }): VNode | null {
  const { inquiry } = director;
  const { request, value: answers } = inquiry.answers.result.value ?? {};
  if (!request || !answers) return <Busy>Searching…</Busy>;
  const [{ problem }] = answers;
  if (problem && director.hasEnded(0)) return <p class="search-headline warning">{problem}</p>;
  if (inquiry.recordings?.some(({ isCut }) => isCut))
    return (
      <p class="search-headline warning">This search is too large to show whole. Its figures are whole.</p>
    );
  if (answers.length > 1) return <p class="search-headline">The views pan and zoom together.</p>;
  return (
    <p class="search-headline">
      <strong>{request.runs[0].name}</strong> <Progress director={director} run={0} />
    </p>
  );
}

function Progress({ director, run }: { director: Director; run: number }): VNode | null {
  const { answers, recordings } = director.inquiry;
  if (recordings && !director.hasEnded(run)) {
    const { steps, openCounts, passes } = recordings[run];
    const step = Math.min(director.playback.step, steps);
    const pass = passes.findLastIndex((first) => first <= step) + 1;
    return (
      <span>
        {count(step)} closed
        <span class="search-extra">
          {' '}
          · {count(openCounts[step])} open
          {passes.length > 1 && ` · pass ${pass} of ${passes.length}`}
        </span>
      </span>
    );
  }
  const path = answers.result.value?.value.at(run)?.path;
  if (!path) return null;
  return (
    <span>
      <span class="search-extra">
        {path.status === 'unreachable' ? STATUSES.unreachable : `cost ${costOf(path)}`} ·{' '}
      </span>{' '}
      {count(path.expanded)} {path.expanded === 1 ? 'node' : 'nodes'}
    </span>
  );
}
