import { FilePlus, FolderOpen, Map as MapIcon } from 'lucide';
import type { VNode } from 'preact';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/layout.js';
import { ListButton } from '../list-button.js';
import { baseName } from '../names.js';
import { asked, open, reading } from './open.js';
import { pickFiles, pickFolder } from './pickers.js';

export function Questions(): VNode | null {
  if (!asked.value) return null;
  const { question, request } = asked.value;
  const cancel = (): void => {
    reading.value?.abort();
    asked.value = undefined;
  };
  if (question.kind === 'missing') {
    return (
      <Dialog key="missing" title="A file is missing" onClose={cancel}>
        <p class="files-text">
          {baseName(question.path)} needs <strong>{baseName(question.missing)}</strong>. Add it or drop it
          here, with its images if it has any.
        </p>
        {question.missing.includes('/') && <p class="hint">The map looks for it at {question.missing}</p>}
        <div class="row wrap files-buttons">
          <Button label="Cancel" look="quiet" onClick={cancel} />
          <Button label="Add a folder…" icon={FolderOpen} onClick={pickFolder} />
          <Button label="Add files…" icon={FilePlus} look="primary" onClick={pickFiles} />
        </div>
      </Dialog>
    );
  }
  const isFile = question.kind === 'which-file';
  const choices = isFile
    ? question.paths.map((path) => ({
        label: baseName(path),
        detail: path.slice(0, path.lastIndexOf('/') + 1),
        answer: { path },
      }))
    : question.names.map((label, level) => ({ label, detail: '', answer: { path: question.path, level } }));
  const title = isFile ? 'Which file do you want to open?' : `Which level of ${baseName(question.path)}?`;
  return (
    <Dialog key={question.kind} title={title} onClose={cancel}>
      <div class="files-list files-scroll">
        {choices.map(({ answer, ...choice }, index) => (
          <ListButton
            key={index}
            {...choice}
            icon={MapIcon}
            onClick={() => void open({ ...request, ...answer })}
          />
        ))}
      </div>
    </Dialog>
  );
}
