import { expect, it, vi } from 'vitest';
import { Latest } from '../../../studio/search/work/latest.js';
import { abandon, inSlices } from '../../../studio/search/work/slices.js';
import { timeEach } from '../../../studio/search/work/stopwatch.js';
import { finish } from './spaces.js';

it('times tasks that are far quicker than the clock ticks, and that start slowly', () => {
  let clock = 0;
  const taskOf = (milliseconds) => {
    let calls = 0;
    return () => (clock += calls++ < 3 ? 10 * milliseconds : milliseconds);
  };
  const truth = [0.002, 0.3, 4];
  const times = finish(timeEach(truth.map(taskOf), () => Math.floor(clock)));
  for (const [index, time] of times.entries()) expect(Math.abs(time / truth[index] - 1)).toBeLessThan(0.08);
});

it('gives up work that has been abandoned', async () => {
  function* endless() {
    for (;;) yield;
  }
  const result = inSlices(endless(), 0);
  abandon();
  expect(await result).toBeUndefined();
});

it('skips the requests that came and went while another ran', async () => {
  const [asked, endings] = [[], []];
  const service = {
    run: (request) => new Promise((resolve) => asked.push(request) && endings.push(resolve)),
    abandon: vi.fn(),
    onError: vi.fn(),
  };
  const latest = new Latest(service);
  for (const request of ['first', 'second', 'third']) latest.ask(request);
  expect(service.abandon).toHaveBeenCalled();
  endings[0](undefined);
  await vi.waitFor(() => expect(asked).toEqual(['first', 'third']));
  endings[1](3);
  await vi.waitFor(() => expect(latest.result.value).toEqual({ request: 'third', value: 3 }));
  expect(asked).toHaveLength(2);
});
