import { once } from 'node:events';
import { getHeapSnapshot } from 'node:v8';
import { startGame, TURNS_A_MINUTE } from './game.js';
import { bytesIn } from './memory.js';

/** By the first of these, every log and cache of a fixed size has filled. */
const SAMPLED_MINUTES = [12, 18, 36, 54, 60];
const TIMED_MINUTES = 3;

/** Plays an hour on one kind of space. Gives samples of its size, counts of what happened, and its `slowdown`. */
export async function playHour(kind) {
  const started = once(process, 'worker');
  const game = startGame(kind);
  const [worker] = await started;
  const samples = [];
  for (const minute of SAMPLED_MINUTES) {
    await play(game, minute - (samples.at(-1)?.minute ?? 0));
    await game.settle();
    // An idle pool lets the process end, and Node crashes if it ends during a worker's snapshot.
    worker.ref();
    samples.push({
      minute,
      snapshot: game.snapshot().length,
      heap: await bytesIn(getHeapSnapshot()),
      worker: await bytesIn(await worker.getHeapSnapshot()),
    });
  }
  const counts = { ...game.counts };
  const slowdown = await slowdownOf(game, startGame(kind));
  return { samples, counts, slowdown };
}

async function play(game, minutes) {
  for (let turn = 0; turn < minutes * TURNS_A_MINUTE; turn++) await game.playTurn();
}

/** The time for a step of an old game over that of a new one. They take turns, so the machine's moods fall on both. */
async function slowdownOf(old, young) {
  await play(young, 1);
  const ratios = [];
  while (ratios.length < TIMED_MINUTES * TURNS_A_MINUTE)
    ratios.push((await old.playTurn()) / (await young.playTurn()));
  for (const game of [old, young]) game.close();
  return ratios.sort((a, b) => a - b)[ratios.length >> 1];
}
