import type { PathAlgorithm } from 'polku';
import type { VNode } from 'preact';
import { Checkbox, Field, Select, Slider } from '../../ui/fields.js';
import { DraftInput } from '../../ui/draft-input.js';
import { Section } from '../../ui/layout.js';
import { changeSettings, isComparing, settings } from '../choices.js';
import type { Inquiry } from '../inquiry.js';
import { ALGORITHMS, nameOf, whyNot, type SpaceKind } from '../query/options.js';
import { Reason } from './reason.js';

const ABOUT: Record<PathAlgorithm, string> = {
  auto: 'The fastest exact search, which here is A*.',
  astar: 'Exact. An estimate steers it to the goal.',
  dijkstra: 'Exact. Spreads out evenly by cost.',
  bfs: 'Takes the fewest steps, whatever they cost.',
  greedy: 'Heads for the goal, whatever it costs.',
};
const ABOUT_JUMPS = 'Exact. Leaps from corner to corner.';
/** In cells. */
const MOST_RADIUS = 4;
const MOST_SNAP = 16;
const FACTORS = { min: 0.01, max: 1000 };

export function AlgorithmSection({ kind }: { kind: SpaceKind }): VNode {
  const { algorithm, heuristicWeight, smooth } = settings.value;
  const barred = whyNot(kind, isComparing.value ? 'astar' : algorithm);
  return (
    <Section title="Algorithm">
      <Select
        label="Algorithm"
        isDisabled={isComparing.value}
        value={algorithm}
        options={ALGORITHMS.map((value) => ({
          value,
          label: value === 'auto' && kind === 'grid' ? 'Auto (jump point)' : nameOf(value, kind),
        }))}
        onChange={(value) => changeSettings({ algorithm: value })}
      />
      <Reason text={about(kind, algorithm, barred.heuristicWeight ? 1 : heuristicWeight)} />
      <Slider
        label="Heuristic weight"
        hint="0 is Dijkstra and 1 is exact. Above 1 is quicker, and costs at most that many times the best."
        isDisabled={!!barred.heuristicWeight}
        {...{ min: 0, max: 5, step: 0.05, value: heuristicWeight }}
        onChange={(value) => changeSettings({ heuristicWeight: value })}
      />
      <Reason text={barred.heuristicWeight} />
      <Checkbox
        label="Smooth the path"
        hint="Pulls the route into straight runs at any angle"
        isDisabled={!!barred.smooth}
        value={smooth && !barred.smooth}
        onChange={(value) => changeSettings({ smooth: value })}
      />
      <Reason text={barred.smooth} />
    </Section>
  );
}

export function UnitSection({ inquiry }: { inquiry: Inquiry }): VNode {
  const { radius, snap, partial, joinsFromAnywhere } = settings.value;
  const { cellSize, source, survey } = inquiry;
  const isGraph = source.kind === 'graph';
  const reason = whyNot(source.kind, 'auto').radius;
  const areas = survey.value?.areas ?? [];
  // A step that is not whole lets fractions be typed.
  const lengths = (cells: number) => ({
    min: 0,
    max: cells * cellSize,
    step: Math.min(0.5, 10 ** Math.floor(Math.log10(cellSize)) / 20),
  });
  return (
    <>
      <Section title="Unit">
        <Slider
          label="Radius"
          hint={`The unit is a disc this big, in world units. A cell is ${cellSize} across.`}
          isDisabled={!!reason}
          {...lengths(MOST_RADIUS)}
          value={radius}
          onChange={(value) => changeSettings({ radius: value })}
        />
        <Reason text={reason} />
        {isGraph && (
          <Checkbox
            label="Join the graph from any distance"
            value={joinsFromAnywhere}
            onChange={(value) => changeSettings({ joinsFromAnywhere: value })}
          />
        )}
        <Slider
          label="Snap"
          hint={
            isGraph
              ? 'How far an end may be from the graph'
              : 'Moves a blocked end up to this far to open ground'
          }
          isDisabled={isGraph && joinsFromAnywhere}
          {...lengths(MOST_SNAP)}
          value={snap}
          onChange={(value) => changeSettings({ snap: value })}
        />
        <Checkbox
          label="Allow a partial path"
          hint="With no way to the goal, goes as near as it can"
          value={partial}
          onChange={(value) => changeSettings({ partial: value })}
        />
      </Section>
      {areas.length > 0 && (
        <Section title="Area costs">
          {areas.map((area) => (
            <AreaCost key={area} area={area} />
          ))}
        </Section>
      )}
    </>
  );
}

function AreaCost({ area }: { area: string }): VNode {
  const { areaCosts } = settings.value;
  const factor = areaCosts.get(area) ?? 1;
  const price = (value: number): void => changeSettings({ areaCosts: new Map(areaCosts).set(area, value) });
  return (
    <div role="group" aria-label={area} class="search-area">
      <Field label={area} hint="Multiplies the cost of crossing this area">
        {(id) => (
          <>
            <span class="search-axis" data-axis="×">
              <DraftInput
                id={id}
                type="number"
                step="any"
                placeholder="∞"
                disabled={factor === Infinity}
                value={factor === Infinity ? '' : String(factor)}
                onCommit={(text) => text && price(Math.min(FACTORS.max, Math.max(FACTORS.min, Number(text))))}
              />
            </span>
            <Checkbox
              label="Forbid"
              value={factor === Infinity}
              onChange={(isForbidden) => price(isForbidden ? Infinity : 1)}
            />
          </>
        )}
      </Field>
    </div>
  );
}

function about(kind: SpaceKind, algorithm: PathAlgorithm, weight: number): string {
  if (isComparing.value) return 'All of them are being compared.';
  if (weight > 1) return `Weighted A*: at most ${weight} times the best cost.`;
  if (weight < 1) return 'Weighted A*: exact, but nearer to Dijkstra.';
  return algorithm === 'auto' && kind === 'grid' ? ABOUT_JUMPS : ABOUT[algorithm];
}
