import { Chalk, type ChalkInstance } from 'chalk';
import type { CommandIo } from '../../cli/io.ts';
import { quoteWord } from '../shell/syntax.ts';
import { type FinishedTest, STATUSES } from '../test-result.ts';
import { DEFAULT_TIMEOUT, type LitOptions } from './options.ts';

/** What standard output can show. */
export interface Display {
  isTerminal: boolean;
  color: boolean;
}

const BAR_WIDTH = 24;
const ERASE_LINE = '\r\x1b[K';

/** Prints results as they come: a line each, or on a terminal a progress bar, and always the failures in full. */
export class Reporter {
  private readonly io: CommandIo;
  private readonly options: LitOptions;
  private readonly total: number;
  private readonly chalk: ChalkInstance;
  private readonly hasBar: boolean;
  private done = 0;
  private failed = 0;

  constructor(io: CommandIo, display: Display, options: LitOptions, total: number) {
    this.io = io;
    this.options = options;
    this.total = total;
    this.chalk = new Chalk({ level: display.color ? 1 : 0 });
    this.hasBar = display.isTerminal && !options.quiet && !options.showAll;
    this.print('');
  }

  add({ name, status, report }: FinishedTest): void {
    const { chalk, options } = this;
    const { isFailure } = STATUSES[status];
    this.done++;
    const heading = `${chalk[isFailure ? 'red' : 'green'].bold(`${status}:`)} ${name} (${this.done} of ${this.total})\n`;
    if (isFailure) {
      this.failed++;
      this.print(`${heading}${report}${chalk.bold('To rerun:')} ${this.rerunCommand(name)}\n\n`);
    } else {
      const isListed = options.showAll || status === 'UPDATED' || !(this.hasBar || options.succinct);
      this.print(isListed && !options.quiet ? heading : '');
    }
  }

  finish(tests: readonly FinishedTest[], seconds: number): void {
    const groups = Object.entries(STATUSES)
      .map(([status, kind]) => ({ ...kind, names: tests.flatMap((test) => (test.status === status ? test.name : [])) }))
      .filter(({ names }) => names.length > 0);
    for (const { label, names } of groups.filter(({ isFailure }) => isFailure)) {
      this.print(`${this.chalk.red.bold(`${label} Tests (${names.length}):`)}\n  ${names.join('\n  ')}\n`);
    }
    if (this.options.quiet) return;
    const counts = groups.map(({ label, names }) => `  ${label}: ${names.length}\n`).join('');
    this.print(`\nTesting Time: ${seconds.toFixed(2)}s\nTotal Tests: ${tests.length}\n${counts}`);
  }

  private rerunCommand(name: string): string {
    const { feature, timeout } = this.options;
    const flags = feature.map((name) => `--feature=${name}`);
    if (timeout !== DEFAULT_TIMEOUT) flags.push(`--timeout=${timeout}`);
    return ['tsmlir-lit', ...flags, name.startsWith('-') ? `./${name}` : name].map(quoteWord).join(' ');
  }

  private print(text: string): void {
    const shown = this.hasBar ? ERASE_LINE + text + this.bar() : text;
    if (shown !== '') this.io.stdout(Buffer.from(shown));
  }

  private bar(): string {
    if (this.done === this.total) return '';
    const filled = '='.repeat((BAR_WIDTH * this.done) / this.total).padEnd(BAR_WIDTH);
    return `[${filled}] ${this.done} of ${this.total}${this.failed ? this.chalk.red(`, ${this.failed} failed`) : ''}`;
  }
}
