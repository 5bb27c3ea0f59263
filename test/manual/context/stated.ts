const show = (value: unknown) => JSON.stringify(value, (_, part) => (part === Infinity ? 'Infinity' : part));

/** Checks the value that a snippet's comment states. It also runs in a browser, so it imports nothing. */
export function expectStated<Value>(actual: Value, stated: NoInfer<Value>): void {
  if (show(actual) !== show(stated)) throw new Error(`The manual says ${show(stated)}, not ${show(actual)}.`);
}
