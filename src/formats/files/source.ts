import { invalidArgument, PolkuError } from '../../core/errors.js';
import { Budget, checkFileSize } from './limits.js';
import { resolvePath } from './paths.js';
import { badFile, errorAt, oneLine } from './problems.js';

export type FileContent = Uint8Array | ArrayBuffer | string;

/** Gives the content of a file. For one that is missing, it throws or gives undefined. */
export type ReadFile = (name: string) => FileContent | undefined | Promise<FileContent | undefined>;

/** Real chains have four files at most. This ends a loop that comes back under a new name each time. */
const MAX_CHAIN = 16;

/** What the files of one call share. */
interface Reading {
  readonly name: string;
  readonly read: ReadFile;
  readonly onWarning?: (message: string) => void;
  readonly budget: Budget;
  readonly resultByFile: Map<string, unknown>;
}

/** A file that is being read, from which others can be reached. */
export class Source {
  readonly #reading: Reading;
  /** The names of the files that led here, and last its own. */
  readonly #chain: readonly string[];
  /** From the folder of the first file, so that a level does not depend on where it was read from. */
  readonly #path: string;

  private constructor(reading: Reading, chain: readonly string[], path: string) {
    this.#reading = reading;
    this.#chain = chain;
    this.#path = path;
  }

  /** Reads the first file. Its name is put on any bad input that `parse` finds. */
  static async start<Result>(
    { name, read, onWarning }: Pick<Reading, 'name' | 'read' | 'onWarning'>,
    parse: (bytes: Uint8Array, source: Source) => Promise<Result>,
  ): Promise<Result> {
    const reading = { name, read, onWarning, budget: new Budget(), resultByFile: new Map() };
    try {
      return await parse(await bytesOf(name, read), new Source(reading, [name], ''));
    } catch (error) {
      throw errorAt(name, error);
    }
  }

  get budget(): Budget {
    return this.#reading.budget;
  }

  warn(message: string): void {
    this.#reading.onWarning?.(oneLine(`${this.#chain[this.#chain.length - 1]}: ${message}`));
  }

  /** A reference in this file, as a path from the folder of the first. */
  pathOf(reference: string): string {
    return resolvePath(this.#path, reference);
  }

  /** Reads a file that this one refers to, or gives what it gave before in the same role. */
  async open<Result>(
    role: string,
    reference: string,
    parse: (bytes: Uint8Array, source: Source) => Result | Promise<Result>,
  ): Promise<Result> {
    const { read, resultByFile } = this.#reading;
    const path = this.pathOf(reference);
    const name = resolvePath(this.#reading.name, path);
    const label = `${role} ${name}`;
    if (resultByFile.has(label)) return resultByFile.get(label) as Result;
    try {
      if (this.#chain.includes(name)) throw badFile('The references between these files form a loop.');
      if (this.#chain.length === MAX_CHAIN) {
        throw new PolkuError(
          'too-large',
          `The references form a loop, or a chain of over ${MAX_CHAIN} files.`,
        );
      }
      const result = await parse(
        await bytesOf(name, read),
        new Source(this.#reading, [...this.#chain, name], path),
      );
      resultByFile.set(label, result);
      return result;
    } catch (error) {
      throw errorAt(label, error);
    }
  }
}

async function bytesOf(name: string, read: ReadFile): Promise<Uint8Array> {
  let content: unknown;
  try {
    content = await read(name);
  } catch (error) {
    if (error instanceof PolkuError) throw error;
    throw badFile(`It cannot be read: ${error instanceof Error ? error.message : String(error)}`);
  }
  if (content === undefined || content === null) throw badFile('No such file.');
  if (typeof content === 'string') content = new TextEncoder().encode(content);
  if (content instanceof ArrayBuffer) content = new Uint8Array(content);
  if (!ArrayBuffer.isView(content)) throw invalidArgument('What read gives', content, 'bytes or text');
  checkFileSize(content.byteLength);
  return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
}
