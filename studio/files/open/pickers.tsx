import { createRef, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FolderOpen } from 'lucide';
import { reportError } from '../../shell/notices.js';
import { Icon } from '../../ui/icon.js';
import { droppedFiles, pickedFiles } from './dropped.js';
import { openFiles } from './open.js';

const filesInput = createRef<HTMLInputElement>();
const folderInput = createRef<HTMLInputElement>();

export const pickFiles = (): void => filesInput.current?.click();
export const pickFolder = (): void => folderInput.current?.click();

/** The inputs behind the buttons that open files. */
export function Pickers(): VNode {
  const onChange = async ({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const files = [...(currentTarget.files ?? [])];
    // Otherwise the same file could not be picked twice running.
    currentTarget.value = '';
    if (files.length > 0) await openFiles(pickedFiles(files));
  };
  const shared = {
    class: 'visually-hidden',
    tabIndex: -1,
    onChange: (event: Parameters<typeof onChange>[0]) => void onChange(event).catch(reportError),
  };
  return (
    <>
      <input ref={filesInput} type="file" multiple aria-label="Open files" {...shared} />
      <input
        ref={folderInput}
        type="file"
        aria-label="Open a folder"
        {...shared}
        {...{ webkitdirectory: true }}
      />
    </>
  );
}

/** Takes files that are dropped anywhere on the page. */
export function DropZone(): VNode | null {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      const { type, dataTransfer, relatedTarget } = event;
      if (!dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setIsOver(type === 'dragover' || (type === 'dragleave' && relatedTarget !== null));
      if (type === 'drop') droppedFiles(dataTransfer).then(openFiles).catch(reportError);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div class="files-drop">
      <Icon icon={FolderOpen} />
      <strong>Drop to open</strong>
      <p class="hint">A map with its tilesets and art, a folder, a zip, or a saved project</p>
    </div>
  );
}
