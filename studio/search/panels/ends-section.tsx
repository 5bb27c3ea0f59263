import { ArrowUpDown, Sparkles } from 'lucide';
import type { VNode } from 'preact';
import { Button } from '../../ui/button.js';
import { DraftInput } from '../../ui/draft-input.js';
import { Section } from '../../ui/layout.js';
import { choices, moveEnd, setTrip } from '../choices.js';
import type { Inquiry } from '../inquiry.js';
import { COLORS } from '../picture/colors.js';
import type { EndName } from '../query/options.js';
import { rounded } from '../query/survey.js';

const LABELS = { start: 'Start', goal: 'Goal' };
const STEPS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };
/** Keeps a typed place within what can be drawn. */
const FURTHEST = 1e9;

export function EndsSection({ inquiry }: { inquiry: Inquiry }): VNode {
  const { graphName } = inquiry.source;
  const trip = choices.value.trips.get(graphName);

  const coordinate = (name: EndName, axis: 'x' | 'y'): VNode => {
    const place = trip?.[name];
    const moveTo = (value: number): void => {
      if (place)
        moveEnd(graphName, name, { ...place, [axis]: Math.max(-FURTHEST, Math.min(FURTHEST, value)) });
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const step = STEPS[event.key];
      if (!step || !place) return;
      event.preventDefault();
      const size = inquiry.cells.value?.cellSize ?? inquiry.cellSize;
      moveTo(rounded({ ...place, [axis]: place[axis] + step * size }, size)[axis]);
    };
    return (
      <span class="search-axis" data-axis={axis} onKeyDown={onKeyDown}>
        <DraftInput
          type="number"
          step="any"
          aria-label={`${LABELS[name]} ${axis}`}
          disabled={!place}
          value={String(place?.[axis] ?? '')}
          onCommit={(text) => text !== '' && moveTo(Number(text))}
        />
      </span>
    );
  };

  return (
    <Section title="Start and goal">
      {(['start', 'goal'] as const).map((name) => (
        <div key={name} class="search-end">
          <span class="search-pin" style={{ backgroundColor: COLORS[name] }} aria-hidden="true">
            {LABELS[name][0]}
          </span>
          <span>{LABELS[name]}</span>
          {coordinate(name, 'x')}
          {coordinate(name, 'y')}
        </div>
      ))}
      <div class="row fill">
        <Button
          label="Swap"
          icon={ArrowUpDown}
          onClick={() => trip && setTrip(graphName, { start: trip.goal, goal: trip.start })}
        />
        <Button
          label="Suggest"
          hint="The level’s own start and exit, or two joined places that are far apart"
          icon={Sparkles}
          onClick={() => inquiry.suggestEnds()}
        />
      </div>
      <p class="hint">
        Drag them, or point and press <kbd>S</kbd> or <kbd>G</kbd>.
      </p>
    </Section>
  );
}
