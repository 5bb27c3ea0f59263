import type { Command } from 'commander';
import { applyPaste } from '../../formats/patches.js';
import { LENGTH_TOLERANCE } from '../../formats/scenario.js';
import type { PathAlgorithm, Cell, CellPath } from '../../index.js';
import { algorithmOption } from '../flags.js';
import { openScenario, type OpenedScenario, type ScenarioSources } from '../open-scenario.js';
import { ProgressBar } from '../progress.js';
import { EXIT, type Terminal } from '../terminal.js';
import { cellText, costText, counted, countText, examples } from '../wording.js';

const LISTED_FAILURES = 10;

interface ScenFlags extends ScenarioSources {
  algorithm: PathAlgorithm;
  json?: boolean;
}

interface Failure {
  line: number;
  from: Cell;
  to: Cell;
  expected: number;
  cost: number;
  reason: CellPath['reason'];
}

interface Report {
  queries: number;
  passed: number;
  failed: number;
  /** The first few. */
  failures: Failure[];
}

export function addScenCommand(program: Command, terminal: Terminal): void {
  program
    .command('scen')
    .description('check every query of a scenario against its published length')
    .argument('<scenario>', 'a Moving AI .scen file, static (version 1) or dynamic (version 2)')
    .option('--map <file>', 'the map of a static scenario (default: the one beside it)')
    .option('--patch <file>', 'the patches of a dynamic scenario (default: those beside it)')
    .addOption(algorithmOption())
    .option('--json', `print the counts and the first ${LISTED_FAILURES} failures as JSON`)
    .addHelpText(
      'after',
      examples('scen arena.map.scen', 'scen tests/arena.map.scen --map maps/arena.map --json'),
    )
    .action(async (file: string, flags: ScenFlags) => {
      const report = checkQueries(await openScenario(file, flags, terminal), flags.algorithm, terminal);
      if (flags.json) terminal.printJson(report);
      else terminal.print(...reportLines(report));
      if (report.failed > 0) terminal.exitCode = EXIT.failed;
    });
}

function checkQueries(
  { scenario, grid, patches }: OpenedScenario,
  algorithm: PathAlgorithm,
  terminal: Terminal,
): Report {
  const { queries } = scenario;
  const progress = new ProgressBar(terminal);
  const failures: Failure[] = [];
  let passed = 0;
  for (const [index, { line, from, to, length, pastes }] of queries.entries()) {
    for (const paste of pastes) applyPaste(grid, paste, patches);
    const { cost, reason } = grid.findCellPath(from, to, { algorithm, turnsOnly: true });
    if (Math.abs(cost - length) <= LENGTH_TOLERANCE) passed++;
    else if (failures.length < LISTED_FAILURES)
      failures.push({ line, from, to, expected: length, cost, reason });
    progress.set((index + 1) / queries.length, `${index + 1}/${queries.length}`);
  }
  progress.clear();
  return { queries: queries.length, passed, failed: queries.length - passed, failures };
}

function reportLines({ queries, passed, failed, failures }: Report): string[] {
  const lines = failures.map(({ line, from, to, expected, cost, reason }) => {
    const outcome = reason ? `there is no path (${reason})` : `the path found is ${costText(cost)}`;
    return `Line ${line}: ${cellText(from)} to ${cellText(to)} should be ${costText(expected)}, but ${outcome}.`;
  });
  if (failed > failures.length) lines.push(`… and ${countText(failed - failures.length)} more.`);
  const score = `${countText(passed)} of ${counted(queries, 'query', 'queries')} matched the published length`;
  return [...lines, failed > 0 ? `${score}; ${countText(failed)} failed.` : `${score}.`];
}
