import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { killProcessGroup } from '../shell/external.ts';
import type { FinishedTest, TestResult } from '../test-result.ts';

export interface WorkerSettings {
  features: string[];
  timeout: number;
  update: boolean;
  color: boolean;
}

/** A worker is sent the path of a test. It tells of each process as it starts and ends, and then of the result. */
export type WorkerMessage = { pid: number | undefined } | { result: TestResult };

/** Runs tests on threads, each of which loads the tools once. */
export class WorkerPool {
  private readonly script: string;
  private readonly settings: WorkerSettings;
  private readonly processes = new Map<Worker, number | undefined>();

  constructor(script: string, settings: WorkerSettings) {
    this.script = script;
    this.settings = settings;
  }

  /** Returns the results in the order of `names`. */
  async run(names: readonly string[], size: number, onResult: (test: FinishedTest) => void): Promise<FinishedTest[]> {
    const finished: FinishedTest[] = [];
    const queue = names.entries();
    const work = async (): Promise<void> => {
      let worker: Worker | undefined;
      for (const [index, name] of queue) {
        worker ??= new Worker(this.script, { workerData: this.settings });
        const started = performance.now();
        const result = await this.runOn(worker, name);
        // A tool that was stopped halfway may have left anything behind, so its thread is not used again.
        if (result.status === 'TIMEOUT' || worker.threadId < 0) {
          await worker.terminate();
          worker = undefined;
        }
        finished[index] = { ...result, name, seconds: (performance.now() - started) / 1000 };
        onResult(finished[index]);
      }
      await worker?.terminate();
    };
    await Promise.all(Array.from({ length: Math.min(size, names.length) }, work));
    return finished;
  }

  /** Tests' processes have groups of their own, so Ctrl-C does not reach them. */
  killProcesses(): void {
    for (const pid of this.processes.values()) if (pid !== undefined) killProcessGroup(pid);
  }

  private async runOn(worker: Worker, name: string): Promise<TestResult> {
    worker.postMessage(name);
    let reason = 'a tool called process.exit';
    try {
      for await (const [message] of on(worker, 'message', { close: ['exit'] }) as AsyncIterable<[WorkerMessage]>) {
        if ('result' in message) return message.result;
        this.processes.set(worker, message.pid);
      }
    } catch (error) {
      reason = String(error);
    }
    await worker.terminate();
    return { status: 'UNRESOLVED', report: `error: the test's thread ended: ${reason}\n` };
  }
}
