import { Session } from 'node:inspector';

/** Milliseconds for one call: the median of the rounds that fit in the budget, after a round of warming up. */
export function timeOf(action, { budget = 600, fewestRounds = 3, isWarm = false } = {}) {
  globalThis.gc();
  const warmUntil = isWarm ? 0 : performance.now() + budget / 2 + 1;
  while (performance.now() < warmUntil) action();
  const times = [];
  const stopAt = performance.now() + budget;
  while (times.length < fewestRounds || performance.now() < stopAt) {
    const start = performance.now();
    action();
    times.push(performance.now() - start);
  }
  return median(times);
}

/** As `timeOf` for each action. They take turns and each keeps its best, which leaves out the machine's slow spells. */
export function timesOf(actions, turnCount = 3) {
  const turns = Array.from({ length: turnCount }, (_, turn) =>
    actions.map((action) => timeOf(action, { budget: 150, fewestRounds: 1, isWarm: turn > 0 })),
  );
  return actions.map((_, index) => Math.min(...turns.map((times) => times[index])));
}

/**
 * Milliseconds a trip for each finder, which its maker gives anew for every round. They take short turns, so that a
 * change in the machine's speed falls on all alike.
 */
export function timeInTurns(makers, trips, roundCount = 3) {
  const turn = Math.ceil(trips.length / 10);
  const rounds = Array.from({ length: roundCount }, () => {
    const finders = makers.map((make) => make());
    const totals = finders.map(() => 0);
    for (let first = 0; first < trips.length; first += turn) {
      finders.forEach((find, index) => {
        const start = performance.now();
        for (const { from, to } of trips.slice(first, first + turn)) find(from, to);
        totals[index] += performance.now() - start;
      });
    }
    return totals;
  });
  return makers.map((_, index) => median(rounds.map((totals) => totals[index])) / trips.length);
}

/** Bytes that a call allocates on the heap and that its result does not keep alive. */
export function garbageOf(action, samplingInterval) {
  const all = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  return Math.max(
    sampledBytes(action, { samplingInterval, ...all }) - sampledBytes(action, { samplingInterval }),
    0,
  );
}

/** The engine's own allocation sampler, which unlike the size of the heap is not moved by other activity. */
function sampledBytes(action, settings) {
  const session = new Session();
  session.connect();
  session.post('HeapProfiler.startSampling', settings);
  const kept = [action()];
  globalThis.gc();
  const bytesUnder = (node) =>
    (node.callFrame.url.startsWith('node:') ? 0 : node.selfSize) + sum(node.children.map(bytesUnder));
  let bytes;
  session.post('HeapProfiler.stopSampling', (_, { profile }) => (bytes = bytesUnder(profile.head)));
  session.disconnect();
  kept.pop();
  return bytes;
}

/** Bytes in use, typed arrays included. Those are freed a moment after a collection. */
export async function bytesHeld() {
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values) => Math.exp(sum(values.map(Math.log)) / values.length);
