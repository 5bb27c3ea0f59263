import { PolkuError } from 'polku';
import { expect, test } from 'vitest';
import { readOrRefuse, tryCases, watched } from './trial.js';

const trying = (check) => () => tryCases('self', 1, [], () => ({ change: 'none', check }));

test('a loop with no end is stopped', () => {
  const spin = () => {
    for (;;);
  };
  expect(() => watched(spin, 20)).toThrow(/timed out/);
});

test('a crash, a crash that is passed off as a refusal, and a huge allocation each fail a trial', () => {
  const disguised = () => {
    throw new PolkuError('invalid-file', 'It is damaged: links is not iterable.');
  };
  expect(trying(() => readOrRefuse(() => new Array(-1)))).toThrow();
  expect(trying(() => readOrRefuse(disguised))).toThrow();
  expect(trying(() => new Uint8Array(2 ** 29))).toThrow();
  expect(trying(() => 'read')).not.toThrow();
});
