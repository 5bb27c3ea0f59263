/** What kind of misuse a {@link PolkuError} reports. Codes are stable; messages may be reworded. */
export type ErrorCode =
  | 'invalid-argument'
  | 'out-of-bounds'
  | 'unknown-id'
  | 'too-large'
  | 'invalid-map'
  | 'invalid-file'
  | 'invalid-state'
  | 'unsatisfiable'
  | 'closed'
  | 'worker-failed';

/** Thrown for misuse and bad input. A call that throws it has changed nothing. */
export class PolkuError extends Error {
  /** Always 'PolkuError', which tells it from other errors where `instanceof` cannot. */
  override readonly name = 'PolkuError';
  /** The kind of fault. Test this rather than the message, which may be reworded. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** A value as it should appear in a message: short, on one line, and with text in quotes. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return Object(value) === value ? 'an object' : String(value);
}

export function invalidArgument(name: string, value: unknown, expected: string): PolkuError {
  return new PolkuError('invalid-argument', `${name} must be ${expected}, but is ${describe(value)}.`);
}

export function badFile(message: string): PolkuError {
  return new PolkuError('invalid-file', message);
}

export function unknownId(space: string, kind: string, id: number): PolkuError {
  return new PolkuError(
    'unknown-id',
    `This ${space} has no ${kind} with id ${describe(id)}. Was it removed already?`,
  );
}
