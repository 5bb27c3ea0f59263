import type { Project } from '../../project/project.js';
import { messageOf } from '../../shell/notices.js';
import { inWorker } from '../in-worker.js';
import { projectOf } from '../snapshot.js';
import { continueWork } from './autosave.js';
import { claim } from './claims.js';
import { getWork, type Card } from './shelf.js';

/** The project in an autosave. One that cannot be read stays as it is. */
export async function recall(card: Card): Promise<Project> {
  const isClaimed = await claim(card.id);
  try {
    const snapshot = await getWork(card);
    await inWorker((jobs) => jobs.check(snapshot));
    const recalled = projectOf(snapshot);
    continueWork(recalled, card, isClaimed);
    return recalled;
  } catch (error) {
    throw new Error(
      `The autosave of ${card.name} cannot be read, and has been left as it is. ${messageOf(error)}`,
    );
  }
}
