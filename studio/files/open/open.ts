import { signal } from '@preact/signals';
import { openRecipe } from '../../generate/open-recipe.js';
import type { Project } from '../../project/project.js';
import { perform, project, replaceProject, type Part } from '../../project/store.js';
import { messageOf, notify, reportError } from '../../shell/notices.js';
import { currentTab, showTab } from '../../shell/route.js';
import { inWorker } from '../in-worker.js';
import { baseName, listOf } from '../names.js';
import { graphsOf, projectOf } from '../snapshot.js';
import type { GivenFile } from './given.js';
import { kindOf } from './kinds.js';
import { withGraphs, type Additions, type Outcome, type Question, type Request } from './read-files.js';
import { decodeImage, missingArtOf } from './read-map.js';

/** What must be answered before the files of a request can be opened. */
export const asked = signal<{ question: Question; request: Request }>();

/** The reading that is under way. */
export const reading = signal<AbortController>();

/** Files that come while one is missing join those that were given before. */
export async function openFiles(files: readonly GivenFile[]): Promise<void> {
  const { question, request } = asked.value ?? {};
  if (question?.kind !== 'missing' || !request) return open({ files });
  const { missing, path } = question;
  // A single file of the right kind is the answer, even under another name.
  const isAnswer = files.length === 1 && files[0].path.slice(-4) === missing.slice(-4);
  return open({
    ...request,
    path,
    files: [...request.files, ...(isAnswer ? [{ ...files[0], path: missing }] : files)],
  });
}

export async function open(request: Request): Promise<void> {
  reading.value?.abort();
  const controller = (reading.value = new AbortController());
  const awaitedArt = project.value ? missingArtOf(project.value) : [];
  const heldArt = [...(project.value?.art.keys() ?? [])];
  try {
    const outcome = await inWorker<Outcome>(
      (jobs) => jobs.readFiles({ ...request, awaitedArt, heldArt }),
      controller.signal,
    );
    asked.value = undefined;
    if (outcome.kind === 'project') show(projectOf(outcome.snapshot), outcome.warnings);
    else if (outcome.kind === 'recipe') openRecipe('terrain', outcome.settings);
    else if (outcome.kind === 'additions') await add(outcome, controller.signal);
    else asked.value = { question: outcome, request };
  } catch (error) {
    if (controller.signal.aborted) return;
    asked.value = undefined;
    reportError(error);
  } finally {
    if (reading.value === controller) reading.value = undefined;
  }
}

export function show(opened: Project, warnings: readonly string[] = []): void {
  replaceProject(opened, `opening ${opened.name}`);
  showEditor();
  notify(`Opened ${opened.name}.`);
  warnOf(opened, warnings);
}

export function warnOf(opened: Project, warnings: readonly string[] = []): void {
  if (warnings.length > 0) notify(warnings.join('\n'), 'warning');
  const missing = missingArtOf(opened).map(baseName);
  if (missing.length > 0)
    notify(`Some art is missing: ${listOf(missing)}. Open or drop the images to add them.`, 'warning');
}

function showEditor(): void {
  if (currentTab.value === 'generate') showTab('edit');
}

async function add({ rules, graphs, art }: Additions, signal: AbortSignal): Promise<void> {
  const current = project.value;
  if (!current) throw new Error('There is no level to add this to yet. Open one first.');
  if (rules) {
    const { level, spaceKind } = current;
    await inWorker((jobs) => jobs.checkBakes({ level, rules, spaceKind }), signal).catch((error: unknown) => {
      throw new Error(`These rules do not fit ${current.name}: ${messageOf(error)}`);
    });
  }
  for (const [path, blob] of art) {
    const file = { path: baseName(path), blob };
    // Art of other kinds cannot be drawn, but is kept for exports.
    if ((await kindOf(file)) === 'image') (await decodeImage(file)).close();
  }
  if (current !== project.value) return;
  const after = {
    ...(rules && { rules }),
    ...(graphs.size > 0 && { graphs: withGraphs(current.graphs, graphsOf(graphs)) }),
    ...(art.size > 0 && { art: new Map([...current.art, ...art]) }),
  };
  const parts = Object.keys(after) as (keyof typeof after & Part)[];
  if (parts.length === 0) throw new Error('The file holds no waypoint graphs.');
  const before = Object.fromEntries(parts.map((part) => [part, current[part]]));
  const what = listOf(
    parts.map((part) => ({ rules: 'baking rules', graphs: 'waypoints', art: 'art' })[part]),
  );
  perform({
    label: `adding ${what}`,
    parts,
    undo: () => Object.assign(current, before),
    redo: () => Object.assign(current, after),
  });
  showEditor();
  notify(`Added the ${what}.`);
  if (art.size > 0) warnOf(current);
}
