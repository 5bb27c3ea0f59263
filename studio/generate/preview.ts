import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Remote } from 'comlink';
import { messageOf } from '../shell/notices.js';
import { currentTab } from '../shell/route.js';
import type { World } from '../workers/parcels.js';
import { Stopped } from '../workers/workshop.js';
import { recipe, recipeLink } from './recipe/current.js';
import type { Recipe } from './recipe/settings.js';
import { fetchWorld, openWorkshop } from './work/calls.js';
import type { Generating, Summary } from './work/worker.js';

/** The last recipe that could be made. */
export interface Preview extends Summary {
  recipe: Recipe;
  link: string;
}

/** A stage, as it is shown large. */
export type View = { world: World; picture?: undefined } | { world?: undefined; picture: ImageBitmap };

interface Job {
  generator: string;
  /** Of the recipe that it works on. */
  link: string;
  run: (remote: Remote<Generating>) => Promise<() => void>;
}

/** A job that is out of date may run for this long, so that a dragged slider still shows results. */
const PATIENCE_MS = 1500;
const THUMBNAIL_SIZE = 160;
const PICTURE_SIZES: Partial<Record<string, number>> = { terrain: 1024 };
const STOPPED = 'Stopped before it was finished.';
const PICTURE_SIZE = 2048;

export const preview = signal<Preview>();
/** The preview's last stage. It is missing while a world that has been edited is made again. */
export const result = signal<View>();
/** Until each is drawn anew, it may be that of the preview before. */
export const thumbnails = signal<readonly { picture: ImageBitmap; link: string }[]>([]);
/** The stage that the user has chosen to see in place of the result. */
export const chosenStage = signal<number>();
export const stageView = signal<{ view: View; stage: number; link: string }>();

const failure = signal<{ link: string; message: string }>();
const isWanted = signal(false);

/** Why the recipe has no preview. */
export const problem = computed(() =>
  failure.value?.link === recipeLink.value ? failure.value.message : undefined,
);
export const isStopped = computed(() => problem.value === STOPPED);
export const isMaking = computed(
  () => !problem.value && (preview.value?.link !== recipeLink.value || !result.value),
);

const workshop = openWorkshop();
let running: { job: Job; since: number } | undefined;
let impatience: ReturnType<typeof setTimeout> | undefined;

/** Has the recipe made, even if another tab shows, and waits until it has been or has failed. */
export function finishMaking(): Promise<void> {
  isWanted.value = isMaking.peek();
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (isMaking.value) return;
      queueMicrotask(stop);
      resolve();
    });
  });
}

export function stopMaking(): void {
  failure.value = { link: recipeLink.value, message: STOPPED };
  workshop.stop();
}

export function tryAgain(): void {
  failure.value = undefined;
}

function nextJob(): Job | undefined {
  const isShown = currentTab.value === 'generate';
  if (isMaking.value) return isShown || isWanted.value ? making(recipe.value, recipeLink.value) : undefined;
  const [shown, stage] = [preview.value, chosenStage.value];
  if (!shown || !isShown || failure.value?.link === shown.link) return undefined;
  const jobOf = (run: Job['run']): Job => ({ generator: shown.recipe.generator, link: shown.link, run });
  const { link } = shown;
  if (stage !== undefined && (stageView.value?.stage !== stage || stageView.value.link !== link)) {
    return jobOf(async (remote) => {
      const view = await fetchView(remote, shown, stage);
      return () => (stageView.value = { view, stage, link });
    });
  }
  const missing = shown.stages.findIndex((_, index) => thumbnails.value.at(index)?.link !== link);
  if (missing < 0) return undefined;
  return jobOf(async (remote) => {
    const picture = await remote.draw(shown.recipe, missing, THUMBNAIL_SIZE);
    return () => (thumbnails.value = thumbnails.value.toSpliced(missing, 1, { picture, link }));
  });
}

function making(wanted: Recipe, link: string): Job {
  return {
    generator: wanted.generator,
    link,
    async run(remote) {
      const made = { ...(await remote.summarise(wanted)), recipe: wanted, link };
      const last = made.stages.length - 1;
      const view = await fetchView(remote, made, last);
      return () => {
        if (!isMaking.value) return;
        const isAnother = preview.value?.recipe.generator !== wanted.generator;
        if (isAnother || (chosenStage.value ?? 0) >= last) chosenStage.value = stageView.value = undefined;
        if (isAnother) thumbnails.value = [];
        preview.value = made;
        result.value = view;
      };
    },
  };
}

async function fetchView(
  remote: Remote<Generating>,
  { recipe, stages }: Preview,
  stage: number,
): Promise<View> {
  if (stages[stage].isWorld) return { world: await fetchWorld(remote, recipe, stage) };
  return { picture: await remote.draw(recipe, stage, PICTURE_SIZES[recipe.generator] ?? PICTURE_SIZE) };
}

async function work(): Promise<void> {
  for (let job = untracked(nextJob); job; job = untracked(nextJob)) {
    running = { job, since: performance.now() };
    try {
      batch(await workshop.call(job.run));
    } catch (error) {
      if (!(error instanceof Stopped)) failure.value = { link: job.link, message: messageOf(error) };
    }
    clearTimeout(impatience);
  }
  running = undefined;
  // It holds a copy of the result, which may be large.
  if (currentTab.peek() !== 'generate') workshop.stop();
}

// A change that is made on this tab is seen through, even if the user leaves before it is ready.
effect(() => {
  if (!isMaking.value) isWanted.value = false;
  else if (currentTab.value === 'generate') isWanted.value = true;
});

effect(() => {
  const next = nextJob() ?? { generator: recipe.value.generator, link: recipeLink.value };
  if (!running) {
    void work();
    return;
  }
  const { job, since } = running;
  clearTimeout(impatience);
  if (next.link === job.link) return;
  const patience = next.generator === job.generator ? since + PATIENCE_MS - performance.now() : 0;
  impatience = setTimeout(() => workshop.stop(), patience);
});
