export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** The items of a JSON list, without its brackets. They turn to bytes in batches, since as text they are larger. */
export class JsonList {
  length = 0;
  readonly #separator: string;
  readonly #parts: Uint8Array[] = [];
  #text = '';

  constructor(separator = ',') {
    this.#separator = separator;
  }

  /** Gives its index. */
  add(item: unknown): number {
    this.#text += (this.length > 0 ? this.#separator : '') + JSON.stringify(item);
    if (this.#text.length > 100_000) {
      this.#parts.push(bytesOf(this.#text));
      this.#text = '';
    }
    return this.length++;
  }

  get parts(): Uint8Array[] {
    return [...this.#parts, bytesOf(this.#text)];
  }
}

export function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** To a number of parts in a unit, such as 1000 for millimetres. */
export function rounded(value: number, parts: number): number {
  return Math.round(value * parts) / parts;
}
