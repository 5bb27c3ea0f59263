import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { Project } from '../../project/project.js';
import { messageOf, notify } from '../../shell/notices.js';
import { download } from '../../ui/output.js';
import { inWorker } from '../in-worker.js';
import { baseName, listOf } from '../names.js';
import { missingArtOf } from '../open/read-map.js';
import { snapshotOf } from '../snapshot.js';
import type { ExportFormat } from './make.js';
import { makePicture } from './picture.js';

export type Format = ExportFormat | 'picture';

interface Progress {
  text: string;
  /** From 0 to 1, if it is known. */
  share?: number;
  cancel: () => void;
}

/** The export that is under way, and how the last one ended. */
export const progress = signal<Progress>();
export const result = signal<{ kind: 'done' | 'error'; text: string; warnings: string[] }>();

export const isSaving = signal(false);

export async function saveProject(project: Project): Promise<void> {
  if (isSaving.value) return;
  isSaving.value = true;
  try {
    const { name, content } = await inWorker((jobs) => jobs.makeExport(snapshotOf(project), 'project'));
    download(name, content);
    notify(`Saved ${name}.`);
  } catch (error) {
    notify(`The project could not be saved: ${messageOf(error)}`, 'error');
  } finally {
    isSaving.value = false;
  }
}

export async function runExport(project: Project, format: Format): Promise<void> {
  progress.value?.cancel();
  const controller = new AbortController();
  const cancel = (): void => {
    controller.abort();
    progress.value = undefined;
  };
  const onProgress = (share: number, file: string): void => {
    if (progress.value?.cancel === cancel) progress.value = { text: `Making ${file}…`, share, cancel };
  };
  progress.value = { text: 'Exporting…', cancel };
  result.value = undefined;
  try {
    const { signal } = controller;
    const { name, content, warnings } = await (format === 'picture'
      ? makePicture(project, signal)
      : inWorker((jobs) => jobs.makeExport(snapshotOf(project), format, proxy(onProgress)), signal));
    signal.throwIfAborted();
    download(name, content);
    const missing = format === 'tmx' || format === 'tmj' ? missingArtOf(project).map(baseName) : [];
    if (missing.length > 0) warnings.push(`The map refers to art that is not included: ${listOf(missing)}.`);
    result.value = { kind: 'done', text: `Exported ${name}.`, warnings };
  } catch (error) {
    if (!controller.signal.aborted) result.value = { kind: 'error', text: messageOf(error), warnings: [] };
  } finally {
    if (!controller.signal.aborted) progress.value = undefined;
  }
}
