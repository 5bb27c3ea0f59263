import { computed, effect } from '@preact/signals';
import { createProject, type Project } from '../project/project.js';
import { isDraft, onChange, project, replaceProject, startWith } from '../project/store.js';
import { isDragging } from '../viewport/gestures.js';
import type { World } from '../workers/parcels.js';
import { preview, result } from './preview.js';
import type { Recipe } from './recipe/settings.js';

const LONGEST_NAME = 40;

/** Whether the other tabs show the preview's world. */
export const isCurrent = computed(() => {
  const level = result.value?.world?.level;
  return level !== undefined && level === project.value?.level;
});

/** Fit to be a file's name. */
export function nameOf({ generator, settings: { seed } }: Recipe): string {
  const words =
    `${generator} ${typeof seed === 'object' ? '' : String(seed)}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return Array.from(words.join('-')).slice(0, LONGEST_NAME).join('');
}

export function projectOf(recipe: Recipe, world: World): Project {
  return createProject({ name: nameOf(recipe), ...world });
}

export function previewAsProject(): Project | undefined {
  const world = result.value?.world;
  return world && preview.value && projectOf(preview.value.recipe, world);
}

export function adoptPreview(): void {
  const next = previewAsProject();
  if (next) replaceProject(next, 'using the generated world');
}

const isDraftBehind = computed(
  () => project.value && isDraft.value && !isDragging.value && result.value?.world && !isCurrent.value,
);

effect(() => {
  if (!isDraftBehind.value) return;
  // A stroke is recorded just after its drag has ended, and then the project is a draft no more.
  queueMicrotask(() => {
    const next = isDraftBehind.value && previewAsProject();
    if (next) startWith(next, { isDraft: true });
  });
});

// The project shares the preview's world, which saves copying it. Once it is edited, the preview lets it go.
let lastChanged = project.peek();
onChange(({ parts }) => {
  const isEdit = project.peek() === lastChanged && parts.includes('level');
  lastChanged = project.peek();
  if (isEdit && isCurrent.peek()) result.value = undefined;
});
