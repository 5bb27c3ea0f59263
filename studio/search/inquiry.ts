import { batch, computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { wrap, type Remote } from 'comlink';
import type { Grid, HexGrid } from 'polku';
import type { Project } from '../project/project.js';
import { project as currentProject, revisions } from '../project/store.js';
import { messageOf } from '../shell/notices.js';
import { isDragging } from '../viewport/gestures.js';
import { choices, isComparing, setTrip, settings } from './choices.js';
import { rivalRuns, runOf, type Request, type SpaceKind } from './query/options.js';
import { marksOf } from './query/suggest.js';
import { cellsOf, type Survey } from './query/survey.js';
import { Latest } from './work/latest.js';
import type { Recording } from './work/recording.js';
import type { Answer, Searcher } from './work/worker.js';

/** A space to search, as `saveSpace` gives it. */
export interface Source {
  kind: SpaceKind;
  bytes: Uint8Array;
  graphName?: string;
}

/** A recording that is out of date stays in view this long, so that a drag on a small map does not flicker. */
const PATIENCE_MS = 250;

/**
 * Keeps the answers, recordings and times of one space in step with the user's choices. Recording has a worker to
 * itself, so that it neither holds up a dragged path nor slows the code that is timed.
 */
export class Inquiry {
  readonly project: Project;
  readonly source: Source;
  readonly cellSize: number;
  readonly survey = signal<Survey>();
  readonly error = signal<string>();
  readonly cells: ReadonlySignal<Grid | HexGrid | undefined>;
  readonly request: ReadonlySignal<Request | undefined>;
  readonly answers: Latest<Request, Answer[]>;
  readonly #recordings: Latest<Request, Recording[]>;
  readonly #times: Latest<Request, number[]>;
  readonly #isLagging = signal(false);
  readonly #finder: Remote<Searcher>;
  readonly #closers: (() => void)[] = [];

  constructor(project: Project, source: Source) {
    this.project = project;
    this.source = source;
    this.cellSize = Math.min(project.level.cellWidth, project.level.cellHeight);
    this.cells = computed(() => this.survey.value && cellsOf(this.survey.value));
    const trip = computed(() => choices.value.trips.get(source.graphName));
    this.request = computed(() => {
      if (!this.survey.value || !trip.value) return undefined;
      const { start, goal } = trip.value;
      const terms = [settings.value, source.kind, this.survey.value.areas] as const;
      return { start, goal, runs: isComparing.value ? rivalRuns(...terms) : [runOf(...terms)] };
    });

    const [finder, recorder] = [this.#startWorker(), this.#startWorker()];
    const lane = <Value>(worker: Remote<Searcher>, run: (request: Request) => Promise<Value | undefined>) =>
      new Latest({ run, abandon: () => worker.abandon(), onError: this.#fail });
    this.#finder = finder;
    this.answers = lane(finder, (request) => finder.answer(request));
    this.#times = lane(finder, (request) => finder.time(request));
    this.#recordings = lane(recorder, (request) => recorder.record(request));
    this.#closers.push(
      this.request.subscribe(() => (this.error.value = undefined)),
      effect(() => this.#ask()),
      effect(() => this.#watchLag()),
    );
    this.#begin().catch(this.#fail);
  }

  /** Whether the paths on show are those of the present choices. */
  get isAnswered(): boolean {
    return this.#isCurrent(this.answers);
  }

  get isRecorded(): boolean {
    return this.#isCurrent(this.#recordings);
  }

  /** One for each run. */
  get recordings(): Recording[] | undefined {
    const { request, value } = this.#recordings.result.value ?? {};
    const isRecent = !this.#isLagging.value && request?.runs.length === this.request.value?.runs.length;
    return this.isRecorded || isRecent ? value : undefined;
  }

  /** In milliseconds, one for each run. */
  get times(): number[] | undefined {
    return this.#isCurrent(this.#times) ? this.#times.result.value?.value : undefined;
  }

  suggestEnds(): void {
    this.#suggest().catch(this.#fail);
  }

  close(): void {
    for (const close of this.#closers) close();
  }

  async #begin(): Promise<void> {
    const survey = await this.#finder.survey();
    const trip = choices.peek().trips.get(this.source.graphName);
    if (!trip || (trip.suggestedAt ?? Infinity) < this.#revision) await this.#suggest();
    this.survey.value = survey;
  }

  async #suggest(): Promise<void> {
    const ends = await this.#finder.suggest(marksOf(this.project.level.objects), this.cellSize);
    if (currentProject.peek() !== this.project) return;
    setTrip(this.source.graphName, { ...ends, suggestedAt: this.#revision });
  }

  get #revision(): number {
    return revisions[this.source.kind === 'graph' ? 'graphs' : 'level'].peek();
  }

  #ask(): void {
    const request = this.request.value;
    const isQuiet = this.isAnswered && this.isRecorded && !isDragging.value;
    batch(() => {
      this.#times.ask(isQuiet ? request : undefined);
      this.answers.ask(request);
      // A recording that cannot keep up with a drag would only take time from its path.
      this.#recordings.ask(isDragging.value && this.#isLagging.value ? undefined : request);
    });
  }

  /** The wait runs from the last recording, however often the request changes meanwhile. */
  #watchLag(): (() => void) | undefined {
    const awaitedAfter = this.#awaitedAfter.value;
    this.#isLagging.value = false;
    if (!awaitedAfter) return undefined;
    const timer = setTimeout(() => (this.#isLagging.value = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }

  readonly #awaitedAfter = computed(() => (this.isRecorded ? undefined : this.#recordings.result.value));

  #isCurrent(lane: Latest<Request, unknown>): boolean {
    const request = this.request.value;
    return request !== undefined && lane.result.value?.request === request;
  }

  #startWorker(): Remote<Searcher> {
    const worker = new Worker(new URL('./work/worker.ts', import.meta.url), { type: 'module' });
    const searcher = wrap<Searcher>(worker);
    worker.addEventListener('error', () => this.#fail(new Error('Its worker has stopped. Reload the page.')));
    this.#closers.push(() => worker.terminate());
    searcher.load(this.source.bytes).catch(this.#fail);
    return searcher;
  }

  readonly #fail = (error: unknown): void => {
    this.error.value ??= messageOf(error);
  };
}
