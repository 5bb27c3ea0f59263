import { PolkuError } from '../core/errors.js';
import type { Mirror } from '../core/mirror.js';
import type { NavSpace } from '../core/space.js';
import { Member, type Job, type MemberEvents } from './member.js';
import { coreCount } from './runtime.js';

/** A request that was running on this many workers as they died is taken to be the cause. */
const MOST_DEATHS = 3;
/** A worker with jobs in hand keeps going while the main thread is busy, but they can no longer be called off. */
const MOST_JOBS_IN_HAND = 16;

/** Hands jobs to workers in the order they came, replaces the workers that die, and settles every job once. */
export class Dispatcher {
  readonly #space: NavSpace;
  readonly #mirror: Mirror;
  readonly #size: number;
  readonly #members = new Set<Member>();
  /** Every job that someone still waits for, wherever it is. */
  readonly #pending = new Set<Job>();
  readonly #waiting = new Set<Job>();
  /** A set's iterator sees later additions, which makes it a queue that a job can leave at any place. */
  readonly #queue = this.#waiting.values();
  /** Each leaves the pool one worker short, so that a worker that cannot start is not tried without end. */
  #failedStarts = 0;
  #isClosed = false;

  readonly #events: MemberEvents = {
    onReady: () => this.#dispatch(),
    onResult: (job, result) => {
      if (this.withdraw(job)) job.resolve(result);
      this.#dispatch();
    },
    onRefusal: (job, error) => {
      this.#reject(job, error);
      this.#dispatch();
    },
    onDeath: (member, cause) => {
      this.#members.delete(member);
      if (member.hasStarted) this.#takeBack(member.jobs, cause);
      else this.#noteFailedStart(cause);
      this.#dispatch();
    },
  };

  constructor(space: NavSpace, mirror: Mirror, size: number) {
    this.#space = space;
    this.#mirror = mirror;
    this.#size = size;
    // Any more than there are cores start once there is work for them.
    for (let count = Math.min(size, coreCount()); count > 0; count--) this.#startMember();
  }

  submit(job: Job): void {
    if (this.#isClosed) {
      job.reject(new PolkuError('closed', 'This pool is closed. Make a new one to find more paths.'));
      return;
    }
    this.#pending.add(job);
    this.#waiting.add(job);
    if (this.#pending.size === 1) this.#keepAlive(true);
    this.#dispatch();
  }

  /** Stops waiting for a job, and tells whether it was still pending. A worker that holds it will still run it. */
  withdraw(job: Job): boolean {
    if (!this.#pending.delete(job)) return false;
    this.#waiting.delete(job);
    if (this.#pending.size === 0) this.#keepAlive(false);
    return true;
  }

  close(): void {
    this.#isClosed = true;
    this.#rejectAll(new PolkuError('closed', 'The pool was closed before it had found this path.'));
    for (const member of this.#members) member.stop();
    this.#members.clear();
  }

  #dispatch(): void {
    while (this.#waiting.size > 0) {
      const member = this.#leastBusy();
      if (!member || member.jobs.length >= this.#handLimit()) break;
      const job = this.#queue.next().value as Job;
      this.#waiting.delete(job);
      member.take(job);
    }
    this.#startMissing();
  }

  #leastBusy(): Member | undefined {
    let best: Member | undefined;
    for (const member of this.#members) {
      if (member.hasStarted && member.jobs.length < (best?.jobs.length ?? Infinity)) best = member;
    }
    return best;
  }

  /** It falls to 1 as the queue drains, so that the last jobs go to whichever worker is free first. */
  #handLimit(): number {
    return Math.min(Math.ceil(this.#waiting.size / (2 * this.#size)), MOST_JOBS_IN_HAND);
  }

  #startMissing(): void {
    let unserved = this.#waiting.size;
    for (const member of this.#members) if (!member.hasStarted) unserved--;
    while (unserved-- > 0 && this.#members.size < this.#size - this.#failedStarts) this.#startMember();
  }

  #startMember(): void {
    const member = new Member(this.#space, this.#mirror, this.#events);
    member.keepAlive(this.#pending.size > 0);
    this.#members.add(member);
  }

  /** Only the job that was running is suspected. Those behind it start again with a clean record. */
  #takeBack(jobs: readonly Job[], cause: unknown): void {
    const running = jobs.at(0);
    if (running && ++running.deaths === MOST_DEATHS) {
      this.#reject(running, failure(`${MOST_DEATHS} workers in turn died on this request.`, cause));
    }
    for (const job of jobs) if (this.#pending.has(job)) this.#waiting.add(job);
  }

  /** With no worker left, the requests so far fail, and the next one tries afresh. */
  #noteFailedStart(cause: unknown): void {
    this.#failedStarts++;
    if (this.#members.size > 0) return;
    this.#failedStarts = 0;
    this.#rejectAll(failure('No worker could start.', cause));
  }

  #reject(job: Job, error: PolkuError): void {
    if (this.withdraw(job)) job.reject(error);
  }

  #rejectAll(error: PolkuError): void {
    for (const job of this.#pending) this.#reject(job, error);
  }

  #keepAlive(isOn: boolean): void {
    for (const member of this.#members) member.keepAlive(isOn);
  }
}

function failure(problem: string, cause: unknown): PolkuError {
  const detail = cause instanceof Error ? cause.message : String(cause);
  return Object.assign(new PolkuError('worker-failed', `${problem} ${detail}`), { cause });
}
