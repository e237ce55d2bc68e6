import type { Instrumentation } from '../passes/pass-manager.ts';
import { displayName, type Pipeline, type ScheduledPass } from '../passes/pipeline.ts';
import { banner } from './banner.ts';

export interface TimingOptions {
  readonly display: 'tree' | 'list';
  readonly format: 'text' | 'json';
}

interface Timer {
  readonly name: string;
  seconds: number;
  readonly children: Map<unknown, Timer>;
}

interface Row {
  readonly name: string;
  readonly seconds: number;
  readonly rows?: readonly Row[];
}

/** Adds up the wall time of nested phases. */
export class Timing implements Instrumentation {
  private readonly root: Timer = { name: 'root', seconds: 0, children: new Map() };
  private readonly running = [{ timer: this.root, since: performance.now() }];

  time<T>(name: string, work: () => T): T {
    this.start(name, name);
    try {
      return work();
    } finally {
      this.stop();
    }
  }

  beforePipeline(pipeline: Pipeline): void {
    this.start(pipeline.steps, `'${pipeline.anchor}' Pipeline`);
  }

  afterPipeline(): void {
    this.stop();
  }

  beforePass(step: ScheduledPass): void {
    this.start(step, displayName(step.pass));
  }

  afterPass(): void {
    this.stop();
  }

  /** Ends the timing. */
  report({ display, format }: TimingOptions): string {
    while (this.running.length > 0) this.stop();
    const tree = toRow(this.root);
    const total = tree.seconds;
    const rest = tree.rows!.reduce((left, row) => left - row.seconds, total);
    const rows = [
      ...(display === 'tree' ? tree.rows! : byName(tree)),
      { name: 'Rest', seconds: rest },
      { name: 'Total', seconds: total },
    ];
    if (format === 'json') return `[\n${rows.map((row) => jsonRow(row, total, '')).join(',\n')}\n]\n`;
    const heading = `  Total Execution Time: ${total.toFixed(4)} seconds\n\n  ----Wall Time----  ----Name----\n`;
    return banner('Execution time report') + heading + rows.map((row) => textRow(row, total, '')).join('');
  }

  private start(key: unknown, name: string): void {
    const { children } = this.running.at(-1)!.timer;
    const timer = children.getOrInsert(key, { name, seconds: 0, children: new Map() });
    this.running.push({ timer, since: performance.now() });
  }

  private stop(): void {
    const { timer, since } = this.running.pop()!;
    timer.seconds += (performance.now() - since) / 1000;
  }
}

function toRow({ name, seconds, children }: Timer): Row {
  return { name, seconds, rows: [...children.values()].map(toRow) };
}

/** One row for each name, the slowest first. */
function byName(tree: Row): Row[] {
  const sums = new Map<string, number>();
  const add = ({ name, seconds, rows }: Row): void => {
    sums.set(name, (sums.get(name) ?? 0) + seconds);
    rows?.forEach(add);
  };
  add(tree);
  return [...sums].map(([name, seconds]) => ({ name, seconds })).sort((a, b) => b.seconds - a.seconds);
}

function figures(seconds: number, total: number): [duration: string, percentage: string] {
  return [seconds.toFixed(4).padStart(8), (total > 0 ? (100 * seconds) / total : 0).toFixed(1).padStart(5)];
}

function textRow({ name, seconds, rows = [] }: Row, total: number, indent: string): string {
  const [duration, percentage] = figures(seconds, total);
  return `  ${duration} (${percentage}%)  ${indent}${name}\n${rows.map((row) => textRow(row, total, `${indent}  `)).join('')}`;
}

function jsonRow({ name, seconds, rows }: Row, total: number, indent: string): string {
  const [duration, percentage] = figures(seconds, total);
  const head = `${indent}{"wall": {"duration": ${duration}, "percentage": ${percentage}}, "name": ${JSON.stringify(name)}`;
  if (!rows) return `${head}}`;
  return `${head}, "passes": [\n${rows.map((row) => `${jsonRow(row, total, `${indent}  `)},\n`).join('')}${indent}{}]}`;
}
