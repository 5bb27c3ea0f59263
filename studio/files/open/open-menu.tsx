import { ChevronDown, Files, FolderOpen, HardDrive } from 'lucide';
import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { reportError } from '../../shell/notices.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';
import { ListButton } from '../list-button.js';
import { openServed } from '../resume.js';
import { recall } from '../work/recall.js';
import { Recent } from '../work/recent.js';
import { served } from '../work/served.js';
import { show } from './open.js';
import { pickFiles, pickFolder } from './pickers.js';

export function OpenMenu(): VNode {
  const id = useId();
  const menu = useRef<HTMLDivElement>(null);
  const [isOpen, setIsOpen] = useState(false);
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
        onToggle={({ newState }) => setIsOpen(newState === 'open')}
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
        {isOpen && <Recent onChoose={(card) => closing(async () => show(await recall(card)))()} />}
      </div>
    </div>
  );
}
