import { batch, computed, signal } from '@preact/signals';
import { project } from '../../project/store.js';
import { messageOf } from '../../shell/notices.js';
import { currentTab } from '../../shell/route.js';
import { GENERATORS } from '../generators/generators.js';
import { withoutDefaults } from './change.js';
import { LINK_START, LONGEST_LINK, readLink, writeLink } from './link.js';
import type { GeneratorName, Recipe, Settings } from './settings.js';

const STORAGE_KEY = 'polku-recipe';
/** Browsers refuse to change the address much more often. */
const ADDRESS_PAUSE_MS = 350;

export const FIRST_RECIPE: Recipe = { generator: 'terrain', settings: GENERATORS.terrain.starter };

const chosen = signal(storedRecipe() ?? FIRST_RECIPE);
const settingsByGenerator = new Map<GeneratorName, Settings>();

export const recipe = computed(() => chosen.value);
/** The recipe as a link's fragment, which also tells whether two recipes are the same. */
export const recipeLink = computed(() => writeLink(chosen.value));
/** Why the link in the address was not opened. */
export const linkProblem = signal<string>();

export function setRecipe(generator: GeneratorName, settings: Settings): void {
  const previous = chosen.peek();
  settingsByGenerator.set(previous.generator, previous.settings);
  batch(() => {
    chosen.value = { generator, settings: withoutDefaults(GENERATORS[generator], settings) };
    linkProblem.value = undefined;
  });
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(STORAGE_KEY, recipeLink.peek());
  } catch {
    // Where storage is blocked or full, the address still holds the recipe.
  }
}

/** With the settings that it last had. */
export function chooseGenerator(generator: GeneratorName): void {
  setRecipe(generator, settingsByGenerator.get(generator) ?? GENERATORS[generator].starter);
}

/** This window's own comes before the latest of any window. */
function storedRecipe(): Recipe | undefined {
  try {
    const link = sessionStorage.getItem(STORAGE_KEY) ?? localStorage.getItem(STORAGE_KEY);
    return link ? readLink(link, Infinity) : undefined;
  } catch {
    return undefined;
  }
}

function readAddress({ hash }: URL | Location): void {
  if (!hash.startsWith(LINK_START) || hash === LINK_START) {
    linkProblem.value = undefined;
    return;
  }
  try {
    const { generator, settings } = readLink(hash);
    setRecipe(generator, settings);
  } catch (error) {
    linkProblem.value = messageOf(error);
  }
}

let pause: ReturnType<typeof setTimeout> | undefined;
let isAddressBehind = false;

function writeAddress(): void {
  isAddressBehind = pause !== undefined;
  // A link that could not be opened stays, to be mended.
  if (isAddressBehind || currentTab.peek() !== 'generate' || linkProblem.peek()) return;
  // While saved work may yet be resumed, a bare address must still be seen to be one.
  if (!project.peek() && location.hash === '') return;
  const link = recipeLink.peek();
  history.replaceState(null, '', link.length <= LONGEST_LINK ? link : '#generate');
  pause = setTimeout(() => {
    pause = undefined;
    if (isAddressBehind) writeAddress();
  }, ADDRESS_PAUSE_MS);
}

readAddress(location);
addEventListener('hashchange', ({ newURL }) => {
  // A write that was due may have replaced it in the address already.
  readAddress(new URL(newURL));
  writeAddress();
});
// A task of its own lets a link that has just brought this tab up be read before it is written over.
for (const cause of [recipeLink, currentTab, linkProblem, project])
  cause.subscribe(() => setTimeout(writeAddress));
