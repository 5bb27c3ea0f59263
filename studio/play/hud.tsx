import { useComputed } from '@preact/signals';
import { Fence, Heart, Map as MapIcon, Minus, Pause, Play, Plus, RotateCcw, Skull } from 'lucide';
import type { Point } from 'polku';
import type { VNode } from 'preact';
import { Button } from '../ui/button.js';
import { Icon } from '../ui/icon.js';
import { Overlay } from '../ui/layout.js';
import { Busy, Problem } from '../ui/status.js';
import { ZOOM_STEP } from '../viewport/gestures.js';
import { showsWholeMap } from './follow-camera.js';
import { FULL_HEALTH } from './rules/game.js';
import type { Status } from './rules/match.js';
import type { Runner } from './runner.js';
import { Stick } from './stick.js';

const LOW_HEALTH = 30;

export const formatCount = (count: number): string => count.toLocaleString('en');
export const formatTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

/** All that floats over the game. */
export function Hud({ runner }: { runner: Runner }): VNode {
  const tilting = (stick: 'walk' | 'aim') => (tilt?: Point) => {
    runner.begin();
    runner.hands.sticks[stick] = tilt;
  };
  const error = runner.error.value;
  const isReady = useStatus(runner, () => true);
  if (error !== undefined) {
    return (
      <div class="play-card">
        <Problem>{error}</Problem>
      </div>
    );
  }
  if (!isReady) {
    return (
      <div class="play-card">
        <Busy>Letting the zombies in…</Busy>
      </div>
    );
  }
  return (
    <>
      <Score runner={runner} />
      <Buttons runner={runner} />
      <Stick label="Walk" side="left" onTilt={tilting('walk')} />
      <Stick label="Shoot" side="right" onTilt={tilting('aim')} />
      {runner.hasBegun.value ? <Prompts runner={runner} /> : <Briefing runner={runner} />}
      <Ending runner={runner} />
    </>
  );
}

/** One plain value of the status, so that a component does not render on every frame. */
function useStatus<Value>(runner: Runner, pick: (status: Status) => Value): Value | undefined {
  return useComputed(() => runner.status.value && pick(runner.status.value)).value;
}

function Score({ runner }: { runner: Runner }): VNode {
  const health = useStatus(runner, (status) => status.health) ?? 0;
  const kills = useStatus(runner, (status) => status.kills) ?? 0;
  const alive = useStatus(runner, (status) => status.alive) ?? 0;
  return (
    <Overlay at="top-left">
      <div class="chip play-score">
        <div class="row">
          <Icon icon={Heart} />
          <div class="play-health" role="meter" aria-label="Health" aria-valuenow={health}>
            <div
              class={health <= LOW_HEALTH ? 'low' : ''}
              style={{ width: `${(100 * health) / FULL_HEALTH}%` }}
            />
          </div>
          {health}
        </div>
        <div class="row">
          <Icon icon={Skull} />
          {`${formatCount(kills)} killed, ${formatCount(alive)} left`}
        </div>
      </div>
    </Overlay>
  );
}

function Buttons({ runner }: { runner: Runner }): VNode {
  const isPaused = runner.isPaused.value && runner.hasBegun.value;
  const buttons = [
    {
      label: 'Build a door',
      key: 'B',
      icon: Fence,
      isDisabled: isPaused,
      onClick: () => runner.order('build'),
    },
    { label: 'Zoom out', key: '−', icon: Minus, onClick: () => runner.zoomBy(1 / ZOOM_STEP) },
    { label: 'Zoom in', key: '+', icon: Plus, onClick: () => runner.zoomBy(ZOOM_STEP) },
    {
      label: 'Whole map',
      key: 'M',
      icon: MapIcon,
      isPressed: showsWholeMap.value,
      onClick: () => (showsWholeMap.value = !showsWholeMap.value),
    },
    {
      label: 'Pause',
      key: 'P',
      icon: Pause,
      isPressed: isPaused,
      isDisabled: !runner.hasBegun.value,
      onClick: () => runner.setPaused(!isPaused),
    },
  ];
  return (
    <div class="overlay top-right zoom">
      {buttons.map(({ key, ...button }) => (
        <Button key={key} {...button} hint={`${button.label} (${key})`} isIconOnly look="quiet" />
      ))}
    </div>
  );
}

function Prompts({ runner }: { runner: Runner }): VNode {
  const isShut = useStatus(runner, ({ door }) => door?.isShut);
  const isBuilt = useStatus(runner, ({ door }) => door?.isBuilt);
  const lock = useStatus(runner, ({ door }) => (door?.isShut ? door.lock : undefined));
  // What came of the player's latest deed, which on a narrow screen the log is too far away to tell.
  const news = useStatus(
    runner,
    ({ log, time }) => log.find((line) => line.tone === 'news' && time - line.time < 2)?.text,
  );
  if (runner.isPaused.value) {
    return (
      <div class="play-prompts">
        <Button
          label="Resume"
          hint="Resume (P)"
          icon={Play}
          look="primary"
          onClick={() => runner.setPaused(false)}
        />
      </div>
    );
  }
  return (
    <div class="play-prompts">
      {runner.isStalled.value && (
        <span class="chip">
          <Busy>The zombies are finding their way…</Busy>
        </span>
      )}
      {news && (
        <span class="chip" role="status">
          {news}
        </span>
      )}
      {lock !== undefined && <span class="chip">Locked: find key {lock}</span>}
      {isShut !== undefined && lock === undefined && (
        <button type="button" class="button" onClick={() => runner.order('use')}>
          <kbd>E</kbd> {isShut ? 'Open the door' : 'Shut the door'}
        </button>
      )}
      {isBuilt && (
        <button type="button" class="button" onClick={() => runner.order('build')}>
          <kbd>B</kbd> Take it away
        </button>
      )}
    </div>
  );
}

function Briefing({ runner }: { runner: Runner }): VNode {
  return (
    <div class="play-card briefing">
      <h2>Kill every zombie</h2>
      <p>They chase what they see, and come to your shots. Hide, or shut a door on them, and they give up.</p>
      <div class="row">
        <Button label="Start" icon={Play} look="primary" onClick={() => runner.begin()} />
        <span class="hint">
          or just walk
          <span class="play-briefing-keys">
            , with <kbd>WASD</kbd>
          </span>
        </span>
      </div>
    </div>
  );
}

function Ending({ runner }: { runner: Runner }): VNode | null {
  const outcome = useStatus(runner, (status) => status.outcome);
  const kills = useStatus(runner, (status) => status.kills) ?? 0;
  const time = useStatus(runner, (status) => status.endTime) ?? 0;
  if (!outcome) return null;
  return (
    <div class={`play-card ${outcome}`} role="alert">
      <h2>{outcome === 'won' ? 'All clear' : 'The zombies got you'}</h2>
      <p class="hint">{`${formatCount(kills)} killed in ${formatTime(time)}`}</p>
      <Button
        label="Play again"
        hint="Play again (R)"
        icon={RotateCcw}
        look="primary"
        onClick={() => runner.restart()}
      />
    </div>
  );
}
