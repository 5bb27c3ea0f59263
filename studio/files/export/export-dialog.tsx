import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Project } from '../../project/project.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/layout.js';
import { Problem } from '../../ui/status.js';
import { ListButton } from '../list-button.js';
import { exportChoices } from './choices.js';
import { progress, result, runExport } from './run.js';

export function ExportDialog({ project, onClose }: { project: Project; onClose: () => void }): VNode {
  useEffect(
    () => () => {
      progress.value?.cancel();
      result.value = undefined;
    },
    [],
  );
  return (
    <Dialog title={`Export ${project.name}`} onClose={onClose}>
      {Object.entries(exportChoices(project)).map(([title, choices]) => (
        <section key={title} aria-label={title}>
          <h3 class="files-heading">{title}</h3>
          <div class="files-list files-columns">
            {choices.map(({ format, ...choice }) => (
              <ListButton key={format} {...choice} onClick={() => void runExport(project, format)} />
            ))}
          </div>
        </section>
      ))}
      <div class="files-footer stack">
        <Status />
      </div>
    </Dialog>
  );
}

function Status(): VNode {
  if (progress.value) {
    const { text, share, cancel } = progress.value;
    return (
      <div class="row">
        <span role="status">{text}</span>
        <progress aria-label="Export" {...(share !== undefined && { value: share })} />
        <Button label="Cancel" onClick={cancel} />
      </div>
    );
  }
  if (!result.value) return <p class="hint">Choose a format to download it.</p>;
  const { kind, text, warnings } = result.value;
  return (
    <>
      {kind === 'error' ? <Problem>{text}</Problem> : <p role="status">{text}</p>}
      {warnings.map((warning) => (
        <Problem key={warning} kind="warning">
          {warning}
        </Problem>
      ))}
    </>
  );
}
