import { effect, signal } from '@preact/signals';
import type { Inquiry } from './inquiry.js';

/** Steps a second. With none, the pace suits the length of the search. */
export const SPEEDS = [undefined, 1, 4, 15, 60, 250, 1000, 10_000, 100_000] as const;
const SUITED_SECONDS = 8;
const LEAST_SUITED_SPEED = 3;
/** A tab that was hidden goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

export const speed = signal<(typeof SPEEDS)[number]>();

/** The moment of the recorded searches that is on show. A new request shows its end, so that the path follows a drag. */
export class Playback {
  readonly isPlaying = signal(false);
  /** Infinity at the end. */
  readonly #step = signal(Infinity);
  readonly #inquiry: Inquiry;
  readonly #closers: (() => void)[];

  constructor(inquiry: Inquiry) {
    this.#inquiry = inquiry;
    this.#closers = [
      inquiry.request.subscribe(() => {
        this.isPlaying.value = false;
        this.#step.value = Infinity;
      }),
      effect(() => (this.isPlaying.value ? this.#run() : undefined)),
    ];
  }

  get lastStep(): number {
    return Math.max(0, ...(this.#inquiry.recordings ?? []).map(({ steps }) => steps));
  }

  get step(): number {
    return Math.min(this.#step.value, this.lastStep);
  }

  get isAtEnd(): boolean {
    return this.#step.value === Infinity;
  }

  get canPlay(): boolean {
    return this.lastStep > 0;
  }

  get stepsPerSecond(): number {
    return speed.value ?? Math.max(LEAST_SUITED_SPEED, this.lastStep / SUITED_SECONDS);
  }

  goTo(step: number): void {
    this.isPlaying.value = false;
    this.#show(step);
  }

  toggle(): void {
    if (!this.canPlay) return;
    if (this.isAtEnd) this.#show(0);
    this.isPlaying.value = !this.isPlaying.value;
  }

  /** To the next speed on the list: 1 is faster, and -1 slower. */
  shift(direction: 1 | -1): void {
    const now = this.stepsPerSecond;
    const beyond = SPEEDS.filter((each) => each && Math.sign(each - now) === direction);
    speed.value = beyond.at(direction > 0 ? 0 : -1) ?? speed.value;
  }

  close(): void {
    for (const close of this.#closers) close();
  }

  #show(step: number): void {
    this.#step.value = step >= this.lastStep ? Infinity : Math.max(0, step);
  }

  #run(): () => void {
    let [before, owed] = [performance.now(), 0];
    const onFrame = (): void => {
      const now = performance.now();
      owed += Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS) * this.stepsPerSecond;
      before = now;
      frame = requestAnimationFrame(onFrame);
      this.#show(this.step + Math.floor(owed));
      owed %= 1;
      if (this.isAtEnd) this.isPlaying.value = false;
    };
    let frame = requestAnimationFrame(onFrame);
    return () => cancelAnimationFrame(frame);
  }
}
