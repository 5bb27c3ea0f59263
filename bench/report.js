export function heading(title) {
  console.log(`\n## ${title}\n`);
}

/** Prints rows of equal keys as a Markdown table. */
export function table(rows) {
  const keys = Object.keys(rows[0]);
  const lines = [keys, ...rows.map((row) => keys.map((key) => String(row[key] ?? '')))];
  const widths = keys.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  for (const line of lines) {
    console.log(
      `| ${line.map((text, column) => (column ? text.padStart(widths[column]) : text.padEnd(widths[column]))).join(' | ')} |`,
    );
  }
  console.log();
}

/** Prints a figure beside its target. A miss is only reported, since timings vary with the machine. */
export function target(name, value, unit, { atLeast, atMost }) {
  const isMet = atLeast === undefined ? value <= atMost : value >= atLeast;
  const bound = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  console.log(`${name}: ${figure(value)}${unit} (target ${bound}${unit}: ${isMet ? 'met' : 'MISSED'})`);
}

/** A wrong answer from Polku makes its time meaningless, so it fails the run. */
export function requireRight(isRight, what) {
  if (isRight) return;
  console.log(`WRONG: ${what}`);
  process.exitCode = 1;
}

export const figure = (value) => Number(value.toPrecision(3)).toLocaleString('en');

export const duration = (ms) => (ms < 1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`);

export const bytes = (count) =>
  count < 1e3
    ? `${Math.round(count)} B`
    : count < 1e6
      ? `${figure(count / 1e3)} kB`
      : `${figure(count / 1e6)} MB`;
