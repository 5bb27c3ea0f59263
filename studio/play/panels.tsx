import { useComputed } from '@preact/signals';
import { RotateCcw } from 'lucide';
import type { VNode } from 'preact';
import type { Bake } from '../space/baked.js';
import { Button } from '../ui/button.js';
import { Checkbox, Slider, Swatch } from '../ui/fields.js';
import { Section } from '../ui/layout.js';
import { Facts, Problem } from '../ui/status.js';
import { formatCount, formatTime } from './hud.js';
import type { Settings } from './rules/game.js';
import { MOST_ZOMBIES } from './rules/horde.js';
import { MOST_SHOWN, type Overlays } from './rules/scene.js';
import type { Runner } from './runner.js';
import { gameSpeed, MOOD_NAMES, MOODS, overlays, settings, showsSpace } from './settings.js';

const SPACE_NAMES = { grid: 'Grid', hex: 'Hex grid', navmesh: 'Navmesh' };
/** A game that runs below this share of its speed says so. */
const SLOW = 0.85;

const OVERLAYS: [keyof Overlays, string, string][] = [
  ['states', 'States', 'A ring in the colour of its state round each zombie, and words over the nearest'],
  ['cones', 'View cones', `What the nearest ${MOST_SHOWN.cones} can see`],
  ['paths', 'Paths', `The way that the nearest ${MOST_SHOWN.paths} have left to go`],
  ['lastKnown', 'Last known positions', 'Where those that are looking for you last saw or heard you'],
];

const SLIDERS = [
  { name: 'sightRange', label: 'Sight range', hint: 'In cells', min: 1, max: 30 },
  { name: 'viewAngle', label: 'View angle', hint: 'In degrees', min: 20, max: 360, step: 5 },
  {
    name: 'speed',
    label: 'Zombie speed',
    hint: 'In cells a second. You walk at 5.5',
    min: 0,
    max: 8,
    step: 0.1,
  },
  {
    name: 'loudness',
    label: 'Shot loudness',
    hint: 'The cells that a shot carries, round the walls',
    min: 0,
    max: 60,
  },
] as const;

const change = (changes: Partial<Settings>): void => {
  settings.value = { ...settings.value, ...changes };
};

export function Controls({ runner }: { runner: Runner }): VNode {
  const usualCount = useComputed(() => runner.report.value?.usualCount).value;
  const roomFor = useComputed(() => runner.report.value?.roomFor).value;
  const isCrowded = useComputed(() => (runner.report.value?.alive ?? 0) > MOST_SHOWN.cones).value;
  const { count = usualCount ?? 0, isInvulnerable } = settings.value;
  return (
    <>
      <Section title="Zombies">
        <Slider
          label="Zombies"
          min={0}
          max={MOST_ZOMBIES}
          value={count}
          onChange={(value) => change({ count: value })}
        />
        {roomFor !== undefined && (
          <Problem kind="warning">
            {roomFor > 0
              ? `This level has room for only ${formatCount(roomFor)}.`
              : 'This level has no room for zombies.'}
          </Problem>
        )}
        {SLIDERS.map(({ name, ...slider }) => (
          <Slider
            key={name}
            {...slider}
            value={settings.value[name]}
            onChange={(value) => change({ [name]: value })}
          />
        ))}
      </Section>
      <Section title="Show">
        {OVERLAYS.map(([name, label, hint]) => (
          <Checkbox
            key={name}
            {...{ label, hint }}
            value={overlays.value[name]}
            onChange={(value) => (overlays.value = { ...overlays.value, [name]: value })}
          />
        ))}
        <Checkbox
          label="Walls and costs"
          hint="The ground as the zombies know it"
          value={showsSpace.value}
          onChange={(value) => (showsSpace.value = value)}
        />
        {isCrowded && (
          <p class="hint">
            Cones are drawn for the {MOST_SHOWN.cones} zombies nearest you, and paths for {MOST_SHOWN.paths}.
          </p>
        )}
      </Section>
      <Section title="Game">
        <Slider
          label="Game speed"
          min={0.1}
          max={4}
          step={0.1}
          value={gameSpeed.value}
          onChange={(value) => (gameSpeed.value = value)}
        />
        <Checkbox
          label="Invulnerable"
          hint="Bites do no harm, so that you can watch"
          value={isInvulnerable}
          onChange={(value) => change({ isInvulnerable: value })}
        />
        <Button label="Restart" hint="Restart (R)" icon={RotateCcw} onClick={() => runner.restart()} />
        <p class="hint">Playing never changes the level.</p>
      </Section>
    </>
  );
}

export function Details({ runner, kind }: { runner: Runner; kind: Bake['kind'] }): VNode {
  const status = runner.report.value;
  const rates = runner.isPaused.value ? undefined : runner.rates.value;
  const isSlow = rates !== undefined && rates.speed < SLOW;
  const step = status?.stepMilliseconds;
  return (
    <>
      <Section title="Horde">
        <dl class="facts">
          {MOOD_NAMES.map((mood) => (
            <div key={mood}>
              <dt class="row">
                <Swatch color={MOODS[mood].color} />
                {MOODS[mood].label}
              </dt>
              <dd>{formatCount(status?.countByMood[mood] ?? 0)}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <Section title="Performance">
        <Facts
          facts={{
            'Step time': step === undefined ? '–' : `${step.toFixed(2)} ms`,
            'Frame rate': rates ? `${Math.round(rates.frames)} fps` : '–',
            'Keeping up': rates ? (isSlow ? `No, at ${Math.round(100 * rates.speed)}%` : 'Yes') : '–',
            'Played on': SPACE_NAMES[kind],
          }}
        />
        <p class="hint">
          A step is one <code>world.step</code> of 1/60 s, for all zombies.
          {kind === 'navmesh' &&
            ' A navmesh is slow at first among many obstacles. For a forest, choose the grid in the Edit tab.'}
        </p>
      </Section>
      <Section title="Events">
        <div class="play-log" role="log" aria-label="Events" aria-live="off" tabIndex={0}>
          {status?.log.map(({ id, time, tone, text }) => (
            <p
              key={id}
              style={{ '--tone': tone === 'player' || tone === 'news' ? undefined : MOODS[tone].color }}
            >
              <time>{formatTime(time)}</time> {text}
            </p>
          ))}
          {!status?.log.length && <span class="hint">Nothing has noticed you yet.</span>}
        </div>
      </Section>
    </>
  );
}
