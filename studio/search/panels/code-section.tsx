import { Copy } from 'lucide';
import type { VNode } from 'preact';
import { safeName } from '../../files/names.js';
import { follow } from '../../project/store.js';
import { Button } from '../../ui/button.js';
import { Section } from '../../ui/layout.js';
import { copy } from '../../ui/output.js';
import type { Inquiry } from '../inquiry.js';
import { codeFor } from '../query/code.js';

const TILED_EXPORT = { ending: '.tmj', exportName: 'Tiled map (.tmj)' };
const GRAPH_EXPORT = { ending: '.waypoints.json', exportName: 'Waypoint graphs' };

export function CodeSection({ inquiry, isStale }: { inquiry: Inquiry; isStale: boolean }): VNode | null {
  const { project, source } = inquiry;
  const request = inquiry.request.value;
  follow('name', 'rules');
  if (!request) return null;
  const { ending, exportName } = source.kind === 'graph' ? GRAPH_EXPORT : TILED_EXPORT;
  const file = safeName(project.name) + ending;
  const code = codeFor({ ...source, file, exportName, rules: project.rules }, request);
  return (
    <Section title="Code">
      <Button
        label="Copy code"
        icon={Copy}
        look="primary"
        isDisabled={isStale}
        onClick={() => copy(code, 'the code')}
      />
      <p class="hint">
        It runs in Node, beside the file from Export › {exportName}
        {source.kind === 'graph' ? '' : ', unzipped'}.
      </p>
      <pre class="search-code" tabIndex={0} role="region" aria-label="Code">
        {code}
      </pre>
    </Section>
  );
}
