import { ChevronFirst, ChevronLast, Pause, Play, StepBack, StepForward } from 'lucide';
import type { VNode } from 'preact';
import { useShortcuts } from '../../shell/shortcuts.js';
import { Button } from '../../ui/button.js';
import { Busy } from '../../ui/status.js';
import type { Director } from '../director.js';
import { speed, SPEEDS } from '../playback.js';
import { count } from '../query/figures.js';

export function Transport({ director: { inquiry, playback } }: { director: Director }): VNode {
  const { step, lastStep, canPlay } = playback;
  const isPlaying = playback.isPlaying.value;
  const moves = {
    '<': () => playback.goTo(0),
    ',': () => playback.goTo(playback.step - 1),
    '.': () => playback.goTo(playback.step + 1),
    '>': () => playback.goTo(Infinity),
  };
  useShortcuts({
    ...moves,
    p: () => playback.toggle(),
    '[': () => playback.shift(-1),
    ']': () => playback.shift(1),
  });
  const button = (label: string, icon: typeof Play, key: keyof typeof moves): VNode => (
    <Button
      {...{ label, icon }}
      hint={`${label} ( ${key} )`}
      isIconOnly
      look="quiet"
      isDisabled={!canPlay}
      onClick={moves[key]}
    />
  );
  return (
    <div class="search-transport" role="group" aria-label="Playback" aria-busy={!inquiry.isRecorded}>
      <div class="search-buttons">
        {button('To the start', ChevronFirst, '<')}
        {button('Step back', StepBack, ',')}
        <Button
          label={isPlaying ? 'Pause' : 'Play the search'}
          hint={isPlaying ? 'Pause (P)' : 'Play the search (P)'}
          icon={isPlaying ? Pause : Play}
          isIconOnly
          look="primary"
          isDisabled={!canPlay}
          onClick={() => playback.toggle()}
        />
        {button('Step forward', StepForward, '.')}
        {button('To the end', ChevronLast, '>')}
      </div>
      <input
        type="range"
        aria-label="Step"
        {...{ min: 0, max: lastStep, value: step }}
        disabled={!canPlay}
        onInput={({ currentTarget }) => playback.goTo(currentTarget.valueAsNumber)}
      />
      <span class="search-counter" style={{ minWidth: `${2 * count(lastStep).length + 3}ch` }}>
        {inquiry.recordings ? `${count(step)} of ${count(lastStep)}` : <Busy>Recording…</Busy>}
      </span>
      <select
        aria-label="Speed"
        title="Nodes a second ( [ and ] )"
        value={SPEEDS.indexOf(speed.value)}
        onChange={({ currentTarget }) => (speed.value = SPEEDS[currentTarget.selectedIndex])}
      >
        {SPEEDS.map((each, index) => (
          <option key={index} value={index}>
            {each ? `${count(each)} / s` : 'Auto speed'}
          </option>
        ))}
      </select>
    </div>
  );
}
