import { expose, transfer } from 'comlink';
import { loadSpace, type NavSpace, type Path } from 'polku';
import { navMeshCodec } from 'polku/navmesh';
import { explain } from '../query/explain.js';
import type { Ends, Request } from '../query/options.js';
import { suggestEnds } from '../query/suggest.js';
import { surveyOf, type Survey } from '../query/survey.js';
import { record } from './record.js';
import type { Recording } from './recording.js';
import { abandon, inSlices, type Work } from './slices.js';
import { timeEach } from './stopwatch.js';

export interface Answer {
  path: Path;
  /** Why it falls short of the goal. */
  problem?: string;
}

/** During a drag, an answer that is a moment out of date is better than none. */
const PATH_GRACE_MS = 800;
const RECORDING_GRACE_MS = 120;
const NODES_BETWEEN_PAUSES = 500;

let space: NavSpace;
let survey: Survey;

function* answerEach({ start, goal, runs }: Request): Work<Answer[]> {
  const answers: Answer[] = [];
  for (const { options } of runs) {
    const search = space.startSearch(start, goal, options);
    let path: Path | undefined;
    while (!(path = search.step(NODES_BETWEEN_PAUSES))) yield;
    // Every algorithm falls short for the same reason.
    const problem =
      answers[0]?.problem ?? explain({ space, bounds: survey.bounds, start, goal, options }, path);
    answers.push({ path, problem });
  }
  return answers;
}

function* recordEach(request: Request): Work<Recording[]> {
  const recordings: Recording[] = [];
  for (const { options } of request.runs) recordings.push(yield* record(space, request, options));
  const buffers = recordings
    .flatMap(({ examined, openCounts, nodes, versions, bins }) => [
      ...[examined, openCounts, bins.members],
      ...Object.values({ ...nodes, ...versions }),
    ])
    .map(({ buffer }) => buffer);
  return transfer(recordings, buffers);
}

const searcher = {
  load(bytes: Uint8Array): void {
    space = loadSpace(bytes, { codecs: [navMeshCodec] });
  },
  survey: (): Survey => (survey = surveyOf(space)),
  suggest: (marks: Partial<Ends>, cellSize: number): Ends => suggestEnds(space, survey, marks, cellSize),
  answer: (request: Request): Promise<Answer[] | undefined> => inSlices(answerEach(request), PATH_GRACE_MS),
  record: (request: Request): Promise<Recording[] | undefined> =>
    inSlices(recordEach(request), RECORDING_GRACE_MS),
  time({ start, goal, runs }: Request): Promise<number[] | undefined> {
    const tasks = runs.map(
      ({ options }) =>
        () =>
          space.findPath(start, goal, options),
    );
    return inSlices(timeEach(tasks), 0);
  },
  abandon,
};

export type Searcher = typeof searcher;

expose(searcher);
