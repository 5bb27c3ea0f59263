import { PolkuError } from '../core/errors.js';
import type { Mirror } from '../core/mirror.js';
import type { NavSpace } from '../core/space.js';
import type { Reply, Task } from './protocol.js';
import { startThread, type Thread } from './thread.js';

/** A script that is not the worker's, or a download that stalls, gives no event at all. */
const START_SECONDS = 60;

/** One request, from the call until its answer. */
export interface Job {
  readonly task: Task;
  /** How many workers have died while running it. */
  deaths: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** None is called from inside a call to the member, nor after it has stopped. */
export interface MemberEvents {
  onReady(): void;
  onResult(job: Job, result: unknown): void;
  onRefusal(job: Job, error: PolkuError): void;
  onDeath(member: Member, cause: unknown): void;
}

/** One worker of a pool, with what it knows of the map and the jobs that it holds. */
export class Member {
  /** Whether its script has run. It takes no job before that. */
  hasStarted = false;
  /** Oldest first, so the first is the one that is running. */
  readonly jobs: Job[] = [];
  readonly #kind: string;
  readonly #nextUpdate: () => unknown;
  readonly #events: MemberEvents;
  readonly #startTimer: ReturnType<typeof setTimeout>;
  #thread: Thread | undefined;
  #isStopped = false;

  constructor(space: NavSpace, mirror: Mirror, events: MemberEvents) {
    this.#kind = mirror.kind;
    this.#nextUpdate = mirror.feed(space);
    this.#events = events;
    this.#startTimer = setTimeout(
      () => this.#die(new Error(`It did not answer within ${START_SECONDS} seconds.`)),
      START_SECONDS * 1000,
    );
    // A browser's timer is a plain number.
    (this.#startTimer as Partial<NodeJS.Timeout>).unref?.();
    try {
      this.#thread = startThread({
        onReply: (reply) => this.#receive(reply),
        onFailure: (cause) => this.#die(cause),
      });
    } catch (error) {
      this.#dieSoon(error);
    }
  }

  take(job: Job): void {
    this.jobs.push(job);
    try {
      this.#thread?.post({ kind: this.#kind, update: this.#nextUpdate(), task: job.task });
    } catch (error) {
      this.#dieSoon(error);
    }
  }

  keepAlive(isOn: boolean): void {
    this.#thread?.keepAlive(isOn);
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#startTimer);
    this.#thread?.stop();
  }

  #receive(reply: Reply): void {
    if (this.#isStopped) return;
    if (reply.type === 'ready') {
      this.hasStarted = true;
      clearTimeout(this.#startTimer);
      this.#events.onReady();
      return;
    }
    const job = this.jobs.shift();
    if (!job) return;
    if (reply.type === 'result') this.#events.onResult(job, reply.result);
    else this.#events.onRefusal(job, new PolkuError(reply.code, reply.message));
  }

  /** A microtask runs before any further reply can arrive. */
  #dieSoon(cause: unknown): void {
    queueMicrotask(() => this.#die(cause));
  }

  #die(cause: unknown): void {
    if (this.#isStopped) return;
    this.stop();
    this.#events.onDeath(this, cause);
  }
}
