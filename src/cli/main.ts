#!/usr/bin/env node
import { run } from './program.js';
import { EXIT } from './terminal.js';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
  if (error.code === 'EPIPE') return;
  process.stderr.write(`polku: The output cannot be written: ${error.message}\n`);
  process.exitCode = EXIT.badInput;
});
// With stderr gone there is nowhere to report it, and the result on stdout still stands.
process.stderr.on('error', () => undefined);

// Unlike process.exit(), setting the code lets piped output drain first.
const exitCode = await run(process.argv.slice(2), process);
process.exitCode ??= exitCode;
