export const EXIT = { done: 0, failed: 1, badInput: 2 } as const;

/** What the commands use of stdout or stderr. */
export interface Stream {
  readonly isTTY?: boolean;
  readonly columns?: number;
  write(text: string): unknown;
}

/** What the commands use of `process`. */
export interface Host {
  readonly stdout: Stream;
  readonly stderr: Stream;
  readonly env: Readonly<Record<string, string | undefined>>;
}

const PIPE_COLUMNS = 100;

/** Where one run of the command sends its results, its remarks and its exit code. */
export class Terminal {
  readonly host: Host;
  exitCode: number = EXIT.done;
  readonly #warnings = new Set<string>();

  constructor(host: Host) {
    this.host = host;
  }

  get hasColour(): boolean {
    return this.canSteer(this.host.stdout) && !this.host.env.NO_COLOR;
  }

  get columns(): number {
    return columnsOf(this.host.stdout);
  }

  /** Whether the stream is a screen that obeys escape sequences. */
  canSteer(stream: Stream): boolean {
    return stream.isTTY === true && this.host.env.TERM !== 'dumb';
  }

  print(...lines: (string | readonly string[])[]): void {
    this.printDrawing(lines.flat().map(printable));
  }

  /** For lines that hold colour codes, and so must hold no text from outside. */
  printDrawing(lines: readonly string[]): void {
    this.host.stdout.write(`${lines.join('\n')}\n`);
  }

  printJson(value: unknown): void {
    this.print(JSON.stringify(value));
  }

  /** A remark that waits until the input is known to be good, so that bad input takes one line. */
  warn(message: string): void {
    this.#warnings.add(message);
  }

  printWarnings(): void {
    for (const message of this.#warnings) this.remark(message);
    this.#warnings.clear();
  }

  /** A note or an error: one line on stderr. */
  remark(message: string): void {
    this.host.stderr.write(`polku: ${printable(message)}\n`);
  }
}

export function columnsOf({ columns = 0 }: Stream): number {
  // A terminal that does not know its size reports 0.
  return columns > 0 ? columns : PIPE_COLUMNS;
}

/** Spells out control and invisible characters, in a form that is also valid inside a JSON string. */
function printable(text: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (found) => found.split('').map(escape).join(''));
}
