import type { VNode } from 'preact';
import type { Director } from '../director.js';
import { COLORS } from '../picture/colors.js';
import { amount, count } from '../query/figures.js';
import { chainOf, nodeAt } from '../work/recording.js';

const MEANINGS = { g: 'The cost so far', h: 'The estimate of what is left', f: 'What the search sorts by' };

/** The node under the pointer, or else the one just examined. */
export function NodeCard({ director }: { director: Director }): VNode | null {
  const { recordings } = director.inquiry;
  const { step } = director.playback;
  const pointedAt = director.picked.value;
  const shown = pointedAt ?? (recordings?.length === 1 ? director.examinedIn(0) : undefined);
  if (!shown || !recordings) return null;
  const recording = recordings[shown.run];
  const node = nodeAt(recording, shown.index, step);
  const parents = chainOf(recording, shown.index, step).length - 1;
  const examinedAt = count(recording.nodes.leftAt[shown.index]);
  const title = !pointedAt
    ? 'Just examined'
    : node.state === 'open'
      ? 'Open'
      : `Closed at step ${examinedAt}`;
  return (
    <div
      class="chip search-node"
      role="group"
      aria-label="Node"
      style={{ borderLeftColor: pointedAt ? COLORS.chain : COLORS.current }}
    >
      <strong>{title}</strong>
      <dl>
        {(['g', 'h', 'f'] as const).map((name) => (
          <div key={name}>
            <dt aria-description={MEANINGS[name]}>{name}</dt>
            <dd>{amount(node[name])}</dd>
          </div>
        ))}
      </dl>
      <span class="hint">
        At {Number(node.x.toFixed(2))}, {Number(node.y.toFixed(2))} ·{' '}
        {parents === 0 ? 'the start' : `${count(parents)} from the start`}
      </span>
    </div>
  );
}
