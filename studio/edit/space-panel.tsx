import type { BakeRules, Diagonals } from 'polku';
import type { VNode } from 'preact';
import type { Project } from '../project/project.js';
import { follow } from '../project/store.js';
import { baking, type BakeFacts } from '../space/baked.js';
import { Choice } from '../ui/choice.js';
import { Checkbox, NumberField, Select } from '../ui/fields.js';
import { Section } from '../ui/layout.js';
import { Facts, Problem } from '../ui/status.js';
import { changeRules, changeSpaceKind } from './solids/edits.js';
import { overlayOf } from './state.js';

const KINDS = [
  { value: 'grid', label: 'Grid', hint: 'Whole cells: quick to bake and to search' },
  { value: 'navmesh', label: 'Navmesh', hint: 'The true outline of each shape' },
] as const;
const USUAL_DIAGONALS = 'no-corner-cutting';
export const DIAGONALS: { value: Diagonals; label: string }[] = [
  { value: 'never', label: 'Never' },
  { value: USUAL_DIAGONALS, label: 'Not past corners' },
  { value: 'corner-cutting', label: 'Past one corner' },
  { value: 'always', label: 'Always' },
];
const MOST_SUBDIVISIONS = 16;
/** Beyond this, baking after each stroke would take seconds. */
const MOST_CELLS = 4096 * 4096;

export function SpacePanel({ project }: { project: Project }): VNode {
  const { bake, error } = baking.value;
  follow('rules');
  const isSquareGrid = project.spaceKind === 'grid' && project.level.layout.kind !== 'hexagonal';
  return (
    <Section title="Navigation">
      <Choice
        label="Kind of space"
        value={project.spaceKind}
        options={KINDS}
        onChange={(kind) => changeSpaceKind(project, kind)}
      />
      <Checkbox
        label={`Show the ${project.spaceKind} on the map`}
        hint="Tints the walls and the costs (N)"
        value={overlayOf(project).value}
        onChange={(next) => (overlayOf(project).value = next)}
      />
      {isSquareGrid && <GridFields project={project} rules={project.rules} />}
      {error !== undefined && <Problem>{error}</Problem>}
      {bake && <Facts facts={factsOf(bake.facts)} />}
      {bake?.warnings.map((warning) => (
        <Problem key={warning} kind="warning">
          {inPlainWords(warning)}
        </Problem>
      ))}
    </Section>
  );
}

function GridFields({ project, rules }: { project: Project; rules: BakeRules }): VNode {
  const { width, height } = project.level;
  const most = Math.min(MOST_SUBDIVISIONS, Math.max(1, Math.floor(Math.sqrt(MOST_CELLS / (width * height)))));
  return (
    <>
      <Select
        label="Diagonals"
        value={rules.diagonals ?? USUAL_DIAGONALS}
        options={DIAGONALS}
        onChange={(next) =>
          changeRules(project, 'changing the diagonals', {
            ...rules,
            diagonals: next === USUAL_DIAGONALS ? undefined : next,
          })
        }
      />
      <NumberField
        label="Subdivisions"
        hint={`Cuts each cell into this many along a side, up to ${most}, so that the grid follows shapes more closely`}
        min={1}
        max={most}
        value={rules.subdivisions ?? 1}
        onChange={(next) =>
          changeRules(project, 'changing the subdivisions', {
            ...rules,
            subdivisions: next === 1 ? undefined : next,
          })
        }
      />
    </>
  );
}

function factsOf({
  columns,
  rows,
  triangles,
  walkableShare,
  milliseconds,
}: BakeFacts): Record<string, string> {
  return {
    ...(triangles === undefined
      ? { Cells: `${columns} × ${rows}` }
      : { Triangles: triangles.toLocaleString('en') }),
    Walkable: `${Number((100 * walkableShare).toFixed(1))}%`,
    'Baked in': `${Math.max(1, Math.round(milliseconds)).toLocaleString('en')} ms`,
  };
}

/** The library goes on to list what a rule could name, which the next panel shows. */
function inPlainWords(warning: string): string {
  return warning.replace(/ A solid rule could name:.*/s, ' Choose below what is solid, or paint walls.');
}
