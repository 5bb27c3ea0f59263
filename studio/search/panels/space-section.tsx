import type { VNode } from 'preact';
import { changeRules, changeSpaceKind } from '../../edit/solids/edits.js';
import { DIAGONALS } from '../../edit/space-panel.js';
import { overlayOf } from '../../edit/state.js';
import type { Project } from '../../project/project.js';
import { follow } from '../../project/store.js';
import { Choice } from '../../ui/choice.js';
import { Checkbox, Select } from '../../ui/fields.js';
import { Section } from '../../ui/layout.js';
import { choose } from '../choices.js';
import { whyNot, type SpaceKind } from '../query/options.js';
import { Reason } from './reason.js';

interface SpaceProps {
  project: Project;
  kind: SpaceKind;
  graphName?: string;
}

export function SpaceSection({ project, kind, graphName }: SpaceProps): VNode {
  follow('graphs', 'rules');
  const graphNames = [...project.graphs.keys()];
  const reason = whyNot(kind, 'auto').diagonals;
  const onSpace = (space: Project['spaceKind'] | 'graph'): void => {
    choose({ graphName: space === 'graph' ? graphNames[0] : undefined });
    if (space !== 'graph') changeSpaceKind(project, space);
  };
  return (
    <Section title="Space">
      <Choice
        label="Space"
        value={kind === 'hex' ? 'grid' : kind}
        onChange={onSpace}
        options={[
          { value: 'grid', label: project.level.layout.kind === 'hexagonal' ? 'Hex grid' : 'Grid' },
          { value: 'navmesh', label: 'Navmesh' },
          {
            value: 'graph',
            label: 'Waypoints',
            isDisabled: graphNames.length === 0,
            hint:
              graphNames.length === 0
                ? 'This project has no waypoints. Add some in the Edit tab.'
                : undefined,
          },
        ]}
      />
      {graphName !== undefined && (
        <Select
          label="Graph"
          value={graphName}
          options={graphNames.map((name) => ({ value: name, label: name }))}
          onChange={(name) => choose({ graphName: name })}
        />
      )}
      <Select
        label="Diagonals"
        hint={reason ?? 'When a unit may step diagonally. It is one of the project’s baking rules.'}
        isDisabled={!!reason}
        value={project.rules.diagonals ?? 'no-corner-cutting'}
        options={DIAGONALS}
        onChange={(diagonals) =>
          changeRules(project, 'changing the diagonals', { ...project.rules, diagonals })
        }
      />
      <Reason text={reason} />
      {kind !== 'graph' && (
        <Checkbox
          label="Show walls and costs"
          hint="The ground as the search knows it"
          value={overlayOf(project).value}
          onChange={(next) => (overlayOf(project).value = next)}
        />
      )}
    </Section>
  );
}
