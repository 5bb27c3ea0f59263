import { generateFirstWorld } from '../generate/first-world.js';

/** Gives the studio its first project. */
export async function resumeWork(): Promise<void> {
  await generateFirstWorld();
}
