import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { describe, PolkuError } from '../core/errors.js';
import { addBakeCommand } from './commands/bake.js';
import { addDemoCommand } from './commands/demo.js';
import { addGenerateCommand } from './commands/generate.js';
import { addInfoCommand } from './commands/info.js';
import { addPathCommand } from './commands/path.js';
import { addScenCommand } from './commands/scen.js';
import { addSimulateCommand } from './commands/simulate.js';
import { addStudioCommand } from './commands/studio.js';
import { badFlag } from './flags.js';
import { EXIT, Terminal, type Host } from './terminal.js';
import { examples } from './wording.js';

const COMMANDS = [
  addDemoCommand,
  addStudioCommand,
  addPathCommand,
  addSimulateCommand,
  addGenerateCommand,
  addInfoCommand,
  addBakeCommand,
  addScenCommand,
];

/** Runs one command line, and returns its exit code. */
export async function run(words: readonly string[], host: Host): Promise<number> {
  const terminal = new Terminal(host);
  const program = createProgram(terminal);
  const command = commandNamed(program, words);
  try {
    checkValuesGiven(command, words);
    await program.parseAsync(words.length > 0 ? words : ['--help'], { from: 'user' });
    terminal.printWarnings();
    return terminal.exitCode;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done;
    if (error instanceof CommanderError) terminal.remark(usageMessage(error, command));
    else if (error instanceof PolkuError) terminal.remark(error.message);
    else throw error;
    return EXIT.badInput;
  }
}

function createProgram(terminal: Terminal): Command {
  const program = new Command('polku')
    .description('Generates 2D game maps, finds paths and runs guards on them, and draws it all.')
    .version(packageVersion())
    .exitOverride()
    .allowExcessArguments()
    .hook('preAction', (_, command) => checkNoStrays(command))
    .configureOutput({
      writeOut: (text) => terminal.host.stdout.write(text),
      // Usage errors are also thrown, and `run` reports them in one line.
      writeErr: () => undefined,
    })
    .addHelpText(
      'after',
      examples('demo', 'path level.tmx --from 3,4 --to 40,22', 'simulate level.tmx', 'path --help'),
    )
    .addHelpText('after', '\nExit codes: 0 done, 1 no path or a check failed, 2 bad input.');
  for (const addCommand of COMMANDS) addCommand(program, terminal);
  return program;
}

/** The innermost command that the first words name. */
function commandNamed(parent: Command, [first, ...rest]: readonly string[]): Command {
  const command = parent.commands.find((child) => child.name() === first);
  return command ? commandNamed(command, rest) : parent;
}

/** A flag whose value was forgotten would otherwise swallow the next flag. */
function checkValuesGiven({ options }: Command, words: readonly string[]): void {
  words.forEach((word, index) => {
    const option = options.find(({ long, short }) => word === long || word === short);
    if (option?.required && words.at(index + 1)?.startsWith('--'))
      throw badFlag(`${word} needs a value before ${words[index + 1]}, as in ${option.flags}.`);
  });
}

function checkNoStrays({ args, registeredArguments }: Command): void {
  const stray = args.at(registeredArguments.length);
  if (stray === undefined) return;
  const remedy = 'Write a cell as 3,4, put a name with spaces in quotes, or try --help';
  throw badFlag(`Too many arguments: ${describe(stray)} belongs to no flag. ${remedy}.`);
}

function usageMessage({ code, message }: CommanderError, command: Command): string {
  const choices = command.commands.map((child) => child.name());
  if (code === 'commander.help' && command.parent)
    return `Name what to ${command.name()}: ${choices.join(', ')}.`;
  if (code === 'commander.help') return 'Name a command. "polku --help" lists them.';
  const problem = message.replace(/^error: /, '').replace('\n(', ' (');
  return `${problem[0].toUpperCase()}${problem.slice(1)}${/[.)]$/.test(problem) ? '' : '.'} Try --help.`;
}

function packageVersion(): string {
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}
