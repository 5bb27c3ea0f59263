import { ChevronDown, Files, FolderOpen, HardDrive, History } from 'lucide';
import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { project } from '../../project/store.js';
import { reportError } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { ListButton } from '../list-button.js';
import { openServed } from '../resume.js';
import { idOf, saveNow } from '../work/autosave.js';
import { recall } from '../work/recall.js';
import { served } from '../work/served.js';
import { listCards, type Card } from '../work/shelf.js';
import { show } from './open.js';
import { pickFiles, pickFolder } from './pickers.js';

export function OpenMenu(): VNode {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const [recent, setRecent] = useState<Card[]>();
  const list = async (): Promise<void> => {
    saveNow();
    const cards = await listCards().catch(() => []);
    setRecent(cards.filter((card) => card.id !== (project.value && idOf(project.value))));
  };
  const closing = (action: () => unknown) => () => {
    menu.current?.hidePopover();
    Promise.resolve(action()).catch(reportError);
  };
  const file = served;
  return (
    <div class="files-open">
      <Button
        label="Open"
        hint="Open files (Ctrl+O), or drop them anywhere"
        icon={FolderOpen}
        isIconOnly="narrow"
        onClick={pickFiles}
      />
      <button
        type="button"
        class="button"
        aria-label="Folders and recent work"
        title="Folders and recent work"
        popovertarget={id}
      >
        <Icon icon={ChevronDown} />
      </button>
      <div
        ref={menu}
        id={id}
        popover="auto"
        class="files-menu"
        onToggle={({ newState }) => (newState === 'open' ? void list() : setRecent(undefined))}
      >
        <ListButton
          label="Files…"
          detail="A map and its tilesets, a zip or a project"
          icon={Files}
          onClick={closing(pickFiles)}
        />
        <ListButton
          label="Folder…"
          detail="Finds the tilesets and art by itself"
          icon={FolderOpen}
          onClick={closing(pickFolder)}
        />
        {file && (
          <ListButton
            label={file.name}
            detail="From the disk, without your edits"
            icon={HardDrive}
            onClick={closing(async () => show(await openServed(file), file.warnings))}
          />
        )}
        <h2 class="files-heading">Recent</h2>
        {recent?.length === 0 && <p class="hint">Work that you replace stays here.</p>}
        {recent?.map((card) => (
          <ListButton
            key={card.id}
            label={card.name}
            detail={describe(card)}
            icon={History}
            onClick={closing(async () => show(await recall(card)))}
          />
        ))}
      </div>
    </div>
  );
}

function describe({ edits, savedAt }: Card): string {
  const time = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return `${edits > 0 ? 'Edited' : 'Opened'} ${time}`;
}
