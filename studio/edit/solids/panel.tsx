import { Eye, EyeOff } from 'lucide';
import type { Conditions, Surface } from 'polku';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Project } from '../../project/project.js';
import { follow, revisions } from '../../project/store.js';
import { messageOf } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { Checkbox, NumberField, Swatch } from '../../ui/fields.js';
import { Section } from '../../ui/layout.js';
import { Problem } from '../../ui/status.js';
import { isDragging } from '../../viewport/gestures.js';
import { setLayersVisible } from '../layers.js';
import { candidatesOf, describeSurface, type Candidate } from './candidates.js';
import { changeRules, changeSetting } from './edits.js';
import { keyOf, settingOf, withoutSelector, type Setting } from './rules.js';

const FIRST_FACTOR = 3;
const SETTINGS: [Setting, string][] = [
  ['automatic', 'Automatic'],
  ['solid', 'Solid'],
  ['see-through', 'See-through'],
  ['open', 'Open'],
  ['cover', 'Hides units'],
  [FIRST_FACTOR, 'Cost'],
];
const NOUNS: Record<Candidate['group'], string> = {
  'Picked tiles': '',
  Layers: 'Layer ',
  Values: 'Value ',
  Objects: 'Objects of class ',
  'Tile classes': 'Tiles of class ',
  Properties: 'Property ',
  'Other rules': 'Rule ',
};
const FIRST_ROWS = 10;
/** Listing looks at the whole level, so it waits for a pause in the work. */
const SETTLING_MS = 200;

export function SolidsPanel({ project }: { project: Project }): VNode {
  const [latest, isBusy] = [revisions.level.value, isDragging.value];
  const [settled, settle] = useState(latest);
  useEffect(() => {
    const timer = isBusy ? undefined : setTimeout(() => settle(latest), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [latest, isBusy]);
  const { level, rules } = project;
  const found = useMemo(() => {
    try {
      return candidatesOf(level, rules);
    } catch (error) {
      return messageOf(error);
    }
  }, [level, settled, revisions.rules.value]);
  const candidates = typeof found === 'string' ? [] : found;
  return (
    <Section title="What is solid">
      <Checkbox
        label="Follow the conventions"
        hint="Collision shapes, a true collides or solid property, layers named Walls or Collision, and what you paint"
        value={rules.conventions !== false}
        onChange={(isOn) =>
          changeRules(project, 'switching the conventions', { ...rules, conventions: isOn && undefined })
        }
      />
      {typeof found === 'string' && <Problem>{found}</Problem>}
      {Object.keys(NOUNS).map((group) => (
        <Group
          key={group}
          project={project}
          title={group}
          rows={candidates.filter((row) => row.group === group)}
        />
      ))}
      {Object.keys(rules).length > 0 && (
        <Button label="Reset all rules" onClick={() => changeRules(project, 'resetting the rules', {})} />
      )}
    </Section>
  );
}

function Group({
  project,
  title,
  rows,
}: {
  project: Project;
  title: string;
  rows: Candidate[];
}): VNode | null {
  const [isWhole, setWhole] = useState(false);
  if (rows.length === 0) return null;
  const isCut = !isWhole && rows.length > FIRST_ROWS + 2;
  return (
    <div class="edit-solids" role="group" aria-label={title}>
      <h3>{title}</h3>
      {(isCut ? rows.slice(0, FIRST_ROWS) : rows).map((row, index) => (
        <Row key={row.selector ? keyOf(row.selector) : index} project={project} candidate={row} />
      ))}
      {isCut && <Button label={`Show all ${rows.length}`} look="quiet" onClick={() => setWhole(true)} />}
    </div>
  );
}

function Row({ project, candidate }: { project: Project; candidate: Candidate }): VNode {
  const { group, name, selector, color, layers, surfaces } = candidate;
  const setting = selector && settingOf(project.rules, selector);
  follow('level');
  const isVisible = layers?.some(({ visible }) => visible);
  // A terrain's picture always shows its own ground and objects.
  const isPictured = project.terrain && layers?.some((layer) => project.level.layers.indexOf(layer) < 2);
  const isAllSolid = surfaces?.every(({ walkable }) => !walkable);
  const tone = surfaces?.some(({ walkable }) => !walkable) ? (isAllSolid ? 'solid' : 'mixed') : '';
  return (
    <>
      <div class="edit-solid">
        {layers && !isPictured && (
          <Button
            label={`${isVisible ? 'Hide' : 'Show'} ${name}`}
            hint={`${isVisible ? 'Hide' : 'Show'} the layer. It bakes the same either way.`}
            icon={isVisible ? Eye : EyeOff}
            isIconOnly
            look="quiet"
            onClick={() => setLayersVisible(project, layers, !isVisible)}
          />
        )}
        {color && <Swatch color={color} />}
        <div class="edit-solid-name" title={name}>
          <span>{name}</span>
          {surfaces && <small class={tone}>{outcomeOf(surfaces)}</small>}
        </div>
        {selector && <SettingSelect project={project} label={NOUNS[group] + name} selector={selector} />}
      </div>
      {selector && typeof setting === 'number' && (
        <NumberField
          label={`Cost of ${name}`}
          min={0.01}
          max={1000}
          step={0.01}
          value={setting}
          onChange={(factor) => changeSetting(project, selector, factor)}
        />
      )}
      {selector && group === 'Other rules' && setting === 'automatic' && (
        <Button
          label="Remove this rule"
          look="quiet"
          onClick={() => changeRules(project, 'removing a rule', withoutSelector(project.rules, selector))}
        />
      )}
    </>
  );
}

function SettingSelect({
  project,
  label,
  selector,
}: {
  project: Project;
  label: string;
  selector: Conditions;
}): VNode {
  follow('rules');
  const setting = settingOf(project.rules, selector);
  return (
    <select
      aria-label={label}
      title="See-through is solid but blocks no sight. What hides units is open but blocks sight."
      class={setting === 'automatic' ? '' : 'chosen'}
      value={typeof setting === 'number' ? FIRST_FACTOR : setting}
      onChange={({ currentTarget }) =>
        changeSetting(project, selector, SETTINGS[currentTarget.selectedIndex][0])
      }
    >
      {SETTINGS.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function outcomeOf(surfaces: readonly Surface[]): string {
  if (surfaces.length === 0) return 'not in this level';
  if (surfaces.length === 1) return describeSurface(surfaces[0]);
  const solid = surfaces.filter(({ walkable }) => !walkable).length;
  return solid === 0 ? 'open' : solid === surfaces.length ? 'solid' : 'partly solid';
}
