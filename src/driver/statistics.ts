import type { Pass } from '../passes/pass.ts';
import type { Instrumentation } from '../passes/pass-manager.ts';
import { displayName, type Pipeline, type ScheduledPass, type Step } from '../passes/pipeline.ts';
import { banner } from './banner.ts';

export type StatisticsDisplay = 'pipeline' | 'list';

/** Collects the counters of passes. */
export class Statistics implements Instrumentation {
  private readonly counts = new Map<ScheduledPass, Map<string, number>>();

  count(step: ScheduledPass, statistic: string, amount: number): void {
    const counts = this.counts.getOrInsertComputed(step, () => new Map());
    counts.set(statistic, (counts.get(statistic) ?? 0) + amount);
  }

  report({ steps }: Pipeline, display: StatisticsDisplay): string {
    return `${banner('Pass statistics report')}${display === 'list' ? this.list(steps) : this.tree(steps, '')}\n`;
  }

  private tree(steps: readonly Step[], indent: string): string {
    const entryOf = (step: Step): string =>
      'pass' in step
        ? this.entry(step.pass, [step], indent)
        : `${indent}'${step.anchor}' Pipeline\n${this.tree(step.steps, `${indent}  `)}`;
    return steps.map(entryOf).join('');
  }

  /** Each pass that has counters once, with the sums of all its runs. */
  private list(steps: readonly Step[]): string {
    const flatten = (step: Step): ScheduledPass[] => ('pass' in step ? [step] : step.steps.flatMap(flatten));
    const runs = [...new Set([...steps.flatMap(flatten), ...this.counts.keys()])];
    const passes = [...new Set(runs.map(({ pass }) => pass))].filter((pass) => pass.statistics);
    const entryOf = (pass: Pass): string =>
      this.entry(
        pass,
        runs.filter((run) => run.pass === pass),
        '',
      );
    return passes.map(entryOf).sort().join('');
  }

  private entry(pass: Pass, runs: readonly ScheduledPass[], indent: string): string {
    const names = Object.keys(pass.statistics ?? {}).sort();
    const sums = names.map((name) => `${runs.reduce((sum, run) => sum + (this.counts.get(run)?.get(name) ?? 0), 0)}`);
    const [nameWidth, sumWidth] = [names, sums].map((texts) => Math.max(...texts.map((text) => text.length)));
    const lines = names.map(
      (name, i) =>
        `${indent}  (S) ${sums[i].padStart(sumWidth)} ${name.padEnd(nameWidth)} - ${pass.statistics![name]}\n`,
    );
    return `${indent}${displayName(pass)}\n${lines.join('')}`;
  }
}
