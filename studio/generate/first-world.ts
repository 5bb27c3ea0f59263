import type { Project } from '../project/project.js';
import { project, startWith } from '../project/store.js';
import { previewAsProject, projectOf } from './current-level.js';
import { finishMaking } from './preview.js';
import { FIRST_RECIPE } from './recipe/current.js';
import { fetchWorld, onTheSide } from './work/calls.js';

/** Starts a draft from the recipe in the address, or else the last or the default one. For when there is no work to resume. */
export async function generateFirstWorld(): Promise<void> {
  await finishMaking();
  const first = previewAsProject() ?? (await makeDefault());
  // The user may have opened a file meanwhile.
  if (!project.peek()) startWith(first, { isDraft: true });
}

/** For a recipe that gives no level. */
function makeDefault(): Promise<Project> {
  return onTheSide(async (remote) => {
    const { stages } = await remote.summarise(FIRST_RECIPE);
    return projectOf(FIRST_RECIPE, await fetchWorld(remote, FIRST_RECIPE, stages.length - 1));
  });
}
