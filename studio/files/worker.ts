import { expose } from 'comlink';
import { checkStudioProject } from 'polku/formats';
import { makeExport } from './export/make.js';
import { spaceOf } from './export/space.js';
import { readFiles, readSaved } from './open/read-files.js';
import { savedOf, type Snapshot } from './snapshot.js';

const jobs = {
  readFiles,
  readSaved,
  makeExport,
  check: async (snapshot: Snapshot): Promise<void> => checkStudioProject(await savedOf(snapshot)),
  checkBakes: (project: Parameters<typeof spaceOf>[0]): void => void spaceOf(project),
};

export type Jobs = typeof jobs;

expose(jobs);
