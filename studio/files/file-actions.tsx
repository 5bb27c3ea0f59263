import './files.css';
import { Download, FolderOpen, Save } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { project } from '../project/store.js';
import { Button } from '../ui/button.js';
import { ExportDialog } from './export/export-dialog.js';
import { saveProject } from './export/run.js';
import { DropZone, Pickers, pickFiles } from './open/pickers.js';
import { Questions } from './open/questions.js';

export function FileActions(): VNode {
  const [isExporting, setIsExporting] = useState(false);
  const current = project.value;
  return (
    <>
      <Button label="Open" icon={FolderOpen} isIconOnly="narrow" onClick={pickFiles} />
      <Button
        label="Save"
        icon={Save}
        isIconOnly="narrow"
        onClick={() => current && void saveProject(current)}
      />
      <Button label="Export" icon={Download} isIconOnly="narrow" onClick={() => setIsExporting(true)} />
      <Pickers />
      <DropZone />
      <Questions />
      {isExporting && current && <ExportDialog project={current} onClose={() => setIsExporting(false)} />}
    </>
  );
}
