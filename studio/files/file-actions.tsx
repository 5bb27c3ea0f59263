import './files.css';
import { Download, Save } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { project } from '../project/store.js';
import { shortcutOf } from '../shell/shortcuts.js';
import { Button } from '../ui/button.js';
import { ExportDialog } from './export/export-dialog.js';
import { saveProject } from './export/run.js';
import { OpenMenu } from './open/open-menu.js';
import { DropZone, Pickers, pickFiles } from './open/pickers.js';
import { Questions } from './open/questions.js';
import { ProjectName, SaveState } from './project-name.js';
import { OutdatedDialog } from './work/outdated.js';

export function FileActions(): VNode {
  const [isExporting, setIsExporting] = useState(false);
  const current = project.value;
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  return (
    <>
      <div class="row files-title">
        {current && <ProjectName project={current} />}
        {current && <SaveState />}
      </div>
      <OpenMenu />
      <Button
        label="Save"
        hint="Save the project as one file (Ctrl+S)"
        icon={Save}
        isIconOnly="narrow"
        isDisabled={!current}
        onClick={save}
      />
      <Button
        label="Export"
        hint="Export for an editor or a game"
        icon={Download}
        isIconOnly="narrow"
        isDisabled={!current}
        onClick={() => setIsExporting(true)}
      />
      <Pickers />
      <DropZone />
      <Questions />
      <OutdatedDialog />
      {isExporting && current && <ExportDialog project={current} onClose={() => setIsExporting(false)} />}
    </>
  );
}

function save(): void {
  if (project.value) void saveProject(project.value);
}

/** Unlike other shortcuts these work in a text field too, where the browser would offer to save the page. */
function onKeyDown(event: KeyboardEvent): void {
  const { repeat, target } = event;
  const action = { 'ctrl+o': pickFiles, 'ctrl+s': save }[shortcutOf(event)];
  if (!action) return;
  event.preventDefault();
  // Leaving a field commits what has been typed in it.
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) {
    target.blur();
    target.focus();
  }
  if (!repeat) action();
}
