import { generateDungeon } from 'polku/generate';
import { createProject } from '../project/project.js';
import { startWith } from '../project/store.js';

/** Starts a draft from the recipe in the address, or else the last or the default one. For when there is no work to resume. */
export async function generateFirstWorld(): Promise<void> {
  const level = await Promise.resolve(generateDungeon({ seed: 7, locks: 2 }));
  startWith(createProject({ name: 'dungeon', level }), { isDraft: true });
}
