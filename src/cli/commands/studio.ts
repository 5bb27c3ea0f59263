import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { invalidArgument, PolkuError } from '../../core/errors.js';
import { badFlag } from '../flags.js';
import { openBrowser } from '../studio/browser.js';
import { readOffer, type Offer } from '../studio/offer.js';
import { LAST_PORT, serveStudio } from '../studio/server.js';
import { readSite } from '../studio/site.js';
import type { Terminal } from '../terminal.js';
import { examples } from '../wording.js';

/** A browser keeps autosaves by the address, so the port is the same each time. */
const DEFAULT_PORT = 7655;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];

interface StudioFlags {
  port?: number;
  open: boolean;
  level?: string;
}

export function addStudioCommand(program: Command, terminal: Terminal): void {
  program
    .command('studio')
    .description('open the studio in a browser, to generate, edit, search and play levels')
    .argument(
      '[file]',
      'a Tiled map, an LDtk project, a PNG mask, a CSV, text or Moving AI map, or a studio or terrain project',
    )
    .option('--level <name>', 'which level of an LDtk project, by name or from 0 (default: the first)')
    .option(
      '--port <number>',
      `where to serve it; 0 is any free port (default: ${DEFAULT_PORT}, or the next free one)`,
      parsePort,
    )
    .option('--no-open', 'only print the address')
    .addHelpText(
      'after',
      examples('studio', 'studio level.tmx', 'studio world.ldtk --level Cellar --port 8080 --no-open'),
    )
    .action((file: string | undefined, flags: StudioFlags) => runStudio(file, flags, terminal));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw invalidArgument('--port', text, `a whole number from 0 to ${LAST_PORT}`);
}

async function runStudio(file: string | undefined, flags: StudioFlags, terminal: Terminal): Promise<void> {
  if (file === undefined && flags.level !== undefined)
    throw badFlag('--level needs a file, as in "polku studio world.ldtk --level Cellar".');
  const offer = file === undefined ? undefined : await follow(file, flags.level, terminal);
  const site = readSite(fileURLToPath(new URL('../../studio/', import.meta.url)));
  const canMove = flags.port === undefined;
  const server = await serveStudio({ site, port: flags.port ?? DEFAULT_PORT, canMove, offer });
  const stopped = untilStopped();
  terminal.printWarnings();
  if (canMove && server.port !== DEFAULT_PORT)
    terminal.remark(
      `Port ${DEFAULT_PORT} is in use. Work that was autosaved there will not show on this one.`,
    );
  terminal.print(`Polku Studio is at ${server.url}`, 'Press Ctrl+C to stop.');
  if (flags.open) openBrowser(server.url, terminal.host.env);
  await stopped;
  await server.close();
}

/** Reads a file, and gives a way to read it again. While it is broken, as in mid-edit, the last good reading stands. */
async function follow(
  file: string,
  level: string | undefined,
  terminal: Terminal,
): Promise<() => Promise<Offer>> {
  let latest = await readOffer(file, level);
  for (const warning of latest.warnings) terminal.warn(warning);
  return async () => {
    try {
      return (latest = await readOffer(file, level));
    } catch (error) {
      if (!(error instanceof PolkuError)) throw error;
      // The cause may quote a file that is not the page's to see.
      terminal.remark(error.message);
      return {
        ...latest,
        warnings: [
          `${latest.name} can no longer be read, so this is how it was before. The terminal says why.`,
        ],
      };
    }
  };
}

function untilStopped(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
}
