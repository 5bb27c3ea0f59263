import { describe, test } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { forged, testBinary } from './trial.js';
import { busyWorld, PLACES, play, restore } from './worlds.js';

describe.each(Object.keys(PLACES))('a snapshot on a %s', (kind) => {
  testBinary({
    file: busyWorld(PLACES[kind]()).snapshot(),
    count: 60,
    load: restore,
    save: (world) => world.snapshot(),
    use: play,
    // A changed name is that of a state which the game has not given.
    codes: ['invalid-file', 'too-large', 'invalid-argument'],
  });
});

test("a grid's log of edits must be in whole cells", () => {
  const file = forged(
    busyWorld(PLACES['hex grid']()).snapshot(),
    ({ space }) => (space.log.edits[0][0] += 0.5),
  );
  expectMisuse(() => restore(file), ['edit', 'whole numbers'], 'invalid-file');
});
