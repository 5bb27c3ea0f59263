import type { ErrorCode } from '../core/errors.js';
import type { QueryName, Trip } from '../core/mirror.js';

/** A query, or the building of a grid's index. */
export type Task = { readonly query: QueryName; readonly trip: Trip } | 'prepare';

/** From the pool to a worker. The edits travel with the request, so it cannot overtake them. */
export interface Order {
  readonly kind: string;
  readonly update: unknown;
  readonly task: Task;
}

/** From a worker to the pool: 'ready' once, and then one reply to each order, in the same sequence. */
export type Reply =
  | { readonly type: 'ready' }
  | { readonly type: 'result'; readonly result: unknown }
  | { readonly type: 'refusal'; readonly code: ErrorCode; readonly message: string };
