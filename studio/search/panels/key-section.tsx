import type { VNode } from 'preact';
import { Checkbox } from '../../ui/fields.js';
import { Section } from '../../ui/layout.js';
import { isComparing, showsCosts, showsParents, showsSearch } from '../choices.js';
import { BANDS, COLORS, cssOf } from '../picture/colors.js';

const KEY = [
  { look: 'cell', paint: COLORS.open, text: 'Open: seen, and waiting' },
  {
    look: 'cell',
    paint: `linear-gradient(90deg, ${BANDS.map(cssOf).join()})`,
    text: 'Closed: examined, early to late',
  },
  { look: 'line', paint: COLORS.current, text: 'Just examined, and its parents' },
  { look: 'line', paint: COLORS.chain, text: 'Pointed at, and its parents' },
  { look: 'line', paint: COLORS.path, text: 'The path, and its clearance' },
];

export function KeySection(): VNode {
  return (
    <Section title="Key">
      <ul class="search-key">
        {KEY.map(({ look, paint, text }) => (
          <li key={text}>
            <span class={look} style={{ background: paint }} />
            {text}
          </li>
        ))}
      </ul>
      <Checkbox
        label="Nodes of the finished search"
        isDisabled={isComparing.value}
        value={showsSearch.value || isComparing.value}
        onChange={(value) => (showsSearch.value = value)}
      />
      <Checkbox
        label="Arrows to parents"
        value={showsParents.value}
        onChange={(value) => (showsParents.value = value)}
      />
      <Checkbox
        label="g, h and f, when zoomed in"
        hint="g is the cost so far, h the estimate of what is left, and f what the search sorts by"
        value={showsCosts.value}
        onChange={(value) => (showsCosts.value = value)}
      />
    </Section>
  );
}
