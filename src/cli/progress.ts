import { columnsOf, type Terminal } from './terminal.js';

const BAR_COLUMNS = 30;
const ERASE_LINE = '\r\u001b[2K';

/**
 * A bar on stderr, shown only on a screen so that logs stay clean. It draws when it is set and not from a timer,
 * which would never fire during synchronous work.
 */
export class ProgressBar {
  private readonly terminal: Terminal;
  private shownPercent = -1;

  constructor(terminal: Terminal) {
    this.terminal = terminal;
  }

  set(share: number, caption: string): void {
    const percent = Math.floor(share * 100);
    if (percent === this.shownPercent) return;
    this.shownPercent = percent;
    const bar = '█'.repeat(Math.floor((percent * BAR_COLUMNS) / 100)).padEnd(BAR_COLUMNS, '░');
    this.show(`${String(percent).padStart(3)}% ${bar} ${caption}`);
  }

  clear(): void {
    this.show('');
  }

  private show(line: string): void {
    const { stderr } = this.terminal.host;
    // A line that wrapped could not be erased.
    if (this.terminal.canSteer(stderr)) stderr.write(ERASE_LINE + line.slice(0, columnsOf(stderr) - 1));
  }
}
