import { Check, CircleAlert, CircleDashed, LoaderCircle } from 'lucide';
import type { VNode } from 'preact';
import type { Project } from '../project/project.js';
import { follow, isDraft, perform } from '../project/store.js';
import { DraftInput } from '../ui/draft-input.js';
import { Icon } from '../ui/icon.js';
import { isSaving } from './export/run.js';
import { reading } from './open/open.js';
import { saveState } from './work/autosave.js';

const STATES = {
  draft: { text: 'Draft', hint: 'It is autosaved from your first edit', icon: CircleDashed },
  opening: { text: 'Opening…', hint: 'Reading the files', icon: LoaderCircle },
  saving: { text: 'Saving…', hint: 'Saving your latest edits', icon: LoaderCircle },
  saved: { text: 'Autosaved', hint: 'Kept in this browser. Save gives you a file', icon: Check },
  failed: { text: 'Not saved', hint: 'The browser could not keep your edits. Use Save', icon: CircleAlert },
};

export function ProjectName({ project }: { project: Project }): VNode {
  const rename = (text: string): void => {
    const [before, after] = [project.name, text.trim()];
    if (after === '' || after === before) return;
    perform({
      label: 'renaming',
      parts: ['name'],
      undo: () => (project.name = before),
      redo: () => (project.name = after),
    });
  };
  follow('name');
  return (
    <DraftInput
      type="text"
      class="files-name"
      aria-label="Project name"
      value={project.name}
      onCommit={rename}
    />
  );
}

export function SaveState(): VNode {
  const state = reading.value
    ? 'opening'
    : isSaving.value
      ? 'saving'
      : isDraft.value
        ? 'draft'
        : saveState.value;
  const { text, hint, icon } = STATES[state];
  return (
    <span class={`files-state ${state}`} title={hint}>
      <Icon icon={icon} />
      <span>{text}</span>
    </span>
  );
}
