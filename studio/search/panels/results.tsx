import type { Path } from 'polku';
import type { VNode } from 'preact';
import { Section } from '../../ui/layout.js';
import { Facts, Problem } from '../../ui/status.js';
import type { Inquiry } from '../inquiry.js';
import { amount, count, duration, excess, lengthOf } from '../query/figures.js';
import type { Run } from '../query/options.js';

export const STATUSES = { found: 'Found', partial: 'Partial', unreachable: 'No path' };
const NOTHING = '–';
const TIMING = '…';

export function costOf({ cost }: Path): string {
  return cost < Infinity ? amount(cost) : NOTHING;
}

/** `isStale` says that the space itself is about to change. */
export function Results({ inquiry, isStale }: { inquiry: Inquiry; isStale: boolean }): VNode {
  const { request, value: answers = [] } = inquiry.answers.result.value ?? {};
  const paths = answers.map(({ path }) => path);
  const problem = answers.at(0)?.problem;
  return (
    <Section title={paths.length > 1 ? 'Comparison' : 'Result'}>
      <div
        class="stack search-results"
        role="group"
        aria-label="Result"
        aria-busy={isStale || !inquiry.isAnswered}
      >
        {!request ? (
          <p class="hint">Searching…</p>
        ) : paths.length > 1 ? (
          <Comparison runs={request.runs} paths={paths} times={inquiry.times} />
        ) : (
          <Figures path={paths[0]} time={inquiry.times?.[0]} />
        )}
        {problem && <Problem kind="warning">{problem}</Problem>}
        {request && paths.length > 1 && request.runs[0].options.smooth !== false && inquiry.cells.value && (
          <p class="hint">
            Equally cheap routes can smooth to different costs. Turn smoothing off to compare the routes
            alone.
          </p>
        )}
      </div>
    </Section>
  );
}

function Figures({ path, time }: { path: Path; time?: number }): VNode {
  return (
    <Facts
      facts={{
        Status: <span class={`search-status ${path.status}`}>{STATUSES[path.status]}</span>,
        Cost: costOf(path),
        Length: path.points.length > 0 ? amount(lengthOf(path)) : NOTHING,
        'Nodes examined': count(path.expanded),
        Time: time === undefined ? TIMING : duration(time),
      }}
    />
  );
}

function Comparison({ runs, paths, times }: { runs: Run[]; paths: Path[]; times?: number[] }): VNode {
  const costs = paths.map(({ cost }) => (cost < Infinity ? cost : 0));
  const nodes = paths.map(({ expanded }) => expanded);
  const best = Math.min(...paths.map(({ cost }) => cost));
  return (
    <table class="search-table" aria-label="Algorithms">
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">Algorithm</span>
          </th>
          <th scope="col">Cost</th>
          <th scope="col">Nodes</th>
          <th
            scope="col"
            title="One call, from the quickest of several warmed-up batches, with no tracing or drawing"
          >
            Time
          </th>
        </tr>
      </thead>
      <tbody>
        {paths.map((path, run) => (
          <tr key={run}>
            <th scope="row">{runs[run].name}</th>
            <td>
              <Bar values={costs} index={run} text={costOf(path)} />
              {path.cost < Infinity && <small>{excess(path.cost, best)}</small>}
            </td>
            <td>
              <Bar values={nodes} index={run} text={count(path.expanded)} />
            </td>
            <td>{times ? <Bar values={times} index={run} text={duration(times[run])} /> : TIMING}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Bar({ values, index, text }: { values: number[]; index: number; text: string }): VNode {
  const isBest = values[index] > 0 && excess(values[index], Math.min(...values)) === 'best';
  const share = values[index] / Math.max(...values) || 0;
  return (
    <span class={`search-bar ${isBest ? 'best' : ''}`} style={{ '--share': share }}>
      {text}
    </span>
  );
}
