import type { Command, Option } from 'commander';
import { invalidArgument } from '../../core/errors.js';
import { isRecord, parseJson } from '../../formats/files/json.js';
import { extensionOf } from '../../formats/files/paths.js';
import { badFile } from '../../formats/files/problems.js';
import { readTextFile, writeOutputs, type Input } from '../files.js';
import { badFlag, listOption } from '../flags.js';
import type { Terminal } from '../terminal.js';
import { counted, examples } from '../wording.js';
import { chooseSeed, seedOption, type Seed } from './seed.js';
import { namingFlags } from './settings.js';

/** As the user gave them. The library checks them, as it does those from any JavaScript. */
export type Settings = { seed: Seed } & Record<string, unknown>;

export interface OutputFile {
  name: string;
  content: Uint8Array | string;
}

/** Something that has been generated, and the forms that it can take. */
export interface Product {
  /** For the line that sums it up, as in `64×48 cells`. */
  summary: string;
  /** For `--json`. */
  facts: object;
  /** All of it, for `--json` when no file holds it. */
  contents(): object;
  draw(terminal: Terminal): string[];
  /** The file of this name, and any that go with it. */
  files(name: string, terminal: Terminal): OutputFile[];
}

/** A subcommand of `polku generate`. `Flags` are those that `make` reads for itself. */
export interface Generator<Flags> {
  name: string;
  description: string;
  /** Each gives the library's setting of its name. */
  settingOptions: Option[];
  outputOptions: Option[];
  /** What `--out` may end in. */
  extensions: readonly string[];
  examples: string[];
  /** Turns the settings from the file and from the flags into one. By default the flags' lie over the file's. */
  merge?(
    saved: Partial<Settings>,
    flagged: Record<string, unknown>,
    inputs: Input[],
  ): object | Promise<object>;
  make(settings: Settings, flags: Flags): Product;
}

interface SharedFlags {
  seed?: Seed;
  settings?: string;
  out?: string[];
  json?: boolean;
}

/** The flags that do nothing but for these kinds of file. */
const EXTENSIONS_BY_FLAG = {
  scale: ['png'],
  palette: ['png'],
  size: ['png', 'svg', 'tmx', 'tmj'],
  background: ['png', 'svg'],
};

export function addGenerator<Flags>(parent: Command, terminal: Terminal, generator: Generator<Flags>): void {
  const { name, settingOptions, outputOptions, extensions } = generator;
  const command = parent.command(name).description(generator.description).optionsGroup('Settings:');
  for (const option of [seedOption(), ...settingOptions]) command.addOption(option);
  command
    .option('--settings <file>', "any of the library's settings, as a JSON object; flags win")
    .optionsGroup('Output:')
    .addOption(
      listOption(
        '-o, --out <file>',
        `write a ${listOf(extensions)} file in place of the drawing; may be repeated`,
      ),
    );
  for (const option of outputOptions) command.addOption(option);
  command
    .option('--json', 'print the result as JSON, in place of the drawing')
    .addHelpText('after', examples(...generator.examples.map((flags) => `generate ${name} ${flags}`.trim())))
    .action(() => run(command, generator, terminal));
}

async function run<Flags>(command: Command, generator: Generator<Flags>, terminal: Terminal): Promise<void> {
  const { settingOptions } = generator;
  const flags = command.opts<Flags & SharedFlags>();
  checkOutputs(command, flags.out ?? [], generator.extensions);
  const inputs: Input[] = [];
  const saved = readSettings(flags.settings, inputs);
  const flagged = flaggedSettings(command, settingOptions);
  const merged = (await generator.merge?.(saved, flagged, inputs)) ?? { ...saved, ...flagged };
  const seed = chooseSeed(flags.seed ?? saved.seed, terminal);
  // What came from the file keeps the name that it has there.
  const named = settingOptions.filter(
    (option) => option.attributeName() in flagged || !(option.attributeName() in saved),
  );
  const product = namingFlags(named, () => generator.make({ ...merged, seed }, flags));
  const files = [...new Set(flags.out)].flatMap((file) => product.files(file, terminal));
  writeOutputs(files, inputs);
  report(generator.name, seed, product, files, flags, terminal);
}

/** Before any work is done. */
function checkOutputs(command: Command, files: readonly string[], extensions: readonly string[]): void {
  const stray = files.find((file) => !extensions.includes(extensionOf(file)));
  if (stray !== undefined)
    throw invalidArgument('--out', stray, `a file name that ends in ${listOf(extensions)}`);
  for (const [flag, wanted] of Object.entries(EXTENSIONS_BY_FLAG)) {
    if (isGiven(command, flag) && !files.some((file) => wanted.includes(extensionOf(file))))
      throw badFlag(`--${flag} is for pictures. Add --out with a ${listOf(wanted)} file.`);
  }
}

function readSettings(file: string | undefined, inputs: Input[]): Partial<Settings> {
  if (file === undefined) return {};
  inputs.push({ file, role: 'the settings' });
  return readTextFile(file, (text) => {
    const content = parseJson(text);
    if (isRecord(content)) return content;
    throw badFile('The settings must be an object, such as { "seed": 7 }.');
  });
}

function flaggedSettings(command: Command, options: readonly Option[]): Record<string, unknown> {
  const names = options.map((option) => option.attributeName()).filter((name) => isGiven(command, name));
  return Object.fromEntries(names.map((name): [string, unknown] => [name, command.getOptionValue(name)]));
}

function isGiven(command: Command, flag: string): boolean {
  return command.getOptionValueSource(flag) === 'cli';
}

function report(
  generator: string,
  seed: Seed,
  product: Product,
  outputs: readonly OutputFile[],
  { json }: SharedFlags,
  terminal: Terminal,
): void {
  const files = outputs.map(({ name, content }) => ({ name, bytes: Buffer.byteLength(content) }));
  if (json) {
    terminal.printJson({
      generator,
      seed,
      ...product.facts,
      ...(files.length > 0 ? { files } : product.contents()),
    });
    return;
  }
  if (files.length === 0) terminal.printDrawing(product.draw(terminal));
  terminal.print(
    `${generator[0].toUpperCase()}${generator.slice(1)} from seed ${seed}: ${product.summary}.`,
    files.map(({ name, bytes }) => `Wrote ${name} (${counted(bytes, 'byte')}).`),
  );
}

function listOf(extensions: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    extensions.map((ending) => `.${ending}`),
  );
}
