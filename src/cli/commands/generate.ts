import type { Command } from 'commander';
import type { Terminal } from '../terminal.js';

const GENERATORS: ((generate: Command, terminal: Terminal) => void)[] = [];

export function addGenerateCommand(program: Command, terminal: Terminal): void {
  const generate = program.command('generate').description('make a map or a picture from a seed');
  for (const addCommand of GENERATORS) addCommand(generate, terminal);
}
