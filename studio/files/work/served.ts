import type { Project } from '../../project/project.js';
import { inWorker } from '../in-worker.js';
import { projectOf } from '../snapshot.js';
import type { Source } from './shelf.js';

export interface ServedFile extends Source {
  name: string;
  url: string;
  warnings: string[];
}

const tag = document.querySelector<HTMLMetaElement>('meta[name="polku-file"]');

/** What `polku studio FILE` announced in the page. */
export const served = tag ? (JSON.parse(decodeURIComponent(tag.content)) as ServedFile) : undefined;

export async function fetchServed({ name, url }: ServedFile): Promise<Project> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok)
    throw new Error(`${name} could not be fetched. Check that "polku studio" is still running.`);
  const blob = await response.blob();
  return projectOf(await inWorker((jobs) => jobs.readSaved({ path: name, blob })));
}
