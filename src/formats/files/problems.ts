import { PolkuError } from '../../core/errors.js';

export { badFile } from '../../core/errors.js';

/** Line breaks and terminal codes from a file or its name must not reach a message as they are. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]/gu, spelledOut);
}

export function spelledOut(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** The error with a place put before its message. Anything but bad input is a bug, and passes unchanged. */
export function errorAt(place: string, error: unknown): unknown {
  return error instanceof PolkuError
    ? new PolkuError(error.code, oneLine(`${place}: ${error.message}`))
    : error;
}

export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw errorAt(place, error);
  }
}
