import { signal } from '@preact/signals';

/** Brings a new painting of each viewport whose last one listened to it. */
export class Bell {
  readonly #rings = signal(0);

  listen(): number {
    return this.#rings.value;
  }

  ring(): void {
    this.#rings.value = this.#rings.peek() + 1;
  }
}
