import { Code, Download, Link } from 'lucide';
import type { VNode } from 'preact';
import { notify, reportError } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { Section } from '../../ui/layout.js';
import { copy, download } from '../../ui/output.js';
import { Facts, Problem } from '../../ui/status.js';
import { nameOf } from '../current-level.js';
import { preview } from '../preview.js';
import { codeOf } from '../recipe/code.js';
import { recipe, recipeLink } from '../recipe/current.js';
import { LONGEST_LINK } from '../recipe/link.js';
import type { GeneratorName, Recipe } from '../recipe/settings.js';
import { onTheSide } from '../work/calls.js';

const EXTENSIONS: Partial<Record<GeneratorName, string>> = { noise: 'png', plant: 'svg' };
const NUMBERS = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const MOST_WARNINGS = 8;
const LONGEST_SHOWN_CODE = 4000;

export function ResultPanel(): VNode {
  const shown = preview.value;
  const extension = shown && EXTENSIONS[shown.recipe.generator];
  const code = codeOf(recipe.value);
  const facts = Object.entries(
    shown ? { ...shown.facts, 'Made in': durationOf(shown.milliseconds) } : {},
  ).map(([name, value]) => [name, typeof value === 'number' ? NUMBERS.format(value) : value] as const);
  return (
    <>
      <Section title="Result">
        <div class="generate-facts">
          <Facts facts={Object.fromEntries(facts)} />
        </div>
        {shown?.warnings.slice(0, MOST_WARNINGS).map((warning, index) => (
          <Problem key={index} kind="warning">
            {warning}
          </Problem>
        ))}
        {shown && shown.warnings.length > MOST_WARNINGS && (
          <p class="hint">And {shown.warnings.length - MOST_WARNINGS} more warnings.</p>
        )}
        {extension && (
          <Button
            label={`Download ${extension.toUpperCase()}`}
            icon={Download}
            onClick={() => save(shown.recipe, extension)}
          />
        )}
      </Section>
      <Section title="Share">
        <div class="row fill">
          <Button label="Copy link" hint="A link that makes this again" icon={Link} onClick={copyLink} />
          <Button label="Copy code" icon={Code} onClick={() => copy(code, 'the code')} />
        </div>
        <pre class="generate-code" tabIndex={0} role="region" aria-label="Code">
          {code.length > LONGEST_SHOWN_CODE ? `${code.slice(0, LONGEST_SHOWN_CODE)}…` : code}
        </pre>
      </Section>
    </>
  );
}

function copyLink(): void {
  if (recipeLink.value.length > LONGEST_LINK)
    notify('These settings are too long for a link. Copy the code instead.', 'warning');
  else copy(new URL(recipeLink.value, location.href).href, 'the link');
}

function save(shown: Recipe, extension: string): void {
  onTheSide((remote) => remote.file(shown))
    .then((file) => file && download(`${nameOf(shown)}.${extension}`, file))
    .catch(reportError);
}

function durationOf(milliseconds: number): string {
  return milliseconds < 1000 ? `${Math.ceil(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}
