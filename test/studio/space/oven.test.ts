import { effect, signal } from '@preact/signals';
import { createLevel } from 'polku';
import { expect, onTestFinished, test } from 'vitest';
import { createProject } from '../../../studio/project/project.js';
import { perform, replaceProject, showChange, startWith } from '../../../studio/project/store.js';
import { outcomeOf } from '../../../studio/space/oven.js';

const projectNamed = (name) =>
  createProject({ name, level: createLevel({ width: 1, height: 1, values: Uint8Array.of(0) }) });
const edit = (part) => perform({ label: 'it', parts: [part], undo() {}, redo() {} });
const turn = () => new Promise((resolve) => setImmediate(resolve));

function setUp() {
  startWith(projectNamed('first'), { isDraft: false });
  const jobs = [];
  const isHeld = signal(false);
  const outcome = outcomeOf({
    start: ({ name }) => new Promise((resolve, reject) => jobs.push({ name, resolve, reject })),
    cancel: () => jobs.at(-1).reject(new Error('Cancelled')),
    isHeld,
  });
  const seen = [];
  const watch = () => {
    const stop = effect(() => void seen.push(outcome.value));
    onTestFinished(stop);
    return stop;
  };
  const finish = async (result) => {
    await turn();
    jobs.at(-1)[result instanceof Error ? 'reject' : 'resolve'](result);
    await turn();
  };
  return { jobs, isHeld, outcome, seen, watch, finish };
}

test('it bakes only while it is read, and keeps the bake until the level or the rules change', async () => {
  const { jobs, outcome, watch, finish } = setUp();
  await turn();
  expect(jobs).toHaveLength(0);
  let stop = watch();
  await finish('one');
  stop();
  stop = watch();
  for (const part of ['name', 'graphs', 'art']) edit(part);
  showChange({ parts: ['level'] });
  await turn();
  expect([jobs.length, outcome.value]).toEqual([1, { isBusy: false, bake: 'one' }]);
  stop();
  edit('rules');
  await turn();
  expect([jobs.length, outcome.peek()]).toEqual([1, { isBusy: true, bake: 'one' }]);
  watch();
  await finish('two');
  expect(outcome.value).toEqual({ isBusy: false, bake: 'two' });
});

test('edits during a job make one more, and its result shows meanwhile', async () => {
  const { jobs, outcome, watch, finish } = setUp();
  watch();
  for (let count = 0; count < 5; count++) {
    await turn();
    edit('level');
  }
  await finish('old');
  expect([jobs.length, outcome.value]).toEqual([2, { isBusy: true, bake: 'old' }]);
  await finish('new');
  expect([jobs.length, outcome.value]).toEqual([2, { isBusy: false, bake: 'new' }]);
});

test("another project cancels the job, and never gets the first one's bake or error", async () => {
  const { jobs, seen, watch, finish } = setUp();
  watch();
  await finish('of the first');
  edit('level');
  await turn();
  seen.length = 0;
  replaceProject(projectNamed('second'), 'opening');
  await finish('of the second');
  expect(jobs.map(({ name }) => name)).toEqual(['first', 'first', 'second']);
  expect(seen.at(-1)).toEqual({ isBusy: false, bake: 'of the second' });
  expect(seen.slice(0, -1).filter(({ bake, error }) => bake ?? error)).toEqual([]);
});

test('an error stands until the next edit', async () => {
  const { jobs, outcome, watch, finish } = setUp();
  watch();
  await finish(new Error('No floor'));
  expect([jobs.length, outcome.value]).toEqual([1, { isBusy: false, error: 'No floor' }]);
  edit('rules');
  expect(outcome.value).toEqual({ isBusy: true });
});

test('no job starts in the middle of a drag', async () => {
  const { jobs, isHeld, watch } = setUp();
  isHeld.value = true;
  watch();
  await turn();
  isHeld.value = false;
  expect(jobs).toHaveLength(0);
  await turn();
  expect(jobs).toHaveLength(1);
});
