import { Random } from 'polku';
import { ARENAS } from './arenas.js';
import { startHunt } from './hunt.js';
import { startTraffic } from './traffic.js';

const STEPS_A_SECOND = 20;
const STEPS_A_MINUTE = 60 * STEPS_A_SECOND;
const STEPS_A_TURN = 10 * STEPS_A_SECOND;
export const TURNS_A_MINUTE = STEPS_A_MINUTE / STEPS_A_TURN;
/** Each round makes about ten edits. */
const ROUNDS_A_MINUTE = 120;

/** A seeded game on one kind of space, which is played ten seconds at a time. */
export function startGame(kind) {
  const counts = {};
  const tally = (name, count = 1) => void (counts[name] = (counts[name] ?? 0) + count);
  const random = new Random(kind);
  const arena = ARENAS[kind](random, tally);
  const hunt = startHunt(arena, random, tally);
  const traffic = startTraffic(arena, random, tally);
  let tick = 0;

  function editInBurst() {
    const before = arena.space.revision;
    for (let round = 0; round < ROUNDS_A_MINUTE / arena.burstsAMinute; round++) arena.edit();
    tally('edits', arena.space.revision - before);
  }

  function saveGame() {
    hunt.world.snapshot();
    tally('snapshots');
  }

  return {
    counts,
    snapshot: () => hunt.world.snapshot(),
    close: () => traffic.pool.close(),

    /** Brings the map and the caches to one state, while the guards and units stay as they are. */
    async settle() {
      arena.undoEdits();
      await traffic.settle();
    },

    /** Gives the microseconds of processor time that a step took. */
    async playTurn() {
      if (tick % STEPS_A_MINUTE === 0) await arena.tidy?.(traffic.pool);
      const start = process.cpuUsage();
      for (const end = tick + STEPS_A_TURN; tick < end; tick++) {
        if ((tick + 1) % (STEPS_A_MINUTE / arena.burstsAMinute) === 0) editInBurst();
        if (tick % STEPS_A_MINUTE === STEPS_A_TURN) saveGame();
        hunt.step(1 / STEPS_A_SECOND, tick);
        traffic.step(1 / STEPS_A_SECOND, tick);
      }
      const { user, system } = process.cpuUsage(start);
      await traffic.askWorker();
      return (user + system) / STEPS_A_TURN;
    },
  };
}
